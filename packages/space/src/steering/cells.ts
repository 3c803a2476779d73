import type { Spot } from "../paths/obstacle.ts";

const keyOf = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);

/** Things on the ground, sorted into square cells, to find those near a place. */
export class Cells<Item> {
  private readonly cells = new Map<number, Item[]>();

  constructor(private readonly size: number) {}

  add({ x, y }: Spot, item: Item): void {
    const key = keyOf(Math.floor(x / this.size), Math.floor(y / this.size));
    if (!this.cells.get(key)?.push(item)) this.cells.set(key, [item]);
  }

  /** The things in a place's cell and in the eight round it, but no more than `most` of each, so that a heap costs no more. */
  near({ x, y }: Spot, most: number): Item[] {
    const [column, row] = [Math.floor(x / this.size), Math.floor(y / this.size)];
    const found: Item[] = [];
    for (let turn = 0; turn < 9; turn++) {
      const items = this.cells.get(keyOf(column + (turn % 3) - 1, row + Math.floor(turn / 3) - 1)) ?? [];
      for (let index = 0; index < items.length && index < most; index++) found.push(items[index]!);
    }
    return found;
  }
}
