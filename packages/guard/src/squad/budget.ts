/** The work that a runtime's squads share in one tick. */
const PER_TICK = 32_000;
/** What a path costs for each of its points. Legs do not tell their work, but a way with more turns is harder to find. */
export const PATH_POINT = 1200;
/** What it costs to weigh one cell or rival in choosing a place, and to spread likelihood from one cell. */
export const CHOICE = 2;
export const SPREAD = 4;

/** Bounds what the squads of one runtime do in a tick. Work may begin while any is left, so the last piece can overrun. */
export class Budget {
  spent = 0;

  get isSpent(): boolean {
    return this.spent >= PER_TICK;
  }
}
