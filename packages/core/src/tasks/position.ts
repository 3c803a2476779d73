/** Where a node stands in a tree of tasks. */
export interface Position {
  readonly parent: Position | undefined;
  /** Its order among its parent's arms. */
  readonly index: number;
}

const depthOf = ({ parent }: Position): number => (parent ? depthOf(parent) + 1 : 0);

/** Orders two tasks of one tree as they stand in the source: arms from left to right, and then background tasks. */
export function leftToRight(a: Position, b: Position): number {
  let deeper = depthOf(a) - depthOf(b);
  for (; deeper > 0; deeper--) a = a.parent!;
  for (; deeper < 0; deeper++) b = b.parent!;
  while (a.parent !== b.parent) {
    a = a.parent!;
    b = b.parent!;
  }
  return a.index - b.index;
}
