import { AT, RADIUS, WIDTH, type Bodies } from "./bodies.ts";

/** The groups of walkers who stand up against one another, in one tick. */
export class Huddles {
  private readonly groups = new Map<number, number[]>();

  constructor(private readonly bodies: Bodies) {}

  join(a: number, b: number): void {
    const [first, second] = [this.groupOf(a), this.groupOf(b)];
    if (first === second) return;
    const [lesser, greater] = first.length < second.length ? [first, second] : [second, first];
    for (const slot of lesser) {
      greater.push(slot);
      this.groups.set(slot, greater);
    }
  }

  /** Whether anyone in the huddle of `member` stands on the goal of `slot`. */
  holdsGoal(slot: number, member: number): boolean {
    const { bodies } = this;
    const radiusOf = (slot: number): number => bodies.rows[slot * WIDTH + RADIUS]!;
    return this.groupOf(member).some((other) => bodies.isAtGoal(slot, other, AT, radiusOf(slot) + radiusOf(other)));
  }

  private groupOf(slot: number): number[] {
    return this.groups.get(slot) ?? this.groups.set(slot, [slot]).get(slot)!;
  }
}
