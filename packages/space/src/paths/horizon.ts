/** Closes the cracks that rounding leaves between two pieces of one wall. */
const SEAM = 1e-14;

/** A number from 0 up to 4 that grows with a direction's angle, and needs no trigonometry. */
export function bearing(dx: number, dy: number): number {
  const share = dx / (Math.abs(dx) + Math.abs(dy));
  return dy >= 0 ? 1 - share : 3 + share;
}

/** The directions from one place that nothing hides yet, as spans of bearings. A span may run from 4 round to 0. */
export class Horizon {
  /** Each span's start and end, in order. */
  open: number[] = [];
  private spare: number[] = [];
  size = 0;
  /** The span of the last box that was measured. */
  from = 0;
  to = 0;

  reset(): void {
    this.open[0] = 0;
    this.open[1] = 4;
    this.size = 2;
  }

  get closed(): boolean {
    return this.size === 0;
  }

  /** Finds the span of a box that does not hold the origin, from its two outermost corners. */
  measure(left: number, top: number, right: number, bottom: number): void {
    if (top > 0) {
      this.from = bearing(right, right > 0 ? top : bottom);
      this.to = bearing(left, left < 0 ? top : bottom);
    } else if (bottom < 0) {
      this.from = bearing(left, left < 0 ? bottom : top);
      this.to = bearing(right, right > 0 ? bottom : top);
    } else {
      this.from = left > 0 ? bearing(left, top) : bearing(right, bottom);
      this.to = left > 0 ? bearing(left, bottom) : bearing(right, top);
    }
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
