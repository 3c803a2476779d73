import { copy, type Vec } from "@watchword/space";
import type { LineOfSightTest } from "../occlusion.ts";
import { byId } from "../order.ts";
import type { Targets, TrackedTarget } from "../targets/targets.ts";
import { blankEye, inZones, look, type Viewer } from "./look.ts";

/** One sensor has seen one target. */
export interface SightHit {
  readonly id: string;
  readonly sensor: string;
  readonly position: Vec;
  readonly strength: number;
  readonly tick: number;
}

/** A scan that ran out of rays. It goes on at this sensor and target, each in the order of their ids. */
export interface PartialScan {
  readonly sensor: string;
  readonly target: string;
  /** The hits so far, under the key that saves have for them. */
  readonly glimpses: readonly SightHit[];
}

export interface ScanningViewer extends Viewer {
  /** The scan that it has begun, while it waits for more rays. */
  partialScan: PartialScan | undefined;
}

const NOTHING: readonly SightHit[] = [];

/** Finds what viewers see, within a number of rays for each tick. */
export class SightScanner {
  private raysLeft = 0;
  /** Scratch space, which all sensors share. */
  private readonly near: TrackedTarget[] = [];
  private readonly eye = blankEye();

  constructor(
    private readonly clock: { readonly tick: number },
    private readonly targets: Pick<Targets, "locate" | "near">,
    private readonly blocked: LineOfSightTest,
    private readonly budget: number,
  ) {}

  beginTick(): void {
    this.targets.locate();
    this.raysLeft = this.budget;
  }

  /** Returns all that a viewer's sensors see. If the rays run out first, it leaves a `partialScan` to go on with. */
  scan(viewer: ScanningViewer): readonly SightHit[] | undefined {
    const { targets, near } = this;
    const { partialScan: begun, sensors, memory, brain } = viewer;
    let hits = begun && [...begun.glimpses];
    for (let number = 0; number < sensors.length; number++) {
      const sensor = sensors[number]!;
      const eye = begun && sensor.id < begun.sensor ? undefined : sensor.eye(this.eye);
      if (!eye) continue;
      const count = targets.near(eye.at, eye.sight, near, eye.facing);
      const candidates = this.budget === Infinity ? near : near.slice(0, count).sort(byId);
      for (let index = 0; index < count; index++) {
        const target = candidates[index]!;
        if (begun?.sensor === sensor.id && target.id < begun.target) continue;
        // The longer ranges come first, so that what is out of all of them costs no look into memory.
        if (!inZones(eye, target, true) || target.id === brain.id) continue;
        if (brain.status !== "running") return NOTHING;
        const kept = eye.sight.sticky && memory.sees(target.id);
        if (this.raysLeft < target.worldPoints.length && inZones(eye, target, kept)) {
          viewer.partialScan = { sensor: sensor.id, target: target.id, glimpses: hits ?? NOTHING };
          return undefined;
        }
        const strength = look(eye, target, kept, this.cast);
        if (strength === 0) continue;
        const hit = { id: target.id, sensor: sensor.id, position: copy(target.at), strength, tick: this.clock.tick };
        if (hits) hits.push(hit);
        else hits = [hit];
      }
    }
    return hits ?? NOTHING;
  }

  private readonly cast = (from: Vec, to: Vec): boolean => {
    this.raysLeft--;
    return this.blocked(from, to);
  };
}
