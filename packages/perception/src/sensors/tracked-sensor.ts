import { checkBrain, checkObject, checkOptions, show, soundVec } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import type { Brain, Runtime } from "@watchword/core";
import { copy, distance, type Pose, type Vec } from "@watchword/space";
import { byId, nearestFirst } from "../order.ts";
import { explain, type Explanation } from "../sight/explain.ts";
import { blankEye, look, place, type Eye, type SightSensor, type SightWorld, type Viewer } from "../sight/look.ts";
import type { Sight } from "../sight/sight.ts";
import { checkPartialPose, isValidPose, notePoseValidity, type PartialPose } from "../targets/partial-pose.ts";
import type { Seen } from "../triggers.ts";
import { readSensorConfig, type SensorConfig } from "./sensor-config.ts";
import type { Sensor } from "./sensor.ts";

/** What sensors need of a brain that has senses. */
export interface SensorOwner extends Viewer {
  readonly pose: Pose | undefined;
  /** The tick on which it got its senses. */
  readonly since: number;
  readonly eyes: TrackedSensor;
  readonly sensors: readonly TrackedSensor[];
  /** The ids of the sensors that were made for it. */
  made: Set<string> | undefined;
  readonly memory: Viewer["memory"] & { dropSensor(id: string): void };
  /** One of its sensors has changed, or the list of them. */
  remount(sensors?: readonly TrackedSensor[]): void;
}

/** Finds an owner by the id of its brain. */
export interface SensorOwners {
  get(id: string): SensorOwner | undefined;
}

/** What a sensor needs of the set that holds it. */
export interface SensorSet extends SightWorld {
  readonly ai: Pick<Runtime, "get">;
  readonly owners: SensorOwners;
  readonly spoilt: SpoiltPoses;
  /** Counts the changes to sensors and attitudes, by which a recorder knows when to look. */
  edits: number;
  retire(sensor: TrackedSensor): void;
}

/** What stands in for a vector that a sensor has never had, such as the facing of an ear. */
export const NOWHERE: Pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };

export const nameOfSensor = (id: string, owner?: SensorOwner): string =>
  id ? `Sensor ${show(id)}:` : `Brain "${owner?.brain.id}":`;

/** A `Sensor`, with what the sight loop and saves need of it. */
export class TrackedSensor implements Sensor, SensorConfig, SightSensor {
  owner: SensorOwner | undefined = undefined;
  isRemoved = false;
  /** How often it has changed hands. From this a replay knows of a sensor that was given away and back between two ticks. */
  moves = 0;
  sight: Sight | undefined;
  hearingRange: number | undefined;
  /** The game has changed what it senses. */
  isTuned = false;
  /** Its pose has gone bad, and that has been reported. */
  private reported = false;
  /** Its own pose when that was last found valid. */
  private lastPose: Pose | undefined = NOWHERE;

  /** `initialConfig` is what it sensed when it was made. */
  constructor(
    private readonly set: SensorSet,
    readonly id: string,
    readonly ownPose: Pose | undefined,
    readonly initialConfig: SensorConfig,
  ) {
    this.sight = initialConfig.sight;
    this.hearingRange = initialConfig.hearingRange;
    this.lastPose = this.lastValidPose();
    if (ownPose) set.spoilt.admit(ownPose);
  }

  /** A copy of its own pose, if it has one, in which a spoilt vector is as it was last found valid. */
  lastValidPose(): Pose | undefined {
    const read = (key: keyof Pose): Vec => copy(soundVec(this.ownPose, key) ?? this.lastPose![key]);
    return this.ownPose && { position: read("position"), facing: read("facing") };
  }

  /** What begins its errors. */
  get who(): string {
    return nameOfSensor(this.id, this.owner);
  }

  get pose(): Pose | undefined {
    return this.ownPose;
  }

  get brain(): Brain | undefined {
    return this.owner?.brain;
  }

  /** Throws for an owner and a configuration with which it would have no valid pose. */
  checkPoseFor(owner: SensorOwner | undefined, { sight, hearingRange }: SensorConfig): void {
    if (sight || hearingRange !== undefined)
      checkPartialPose(`${nameOfSensor(this.id, owner)} pose`, this.ownPose ?? owner?.pose, sight !== undefined);
  }

  tune(changes: Parameters<Sensor["tune"]>[0]): void {
    this.checkPresent("tune");
    const { sight, hearing } = checkOptions(`${this.who} tune's changes`, changes, ["sight", "hearing"]);
    // A sense that is left out stays as it is, and null switches it off.
    const sightChanges = sight === undefined || sight === null ? sight : checkObject(`${this.who} sight`, sight);
    const current = this.sight?.options;
    const merged = sightChanges === undefined ? current : sightChanges && { ...current, ...sightChanges };
    const read = readSensorConfig(this.who, { sight: merged, hearing });
    const config = hearing === undefined ? { ...read, hearingRange: this.hearingRange } : read;
    this.checkPoseFor(this.owner, config);
    this.configure(config);
  }

  configure(config: SensorConfig): void {
    this.sight = config.sight;
    this.hearingRange = config.hearingRange;
    this.isTuned = config !== this.initialConfig;
    this.owner?.remount();
    this.set.edits++;
  }

  giveTo(brain: Brain | undefined): void {
    this.checkPresent("giveTo");
    const who = brain === undefined ? undefined : checkBrain("giveTo", brain, this.set.ai);
    const owner = brain && this.set.owners.get(brain.id);
    if (who && !owner)
      throw new Error(`${who} it has no senses to give a sensor to. Call perception.add for it first.`);
    if (owner === this.owner) return;
    if (this.owner?.eyes === this)
      throw new Error(`${this.who} its own eyes cannot be given away. Use addSensor for one that can.`);
    if (!owner && !this.ownPose)
      throw new Error(`${this.who} it has no pose of its own, so it must belong to a brain. Remove it instead.`);
    this.checkPoseFor(owner, this);
    this.owner?.memory.dropSensor(this.id);
    this.attach(owner);
    this.moves++;
  }

  read(): Seen[] {
    const eye = this.isRemoved ? undefined : this.eye();
    if (!eye) return [];
    const { targets, occlusion } = this.set;
    const seen: Seen[] = [];
    for (const target of [...targets.byId.values()]) {
      const { id, at } = target;
      if (!target.sensable || id === this.brain?.id || !target.locate()) continue;
      if (look(eye, target, false, occlusion.blocked))
        seen.push({ id, position: copy(at), distance: distance(eye.at, at) });
    }
    return seen.sort(nearestFirst);
  }

  explain(id: string): Explanation {
    return explain(this.set, this.isRemoved ? [] : [this], this.owner, id);
  }

  remove(): void {
    this.owner?.memory.dropSensor(this.id);
    this.set.retire(this);
  }

  /** Changes its owner, and touches no memory. */
  attach(owner: SensorOwner | undefined): void {
    const former = this.owner;
    if (owner === former) return;
    this.set.edits++;
    this.owner = owner;
    former?.remount(former.sensors.filter((sensor) => sensor !== this));
    owner?.remount([...owner.sensors, this].toSorted(byId));
  }

  /** Where it hears from, if its pose is valid. */
  ear(): Vec | undefined {
    return this.validPose()?.position;
  }

  eye(): Eye | undefined {
    const eye = blankEye();
    return place(eye, this, this.sight, undefined, this.set.occlusion.walls.up) ? eye : undefined;
  }

  get trustedPose(): Pose | undefined {
    return this.reported || this.ownPose ? undefined : this.owner?.pose;
  }

  validPose(): PartialPose | undefined {
    const pose = this.ownPose ?? this.owner?.pose;
    if (!pose) return undefined;
    const valid = isValidPose(pose, this.sight !== undefined);
    if (valid === this.reported) {
      this.reported = !valid;
      this.owner?.remount();
      notePoseValidity(this.set.spoilt, this.who, pose, this.sight !== undefined, valid);
    }
    if (this.ownPose) this.lastPose = this.lastValidPose();
    return valid ? pose : undefined;
  }

  private checkPresent(call: string): void {
    if (this.isRemoved) throw new Error(`${call}: the sensor ${show(this.id)} has been removed.`);
  }
}
