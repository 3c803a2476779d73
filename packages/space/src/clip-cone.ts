import { checkAmount, checkFinite, checkObject, checkPose, refuse } from "@watchword/checks";
import { atan2, cos, degrees, sin } from "./angles.ts";
import { across, copy, type Pose, type Vec } from "./vec.ts";
import type { Wall } from "./wall.ts";
import { createWalls, solidsAt, type Walls } from "./walls.ts";

/** The most radians between two points of an arc, which then strays by less than a thousandth of the range. */
const ARC_STEP = /* @__PURE__ */ degrees(4.5);
/** The radians by which a ray passes a corner on either side. */
const GRAZE = 1e-7;

/** A side of a wall on the ground, with the eye as the origin: from (x, y) to (x + dx, y + dy). */
interface Side {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** Where a ray ends. `angle` is from the facing, and `side` is missing at the end of the range. */
interface Hit {
  readonly angle: number;
  readonly x: number;
  readonly y: number;
  readonly side: Side | undefined;
}

/** The sides of all that blocks sight at the height of `eye`, and may lie within `range`. */
function sidesNear(walls: Walls, eye: Vec, range: number): Side[] {
  const { up } = walls;
  const [eyeX, eyeY, height] = [eye.x, across(eye, up), eye[up] ?? 0];
  const sides: Side[] = [];
  for (const { source, glass, bounds, outline } of solidsAt(walls, eyeX, eyeY, range)) {
    if (glass || ("min" in source && (height < source.min[up]! || height > source.max[up]!))) continue;
    const [left, top, right, bottom] = bounds;
    const corners = outline ?? [left, top, right, top, right, bottom, left, bottom];
    for (let index = 0; index < corners.length; index += 2) {
      const [x, y] = [corners.at(index - 2)!, corners.at(index - 1)!];
      const side = { x: x - eyeX, y: y - eyeY, dx: corners[index]! - x, dy: corners[index + 1]! - y };
      // The far sides of a box are hidden by its near ones.
      if (outline || side.x * side.dy - side.y * side.dx < 0) sides.push(side);
    }
  }
  return sides;
}

/** The places where a side can begin or end in the outline: its ends, or where it leaves the range. */
function endsOf({ x, y, dx, dy }: Side, range: number): Vec[] {
  const lengthSq = dx * dx + dy * dy;
  const middle = -(x * dx + y * dy) / lengthSq;
  const half = Math.sqrt(middle * middle - (x * x + y * y - range * range) / lengthSq);
  const shares = [Math.max(0, middle - half), Math.min(1, middle + half)] as const;
  return shares[0] <= shares[1] ? shares.map((share) => ({ x: x + dx * share, y: y + dy * share })) : [];
}

/** Where the lines of two sides cross. For parallel ones that is not finite. */
function crossing(a: Side, b: Side): Vec {
  const share = ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / (a.dx * b.dy - a.dy * b.dx);
  return { x: a.x + a.dx * share, y: a.y + a.dy * share };
}

/** The outline of a sector about the origin, as far as the sides let it reach. */
function sweep(all: readonly Side[], heading: number, halfAngle: number, range: number): Hit[] {
  const [forwardX, forwardY] = [cos(heading), sin(heading)];
  const angleOf = ({ x, y }: Vec): number => atan2(forwardX * y - forwardY * x, forwardX * x + forwardY * y);
  const sides = all.filter((side) => endsOf(side, range).length > 0);

  function cast(angle: number): Hit {
    const [x, y] = [cos(heading + angle), sin(heading + angle)];
    let length = range;
    let nearest: Side | undefined;
    for (const side of sides) {
      const turn = x * side.dy - y * side.dx;
      const far = (side.x * side.dy - side.y * side.dx) / turn;
      if (!(far >= 0 && far < length)) continue;
      const share = (side.x * y - side.y * x) / turn;
      // A little slack, so that rounding lets no ray through the corner that two sides share.
      if (share >= -1e-12 && share <= 1 + 1e-12) {
        length = far;
        nearest = side;
      }
    }
    return { angle, x: x * length, y: y * length, side: nearest };
  }

  /** Walls that overlap meet in corners that are no corner of either. */
  function between(a: Hit, b: Hit): Hit[] {
    if (!a.side || !b.side || a.side === b.side) return [];
    const angle = angleOf(crossing(a.side, b.side));
    if (!(angle > a.angle + 2 * GRAZE && angle < b.angle - 2 * GRAZE)) return [];
    const hit = cast(angle);
    return [...between(a, hit), hit, ...between(hit, b)];
  }

  const steps = Math.ceil((2 * halfAngle) / ARC_STEP);
  const arc = Array.from({ length: steps + 1 }, (_, step) => halfAngle * ((2 * step) / steps - 1));
  const corners = [...new Set(sides.flatMap((side) => endsOf(side, range).map(angleOf)))]
    .flatMap((angle) => [angle - GRAZE, angle + GRAZE])
    .filter((angle) => Math.abs(angle) < halfAngle);
  const hits = [...arc, ...corners].sort((a, b) => a - b).map(cast);
  return hits.flatMap((hit, index) => (index === 0 ? hit : [...between(hits[index - 1]!, hit), hit]));
}

/**
 * Returns the part of a vision cone that walls leave in view, as a polygon to draw. It begins at the eye, unless the
 * cone is a whole circle, and is empty if the eye is in a wall. In 3D it is the level slice at the height of the eye.
 *
 * @example
 * ```ts
 * import { clipCone, degrees, type Pose, type Walls } from "watchword/space";
 *
 * declare const walls: Walls;
 * declare const eye: Pose;
 * declare const context: CanvasRenderingContext2D;
 *
 * context.beginPath();
 * for (const { x, y } of clipCone(walls, eye, { range: 10, halfAngle: degrees(45) })) context.lineTo(x, y);
 * context.fill();
 * ```
 */
export function clipCone(
  walls: readonly Wall[] | Walls,
  eye: Pose,
  cone: { readonly range: number; readonly halfAngle: number },
): Vec[] {
  const indexed = createWalls(walls);
  const { up } = indexed;
  const { position, facing } = checkPose("clipCone: the eye", eye);
  const { range, halfAngle } = checkObject("clipCone: the cone", cone) as typeof cone;
  checkAmount("clipCone: range", checkFinite("clipCone: range", range));
  if (checkAmount("clipCone: halfAngle", halfAngle) > Math.PI + GRAZE)
    refuse("clipCone: halfAngle", halfAngle, "between 0 and π radians", `For degrees, write degrees(${halfAngle}).`);

  // A round cone that is tilted is narrower where it is level with the eye.
  const [x, y, rise] = [facing.x, across(facing, up), facing[up] ?? 0];
  const cosine = cos(halfAngle) * Math.sqrt(1 + (rise * rise) / (x * x + y * y));
  if (!(cosine < 1) || range === 0 || indexed.blocked(position, position)) return [];
  const half = cosine <= -1 ? Math.PI : atan2(Math.sqrt(1 - cosine * cosine), cosine);

  const rim = sweep(sidesNear(indexed, position, range), atan2(y, x), half, range).map((hit) => ({
    ...copy(position),
    x: position.x + hit.x,
    [up === "y" ? "z" : "y"]: across(position, up) + hit.y,
  }));
  return half === Math.PI ? rim : [copy(position), ...rim];
}
