import { clockOf } from "@watchword/core/parts";
import type { Pilot } from "./steer.ts";

/** What a walker remembers as one of a group. */
export interface Membership {
  /** For how many more of its decisions the group's last arrangement holds. */
  holds: number;
}

/** One of a group, with the options that it has joined with. */
export interface Member<Own, Terms> {
  readonly pilot: Pilot<Own>;
  readonly terms: Terms;
}

/**
 * The groups of one kind, in all runtimes, by name. A group keeps nothing but its list: what it settles is in its members'
 * memories. So it comes back from a save as they do, and a place is free as soon as its wait has ended.
 */
export class Groups<Own extends Membership, Terms> {
  private readonly runtimes = new WeakMap<object, Map<string, Set<Member<Own, Terms>>>>();

  constructor(
    /** Settles what each member does, in one pass for all. They are in spawn order. */
    private readonly arrange: (members: Member<Own, Terms>[]) => void,
    /** For how many decisions that holds. */
    private readonly holds: number,
  ) {}

  /** Adds a member, and returns the function that takes it out. */
  join(name: string, pilot: Pilot<Own>, terms: Terms): () => void {
    const clock = clockOf(pilot.brain);
    const groups = this.runtimes.get(clock) ?? new Map<string, Set<Member<Own, Terms>>>();
    const members = groups.get(name) ?? new Set();
    const member = { pilot, terms };
    this.runtimes.set(clock, groups.set(name, members.add(member)));
    return () => void (members.delete(member) && members.size === 0 && groups.delete(name));
  }

  /** Has the group arranged anew, if this member has used up the last arrangement. */
  consult(name: string, { brain, memory }: Pilot<Own>): void {
    if (!memory.holds) {
      const members = [...this.runtimes.get(clockOf(brain))!.get(name)!];
      this.arrange(members.sort((a, b) => a.pilot.brain.serial - b.pilot.brain.serial));
      for (const { pilot } of members) (pilot.memory as Membership).holds = this.holds;
    }
    (memory as Membership).holds--;
  }
}
