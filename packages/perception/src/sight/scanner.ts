import type { Pose } from "@watchword/space";
import type { Attitude, Observation } from "../memory/percept.ts";
import type { LineOfSightTest } from "../occlusion.ts";
import { byId } from "../order.ts";
import type { Targets, TrackedTarget } from "../targets/targets.ts";
import { blankEye, inZones, look, place, type SightSensor, type Viewer } from "./look.ts";
import type { Sight } from "./sight.ts";

/** One sensor has seen one target. */
export interface SavedGlimpse extends Pick<Observation, "id" | "position" | "strength" | "tick"> {
  readonly sensor: string;
}

/** An observation by sight, whose side is filled in when its brain takes it. The scanner uses each again in every tick. */
export class Glimpse implements Observation, SavedGlimpse {
  readonly sense = "sight";
  id = "";
  sensor = "";
  position!: Observation["position"];
  strength = 0;
  tick = 0;
  attitude: Attitude = "hostile";
  team: string | undefined;
  /** Undefined if it is from an earlier tick. */
  target: TrackedTarget | undefined;
  /** The next of the same scan. */
  next: Glimpse | undefined;
}

/** A scan that ran out of rays. It goes on at this sensor and target, each in the order of their ids. */
export interface PartialScan {
  readonly sensor: string;
  readonly target: string;
  readonly glimpses: readonly SavedGlimpse[];
}

export interface ScanningViewer extends Viewer {
  /** The scan that it has begun, while it waits for more rays. */
  partialScan: PartialScan | undefined;
}

/** What a scan needs of a shift. */
export interface Columns {
  readonly members: readonly ScanningViewer[];
  readonly glimpses: (Glimpse | undefined)[];
  readonly tags: readonly number[];
  readonly starts: readonly number[];
  readonly sensors: readonly SightSensor[];
  readonly ids: readonly string[];
  readonly sights: readonly (Sight | undefined)[];
  readonly poses: readonly (Pose | undefined)[];
}

/** Finds what viewers see, within a number of rays for each tick. */
export class SightScanner {
  /** What all have seen in this tick, up to `count`. */
  private readonly glimpses: Glimpse[] = [];
  private count = 0;
  private raysLeft = 0;
  /** Scratch space, which all sensors share. */
  private readonly near: TrackedTarget[] = [];
  private readonly eye = blankEye();

  constructor(
    private readonly clock: { readonly tick: number },
    private readonly targets: Pick<Targets, "locate" | "near" | "up">,
    private readonly blocked: LineOfSightTest,
    private readonly budget: number,
  ) {}

  beginTick(): void {
    this.targets.locate();
    this.raysLeft = this.budget;
    this.count = 0;
  }

  /** Puts all that a member's sensors see into its `glimpses`. If the rays run out, it leaves a `partialScan` instead, and returns false. */
  scan(shift: Columns, member: number, begun?: PartialScan): boolean {
    const { targets, near, eye, count: first } = this;
    const viewer = shift.members[member]!;
    if (begun) for (const glimpse of begun.glimpses) Object.assign(this.next(first, undefined), glimpse);
    for (let row = shift.starts[member]!; row < shift.starts[member + 1]!; row++) {
      const sensor = shift.sensors[row]!;
      if (begun && sensor.id < begun.sensor) continue;
      if (!place(eye, sensor, shift.sights[row], shift.poses[row], targets.up)) continue;
      const count = targets.near(eye.at, eye.sight, near, eye.facing);
      const candidates = this.budget === Infinity ? near : near.slice(0, count).sort(byId);
      for (let index = 0; index < count; index++) {
        const target = candidates[index]!;
        const { id } = target;
        if (target.tag === shift.tags[member] && id === viewer.brain.id) continue;
        if (begun && begun.sensor === sensor.id && id < begun.target) continue;
        const kept = eye.sight.sticky && viewer.memory.sees(id);
        if (this.raysLeft < target.worldPoints.length && inZones(eye, target, kept)) {
          viewer.partialScan = { sensor: sensor.id, target: id, glimpses: this.takeBack(first) };
          return false;
        }
        if (!look(eye, target, kept, this.cast)) continue;
        const glimpse = this.next(first, target);
        glimpse.id = id;
        glimpse.sensor = shift.ids[row]!;
        glimpse.position = target.snapshot();
        glimpse.strength = eye.strength;
        glimpse.tick = this.clock.tick;
      }
    }
    shift.glimpses[member] = this.count > first ? this.glimpses[first] : undefined;
    return true;
  }

  /** Adds a glimpse to the scan that began at `first`. */
  private next(first: number, target: TrackedTarget | undefined): Glimpse {
    const { glimpses, count } = this;
    const glimpse = (glimpses[this.count++] ??= new Glimpse());
    if (count > first) glimpses[count - 1]!.next = glimpse;
    glimpse.next = undefined;
    glimpse.target = target;
    return glimpse;
  }

  /** Removes the glimpses from `first` on, and gives copies of them. */
  private takeBack(first: number): SavedGlimpse[] {
    const taken = this.glimpses.slice(first, this.count);
    this.count = first;
    return taken.map(({ id, sensor, position, strength, tick }) => ({ id, sensor, position, strength, tick }));
  }

  private readonly cast: LineOfSightTest = (from, to) => {
    this.raysLeft--;
    return this.blocked(from, to);
  };
}
