import { checkAmount, checkObject, checkVec, refuse } from "@watchword/checks";
import {
  copy,
  distance,
  wallsNear,
  type Legs,
  type Path,
  type TileMap,
  type Up,
  type Vec,
  type Wall,
  type Walls,
} from "@watchword/space";
import { across, distanceTo, outlineOf } from "../ground.ts";
import type { Surroundings } from "../surroundings.ts";

/** Who asks a query: a brain's legs, or for one that has none, `{ pose }`. */
export type Asker = Pick<Legs, "pose" | "radius" | "up" | "walls" | "pathTo" | "footing">;

/** What each piece of work counts as, in the units of a search for a path. */
const RAY = 3;
const LOOK_UP = 6;
const WALL = 2;
const SEARCH = 40;
/** Legs that find their own paths do not tell their work, but a way with more turns is harder to find. */
const PATH_POINT = 200;
/** Covers the rounding of a point that has been put exactly a radius from a wall. */
const SLACK = 1e-9;

export function checkAsker(call: string, asker: Asker): void {
  if (!checkObject(`${call}: the legs`, asker).pose) {
    const remedy = "The first argument is a brain's legs, or { pose }. Driven legs need a pose in their driver.";
    refuse(`${call}: the legs' pose`, asker.pose, "a pose", remedy);
  }
  checkAmount(`${call}: the legs' radius`, asker.radius ?? 0);
}

/** The world as one query finds it. Each question adds to `work`. */
export class Survey {
  readonly up: Up;
  readonly radius: number;
  /** Where the asker stood when it asked. */
  readonly origin: Vec;
  work = 0;
  readonly walls: Walls | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly asker: Asker,
    origin: Vec | undefined,
  ) {
    this.walls = surroundings.walls ?? asker.walls;
    this.up = surroundings.up ?? asker.up ?? "z";
    this.radius = asker.radius || surroundings.radius;
    this.origin = origin ?? copy(checkVec("The asker's pose.position", asker.pose?.position));
  }

  /** The point on the floor under another. */
  footing(point: Vec): Vec {
    if (!this.asker.footing) return point;
    this.work += LOOK_UP;
    return copy(this.asker.footing(point));
  }

  blocked(from: Vec, to: Vec): boolean {
    this.work += RAY;
    return !!this.walls?.blocked(from, to) || !!this.surroundings.blocked?.(copy(from), copy(to));
  }

  /** Whether no wall, nor glass, lies between two points. */
  clear(from: Vec, to: Vec): boolean {
    this.work += LOOK_UP;
    return !this.walls?.between(from, to).length;
  }

  /** Whether no wall lies between a place and an object, but those that the object is set in. */
  canTouch(from: Vec, object: Vec): boolean {
    return (this.walls?.between(from, object) ?? []).every(
      (wall) => distanceTo(outlineOf(wall, object, this.up)) === 0,
    );
  }

  warn(code: string, message: string): void {
    this.surroundings.ai.warn({ code, message });
  }

  wallsNear(point: Vec, reach: number): Wall[] {
    const walls = this.walls ? wallsNear(this.walls, point, reach) : [];
    this.work += LOOK_UP + WALL * walls.length;
    return walls;
  }

  /** Whether a body of a radius fits at a point, inside the level's bounds. */
  fits(point: Vec, radius: number): boolean {
    const { up } = this;
    const room = radius * (1 - SLACK);
    const { min, max } = this.walls?.bounds ?? {};
    const [x, y] = [point.x, across(point, up)];
    if (min && max && Math.min(x - min.x, max.x - x, y - across(min, up), across(max, up) - y) < room) return false;
    return this.wallsNear(point, radius).every((wall) => distanceTo(outlineOf(wall, point, up)) > room);
  }

  /** No walk to within `reach` of a point costs less than this. That is taken on trust of legs that find their own paths. */
  leastCostTo(point: Vec, reach: number): number {
    const rate = (this.walkedWalls as Partial<TileMap> | undefined)?.leastCost ?? 1;
    const [dx, dy] = [point.x - this.origin.x, across(point, this.up) - across(this.origin, this.up)];
    return Math.max(0, Math.sqrt(dx * dx + dy * dy) - reach) * rate;
  }

  /** The cost of the walk to a point, or to within `reach` of it. Infinity if there is no way. */
  costTo(point: Vec, reach: number): number {
    const { status, points, cost } = this.pathTo(point, reach > 0);
    if (status === "unreachable") return Infinity;
    const end = points.at(-1)!;
    if (status === "partial" && (distance(end, point) > reach || !this.canTouch(end, point))) return Infinity;
    return cost ?? points.reduce((sum, to, index) => sum + distance(points[index - 1] ?? to, to), 0);
  }

  /** The walls among which the asker's paths can be found with their work counted. On a navmesh there are none. */
  private get walkedWalls(): Walls | undefined {
    const { asker } = this;
    return asker.footing ? undefined : asker.pathTo ? asker.walls : this.walls;
  }

  private pathTo(point: Vec, nearest: boolean): Path {
    const { asker, origin, walkedWalls } = this;
    if (!walkedWalls) {
      const path = asker.pathTo?.(point);
      this.work += PATH_POINT * (path?.points.length ?? 0);
      return path ?? { status: "found", points: [origin, point] };
    }
    const paths = this.surroundings.pathsFor(walkedWalls, asker.radius ?? 0);
    const before = paths.work!;
    const path = paths.find(origin, point, { nearest });
    this.work += SEARCH + paths.work! - before;
    return path;
  }
}
