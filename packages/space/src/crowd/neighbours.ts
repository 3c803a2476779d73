/** The most walkers of one cell that another is compared with, so that a heap of them costs no more than a crowd. */
const CROWDED = 48;

const cellAt = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);

/** Walkers whose reach is within a factor of four. Each tier has a grid of its own, so that a giant slows nobody. */
interface Tier {
  readonly members: number[];
  reach: number;
}

/** Finds the pairs of walkers that are within each other's reach, in an order that depends only on their own. */
export class Neighbours {
  /** Two slots to a pair, up to `size`. */
  readonly pairs: number[] = [];
  size = 0;
  /** Four numbers for each walker: its place on the ground, its reach and its slot. */
  private readonly walkers: number[] = [];
  private count = 0;
  private least = Infinity;
  /** A hashed grid: each bucket's first walker, and each walker's cell and successor in its bucket. -1 is none. */
  private firsts = new Int32Array(0);
  private links = new Int32Array(0);

  add(slot: number, x: number, y: number, reach: number): void {
    const { walkers } = this;
    const at = 4 * this.count++;
    walkers[at] = x;
    walkers[at + 1] = y;
    walkers[at + 2] = reach;
    walkers[at + 3] = slot;
    if (reach < this.least) this.least = reach;
  }

  /** Finds the pairs among those that have been added, unless none is `needed`, and forgets those walkers. */
  find(needed: boolean): void {
    const { walkers, count, least } = this;
    this.size = this.count = 0;
    this.least = Infinity;
    if (!needed || count < 2) return;
    if (2 * count > this.links.length) {
      this.firsts = new Int32Array(4 << (32 - Math.clz32(count)));
      this.links = new Int32Array(this.firsts.length);
    }
    const tiers: Tier[] = [];
    for (let walker = 0; walker < count; walker++) {
      const reach = walkers[4 * walker + 2]!;
      const tier = (tiers[(31 - Math.clz32(reach / least || 1)) >> 1] ??= { members: [], reach });
      tier.members.push(walker);
      if (reach > tier.reach) tier.reach = reach;
    }
    tiers.forEach(({ members, reach }, rank) => {
      const perCell = 0.5 / reach;
      this.fill(members, perCell);
      tiers.forEach((tier, lower) => lower <= rank && this.search(tier.members, perCell, lower === rank));
    });
  }

  private fill(members: readonly number[], perCell: number): void {
    const { walkers, firsts, links } = this;
    firsts.fill(-1);
    for (const walker of members) {
      const cell = cellAt(Math.floor(walkers[4 * walker]! * perCell), Math.floor(walkers[4 * walker + 1]! * perCell));
      const bucket = this.bucketOf(cell);
      links[2 * walker] = cell;
      links[2 * walker + 1] = firsts[bucket]!;
      firsts[bucket] = walker;
    }
  }

  /** Those who are `inside` the grid look only onwards, from themselves, so that each pair is found once. */
  private search(members: readonly number[], perCell: number, inside: boolean): void {
    const { walkers, firsts, links, pairs } = this;
    let { size } = this;
    for (const walker of members) {
      const x = walkers[4 * walker]!;
      const y = walkers[4 * walker + 1]!;
      const reach = walkers[4 * walker + 2]!;
      const column = Math.floor(x * perCell) | 0;
      const row = Math.floor(y * perCell) | 0;
      for (let turn = inside ? 4 : 0; turn < 9; turn++) {
        const cell = cellAt(column + ((turn / 3) | 0) - 1, row + (turn % 3) - 1);
        let other = inside && turn === 4 ? links[2 * walker + 1]! : firsts[this.bucketOf(cell)]!;
        for (let left = CROWDED; other >= 0 && left > 0; other = links[2 * other + 1]!) {
          if (links[2 * other] !== cell) continue;
          left--;
          const dx = walkers[4 * other]! - x;
          const dy = walkers[4 * other + 1]! - y;
          const range = reach + walkers[4 * other + 2]!;
          if (dx * dx + dy * dy >= range * range) continue;
          pairs[size++] = walkers[4 * other + 3]! | 0;
          pairs[size++] = walkers[4 * walker + 3]! | 0;
        }
      }
    }
    this.size = size;
  }

  private bucketOf(cell: number): number {
    return ((Math.imul(cell >> 15, 0x9e3779b1) >>> 8) + cell) & (this.firsts.length - 1);
  }
}
