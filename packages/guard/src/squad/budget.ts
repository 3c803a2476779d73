/** The work that a runtime's squads share in one tick. Weighing one cell of a search is 1. */
const PER_TICK = 32_000;
/** What it costs to ask legs for a path, and to spread likelihood from one cell. */
export const PATH = 3200;
export const SPREAD = 4;

/** Bounds what the squads of one runtime do in a tick. Work may begin while any is left, so the last piece can overrun. */
export class Budget {
  spent = 0;

  get isSpent(): boolean {
    return this.spent >= PER_TICK;
  }
}
