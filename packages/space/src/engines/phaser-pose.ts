import { checkFinite, checkObject, checkOptions, checkVec } from "@watchword/checks";
import { atan2, cos, sin } from "../angles.ts";
import type { Pose, Vec } from "../vec.ts";
import { livePose, type Kind, type Vec3 } from "./live-pose.ts";

/** The part of a Phaser sprite, image, shape or container that a pose uses. */
export interface PhaserObject {
  x: number;
  y: number;
  rotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly parentContainer?: PhaserObject | null;
}

/** The options of `phaserPose`. */
export interface PhaserPoseOptions {
  /** The way that its art faces at rotation 0. Default `{ x: 1, y: 0 }`; art that faces up is `{ x: 0, y: -1 }`. */
  readonly forward?: Vec | undefined;
}

function rotate(vec: Vec3, cosine: number, sine: number): void {
  const { x, y } = vec;
  vec.x = x * cosine - y * sine;
  vec.y = x * sine + y * cosine;
}

function outOf(container: PhaserObject | null | undefined, vec: Vec3, kind: Kind): void {
  if (!container) return;
  const { x, y, rotation, scaleX, scaleY } = container;
  vec.x *= scaleX;
  vec.y *= scaleY;
  if (rotation !== 0) rotate(vec, cos(rotation), sin(rotation));
  if (kind === "point") {
    vec.x += x;
    vec.y += y;
  }
  outOf(container.parentContainer, vec, kind);
}

function into(container: PhaserObject | null | undefined, vec: Vec3, kind: Kind): void {
  if (!container) return;
  into(container.parentContainer, vec, kind);
  const { x, y, rotation, scaleX, scaleY } = container;
  if (kind === "point") {
    vec.x -= x;
    vec.y -= y;
  }
  if (rotation !== 0) rotate(vec, cos(rotation), -sin(rotation));
  vec.x /= scaleX;
  vec.y /= scaleY;
}

/**
 * Creates a live pose of a Phaser game object, in world space through any containers. Reading it reads the object, and
 * writing it sets `x`, `y` and `rotation`. What is written reads back exactly, until the game moves or turns the
 * object.
 *
 * It has no `z`, and its facing has unit length. `flipX`, `flipY` and a negative scale mirror `forward`. A load moves
 * and turns a walker's object, so restore any container that moves first.
 *
 * @example
 * ```ts
 * import type { Brain } from "watchword";
 * import { phaserPose, type Movement, type PhaserObject } from "watchword/space";
 *
 * declare const sprite: PhaserObject;
 * declare const movement: Movement;
 * declare const brain: Brain;
 *
 * const pose = phaserPose(sprite, { forward: { x: 0, y: -1 } }); // Its art faces up.
 * movement.add(brain, { pose, speed: 120 });
 * ```
 */
export function phaserPose(object: PhaserObject, options: PhaserPoseOptions = {}): Pose {
  const given = checkObject("phaserPose: the game object", object);
  for (const key of ["x", "y", "rotation", "scaleX", "scaleY"])
    checkFinite(`phaserPose: the game object's ${key}`, given[key]);
  const { forward = { x: 1, y: 0 } } = checkOptions("phaserPose: options", options, ["forward"]);
  const { x, y } = checkVec("phaserPose: forward", forward);
  if (x === 0 && y === 0)
    throw new RangeError("phaserPose: forward is zero. Give the way that the art faces, such as { x: 0, y: -1 }.");

  // A flip or a negative scale mirrors the art, and so the way that it faces.
  const artX = (): number => (object.scaleX < 0 === Boolean(object.flipX) ? x : 0 - x);
  const artY = (): number => (object.scaleY < 0 === Boolean(object.flipY) ? y : 0 - y);
  // A facing is read many times for each turn, so the sine and cosine are kept.
  let [angle, cosine, sine] = [0, 1, 0];

  return livePose({
    axes: ["x", "y"],
    locate(out) {
      out.x = object.x;
      out.y = object.y;
      out.z = 0;
    },
    move(point) {
      if (Number.isFinite(point.x)) object.x = point.x;
      if (Number.isFinite(point.y)) object.y = point.y;
    },
    aim(out) {
      if (object.rotation !== angle) {
        angle = object.rotation;
        cosine = cos(angle);
        sine = sin(angle);
      }
      out.x = artX();
      out.y = artY();
      out.z = 0;
      rotate(out, cosine, sine);
    },
    turn(direction) {
      rotate(direction, artX(), -artY());
      object.rotation = atan2(direction.y, direction.x);
    },
    toWorld: (vec, kind) => outOf(object.parentContainer, vec, kind),
    toLocal: (vec, kind) => into(object.parentContainer, vec, kind),
  });
}
