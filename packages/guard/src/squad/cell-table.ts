/** A cell's column and row in one number. Each may be as far from 0 as half of this. */
export const SPAN = 67_108_864;

/**
 * A number for each of some cells, in the order in which they were added. Most cells' numbers are too large for a `Map` to
 * be quick with, so this is a hash table with linear probing.
 */
export class CellTable {
  /** Cells and their values alternate, as in a save. */
  readonly pairs: number[];
  /** For each hash, the index of a cell plus 1, or 0. At most half are taken. */
  private slots!: Int32Array;

  constructor(pairs: readonly number[] = []) {
    this.pairs = pairs.slice(0, pairs.length & ~1);
    this.rehash();
  }

  get size(): number {
    return this.pairs.length >> 1;
  }

  /** How many cells were added before this one, or -1 if it has not been. */
  indexOf(cell: number): number {
    return this.slots[this.slotOf(cell)]! - 1;
  }

  cellAt(index: number): number {
    return this.pairs[2 * index]!;
  }

  valueAt(index: number): number {
    return this.pairs[2 * index + 1]!;
  }

  has(cell: number): boolean {
    return this.indexOf(cell) >= 0;
  }

  /** Returns 0 for a cell that it lacks. */
  get(cell: number): number {
    const index = this.indexOf(cell);
    return index < 0 ? 0 : this.valueAt(index);
  }

  set(cell: number, value: number): void {
    const { pairs, slots } = this;
    const slot = this.slotOf(cell);
    if (slots[slot]) return void (pairs[2 * slots[slot] - 1] = value);
    slots[slot] = pairs.push(cell + 0, value) >> 1;
    if (pairs.length > slots.length) this.rehash();
  }

  cells(): number[] {
    const cells = [];
    for (let index = 0; index < this.size; index++) cells.push(this.cellAt(index));
    return cells;
  }

  /** Makes more slots than `pairs` has numbers: a power of two. */
  private rehash(): void {
    const slots = (this.slots = new Int32Array(8 << (32 - Math.clz32(this.pairs.length >> 3))));
    for (let index = 0; index < this.size; index++) slots[this.slotOf(this.cellAt(index))] = index + 1;
  }

  /** The slot that has a cell, or else the free one that would. */
  private slotOf(cell: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = Math.imul(cell ^ Math.imul(cell / SPAN, 0x85ebca6b), 0x9e3779b1) >>> Math.clz32(mask);
    while (slots[slot] && this.cellAt(slots[slot]! - 1) !== cell) slot = (slot + 1) & mask;
    return slot;
  }
}
