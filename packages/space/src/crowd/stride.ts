// One walker's own step in one tick: along its path, or swerving from it.
import {
  ACCELERATION,
  AT,
  FLAT,
  HEADING,
  LEFT,
  NEXT,
  RADIUS,
  RESTS,
  SECONDS,
  SOLID,
  STEERED,
  STEPPED,
  STRIDE,
  SWERVE,
  TO_GO,
  TURNS,
  VELOCITY,
  WALKING,
  WIDTH,
  WISH,
  type Bodies,
} from "./bodies.ts";

/** A step that falls short of a point by this share of its length gets there all the same: the rest is rounding. */
const ARRIVAL = 1e-9;
/** The seconds in which a swerve comes and goes. */
export const SMOOTHING = 0.12;
/** The share of its stride that a walker that is not solid keeps for going on, however it swerves. So it never waits. */
export const ONWARD = 0.3;
/** The most strides by which a walker swerves, however many it has to miss. */
export const WIDEST = 2.5;

/** A walker's path, of which its row has only the next point. Each of these brings the row up to date. */
export interface PathKeeper {
  /** It has reached the next point. */
  pass(): void;
  /** Skips the next point, if it is `near` that or beyond it, and can go straight to the one after. */
  cutCorner(near: boolean): void;
  /** It is no longer on its path, or has only been `nudged` from it. */
  replan(nudged?: boolean): void;
}

/** Goes what is left of its stride along the path, round any corners. */
function walk(bodies: Bodies, slot: number, path: PathKeeper): void {
  const { rows, flags } = bodies;
  let left = rows[slot * WIDTH + LEFT]!;
  const at = slot * WIDTH + AT;
  const next = slot * WIDTH + NEXT;
  const heading = slot * WIDTH + HEADING;
  rows[heading] = rows[heading + 1] = rows[heading + 2] = 0;
  while (flags[slot]! & WALKING && left >= 0) {
    const dx = rows[next]! - rows[at]!;
    const dy = rows[next + 1]! - rows[at + 1]!;
    const dz = flags[slot]! & FLAT ? 0 : rows[next + 2]! - rows[at + 2]!;
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (length > 0) {
      rows[heading] = dx;
      rows[heading + 1] = dy;
      rows[heading + 2] = dz;
    }
    if (length > left * (1 + ARRIVAL)) {
      const share = left / length;
      rows[at]! += dx * share;
      rows[at + 1]! += dy * share;
      rows[at + 2]! += dz * share;
      return;
    }
    rows.copyWithin(at, next, next + 3);
    path.pass();
    left -= length;
  }
}

/** Takes a step off the line to the next point, if the walker has cause to. Returns whether it has. */
function steer(bodies: Bodies, slot: number): boolean {
  const { rows, flags, across } = bodies;
  const row = slot * WIDTH;
  const dx = rows[row + NEXT]! - rows[row + AT]!;
  const dy = rows[row + NEXT + across]! - rows[row + AT + across]!;
  const way = Math.sqrt(dx * dx + dy * dy);
  const vx = rows[row + VELOCITY]!;
  const vy = rows[row + VELOCITY + 1]!;
  const seconds = rows[row + SECONDS]!;
  const gain = rows[row + ACCELERATION]! * seconds * seconds;
  let left = rows[row + LEFT]!;
  // It brakes in time to stop on its goal, with a tenth to spare.
  if (gain < Infinity) left = Math.min(left, Math.sqrt(1.8 * gain * rows[row + TO_GO]!) + gain);

  const wx = rows[row + WISH]!;
  const wy = rows[row + WISH + 1]!;
  const heeds = flags[slot]! & TURNS || way > left + rows[row + RADIUS]!;
  const heed = heeds ? WIDEST / Math.max(WIDEST, Math.sqrt(wx * wx + wy * wy)) : 0;
  const rate = Math.min(1, seconds / SMOOTHING);
  let sx = rows[row + SWERVE]! + (wx * heed - rows[row + SWERVE]!) * rate;
  let sy = rows[row + SWERVE + 1]! + (wy * heed - rows[row + SWERVE + 1]!) * rate;
  const swerves = sx * sx + sy * sy > (wx || wy ? 1e-5 : 1e-3);
  rows[row + SWERVE] = swerves ? sx : 0;
  rows[row + SWERVE + 1] = swerves ? sy : 0;
  rows[row + LEFT] = Math.min(left, Math.sqrt(vx * vx + vy * vy) + gain);
  if (way <= rows[row + LEFT]! || !(swerves || gain < Infinity)) return false;

  const onward = (flags[slot]! & SOLID ? 1 : Math.max(1, ONWARD - (sx * dx + sy * dy) / way)) / way;
  sx += dx * onward;
  sy += dy * onward;
  const scale = left / Math.max(1, Math.sqrt(sx * sx + sy * sy));
  const ax = sx * scale - vx;
  const ay = sy * scale - vy;
  const share = Math.min(1, gain / Math.sqrt(ax * ax + ay * ay));
  sx = vx + ax * share;
  sy = vy + ay * share;
  if (!bodies.slide(slot, sx, sy)) return false;
  const up = row + 3 - across;
  // One that backs away keeps its face to its path.
  const backs = sx * dx + sy * dy <= 0;
  rows[row + HEADING] = backs ? dx : sx;
  rows[row + HEADING + across] = backs ? dy : sy;
  rows[up + HEADING] = ((rows[up + NEXT]! - rows[up + AT]!) * (sx * dx + sy * dy)) / (way * way);
  rows[up + AT]! += rows[up + HEADING]!;
  return true;
}

/** Fits a walker's path to where it stands. It was `jostled` if its last step has left the line of that. */
export function keepToPath(bodies: Bodies, slot: number, path: PathKeeper, jostled: boolean): void {
  const { rows, flags, across } = bodies;
  const row = slot * WIDTH;
  if (flags[slot]! & TURNS) {
    const dx = rows[row + NEXT]! - rows[row + AT]!;
    const dy = rows[row + NEXT + across]! - rows[row + AT + across]!;
    // Where ground has a cost, a corner may be there to keep it off the mud.
    const { costed } = bodies.navigators[slot]!;
    const near = Math.sqrt(dx * dx + dy * dy) < (costed ? 2 : 4) * rows[row + RADIUS]!;
    if (jostled || (near && !costed)) path.cutCorner(near);
  }
  const dx = rows[row + NEXT]! - rows[row + AT]!;
  if (jostled && !bodies.isClear(slot, dx, rows[row + NEXT + across]! - rows[row + AT + across]!)) path.replan();
}

/** Takes the step of a walker that has a path. */
export function takeStride(bodies: Bodies, slot: number, path: PathKeeper): void {
  const { rows, flags, across } = bodies;
  const row = slot * WIDTH;
  const { speedAt } = bodies.navigators[slot]!;
  rows[row + LEFT] = flags[slot]! & RESTS ? 0 : rows[row + STRIDE]!;
  if (speedAt) rows[row + LEFT]! *= speedAt(rows[row + AT]!, rows[row + AT + across]!);
  const steers = flags[slot]! & STEERED && rows[row + LEFT]! < Infinity;
  if (steers) keepToPath(bodies, slot, path, false);
  if (!(steers && steer(bodies, slot))) walk(bodies, slot, path);
  flags[slot]! |= STEPPED;
}
