import { cornersOf, gap, signAcross, signAlong, toLocal, type Obstacle } from "./obstacle.ts";

type Outline = Omit<Obstacle, "along" | "across"> & { along: number; across: number };

/** An obstacle, and those that have come later and lie nearly on it. */
export interface Stack {
  readonly obstacle: Obstacle;
  /** A rectangle that holds them all, and one that they all hold, unless a side of that is negative. */
  readonly hull: Outline;
  readonly core: Outline;
  readonly above: Stack[];
}

/** An index for obstacles that lie on one another, which no grid can tell apart. At each level they are twice as alike. */
export class StackTree {
  private readonly roots: Stack[] = [];

  /** `size` is about that of the level. */
  constructor(private readonly size: number) {}

  add(obstacle: Obstacle): void {
    const corners = cornersOf(obstacle, 0);
    let stacks = this.roots;
    for (let limit = this.size; limit > obstacle.margin; limit /= 2) {
      const stack = stacks.find(({ obstacle }) =>
        obstacle.corners.every((corner, at) => gap(corner, corners[at]!) < limit),
      );
      if (!stack) break;
      const { hull, core } = stack;
      corners.forEach((corner, index) => {
        const { x, y } = toLocal(hull, corner);
        hull.along = Math.max(hull.along, Math.abs(x));
        hull.across = Math.max(hull.across, Math.abs(y));
        core.along = Math.min(core.along, x * signAlong(index));
        core.across = Math.min(core.across, y * signAcross(index));
      });
      stacks = stack.above;
    }
    stacks.push({ obstacle, hull: { ...obstacle }, core: { ...obstacle }, above: [] });
  }

  /** Whether `test` holds for an obstacle. It looks only into the stacks that `opens` picks. */
  some(opens: (stack: Stack) => unknown, test: (obstacle: Obstacle) => unknown, stacks = this.roots): boolean {
    return stacks.some((stack) => opens(stack) && (test(stack.obstacle) || this.some(opens, test, stack.above)));
  }
}
