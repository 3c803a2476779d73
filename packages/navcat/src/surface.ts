import { distance, type Vec } from "@watchword/space";
import { pointBetween } from "@watchword/space/parts";
import {
  createFindNearestPolyResult,
  createGetClosestPointOnPolyResult,
  findNearestPoly,
  getClosestPointOnPoly,
  getNodeRefType,
  moveAlongSurface,
  NodeType,
  raycast,
  type NavMesh,
  type NavMeshTile,
  type NodeRef,
  type QueryFilter,
  type Vec3,
} from "navcat";

/** A vector that has its `z`. */
export interface Point extends Vec {
  z: number;
}

/** A point on the navmesh, and its polygon. It holds only until the navmesh changes, so it is never kept. */
export interface Foothold extends Point {
  readonly polygon: NodeRef;
}

export const toPoint = ({ x, y, z = 0 }: Vec): Point => ({ x, y, z });
export const toArray = ({ x, y, z = 0 }: Vec): Vec3 => [x, y, z];
export const fromArray = ([x, y, z]: Vec3): Point => ({ x, y, z });
/** The distance between two points, seen from above. */
export const gap = (a: Vec, b: Vec): number => distance(a, { x: b.x, y: a.y, z: b.z });

/** navcat counts through the tiles that a query covers, which past this may never end. */
export const FARTHEST = 1e12;

/** A navmesh, asked in Watchword's vectors. Each answer is for the navmesh as it is at the call. */
export class Surface {
  /** The radius that the navmesh was baked for. */
  readonly radius: number;
  /** How far the navmesh's edge can be from the wall that it follows. */
  readonly margin: number;
  /** The least height between two floors. */
  readonly headroom: number;
  /** How far off the navmesh a point can be and still count as on it. */
  readonly tolerance: number;
  /** How far above or below the navmesh feet can be, at a step. */
  private readonly step: number;
  /** The filter without links, which navcat's `moveAlongSurface` would take for gaps in a wall. */
  private readonly onFoot: QueryFilter;
  private readonly nearestPolygon = createFindNearestPolyResult();
  private readonly closestPoint = createGetClosestPointOnPolyResult();

  constructor(
    readonly navMesh: NavMesh,
    readonly filter: QueryFilter,
    { walkableRadius, walkableHeight, walkableClimb, cellSize, cellHeight }: NavMeshTile,
  ) {
    this.radius = walkableRadius;
    this.margin = walkableRadius + 2 * cellSize;
    this.headroom = walkableHeight;
    this.tolerance = cellSize / 2;
    this.step = walkableClimb + 2 * cellHeight;
    this.onFoot = {
      getCost: (...terms) => filter.getCost(...terms),
      passFilter: (node) => getNodeRefType(node) === NodeType.POLY && filter.passFilter(node, navMesh),
    };
  }

  /** The floor that a point is on or over, or is beside by no more than `margin`. */
  under(point: Vec): Foothold | undefined {
    const { margin, step, headroom } = this;
    const near = (found: Foothold | undefined): Foothold | undefined =>
      found && gap(found, point) <= margin && found.y <= point.y + step ? found : undefined;
    return (
      near(this.within(point, margin, step)) ??
      near(this.within({ ...toPoint(point), y: point.y - headroom / 2 }, margin, headroom / 2))
    );
  }

  /** The nearest place on the navmesh, however far that is. */
  nearest(point: Vec): Foothold | undefined {
    const boxes = Object.values(this.navMesh.tiles).map(({ bounds }) => bounds);
    let size = 0;
    const inside = toArray(point).map((value, axis) => {
      const least = boxes.reduce((least, box) => Math.min(least, box[axis]!), Infinity);
      const most = boxes.reduce((most, box) => Math.max(most, box[axis + 3]!), -Infinity);
      size = Math.max(size, most - least);
      return Math.max(least, Math.min(most, value));
    });
    for (let reach = this.margin; ; reach *= 2) {
      const found = this.within(fromArray(inside as Vec3), reach, reach);
      if (reach >= size || (found && distance(found, fromArray(inside as Vec3)) <= reach)) return found;
    }
  }

  /** The point of one polygon that is closest to another. */
  closest(polygon: NodeRef, point: Vec): Foothold {
    const { position } = getClosestPointOnPoly(this.closestPoint, this.navMesh, polygon, toArray(point));
    return { ...fromArray(position), polygon };
  }

  /** Where a short step towards a point ends, sliding along the navmesh's edge. */
  slide(from: Foothold, to: Vec): Foothold {
    const { nodeRef, position } = moveAlongSurface(this.navMesh, from.polygon, toArray(from), toArray(to), this.onFoot);
    return this.closest(nodeRef, fromArray(position));
  }

  /** Whether one can walk straight from one place to another. */
  isClear(from: Foothold, to: Vec): boolean {
    const length = gap(from, to);
    // Either end may lie on the very edge, where rounding would decide.
    const start = this.slide(from, pointBetween(from, to, Math.min(1, this.tolerance / length)));
    const { t, path } = raycast(this.navMesh, start.polygon, toArray(start), toArray(to), this.onFoot);
    if (length > 2 * this.tolerance && (1 - t) * length > this.tolerance) return false;
    // A ray is cast on the ground, and may have ended under or over the point.
    return Math.abs(this.closest(path.at(-1) ?? start.polygon, to).y - to.y) <= this.step;
  }

  private within(point: Vec, across: number, up: number): Foothold | undefined {
    if (!(distance(point, { x: 0, y: 0 }) < FARTHEST)) return undefined;
    const found = findNearestPoly(this.nearestPolygon, this.navMesh, toArray(point), [across, up, across], this.filter);
    return found.success ? { ...fromArray(found.position), polygon: found.nodeRef } : undefined;
  }
}
