import { checkPose, flawOf, isVec, messageOf, soundVec } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import { copy, copyInto, type Pose, type Vec } from "../vec.ts";

/** The vectors of a pose. */
export const VECTORS = ["position", "facing"] as const;

/** Keeps a walker's last sound pose, to stand in for the game's own while that is spoilt, and reports it once. */
export class PoseKeeper {
  private readonly last: Pose;
  private wasSound = true;

  constructor(
    private readonly owner: { readonly who: string },
    private readonly pose: Pose,
    private readonly spoilt: SpoiltPoses,
  ) {
    this.last = { position: copy(pose.position), facing: copy(pose.facing) };
    spoilt.admit(pose);
  }

  /** A copy of the pose, in which a spoilt vector is as it was last kept. */
  read(): Pose {
    const { pose, last } = this;
    this.keep();
    return {
      position: copy(soundVec(pose, "position") ?? last.position),
      facing: copy(soundVec(pose, "facing") ?? last.facing),
    };
  }

  /** Keeps the pose as it is now, or reports it. */
  inspect(): void {
    const sound = this.keep();
    if (sound === this.wasSound) return;
    this.wasSound = sound;
    if (sound) this.spoilt.admit(this.pose);
    else this.spoilt.report(this.pose, this.errorFor(undefined));
  }

  /** Keeps a position that the walker has reached since the last inspection. */
  keepPosition(position: Vec | undefined): void {
    if (isVec(position)) copyInto(this.last.position, position);
  }

  /** Moves the game's pose to a saved one, which mends it. One that cannot be written is reported. */
  write(saved: Pose): void {
    const { pose, last } = this;
    for (const key of VECTORS) copyInto(last[key], saved[key]);
    try {
      for (const key of VECTORS) {
        const vec = pose[key];
        copyInto(vec, saved[key]);
        // A flat pose whose z has been spoilt.
        if (vec.z !== undefined && !Number.isFinite(vec.z)) vec.z = undefined;
      }
    } catch (cause) {
      return this.spoilt.report(pose, this.errorFor(cause));
    }
    this.wasSound = true;
    this.spoilt.admit(pose);
  }

  /** The position, to move from. Throws if it is spoilt. */
  position(): Vec {
    const position = soundVec(this.pose, "position");
    if (!position) throw this.errorFor(undefined);
    return position;
  }

  /** The error to fault the brain with, when using the pose has thrown `cause`. That fault counts as its report. */
  blame(cause: unknown): Error {
    this.wasSound = false;
    this.spoilt.silence(this.pose);
    return this.errorFor(cause);
  }

  private errorFor(cause: unknown): Error {
    const { pose } = this;
    const { who } = this.owner;
    return flawOf(who, pose, checkPose) ?? new Error(`${who} pose cannot be moved (${messageOf(cause)}).`, { cause });
  }

  private keep(): boolean {
    const position = soundVec(this.pose, "position");
    const facing = soundVec(this.pose, "facing");
    if (position) copyInto(this.last.position, position);
    if (facing) copyInto(this.last.facing, facing);
    return position !== undefined && facing !== undefined;
  }
}
