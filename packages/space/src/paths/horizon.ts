/** Closes the cracks that rounding leaves between two pieces of one wall. */
const SEAM = 1e-14;

/** A number from 0 up to 4 that grows with a direction's angle, and needs no trigonometry. */
export function bearing(dx: number, dy: number): number {
  const share = dx / (Math.abs(dx) + Math.abs(dy));
  return dy >= 0 ? 1 - share : 3 + share;
}

/** The directions from one place that nothing hides yet, as spans of bearings. A span may run from 4 round to 0. */
export class Horizon {
  /** The span of the last box that was measured. */
  from = 0;
  to = 0;
  /** Each span's start and end, in order, up to `size`. */
  private open: number[] = [];
  private spare: number[] = [];
  private size = 0;

  reset(): void {
    this.open[0] = 0;
    this.open[1] = 4;
    this.size = 2;
  }

  /** Finds the span of a box from its two outermost corners. If it holds the origin, that is all round, and it returns false. */
  measure(left: number, top: number, right: number, bottom: number): boolean {
    const outside = left > 0 || top > 0 || right < 0 || bottom < 0;
    const fromX = top > 0 || (right < 0 && bottom >= 0) ? right : left;
    const fromY = left > 0 || (top > 0 && right >= 0) ? top : bottom;
    const toX = bottom < 0 || (right < 0 && top <= 0) ? right : left;
    const toY = right < 0 || (top > 0 && left <= 0) ? top : bottom;
    this.from = outside ? bearing(fromX, fromY) : 0;
    this.to = outside ? bearing(toX, toY) : 4;
    return outside;
  }

  /** Whether any of a span is open. */
  shows(from: number, to: number): boolean {
    const { open, size } = this;
    if (from > to) return size > 0 && (open[size - 1]! >= from || open[0]! <= to);
    for (let index = 0; index < size && open[index]! <= to; index += 2) if (open[index + 1]! >= from) return true;
    return false;
  }

  hide(from: number, to: number): void {
    if (from > to) {
      this.hide(from, 4);
      return this.hide(0, to);
    }
    const { open, spare } = this;
    let size = 0;
    for (let index = 0; index < this.size; index += 2) {
      const start = open[index]!;
      const end = open[index + 1]!;
      if (start < from - SEAM) {
        spare[size++] = start;
        spare[size++] = Math.min(end, from - SEAM);
      }
      if (end > to + SEAM) {
        spare[size++] = Math.max(start, to + SEAM);
        spare[size++] = end;
      }
    }
    this.open = spare;
    this.spare = open;
    this.size = size;
  }
}
