import {
  AT,
  BEYOND,
  INTENT,
  NEXT,
  PACE,
  RADIUS,
  SHOVE,
  SHOVED,
  STRIDE,
  TO_GO,
  WALKING,
  WAS,
  WIDTH,
  WISH,
  type Bodies,
} from "./bodies.ts";
import type { Neighbours } from "./neighbours.ts";

/** A walker looks ahead by so many seconds of its walking, but by no less than 2 and no more than 5 radii. */
const FORESIGHT = 0.4;
/** A step of more radii than this is a leap, which minds nobody. */
const FASTEST = 50;

/** Tells the others where a walker is and means to go. */
export function declare({ rows, flags, across }: Bodies, slot: number, neighbours: Neighbours, tickRate: number): void {
  const row = slot * WIDTH;
  const walks = flags[slot]! & WALKING;
  const x = rows[row + WAS]!;
  const y = rows[row + WAS + 1]!;
  const dx = rows[row + (walks ? NEXT : AT)]! - x;
  const dy = rows[row + (walks ? NEXT : AT) + across]! - y;
  const way = Math.sqrt(dx * dx + dy * dy);
  const radius = rows[row + RADIUS]!;
  const stride = walks ? Math.min(rows[row + STRIDE]!, FASTEST * radius) : way;
  rows[row + TO_GO] = walks && way + rows[row + BEYOND]!;
  rows[row + INTENT] = way && (dx * stride) / way;
  rows[row + INTENT + 1] = way && (dy * stride) / way;
  rows[row + WISH] = rows[row + WISH + 1] = 0;
  const shove = flags[slot]! & SHOVED && Math.abs(rows[row + SHOVE]!) + Math.abs(rows[row + SHOVE + 1]!);
  const pace = (rows[row + PACE] = stride + (2 * shove) / (rows[row + SHOVE + 2]! + 1));
  const ahead = Math.max(2 * radius, Math.min(5 * radius, stride * tickRate * FORESIGHT), pace + radius);
  if (radius > 0) neighbours.add(slot, x, y, radius + ahead);
}
