// A pose is the game's own object, and can be spoilt at any moment: by a NaN, or by a getter that throws.
import { messageOf } from "./show.ts";
import { isObject } from "./values.ts";
import { isVec, type Coordinates } from "./vectors.ts";

interface AnyPose {
  readonly position: Coordinates;
  readonly facing?: Coordinates | undefined;
}

/** The part of a runtime that takes errors. */
interface Reporter {
  report(error: unknown): void;
}

/** The part of a runtime that holds its systems. */
interface SystemList {
  systems(): readonly object[];
  use(system: { readonly name: string }): void;
}

/** One of a pose's own vectors, if it can be read and is finite. This never throws. */
export function soundVec(pose: AnyPose | undefined, key: keyof AnyPose): Coordinates | undefined {
  try {
    // Named, since a computed key is several times as slow.
    const vec = key === "position" ? pose?.position : pose?.facing;
    return isVec(vec) ? vec : undefined;
  } catch {
    return undefined;
  }
}

/** Why a pose cannot be read, or fails `check`, as an error that begins with `who`. Undefined if all is well. */
export function flawOf(who: string, pose: AnyPose, check: (what: string, pose: AnyPose) => unknown): Error | undefined {
  const plain = (vec: unknown): unknown => (isObject(vec) ? { x: vec.x, y: vec.y, z: vec.z } : vec);
  let read: AnyPose;
  try {
    read = { position: plain(pose.position), facing: plain(pose.facing) } as AnyPose;
  } catch (cause) {
    return new Error(`${who} pose cannot be read (${messageOf(cause)}).`, { cause });
  }
  try {
    check(`${who} pose`, read);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

/** What the systems of one runtime share, so that a pose is reported once however many of them read it. */
export class SpoiltPoses {
  /** It is a system with no hooks, so that the others can find it. */
  readonly name = "spoilt poses";
  /** The poses that walkers move, each with its walker. A busy one is about to be faulted by a spoilt position. */
  readonly walked = new WeakMap<AnyPose, { readonly busy: boolean }>();
  private readonly reported = new WeakSet<AnyPose>();
  private readonly byPosition = new WeakMap<object, AnyPose>();

  constructor(private readonly ai: Reporter) {}

  /** Notes a pose that is sound: a new one, or one that has been mended. */
  admit(pose: AnyPose): void {
    this.reported.delete(pose);
    const position = soundVec(pose, "position");
    if (position) this.byPosition.set(position, pose);
  }

  /** Notes a spoilt pose whose error reaches `onError` in another way, as a fault does. */
  silence(pose: AnyPose): void {
    this.reported.add(pose);
  }

  /** Hands the error to `onError`, unless that has heard of this pose since it was last sound. */
  report(pose: AnyPose, error: Error): void {
    if (this.reported.has(pose)) return;
    this.reported.add(pose);
    this.ai.report(error);
  }

  /** Whether `point` is the position of an admitted pose that is spoilt now, which is its owner's fault alone. */
  excuses(point: unknown): boolean {
    const pose = this.byPosition.get(point as object);
    return pose !== undefined && !soundVec(pose, "position");
  }
}

/** Returns a runtime's `SpoiltPoses`, and adds them if it has none yet. Call it while setting a system up. */
export function spoiltPosesIn(ai: Reporter & SystemList): SpoiltPoses {
  const found = ai.systems().find((system) => system instanceof SpoiltPoses);
  if (found) return found;
  const spoilt = new SpoiltPoses(ai);
  ai.use(spoilt);
  return spoilt;
}
