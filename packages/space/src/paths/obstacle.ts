import { byOrder, type Solid } from "../wall.ts";

/** A place on the ground. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A rectangle that a walker's centre must stay out of: a box, or one edge of a polygon, grown by the radius. */
export interface Obstacle extends Spot {
  /** Its long axis, of unit length. */
  readonly ux: number;
  readonly uy: number;
  /** Half its length and half its width. */
  readonly along: number;
  readonly across: number;
  readonly solid: Solid;
  /** How far its corners lie off it. */
  readonly margin: number;
  readonly corners: Corner[];
  /** Its rank in the order in which obstacles came into their grid. */
  serial: number;
}

/** A place where a path may turn, with what the corner graph keeps of it, and what the latest search to reach it does. */
export interface Corner extends Spot {
  readonly obstacle: Obstacle;
  readonly index: number;
  /** Two bits for each graph: whether it is known if a path can turn here, and whether one can. */
  usable: number;
  views: (View | undefined)[] | undefined;
  /** What a view is sorting it by. */
  rank: number;
  /** The search in which it was last reached, negated once it is closed. */
  mark: number;
  cost: number;
  parent: Corner | undefined;
  /** It was reached along a long row of corners. */
  inRow: boolean;
}

/** The corners that can be gone straight to from a place. */
export interface View {
  readonly eye: Spot;
  /** Where a path came from, if it has only the links by which that path can go on taut. */
  readonly from: Spot | undefined;
  readonly links: Corner[];
  /** The links that lie in a long row, of which only the nearest are kept. */
  inRow?: Set<Corner>;
  /** The version of the walls that it is known to hold for. */
  version: number;
  /** Among walls that change: for each sector, the distance on either axis beyond which all is hidden. */
  depths?: number[];
}

export function obstaclesOf(solid: Solid, grow: number, margin: number): Obstacle[] {
  function make(x: number, y: number, ux: number, uy: number, along: number, across: number): Obstacle {
    const obstacle: Obstacle = { x, y, ux, uy, along, across, solid, margin, corners: [], serial: 0 };
    cornersOf(obstacle, margin).forEach(({ x, y }, index) =>
      obstacle.corners.push({
        x,
        y,
        obstacle,
        index,
        usable: 0,
        views: undefined,
        rank: 0,
        mark: 0,
        cost: Infinity,
        parent: undefined,
        inRow: false,
      }),
    );
    return obstacle;
  }
  const { outline, bounds } = solid;
  if (!outline) {
    const [left, top, right, bottom] = bounds;
    return [make((left + right) / 2, (top + bottom) / 2, 1, 0, (right - left) / 2 + grow, (bottom - top) / 2 + grow)];
  }
  return Array.from({ length: outline.length / 2 }, (_, edge) => {
    const part = (offset: number): number => outline[(edge * 2 + offset) % outline.length]!;
    const [ax, ay, bx, by] = [part(0), part(1), part(2), part(3)];
    const length = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
    const [ux, uy] = length > 0 ? [(bx - ax) / length, (by - ay) / length] : [1, 0];
    return make((ax + bx) / 2, (ay + by) / 2, ux, uy, length / 2 + grow, grow);
  });
}

/** The order of the walls, and of a polygon's edges. */
export const byWall = (a: Obstacle, b: Obstacle): number => byOrder(a.solid, b.solid) || a.serial - b.serial;

/** Whether an obstacle touches a box round a place, unless only its own long axis separates the two. */
export function nears(obstacle: Obstacle, spot: Spot, reachX: number, reachY: number): boolean {
  const { x, y, ux, uy, across, margin } = obstacle;
  return (
    Math.abs(spot.x - x) <= halfWidth(obstacle) + reachX + 2 * margin &&
    Math.abs(spot.y - y) <= halfHeight(obstacle) + reachY + 2 * margin &&
    Math.abs(toLocal(obstacle, spot).y) <= across + margin + Math.abs(uy) * reachX + Math.abs(ux) * reachY
  );
}

/** The share of the way from a to b at which a line that enters an obstacle comes within its margin. */
export function entry(obstacle: Obstacle, a: Spot, b: Spot): number {
  const [from, to] = [toLocal(obstacle, a), toLocal(obstacle, b)];
  const share = (start: number, end: number, half: number): number =>
    Math.abs(start) > half ? (Math.abs(start) - half) / Math.abs(end - start) : 0;
  const { along, across, margin } = obstacle;
  return Math.max(share(from.x, to.x, along + margin), share(from.y, to.y, across + margin));
}

/** A place as an obstacle has it: along its axis and across it, from its centre. */
export function toLocal({ x, y, ux, uy }: Obstacle, spot: Spot): Spot {
  return { x: (spot.x - x) * ux + (spot.y - y) * uy, y: (spot.y - y) * ux - (spot.x - x) * uy };
}

export function toWorld({ x, y, ux, uy }: Obstacle, along: number, across: number): Spot {
  return { x: x + along * ux - across * uy, y: y + along * uy + across * ux };
}

/** The signs of a corner's two local coordinates. The corners go round in order. */
export const signAlong = (corner: number): number => ((corner + 1) & 2) - 1;
export const signAcross = (corner: number): number => (corner & 2) - 1;

export function cornersOf(obstacle: Obstacle, margin: number): Spot[] {
  return [0, 1, 2, 3].map((corner) =>
    toWorld(obstacle, signAlong(corner) * (obstacle.along + margin), signAcross(corner) * (obstacle.across + margin)),
  );
}

/** Whether the segment from a to b enters an obstacle: no axis of either separates the two. */
export function enters(
  { x, y, ux, uy, along, across }: Obstacle,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): boolean {
  const au = (ax - x) * ux + (ay - y) * uy;
  const bu = (bx - x) * ux + (by - y) * uy;
  if ((au >= along && bu >= along) || (au <= -along && bu <= -along)) return false;
  const av = (ay - y) * ux - (ax - x) * uy;
  const bv = (by - y) * ux - (bx - x) * uy;
  if ((av >= across && bv >= across) || (av <= -across && bv <= -across)) return false;
  const du = bu - au;
  const dv = bv - av;
  return Math.abs(au * dv - av * du) <= along * Math.abs(dv) + across * Math.abs(du);
}

/** The corners of the overlap of two obstacles, each grown by `margin`. There are none if they do not overlap. */
export function overlap(a: Obstacle, b: Obstacle, margin: number): Spot[] {
  let corners = cornersOf(a, margin).map((corner) => toLocal(b, corner));
  for (let side = 0; side < 4; side++) {
    const depth = ({ x, y }: Spot): number =>
      (side < 2 ? b.along : b.across) + margin - (side % 2 ? -1 : 1) * (side < 2 ? x : y);
    const kept: Spot[] = [];
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length]!;
      const start = depth(from);
      const end = depth(to);
      if (start >= 0) kept.push(from);
      if (start >= 0 !== end >= 0) kept.push(partWay(from, to, start / (start - end)));
    });
    corners = kept;
  }
  return corners.map(({ x, y }) => toWorld(b, x, y));
}

/** Half the sides of an obstacle's bounding box. */
export const halfWidth = ({ ux, uy, along, across }: Obstacle): number => Math.abs(ux) * along + Math.abs(uy) * across;
export const halfHeight = ({ ux, uy, along, across }: Obstacle): number => Math.abs(uy) * along + Math.abs(ux) * across;

/** The place at a share of the way from a to b. */
export const partWay = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function gap(a: Spot, b: Spot): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}
