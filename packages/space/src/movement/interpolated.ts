import { checkObject, isVec, soundVec } from "@watchword/checks";
import { atan2 } from "../angles.ts";
import { AT, FACED, FOUND, ROUND, WIDTH } from "../crowd/bodies.ts";
import { copy, copyInto, distance, pointBetween, type Pose, type Up, type Vec } from "../vec.ts";
import { DrivenLegs } from "./driven.ts";
import type { Legs } from "./legs.ts";
import { drawing, type AnyLegs } from "./movement-system.ts";
import { Heading, Turning } from "./turning.ts";
import { Walker } from "./walker.ts";

/** Driven legs that have gone this many times as far as their speed allows have been teleported. */
const LEAP = 2;

/** Moves driven legs, and notes from where. The crowd does that for walkers. */
function moveAndNote(legs: DrivenLegs): void {
  const position = soundVec(legs.pose, "position");
  const facing = position && soundVec(legs.pose, "facing");
  if (facing) {
    const last = (legs.lastMove ??= { position: copy(position), facing: copy(facing), round: 0 });
    copyInto(last.position, position);
    copyInto(last.facing, facing);
    last.round = legs.context.crowd.round + 1;
  }
  legs.move();
}

function beforeStep({ context, body: { slot } }: Walker, { position, facing }: Pose): Pose | undefined {
  const { bodies, round } = context.crowd;
  const row = slot * WIDTH;
  if (bodies.rows[row + ROUND] !== round || !bodies.isAt(slot, AT, position)) return undefined;
  const vectorAt = (field: number, { z: like }: Vec): Vec => {
    const [x, y, z] = bodies.rows.subarray(row + field);
    return copy({ x: x!, y: y!, z: like === undefined ? undefined : z });
  };
  return { position: vectorAt(FOUND, position), facing: vectorAt(FACED, facing) };
}

function takeNotes(): (legs: AnyLegs, pose: Pose) => Pose | undefined {
  drawing.move = moveAndNote;
  return (legs, pose) => {
    if (legs instanceof Walker) return beforeStep(legs, pose);
    const { lastMove: last, speed = Infinity, context } = legs;
    const reach = (LEAP * speed * Math.max(1, legs.brain.timeScale)) / context.ai.tickRate;
    return last?.round === context.crowd.round && distance(last.position, pose.position) <= reach ? last : undefined;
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
 * Give the walker a plain pose, apart from the sprite: to write to a walker's own pose is to teleport it. Driven legs
 * need a `pose`, or this throws, and a driver that moves it in a system added after movement. More than twice a tick's
 * way at its `speed` is a teleport.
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
