import type { Box, Vec, Walls } from "@watchword/space";

/** The most spots along a side. Of a larger level, only a window is looked at. */
const MOST_SPOTS = 400;

/** A lattice of spots over a level, half a tile apart, that tells where a walker fits. A spot is known by its index. */
export class Floor {
  readonly width: number;
  readonly height: number;
  readonly #origin: Vec;
  readonly #free: Uint8Array;
  readonly #step: number;

  /** `radius` must be over a quarter of a tile, so that no wall can pass between two free neighbours. */
  constructor(
    private readonly walls: Walls,
    { min, max }: Box,
    readonly tileSize: number,
    private readonly radius: number,
    focus: Vec,
  ) {
    const step = (this.#step = tileSize / 2);
    const [across, down] = (["x", "y"] as const).map((axis) => {
      const all = Math.max(0, Math.floor((max[axis] - min[axis] - radius) / step));
      const count = Math.min(all, MOST_SPOTS);
      const skipped = Math.max(0, Math.min(all - count, (focus[axis] - min[axis]) / step - count / 2));
      return { count, first: min[axis] + Math.floor(skipped / 2) * tileSize + step };
    });
    [this.width, this.height] = [across!.count, down!.count];
    this.#origin = { x: across!.first, y: down!.first };
    this.#free = new Uint8Array(this.width * this.height).map((_, spot) => {
      const { x, y } = this.pointOf(spot);
      const crosses = (slope: number): boolean =>
        walls.blocked({ x: x - radius, y: y - slope }, { x: x + radius, y: y + slope });
      return Number(!crosses(radius) && !crosses(-radius));
    });
  }

  pointOf(spot: number): Vec {
    const { x, y } = this.#origin;
    return { x: x + (spot % this.width) * this.#step, y: y + Math.floor(spot / this.width) * this.#step };
  }

  isTileCentre(spot: number): boolean {
    return (spot % this.width) % 2 === 0 && Math.floor(spot / this.width) % 2 === 0;
  }

  isOnRim(spot: number): boolean {
    return spot < this.width || spot >= this.#free.length - this.width || (spot + 1) % this.width < 2;
  }

  /** Whether there is a wall just below, to stand on in a side-on game. */
  isOnLedge(spot: number): boolean {
    const { x, y } = this.pointOf(spot);
    return this.walls.blocked({ x, y }, { x, y: y + this.radius + this.#step });
  }

  /** The free spot that is `across` and `down` spots from another, if there is one. */
  beside(spot: number, across: number, down: number): number | undefined {
    return this.#freeAt((spot % this.width) + across, Math.floor(spot / this.width) + down);
  }

  /** The nearest free spot within about a tile of a point. */
  near({ x, y }: Vec): number | undefined {
    const column = Math.round((x - this.#origin.x) / this.#step);
    const row = Math.round((y - this.#origin.y) / this.#step);
    const shifts = [0, -1, 1, -2, 2];
    const around = shifts.flatMap((down) => shifts.map((across) => [across, down] as const));
    around.sort(([a, b], [c, d]) => a * a + b * b - (c * c + d * d));
    return around.map(([across, down]) => this.#freeAt(column + across, row + down)).find((spot) => spot !== undefined);
  }

  /** The spots that can be walked to from one, the nearest first. */
  reachedFrom(start: number): number[] {
    const reached = new Set([start]);
    for (const spot of reached) {
      for (const next of [
        this.beside(spot, 1, 0),
        this.beside(spot, 0, 1),
        this.beside(spot, -1, 0),
        this.beside(spot, 0, -1),
      ])
        if (next !== undefined) reached.add(next);
    }
    return [...reached];
  }

  /** The free spots, in groups that are walled off from one another. */
  regions(): number[][] {
    const left = this.#free.slice();
    const regions: number[][] = [];
    for (let spot = left.indexOf(1); spot >= 0; spot = left.indexOf(1, spot)) {
      regions.push(this.reachedFrom(spot));
      for (const reached of regions.at(-1)!) left[reached] = 0;
    }
    return regions;
  }

  #freeAt(column: number, row: number): number | undefined {
    const spot = row * this.width + column;
    return column >= 0 && column < this.width && this.#free[spot] ? spot : undefined;
  }
}
