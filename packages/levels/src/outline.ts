import { cos, degrees, sin, type Box, type Vec, type Wall } from "@watchword/space";

/** A shape as its corners. One that is not closed is a line. */
export interface Outline {
  readonly points: readonly Vec[];
  readonly closed: boolean;
}

export type Transform = (point: Vec) => Vec;

const STEPS_IN_A_QUARTER = 6;

export function plus(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** Clockwise on the screen, in degrees. Quarter turns are exact, so that a turned box is still a box. */
export function rotation(angle: number): Transform {
  const snap = (value: number): number => (angle % 90 === 0 ? Math.round(value) : value);
  const cosine = snap(cos(degrees(angle % 360)));
  const sine = snap(sin(degrees(angle % 360)));
  return ({ x, y }) => ({ x: x * cosine - y * sine, y: x * sine + y * cosine });
}

export function transformed({ points, closed }: Outline, transform: Transform): Outline {
  return { points: points.map(transform), closed };
}

export function rectangle({ x, y }: Vec): Outline {
  const points = [
    { x: 0, y: 0 },
    { x, y: 0 },
    { x, y },
    { x: 0, y },
  ];
  return { points, closed: true };
}

/** A rectangle with rounded corners, which is an ellipse when the radii are half of its size. */
export function rounded(size: Vec, radii: Vec): Outline {
  const points: Vec[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const x = quarter === 0 || quarter === 3 ? size.x - radii.x : radii.x;
    const y = quarter < 2 ? size.y - radii.y : radii.y;
    const isFollowedByEdge = quarter % 2 === 0 ? size.x > 2 * radii.x : size.y > 2 * radii.y;
    for (let step = 0; step < STEPS_IN_A_QUARTER + Number(isFollowedByEdge); step++) {
      const direction = rotation(90 * (quarter + step / STEPS_IN_A_QUARTER))({ x: 1, y: 0 });
      points.push({ x: x + direction.x * radii.x, y: y + direction.y * radii.y });
    }
  }
  return { points, closed: true };
}

export function boundsOf(points: readonly Vec[]): Box {
  const min = { x: Infinity, y: Infinity };
  const max = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points) {
    min.x = Math.min(min.x, x);
    min.y = Math.min(min.y, y);
    max.x = Math.max(max.x, x);
    max.y = Math.max(max.y, y);
  }
  return { min, max };
}

export function centreOf({ min, max }: Box): Vec {
  return { x: min.x / 2 + max.x / 2, y: min.y / 2 + max.y / 2 };
}

/** The box that an outline is, if it is a rectangle along the axes. */
export function asBox({ points, closed }: Outline): Box | undefined {
  if (!closed || points.length !== 4) return undefined;
  const [a, b, c, d] = points as [Vec, Vec, Vec, Vec];
  const startsAcross = a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x;
  const startsDown = a.x === b.x && b.y === c.y && c.x === d.x && d.y === a.y;
  return startsAcross || startsDown ? boundsOf(points) : undefined;
}

/** A line becomes a wall of no thickness for each of its segments, and a point becomes nothing. */
export function toWalls(outline: Outline): Wall[] {
  const { points, closed } = outline;
  if (closed && points.length > 2) return [asBox(outline) ?? { polygon: points }];
  return points.slice(1).map((point, index) => ({ polygon: [points[index]!, point] }));
}
