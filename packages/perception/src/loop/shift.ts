import type { Pose } from "@watchword/space";
import type { Trace } from "../memory/trace.ts";
import { tagOf } from "../order.ts";
import type { SightSensor } from "../sight/look.ts";
import type { Glimpse, ScanningViewer } from "../sight/scanner.ts";
import type { Sight } from "../sight/sight.ts";

/** Its next sample must be taken in full. */
export const AWAKE = 0;
/** A sample that saw the same as the last would only renew its traces, and end in the same signal. */
export const STEADY = 1;
/** It is steady, and would not hear that signal. */
export const RESTING = 2;
/** Its brain has faulted or gone. */
export const STOPPED = 3;

/** What a shift needs of a brain that has senses. */
export interface ShiftMember extends ScanningViewer {
  readonly suspicion: { updated: number } | undefined;
  readonly memory: ScanningViewer["memory"] & { readonly ongoing: Trace | undefined };
  readonly state: number;
  /** Where it was last listed. */
  shift: Shift<ShiftMember> | undefined;
  index: number;
}

/**
 * The brains that are sampled on one tick, with all that the loop reads of those that rest. That is in columns,
 * since in a crowd each first read of a brain's own objects misses the processor's cache.
 */
export class Shift<Member extends ShiftMember> {
  readonly states: number[] = [];
  readonly tags: number[] = [];
  /** The traces of what each that is steady has in view. */
  readonly inView: (Trace | undefined)[] = [];
  /** What each has seen, from its scan until its turn. */
  readonly glimpses: (Glimpse | undefined)[] = [];
  readonly suspicions: ShiftMember["suspicion"][] = [];
  /** The sensors of member i are in the next columns, from `starts[i]` up to `starts[i + 1]`. */
  readonly starts = [0];
  readonly sensors: SightSensor[] = [];
  readonly ids: string[] = [];
  readonly sights: (Sight | undefined)[] = [];
  readonly poses: (Pose | undefined)[] = [];

  constructor(readonly members: readonly Member[]) {
    members.forEach((member, index) => {
      member.shift = this;
      member.index = index;
      this.states.push(member.state);
      this.inView.push(member.memory.ongoing);
      this.glimpses.push(undefined);
      this.tags.push(tagOf(member.brain.id));
      this.suspicions.push(member.suspicion);
      this.starts.push(this.sensors.push(...member.sensors));
      this.reread(index);
    });
  }

  /** Copies what a member's sensors have now. */
  reread(index: number): void {
    for (let row = this.starts[index]!; row < this.starts[index + 1]!; row++) {
      const { id, sight, trustedPose } = this.sensors[row]!;
      this.ids[row] = id;
      this.sights[row] = sight;
      this.poses[row] = trustedPose;
    }
  }
}
