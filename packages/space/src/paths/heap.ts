/** A binary heap: the open list of a search. The order in which equal keys leave it settles ties between paths, so must not change. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly keys: number[] = [];
  size = 0;

  push(item: Item, key: number): void {
    let hole = this.size++;
    for (let parent; hole > 0 && key < this.keys[(parent = (hole - 1) >> 1)]!; hole = parent) this.move(parent, hole);
    this.items[hole] = item;
    this.keys[hole] = key;
  }

  /** Takes out the item with the least key. */
  pop(): Item | undefined {
    if (this.size === 0) return undefined;
    const { keys } = this;
    const least = this.items[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; hole = child, child = 2 * hole + 1) {
      if (child + 1 < last && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= keys[last]!) break;
      this.move(child, hole);
    }
    this.move(last, hole);
    return least;
  }

  private move(from: number, to: number): void {
    this.items[to] = this.items[from]!;
    this.keys[to] = this.keys[from]!;
  }
}
