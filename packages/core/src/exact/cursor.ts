import { isBuiltIn } from "@watchword/checks";

export type View = "entries" | "keys" | "values";

function iteratorOf(collection: unknown, view: View | undefined): Iterator<unknown> {
  const iterable = view ? (collection as Record<View, () => unknown>)[view]() : collection;
  return (iterable as Iterable<unknown>)[Symbol.iterator]();
}

const hasSize = (value: unknown): value is ReadonlySet<unknown> =>
  typeof value === "object" && value !== null && (isBuiltIn(value, "Map") || isBuiltIn(value, "Set"));

/** The iterator of a `for…of` loop, which knows how far it has got. */
export class Cursor implements IterableIterator<unknown> {
  private iterator: Iterator<unknown>;
  private taken = 0;
  /** It has been restored, and the loop has yet to go back into the lap that was under way. */
  private reentering = false;

  constructor(
    readonly collection: unknown,
    readonly view: View | undefined,
  ) {
    this.iterator = iteratorOf(collection, view);
  }

  static restored(collection: unknown, view: View | undefined, position: number): Cursor {
    const cursor = new Cursor(collection, view);
    cursor.seek(position);
    cursor.reentering = true;
    return cursor;
  }

  /** How many items lie before the next. Undefined for what cannot be gone through again, such as a generator. */
  position(): number | undefined {
    const { collection } = this;
    if (Array.isArray(collection) || typeof collection === "string") return this.taken;
    if (!hasSize(collection)) return undefined;
    // Items may have been deleted since they were taken, and only the iterator knows how many are left.
    let left = 0;
    while (!this.iterator.next().done) left++;
    this.iterator = iteratorOf(collection, this.view);
    this.seek(collection.size - left);
    return this.taken;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<unknown> {
    if (this.reentering) {
      this.reentering = false;
      return { done: false, value: undefined };
    }
    this.taken++;
    return this.iterator.next();
  }

  return(): IteratorResult<unknown> {
    return this.iterator.return?.() ?? { done: true, value: undefined };
  }

  private seek(position: number): void {
    const { collection } = this;
    this.taken = position;
    if (!Array.isArray(collection)) {
      for (let index = 0; index < position; index++) this.iterator.next();
      return;
    }
    // An array may be shorter by now than the position, and grow again. Its own iterator would have ended for good.
    this.iterator = {
      next: () => {
        const index = this.taken - 1;
        const value: unknown = this.view === "keys" ? index : collection[index];
        return { done: index >= collection.length, value: this.view === "entries" ? [index, value] : value };
      },
    } as Iterator<unknown>;
  }
}
