// Walking on with no goal, for `wander` and `flock`.
import { soundVec } from "@watchword/checks";
import type { Vec } from "../vec.ts";
import { clamp, TURN, turnBetween } from "./feelers.ts";
import { checkLength, readPoint, type Pilot } from "./steer.ts";

/** The sharpest curve that a walker takes of its own accord, in radians a second, and how fast that can change. */
const CURVE = 1.2;
const WHIM = 6;
/** It feels ahead by so many seconds of its walking, or where there is no room for that, by these shares of it. */
const FORESIGHT = 1;
const SHARES = [1, 0.5, 0.25, 0.1];
/** How many directions it tries. */
const RAYS = 16;
/** One that has strayed walks back until it is within this share of the radius. */
const HOME = 0.7;
/** The decisions for which one that cannot get back roams where it is. */
const EXILE = 30;

/** The options of `wander`, which `flock` takes too. */
export interface WanderOptions {
  /** The point to stay near: a function that gives it, or a vector that the game may move in place. Default: where it starts. */
  readonly around?: Vec | (() => Vec) | undefined;
  /** How far from that it may go. Default: no limit. */
  readonly radius?: number | undefined;
}

/** What a walker remembers of its roaming. */
export interface Roaming {
  heading: number;
  /** Radians a second. */
  curve: number;
  /** Where it started, if it has a radius and nothing else to stay near. */
  home: Vec;
  returning: true | undefined;
  /** The decisions until it tries again to get back. */
  exile: number | undefined;
}

/** A circle to stay in. */
export interface Leash {
  readonly centre: Vec;
  readonly radius: number;
}

/** Checks `around` and `radius`. Returns the point to read, and the function that makes a leash of where that is. */
export function readLeash(
  call: string,
  { around, radius }: WanderOptions,
): { point: (() => Vec) | undefined; leash: (pilot: Pilot<Roaming>, point: Vec) => Leash | undefined } {
  const point = around === undefined ? undefined : readPoint(`${call}: around`, around);
  if (point || radius !== undefined) checkLength(`${call}: radius`, radius);
  return {
    point,
    leash: ({ memory }, at) => (radius ? { centre: point ? at : (memory.home ??= at), radius } : undefined),
  };
}

/** Whether the walker is on its way back into its circle, by a path if need be. */
function returns(pilot: Pilot<Roaming>, { centre, radius }: Leash): boolean {
  const { memory, feelers, position } = pilot;
  if (memory.returning && pilot.stuck) memory.exile = EXILE;
  memory.exile = memory.exile ? memory.exile - 1 : undefined;
  const strayed = !memory.exile && feelers.gap(position, centre) > (memory.returning ? HOME : 1) * radius;
  if (memory.returning) memory.heading = feelers.bearing(position, centre);
  memory.returning = strayed || undefined;
  if (strayed) pilot.go(centre);
  return strayed;
}

/** Goes on by the open way that is nearest to a heading. It would rather look less far ahead than turn back. */
function goOn(pilot: Pilot<Roaming>, heading: number, leash: Leash | undefined): void {
  const { memory, feelers, position } = pilot;
  const stride = pilot.speed * pilot.seconds;
  const ahead = Math.min(Math.max(pilot.speed * FORESIGHT, 2 * stride), (leash?.radius ?? Infinity) / 2);
  const side = memory.curve! < 0 ? -1 : 1;
  const tries = (length: number, from: number, to: number): boolean => {
    for (let ray = from; ray <= to; ray++) {
      const turn = (side * (ray % 2 ? ray + 1 : -ray) * TURN) / (2 * RAYS);
      const goal = feelers.along(position, heading + turn, length);
      if ((leash && feelers.gap(goal, leash.centre) > leash.radius) || !feelers.clear(position, goal)) continue;
      memory.heading = turnBetween(0, heading + turn);
      // It curves on the way that it was turned, and so leaves a wall rather than hugs it.
      if (turn !== 0) memory.curve = (Math.sign(turn) * CURVE) / 2;
      pilot.go(goal);
      return true;
    }
    return false;
  };
  const lengths = SHARES.map((share) => share * ahead);
  const roomy = lengths.filter((length) => length > stride);
  const onward = (length: number): boolean => tries(length, 0, RAYS / 4);
  const sideways = (length: number): boolean => tries(length, RAYS / 4 + 1, RAYS / 2);
  if (roomy.some(onward) || roomy.some(sideways) || lengths.some((length) => tries(length, 0, RAYS - 1))) return;
  memory.heading = TURN * pilot.random();
  pilot.stand();
}

/** Sets the goal of a walker that roams. `turn` is what it adds to its own whims, and `will` how much those count. */
export function roam(pilot: Pilot<Roaming>, leash: Leash | undefined, turn = 0, will = 1): void {
  const { memory, feelers, seconds } = pilot;
  if (leash && returns(pilot, leash)) return;
  const facing = soundVec(pilot.legs.pose, "facing");
  let heading = memory.heading ?? (facing ? feelers.headingOf(facing) : 0);
  if (pilot.stuck) heading += TURN * (0.25 + pilot.random() / 2);
  const whim = (2 * pilot.random() - 1) * WHIM * seconds;
  memory.curve = clamp((memory.curve ?? 0) * Math.max(0, 1 - seconds) + whim, CURVE);
  goOn(pilot, heading + turn + will * memory.curve * seconds, memory.exile ? undefined : leash);
}
