// How a walker makes way for its neighbours, before it touches any.
import {
  FOLLOWS,
  INTENT,
  PACE,
  RADIUS,
  RESTS,
  SECONDS,
  SOLID,
  STALLED,
  STRIDE,
  TO_GO,
  TURNS,
  VELOCITY,
  WALKING,
  WAS,
  WIDTH,
  WISH,
  type Bodies,
} from "./bodies.ts";
import { giveWay } from "./giving-way.ts";

/** Two walkers aim to pass at this many times the distance at which they touch. */
const BERTH = 1.15;
/** In berths: two are close within the first and a few steps, and fan out within the second if they have one goal. */
const CLOSE = 1.1;
const FANNING = 2.5;
/** Two who are on course to meet within this share of that distance keep to their right. */
const DEAD_AHEAD = 0.1;
/** A walker makes the room that it lacks within the time that is left, but takes at least these seconds. */
const SOONEST = 0.2;
/** The strides by which a walker that is held up bears right for each who is in its way, so that a knot turns as a roundabout. */
const BEARING = 0.75;
/** A walker goes round one who stands, if there is room, once it has gained nothing for so many seconds: by the right, and after the second by the left. */
const GO_ROUND = 0.15;
const OTHER_WAY = 5;
/** A follower that has got no nearer for so many seconds rests behind those ahead, or no crowd would ever be still. */
const GIVE_OVER = 1;

/** Whether two neighbours bear on each other in this tick: they are close, on course to be, or close and bound for one place. */
export function mayMeet(bodies: Bodies, slot: number, other: number): boolean {
  const { rows } = bodies;
  const own = slot * WIDTH;
  const its = other * WIDTH;
  const berth = BERTH * (rows[own + RADIUS]! + rows[its + RADIUS]!);
  const close = CLOSE * berth + 3 * (rows[own + PACE]! + rows[its + PACE]!);
  const px = rows[its + WAS]! - rows[own + WAS]!;
  const py = rows[its + WAS + 1]! - rows[own + WAS + 1]!;
  const squared = px * px + py * py;
  if (squared < close * close) return true;
  if (bodies.shareGoal(slot, other)) return squared < FANNING * FANNING * berth * berth;
  const vx = rows[own + INTENT]! - rows[its + INTENT]!;
  const vy = rows[own + INTENT + 1]! - rows[its + INTENT + 1]!;
  const miss = vx * py - vy * px;
  return px * vx + py * vy > 0 && miss * miss < berth * berth * (vx * vx + vy * vy);
}

/**
 * Adds to the wish of `slot` how it should swerve for `other`. It goes by the steps that the two intend, and not by those
 * that they take, so a swerve does not undo its own cause and nobody dithers.
 */
export function makeWay(bodies: Bodies, slot: number, other: number): void {
  const { rows, flags } = bodies;
  const own = slot * WIDTH;
  const its = other * WIDTH;
  const state = flags[slot]!;
  const stride = rows[own + STRIDE]!;
  if (!(stride > 0 && stride < Infinity)) return;
  const touch = rows[own + RADIUS]! + rows[its + RADIUS]!;
  const berth = BERTH * touch;
  const stalled = rows[own + STALLED]!;
  const stands = !(flags[other]! & WALKING);
  // Its own way, the line to the other, and how far ahead that one is.
  const ix = rows[own + INTENT]! / stride;
  const iy = rows[own + INTENT + 1]! / stride;
  const px = rows[its + WAS]! - rows[own + WAS]!;
  const py = rows[its + WAS + 1]! - rows[own + WAS + 1]!;
  const squared = px * px + py * py;
  const isBehind = squared < berth * berth && px * ix + py * iy > 0;
  const together = bodies.shareGoal(slot, other);
  const onGoal = bodies.isAtGoal(slot, other, WAS, touch);
  const isNearer = rows[its + TO_GO]! < rows[own + TO_GO]!;
  if ((together || onGoal) && isBehind && isNearer && state & FOLLOWS && stalled > GIVE_OVER) flags[slot]! |= RESTS;
  if (onGoal) return;

  if (isBehind && !stands && state & flags[other]! & SOLID && giveWay(bodies, slot, other, berth)) return;

  /** In strides: to the right of its own way, and straight away from the other. */
  let right = 0;
  let away = 0;
  const side = stalled < OTHER_WAY ? 1 : -1;
  const isNear = squared > 0 && squared < berth * berth;
  if (stands && stalled > GO_ROUND && isNear && bodies.isClear(slot, side * iy * touch, -side * ix * touch)) {
    const distance = Math.sqrt(squared);
    rows[own + WISH]! += (side * py) / distance;
    rows[own + WISH + 1]! -= (side * px) / distance;
    // It keeps off as it goes round, or it would be caught between two.
    away = 12 * Math.max(0, 1 / distance - 1 / berth) * BERTH;
  } else if (!together) missBy(bodies, slot, other);

  // Those who can overlap draw apart. Those who cannot, and are bound for one place, fan out and come at it from all sides.
  if (!(state & SOLID || (state & FOLLOWS && together)))
    away = squared > 0 && squared < berth * berth ? 1 / Math.sqrt(squared) - 1 / berth : 0;
  else if (state & TURNS) right = 0;
  else if (together) right = ((ix * py - iy * px) * touch) / (squared + touch * touch);
  else if (isBehind && !stands && state & SOLID)
    right = BEARING * (1 - (rows[own + VELOCITY]! * ix + rows[own + VELOCITY + 1]! * iy) / stride);
  rows[own + WISH]! += iy * right - px * away;
  rows[own + WISH + 1]! -= ix * right + py * away;
}

/** Adds the swerve that widens the least distance between two to their berth, if their courses bring them nearer than that. */
function missBy({ rows, flags }: Bodies, slot: number, other: number): void {
  const own = slot * WIDTH;
  const its = other * WIDTH;
  const berth = BERTH * (rows[own + RADIUS]! + rows[its + RADIUS]!);
  const px = rows[its + WAS]! - rows[own + WAS]!;
  const py = rows[its + WAS + 1]! - rows[own + WAS + 1]!;
  const vx = rows[own + INTENT]! - rows[its + INTENT]!;
  const vy = rows[own + INTENT + 1]! - rows[its + INTENT + 1]!;
  const closing = px * vx + py * vy;
  if (!(closing > 0)) return;
  const speed = Math.sqrt(vx * vx + vy * vy);
  const ticks = closing / (speed * speed);
  const left = (vx * py - vy * px) / speed;
  const lacking = berth - Math.abs(left);
  const stride = rows[own + STRIDE]!;
  if (!(lacking > 0) || ticks * stride > rows[own + TO_GO]!) return;
  // Each makes more than its half of the room, since a swerve takes time to come.
  const rate = ((flags[other]! & WALKING ? 1.5 : 2) * lacking) / Math.max(ticks, SOONEST / rows[own + SECONDS]!);
  const urge = (left > -DEAD_AHEAD * berth ? rate : -rate) / speed / stride;
  rows[own + WISH]! += vy * urge;
  rows[own + WISH + 1]! -= vx * urge;
}
