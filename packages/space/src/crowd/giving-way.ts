// Who backs off when solid walkers block each other, and where to.
import {
  BEST,
  FOLLOWS,
  GOAL,
  INTENT,
  LIGHTNESS,
  RADIUS,
  STALLED,
  TO_GO,
  TURNS,
  VELOCITY,
  WAS,
  WIDTH,
  WISH,
  type Bodies,
} from "./bodies.ts";

/** The strides by which a walker backs off at most. The first only cancels its own step. */
const RETREAT = 2.5;
/** In shares of its pace: a walker that gains less than the first is held up, and less than the second, backing off. */
const HELD_UP = 0.6;
const BACKING = -0.1;

/**
 * 1 if two walk against each other and `other` has right of way, -1 if `slot` has, or else 0. Their goals decide it, so it
 * holds round bends, and all on one side of a door push together.
 */
export function precedence(bodies: Bodies, slot: number, other: number): number {
  const { rows, flags } = bodies;
  const own = slot * WIDTH;
  const its = other * WIDTH;
  const along = rows[own + INTENT]! * rows[its + INTENT]! + rows[own + INTENT + 1]! * rows[its + INTENT + 1]!;
  if (along >= 0) return 0;
  const shared = bodies.shareGoal(slot, other);
  const both = flags[slot]! & flags[other]!;
  // Followers close round their point. Of others with one goal, the nearer goes first: at a corner, or onto the goal itself.
  if (shared && (both & (FOLLOWS | TURNS)) === FOLLOWS) return 0;
  const by = shared ? WAS : GOAL;
  return Math.sign(
    (shared && rows[own + TO_GO]! - rows[its + TO_GO]!) ||
      // Any direction would do along which few places are level.
      0.8 * (rows[its + by]! - rows[own + by]!) + 0.6 * (rows[its + by + 1]! - rows[own + by + 1]!),
  );
}

/**
 * Has a walker back off from one who walks just ahead of it, within `berth`, if it holds up that one's right of way or its
 * retreat. Returns whether it does.
 */
export function giveWay(bodies: Bodies, slot: number, other: number, berth: number): boolean {
  const { rows } = bodies;
  const own = slot * WIDTH;
  const its = other * WIDTH;
  const ax = rows[own + WAS]! - rows[its + WAS]!;
  const ay = rows[own + WAS + 1]! - rows[its + WAS + 1]!;
  const ix = rows[its + INTENT]!;
  const iy = rows[its + INTENT + 1]!;
  const right = precedence(bodies, slot, other);
  const pace = (rows[its + VELOCITY]! * ix + rows[its + VELOCITY + 1]! * iy) / (ix * ix + iy * iy);
  const comes = right > 0 ? ix * ax + iy * ay > 0 && pace < HELD_UP : right === 0 && pace < BACKING;
  if (!comes || (rows[own + LIGHTNESS] === 0 && rows[its + LIGHTNESS]! > 0)) return false;
  // Ground that it gives up to one who gains is not lost.
  if (rows[its + STALLED] === 0) rows[own + BEST] = rows[own + TO_GO]!;

  // Of the eight ways that the walls leave open, it takes the one that leads most directly away, and so gets round a corner.
  const radius = rows[own + RADIUS]!;
  const distance = Math.sqrt(ax * ax + ay * ay);
  let best = -distance / 2;
  let x = 0;
  let y = 0;
  for (let way = 0; way < 9; way++) {
    const length = way % 2 ? 1 : Math.SQRT2;
    const dx = ((way % 3) - 1) / length;
    const dy = (Math.floor(way / 3) - 1) / length;
    const score = dx * ax + dy * ay;
    if (way !== 4 && score > best && bodies.isClear(slot, dx * radius, dy * radius)) [best, x, y] = [score, dx, dy];
  }
  const urge = RETREAT * Math.min(1, (berth - distance) / (berth - radius - rows[its + RADIUS]!));
  rows[own + WISH]! += x * urge;
  rows[own + WISH + 1]! += y * urge;
  return true;
}
