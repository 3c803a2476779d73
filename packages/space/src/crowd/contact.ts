import { precedence } from "./giving-way.ts";
import { AT, INTENT, LIGHTNESS, PUSHED, STEPPED, WALKING, WAS, WIDTH, type Bodies } from "./bodies.ts";

/** The most right of way that one who walks has over another. Short of 1, so that enough can push any one back. */
const SWAY = 0.96;
/** Room that is lacking by less than this share is let be. */
const SLACK = 1e-4;

/**
 * Two walkers who have to be kept apart in this tick. That is done along the line on which they stood when it began, so no
 * step is long enough to take one through the other.
 */
export class Contact {
  /** Their slots. If only one has taken a step, or only one has to keep clear, it is `a`. */
  a = 0;
  b = 0;
  /** That line, from `a` to `b`, of unit length. */
  nx = NaN;
  ny = NaN;
  /** The room that they should have along it, and the least that a crush may leave them. */
  room = NaN;
  least = NaN;
  /** The share of a push that `a` takes. */
  portion = NaN;
  /** Whether `b` can be stopped by `a`. */
  mutual = true;

  constructor(private readonly bodies: Bodies) {}

  /** By how much they are nearer than `room` as they stand now, or 0. */
  lacking(room: number): number {
    const { rows, across } = this.bodies;
    const a = this.a * WIDTH + AT;
    const b = this.b * WIDTH + AT;
    const lacking = room - this.nx * (rows[b]! - rows[a]!) - this.ny * (rows[b + across]! - rows[a + across]!);
    return lacking > SLACK * room ? lacking : 0;
  }

  /** How far `b` has right of way, from -1 to 1. */
  rightOfWay(): number {
    const { bodies } = this;
    const { rows, flags } = bodies;
    const a = this.a * WIDTH;
    const b = this.b * WIDTH;
    if (!(flags[this.b]! & STEPPED)) return 0;
    // One that has just reached its point keeps it.
    if (!(flags[this.a]! & flags[this.b]! & WALKING)) return flags[this.a]! & WALKING ? 1 : -1;
    const headOn = precedence(bodies, this.a, this.b);
    if (headOn !== 0) return SWAY * headOn;
    // Otherwise whoever is ahead has it, so that a queue does not press on its head.
    const x = rows[a + INTENT]! + rows[b + INTENT]!;
    const y = rows[a + INTENT + 1]! + rows[b + INTENT + 1]!;
    return SWAY * Math.max(-1, Math.min(1, (2 * (this.nx * x + this.ny * y)) / Math.sqrt(x * x + y * y) || 0));
  }

  /** The share of a push for `a`, by their masses and by how far `b` has `right` of way. */
  shareBy(right: number): number {
    const { rows } = this.bodies;
    const a = rows[this.a * WIDTH + LIGHTNESS]!;
    const b = rows[this.b * WIDTH + LIGHTNESS]!;
    if (a > 0 && b > 0) return (a * (1 + right)) / (a * (1 + right) + b * (1 - right));
    // Of two that cannot be moved, one that walks still has to go round.
    return a + b > 0 ? +(a > 0) : this.bodies.flags[this.b]! & STEPPED ? (1 + right) / 2 : 1;
  }

  /** Pushes them apart. What a wall keeps one of them from doing, the other does. Returns whether they needed it. */
  push(): boolean {
    const { a, b, portion } = this;
    if (this.lacking(this.room) === 0) return false;
    this.shift(a, -portion * this.lacking(this.room));
    if (portion < 1) this.shift(b, this.lacking(this.room));
    if (portion > 0) this.shift(a, -this.lacking(this.room));
    return true;
  }

  /**
   * Takes back as much of their steps as leaves them less than the least room. It pushes nobody on, so no crowd can press
   * hard enough to undo it. Returns whether either has moved.
   */
  holdBack(): boolean {
    const sign = this.portion < 0.5 ? -1 : 1;
    const first = this.retreat(sign);
    return (this.mutual && this.retreat(-sign)) || first;
  }

  /** `sign` is 1 for `a`, and -1 for `b`. */
  private retreat(sign: number): boolean {
    const { rows, across } = this.bodies;
    const slot = sign > 0 ? this.a : this.b;
    const row = slot * WIDTH;
    const came =
      this.nx * (rows[row + AT]! - rows[row + WAS]!) + this.ny * (rows[row + AT + across]! - rows[row + WAS + 1]!);
    const back = Math.min(this.lacking(this.least), sign * came);
    return back > SLACK * this.room && this.shift(slot, -sign * back);
  }

  private shift(slot: number, by: number): boolean {
    const moved = by !== 0 && this.bodies.slide(slot, this.nx * by, this.ny * by);
    if (moved) this.bodies.flags[slot]! |= PUSHED;
    return moved;
  }
}
