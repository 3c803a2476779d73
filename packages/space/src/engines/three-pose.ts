import { checkBoolean, checkFunction, checkObject, checkOptions, checkVec } from "@watchword/checks";
import { atan2 } from "../angles.ts";
import type { Pose, Vec } from "../vec.ts";
import { lengthOf, livePose, set, type Vec3 } from "./live-pose.ts";
import { rotate, swing } from "./quaternion.ts";
import { beamOf, setBeam, targetOf } from "./three-beam.ts";
import { into, locate, move, outOf, type ThreeObject } from "./three-object.ts";

/** The options of `threePose`. */
export interface ThreePoseOptions {
  /** The level direction in which its model faces. Default as for `lookAt`: +z, but -z for a camera or a light. */
  readonly forward?: Vec | undefined;
  /** Whether it pitches to a facing above or below it, or stays upright. Default: only a camera or a light does. */
  readonly tilt?: boolean | undefined;
}

/** A pose whose vectors have a `z`, so that three.js takes them, as in `vector.copy(pose.facing)`. */
export interface ThreePose extends Pose {
  readonly position: Vec3;
  readonly facing: Vec3;
}

function checkThreeObject(object: ThreeObject): void {
  const what = "threePose: the object";
  const { position, quaternion, scale } = checkObject(what, object);
  checkVec(`${what}'s position`, position);
  checkFunction(`${what}'s quaternion.set`, checkObject(`${what}'s quaternion`, quaternion).set);
  checkVec(`${what}'s scale`, scale);
  const { up } = object;
  if (up && !(up.x === 0 && up.y > 0 && up.z === 0))
    throw new RangeError(`${what}'s up is (${up.x}, ${up.y}, ${up.z}), but must be +y, which it is turned about.`);
}

/**
 * Creates a live pose of a three.js `Object3D` with y up, in world space through any parents. Reading it reads the
 * object, and writing it sets `position` and `quaternion`. What is written reads back exactly, until the game moves or
 * turns the object: so the facing of one that stays upright can still point up or down. A light that has a `target`
 * faces that, and takes it along when it is moved or turned.
 *
 * It turns the object about its parent's y axis, with no roll. It reads no matrix, so it is never a frame behind, and
 * does not see a transform that is set only in `matrix`. It is at the object's origin, as `getWorldPosition` gives it,
 * which stays put when an object with a `pivot` is turned. A light that it aims needs a target of its own, and not the
 * player. A load moves and turns a walker's object, so restore any parent that moves first.
 *
 * @example
 * ```ts
 * import type { Brain, Runtime } from "watchword";
 * import { createMovement, threePose, type ThreeObject } from "watchword/space";
 *
 * declare const mesh: ThreeObject;
 * declare const ai: Runtime;
 * declare const brain: Brain;
 *
 * const movement = createMovement(ai, { up: "y" });
 * movement.add(brain, { pose: threePose(mesh), speed: 3 });
 * ```
 */
export function threePose(object: ThreeObject, options: ThreePoseOptions = {}): ThreePose {
  checkThreeObject(object);
  checkOptions("threePose: options", options, ["forward", "tilt"]);
  const optical = Boolean(object.isCamera || object.isLight);
  const { forward = { x: 0, y: 0, z: optical ? -1 : 1 }, tilt = optical } = options;
  checkBoolean("threePose: tilt", tilt);
  const { x, y, z = 0 } = checkVec("threePose: forward", forward);
  if (y !== 0 || (x === 0 && z === 0)) {
    throw new RangeError(
      `threePose: forward is (${x}, ${y}, ${z}), but must be a level direction, such as { x: 0, y: 0, z: -1 }.`,
    );
  }

  // A negative scale mirrors the model, and so the way that it faces.
  const modelX = (): number => (object.scale.x < 0 ? 0 - x : x);
  const modelZ = (): number => (object.scale.z < 0 ? 0 - z : z);
  const origin = { x: 0, y: 0, z: 0 };

  return livePose({
    axes: ["x", "y", "z"],
    locate: (out) => locate(object, out),
    move(point) {
      const beam = beamOf(object);
      move(object, point);
      if (beam) setBeam(object, beam);
    },
    aim(out) {
      const beam = beamOf(object);
      if (beam && lengthOf(beam) !== 0) {
        set(out, beam);
        return into(object.parent, out, "direction");
      }
      out.x = modelX();
      out.y = 0;
      out.z = modelZ();
      rotate(out, object.quaternion, 1);
    },
    turn(to) {
      const level = Math.sqrt(to.x * to.x + to.z * to.z);
      if (level === 0 && !tilt) return;
      const turned = swing(atan2(modelX(), modelZ()), atan2(to.x, to.z), tilt ? atan2(to.y, level) : 0);
      const beam = beamOf(object);
      locate(object, origin);
      object.quaternion.set(turned.x, turned.y, turned.z, turned.w);
      // A turn about a pivot has swung its origin away.
      if (object.pivot) move(object, origin);
      if (!beam) return;
      if (!tilt) to.y = 0;
      outOf(object.parent, to, "direction");
      const stretch = (lengthOf(beam) || 1) / lengthOf(to);
      setBeam(object, { x: to.x * stretch, y: to.y * stretch, z: to.z * stretch });
    },
    isCoupled: () => Boolean(object.pivot ?? targetOf(object)),
    toWorld: (vec, kind) => outOf(object.parent, vec, kind),
    toLocal: (vec, kind) => into(object.parent, vec, kind),
  }) as ThreePose;
}
