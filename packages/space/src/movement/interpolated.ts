import { checkObject, isVec, soundVec } from "@watchword/checks";
import { atan2 } from "../angles.ts";
import { copy, copyInto, distance, pointBetween, type Pose, type Up, type Vec } from "../vec.ts";
import { DrivenLegs } from "./driven.ts";
import type { Legs } from "./legs.ts";
import { drawing, type AnyLegs } from "./movement-system.ts";
import { same } from "./route.ts";
import { Heading, Turning } from "./turning.ts";
import { Walker } from "./walker.ts";

/** Driven legs that have gone this many times as far as their speed allows have been teleported. */
const LEAP = 2;

/** Moves legs, and notes from where. A walker adds where to, before its brain can teleport it on arriving. */
function moveAndNote(legs: AnyLegs): void {
  const position = (legs instanceof DrivenLegs || legs.busy) && soundVec(legs.pose, "position");
  const facing = position && soundVec(legs.pose, "facing");
  if (!facing) return legs.move();
  const last = (legs.lastMove ??= { position: copy(position), facing: copy(facing), to: copy(position), round: 0 });
  copyInto(last.position, position);
  copyInto(last.facing, facing);
  copyInto(last.to, position);
  last.round = legs.context.round + 1;
  legs.move();
}

function takeNotes(): (legs: AnyLegs, pose: Pose) => Pose | undefined {
  drawing.move = moveAndNote;
  return (legs, { position }) => {
    const { lastMove: last, speed = Infinity, context } = legs;
    if (last?.round !== context.round) return undefined;
    if (legs instanceof Walker) return same(last.to, position) ? last : undefined;
    const reach = (LEAP * speed * Math.max(1, legs.brain.timeScale)) / context.ai.tickRate;
    return distance(last.position, position) <= reach ? last : undefined;
  };
}

/** The pose from which the last tick took the legs to this one. Undefined if they have got there in any other way. */
const poseBefore = /* @__PURE__ */ takeNotes();

/** Turns at an even rate, and by the shorter way, so that an about-turn does not pass through nothing. */
function facingBetween(from: Vec, to: Vec, share: number, up: Up): Vec {
  const [fz, tz] = [from.z ?? 0, to.z ?? 0];
  const cross = { x: from.y * tz - fz * to.y, y: fz * to.x - from.x * tz, z: from.x * to.y - from.y * to.x };
  const angle = atan2(distance({ x: 0, y: 0 }, cross), from.x * to.x + from.y * to.y + fz * tz);
  if (angle === 0 || !isVec(from)) return to;
  const facing = copy(from);
  new Turning(angle * share, up).towards(facing, Object.assign(new Heading(), { ...to, z: tz }));
  return facing;
}

/**
 * Returns the pose to draw in this frame: `ai.alpha` of the way from the last tick but one to the last, so that motion
 * is smooth at any frame rate. It is a copy. After a teleport or a load it is the pose as it is.
 *
 * @example
 * ```ts
 * import type { Runtime } from "watchword";
 * import { interpolated, type Legs } from "watchword/space";
 *
 * declare const ai: Runtime, legs: Legs;
 * declare const sprite: { setPosition(x: number, y: number): void };
 *
 * function frame(ms: number) {
 *   ai.update(ms);
 *   const { position } = interpolated(legs);
 *   sprite.setPosition(position.x, position.y);
 * }
 * ```
 */
export function interpolated(legs: Legs): Pose {
  checkObject("interpolated: the legs", legs);
  const { pose } = legs;
  if (!pose) throw new TypeError("interpolated: these legs have no pose. Give one to their driver, as its pose.");
  const isSound = soundVec(pose, "position") && soundVec(pose, "facing");
  if (!isSound && legs instanceof Walker) return legs.soundPose();
  const now = { position: copy(pose.position), facing: copy(pose.facing) };
  if (!(legs instanceof Walker || legs instanceof DrivenLegs)) return now;
  const before = poseBefore(legs, now);
  if (!before) return now;
  const { alpha } = legs.context.ai;
  return {
    position: pointBetween(before.position, now.position, alpha),
    facing: facingBetween(before.facing, now.facing, alpha, legs.up),
  };
}
