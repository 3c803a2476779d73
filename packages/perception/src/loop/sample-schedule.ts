import { Shift, type ShiftMember } from "./shift.ts";

export interface Member extends ShiftMember {
  /** Which tick of the period is its own. */
  slot: number;
}

export const bySpawnOrder = (a: Member, b: Member): number => a.brain.serial - b.brain.serial;

/** Spreads members evenly over the ticks of a period. */
export class SampleSchedule<T extends Member> {
  private readonly slots: { readonly members: Set<T>; shift: Shift<T> | undefined }[] = [];

  constructor(readonly period: number) {}

  /** The first of the slots with the fewest members. */
  emptiest(): number {
    let best = 0;
    for (let slot = 0; slot < this.period; slot++) {
      const size = this.slots[slot]?.members.size ?? 0;
      if (size === 0) return slot;
      if (size < this.slots[best]!.members.size) best = slot;
    }
    return best;
  }

  /** Puts a member in a slot, and takes it out of the one that it had. */
  assign(member: T, index: number): void {
    this.delete(member);
    member.slot = index;
    (this.slots[index] ??= { members: new Set(), shift: undefined }).members.add(member);
    this.outdate(member);
  }

  delete(member: T): void {
    if (this.slots[member.slot]?.members.delete(member)) this.outdate(member);
  }

  slotOf(tick: number): number {
    return (tick - 1) % this.period;
  }

  /** Returns the first tick after `tick` that is a member's own. */
  nextTurn({ slot }: T, tick: number): number {
    return tick + 1 + ((slot - this.slotOf(tick + 1) + this.period) % this.period);
  }

  /** The members of a slot, in spawn order, if it has any. Later changes leave their list as it is. */
  shiftOf(index: number): Shift<T> | undefined {
    const slot = this.slots[index];
    return slot?.members.size ? (slot.shift ??= new Shift([...slot.members].sort(bySpawnOrder))) : undefined;
  }

  /** A member has come or gone, or gained or lost a sensor. */
  outdate({ slot }: T): void {
    if (this.slots[slot]) this.slots[slot].shift = undefined;
  }
}
