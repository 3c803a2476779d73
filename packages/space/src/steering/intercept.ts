import { checkAmount } from "@watchword/checks";
import { sequence, type Wait } from "@watchword/core";
import { atan2 } from "../angles.ts";
import { approach, type ApproachOptions } from "../movement/approach.ts";
import { isWithin, readTerms, type BlockedIf, type Legs, type Superseded, type Unreachable } from "../movement/legs.ts";
import { onGround } from "../paths/ground.ts";
import type { Spot } from "../paths/obstacle.ts";
import type { Vec } from "../vec.ts";
import { checkLegs, readPoint, steer, type Pilot } from "./steer.ts";

/** The seconds over which the target's velocity is smoothed. */
const SMOOTHING = 0.15;
/** A target that seems to go at this many times the walker's speed has been put somewhere else. */
const LEAP = 10;
/** It leads a target by no more than this many times the seconds that it would take to where that is now. */
const LEAD = 3;
/** Within so many of its radii it may be up against its target, and can get no nearer by a lead. */
const CONTACT = 3;

interface Pursuit {
  /** Where the target was on the last tick, and its velocity on the ground in the walker's own time. */
  seen: Vec;
  velocity: Spot;
}

function track({ memory, feelers, seconds, speed }: Pilot<Pursuit>, point: Vec): Spot {
  const { seen, velocity } = memory;
  memory.seen = point;
  if (seen && seconds > 0 && feelers.gap(seen, point) < LEAP * speed * seconds) {
    const [from, to] = [onGround(seen, feelers.up), onGround(point, feelers.up)];
    const [x, y] = [(to.x - from.x) / seconds, (to.y - from.y) / seconds];
    const kept = velocity ? Math.max(0, 1 - seconds / SMOOTHING) : 0;
    memory.velocity = { x: x + kept * ((velocity?.x ?? 0) - x), y: y + kept * ((velocity?.y ?? 0) - y) };
  }
  return memory.velocity ?? { x: 0, y: 0 };
}

/** The seconds until a walker can meet a target at `offset`. If it never can, those until they would be nearest. */
function timeToMeet(offset: Spot, velocity: Spot, speed: number): number {
  const squared = offset.x * offset.x + offset.y * offset.y;
  const closing = -(offset.x * velocity.x + offset.y * velocity.y);
  const margin = speed * speed - velocity.x * velocity.x - velocity.y * velocity.y;
  const divisor = closing + Math.sqrt(Math.max(0, closing * closing + margin * squared));
  return Math.min(divisor > 0 ? squared / divisor : Infinity, (LEAD * Math.sqrt(squared)) / speed) || 0;
}

/**
 * Heads a moving point off, and ends once the legs are near it. It is `approach`, but makes for where the point is going to be, so
 * it can catch one that is faster. It fails with `Unreachable` if no way leads that near. Cancelling it stops the legs.
 *
 * It measures the point's velocity, and makes for where the two can meet, short of any wall in the point's way.
 *
 * @example
 * ```ts
 * import { intercept, type Legs, type Vec } from "watchword/space";
 *
 * function* tackle(legs: Legs, runner: { position: Vec; down: boolean }) {
 *   yield* intercept(legs, () => runner.position, { within: 1 });
 *   runner.down = true;
 * }
 * ```
 *
 * @param point - A function that gives the point, or a vector that the game moves in place. It is read on each tick.
 */
export function intercept<Options extends ApproachOptions>(
  legs: Legs,
  point: Vec | (() => Vec),
  options?: Options,
): Wait<void, Unreachable | Superseded | BlockedIf<Options>> {
  checkLegs("intercept", legs, false);
  const read = readPoint("intercept: the point", point);
  const { breach } = readTerms("intercept", options, ["within", "breach"]);
  const within = checkAmount("intercept: within", options?.within ?? 0);
  const finish = approach(legs, read, options);
  if (!legs.pose) return finish;

  return sequence(() => {
    let caught = false;
    // It leaves the last step to `approach`, and so too the verdict on a target that it cannot get at.
    const headOff = steer<Pursuit>(legs, {
      name: "intercept",
      point: read,
      eager: true,
      breach,
      decide(pilot, target) {
        const { feelers, position, speed, seconds, memory } = pilot;
        const velocity = track(pilot, target);
        const pace = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
        caught = isWithin(pilot.locate()!, target, within);
        const reach = pace < speed ? Math.max(within, CONTACT * feelers.radius) : 0;
        const close = feelers.gap(position, target) <= reach + speed * seconds;
        const cutOff = memory.since === 0 && !breach && !feelers.connects(position, feelers.free(target));
        if (caught || close || cutOff || pilot.stuck) return pilot.end();

        const [from, to] = [onGround(position, feelers.up), onGround(target, feelers.up)];
        const lead = pace * timeToMeet({ x: to.x - from.x, y: to.y - from.y }, velocity, speed);
        const [start, course] = [feelers.free(target), atan2(velocity.y, velocity.x)];
        pilot.go(lead > 0 ? feelers.along(start, course, feelers.reach(start, course, lead)) : target);
      },
    });
    return sequence(headOff, () => (caught ? undefined : finish));
  });
}
