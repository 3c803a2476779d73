/** The most walkers in a row of cells that another is compared with, so that a heap of them costs no more than a crowd. */
const CROWDED = 96;
/** A walker's numbers are its place on the ground and then these. It is known by the index of the first. */
const REACH = 2;
const SLOT = 3;
/** Walkers whose reach is within a factor of four are a tier. Each has a grid of its own, so that a giant slows nobody. */
const TIER = 4;
const CELL = 5;
const NUMBERS = 6;

/** Finds the pairs of walkers that are within each other's reach, in an order that depends only on them. */
export class Neighbours {
  /** Two slots to a pair, up to `size`. */
  readonly pairs: number[] = [];
  size = 0;
  private readonly walkers: number[] = [];
  private end = 0;
  /** The longest reach in each tier. */
  private readonly reaches = new Float64Array(16);
  /** A tier's walkers in the order of their cells. Cell c holds those from `starts[c]` up to `starts[c + 1]`. */
  private sorted = new Int32Array(0);
  private starts = new Int32Array(0);

  add(slot: number, x: number, y: number, reach: number): void {
    const { walkers, end, reaches } = this;
    const tier = (32 - Math.clz32(Math.min(1024 * reach, 1e9))) >> 1;
    walkers[end] = x;
    walkers[end + 1] = y;
    walkers[end + REACH] = reach;
    walkers[end + SLOT] = slot;
    walkers[end + TIER] = walkers[end + CELL] = tier;
    if (reach > reaches[tier]!) reaches[tier] = reach;
    this.end += NUMBERS;
  }

  /** Finds the pairs among those that have been added, unless none is `needed`, and forgets those walkers. */
  find(needed: boolean): void {
    this.size = 0;
    this.reaches.forEach((reach, tier) => needed && reach && this.search(tier, 0.5 / reach));
    this.reaches.fill(0);
    this.end = 0;
  }

  /** Finds the pairs within a tier, and those that it makes with the tiers below. */
  private search(tier: number, perCell: number): void {
    const { walkers, end, pairs } = this;
    // The rows of cells are wound round one table, so the world needs no bounds, and a row's cells lie side by side.
    const cells = 64 << (32 - Math.clz32(end >> 8));
    const width = Math.floor(Math.sqrt(cells)) | 1;
    if (this.starts.length < cells) [this.starts, this.sorted] = [new Int32Array(cells), new Int32Array(cells)];
    const { starts, sorted } = this;
    starts.fill(0);
    for (let walker = 0; walker < end; walker += NUMBERS) {
      const cell =
        Math.imul(Math.floor(walkers[walker + 1]! * perCell), width) + Math.floor(walkers[walker]! * perCell);
      walkers[walker + CELL] = cell & (cells - 1);
      if (walkers[walker + TIER] === tier) starts[cell & (cells - 1)]!++;
    }
    for (let cell = 1; cell < cells; cell++) starts[cell]! += starts[cell - 1]!;
    const count = starts[cells - 1]!;
    // Those of the tiers below come after the tier's own.
    let all = count;
    for (let walker = 0; walker < end; walker += NUMBERS) {
      if (walkers[walker + TIER]! > tier) continue;
      sorted[walkers[walker + TIER] === tier ? --starts[walkers[walker + CELL]!]! : all++] = walker;
    }

    for (let index = 0; index < all; index++) {
      const walker = sorted[index]!;
      // The tier's own look only onwards, from themselves, so that each pair is found once.
      for (let row = index < count ? 0 : -1; row < 2; row++) {
        const isOwn = index < count && row === 0;
        const first = (walkers[walker + CELL]! + row * width - (isOwn ? 0 : 1)) & (cells - 1);
        const past = first + (isOwn ? 2 : 3);
        const start = isOwn ? index + 1 : starts[first]!;
        const stop = Math.min(start + CROWDED, past < cells ? starts[past]! : count + starts[past - cells]!);
        for (let at = start; at < stop; at++) {
          const other = sorted[at < count ? at : at - count]!;
          const dx = walkers[other]! - walkers[walker]!;
          const dy = walkers[other + 1]! - walkers[walker + 1]!;
          const range = walkers[walker + REACH]! + walkers[other + REACH]!;
          if (dx * dx + dy * dy >= range * range) continue;
          pairs[this.size++] = walkers[other + SLOT]! | 0;
          pairs[this.size++] = walkers[walker + SLOT]! | 0;
        }
      }
    }
  }
}
