import { checkName, checkOptions, soundVec } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import type { Runtime } from "@watchword/core";
import { distance, type Pose } from "@watchword/space";
import type { Occlusion } from "../occlusion.ts";
import { byText } from "../order.ts";
import { explain, type Explanation } from "../sight/explain.ts";
import type { SightWorld } from "../sight/look.ts";
import { saveSensor, type Origin, type SavedSensor } from "./saved-sensor.ts";
import { readSensorConfig, type UncheckedSensorConfig } from "./sensor-config.ts";
import type { SensorOptions } from "./sensor.ts";
import { nameOfSensor, TrackedSensor, type SensorOwner, type SensorOwners, type SensorSet } from "./tracked-sensor.ts";

interface Entry {
  readonly sensor: TrackedSensor;
  readonly origin: Origin;
  /** A save may bring it back, so it is kept when it is removed. */
  saved: boolean;
}

const originOf = (maker: string | undefined, since: number | undefined): Origin => ({
  ...(maker !== undefined && { maker }),
  ...(since !== undefined && { since }),
});
const isFromSetUp = ({ origin }: Entry): boolean => origin.since === undefined;
/** Whether a sensor was made along with a brain, so that a new host for that brain makes it again. */
const comesWith = ({ maker, since }: Origin, { brain }: SensorOwner): boolean =>
  maker === brain.id && since === undefined;

/** The sensors of one perception system by id, the brains' own eyes aside. */
export class Sensors implements SensorSet {
  readonly entries = new Map<string, Entry>();
  edits = 0;

  constructor(
    readonly ai: Pick<Runtime, "tick" | "loading" | "get">,
    readonly targets: SightWorld["targets"],
    readonly occlusion: Occlusion,
    readonly owners: SensorOwners,
    readonly spoilt: SpoiltPoses,
  ) {}

  get(id: string): TrackedSensor | undefined {
    const sensor = this.entries.get(id)?.sensor;
    return sensor?.isRemoved ? undefined : sensor;
  }

  add(options: SensorOptions, owner: SensorOwner | undefined): TrackedSensor {
    checkOptions("addSensor: options", options, ["id", "pose", "sight", "hearing"]);
    const { tick, loading } = this.ai;
    const since = tick === (owner?.since ?? 0) || loading ? undefined : tick;
    const stem = `${owner?.brain.id ?? "sensor"}${since === undefined ? "" : `@${since}`}`;
    const id = options.id === undefined ? this.freeId(stem) : checkName("addSensor: id", options.id);
    const who = nameOfSensor(id);
    if (this.get(id)) throw new Error(`${who} that id is taken. Remove the old sensor first, or give another id.`);
    if (!options.sight && !options.hearing)
      throw new TypeError(`${who} it senses nothing. Give it sight, hearing or both.`);
    const sensor = this.create(id, options.pose, options, owner);
    this.enter(sensor, originOf(owner?.brain.id, since));
    return sensor;
  }

  /** Makes a brain's own eyes and ears, which have the empty id and are saved with it. */
  createEyes(owner: SensorOwner, options: UncheckedSensorConfig): TrackedSensor {
    return this.create("", undefined, options, owner);
  }

  /** Returns why a brain's sensors do or do not see a target. */
  explain(owner: SensorOwner, id: string): Explanation {
    return explain(this, owner.sensors, owner, id);
  }

  retire(sensor: TrackedSensor): void {
    sensor.attach(undefined);
    sensor.isRemoved = true;
    const entry = this.entries.get(sensor.id);
    if (entry?.sensor !== sensor) return;
    const { maker } = entry.origin;
    const orphan = maker !== undefined && !this.owners.get(maker);
    if (orphan || (!isFromSetUp(entry) && !entry.saved)) this.entries.delete(sensor.id);
  }

  /** A brain has gone, and its sensors go with it. */
  release(owner: SensorOwner): void {
    for (const sensor of owner.sensors) this.retire(sensor);
    for (const id of owner.made ?? []) {
      const entry = this.entries.get(id);
      if (entry?.origin.maker === owner.brain.id && entry.sensor.isRemoved) this.entries.delete(id);
    }
  }

  save(some = [...this.entries]): [string, SavedSensor][] {
    const entries = some.filter(([, entry]) => isFromSetUp(entry) || !entry.sensor.isRemoved);
    for (const [, entry] of entries) entry.saved = true;
    return entries
      .sort(([a], [b]) => byText(a, b))
      .map(([id, { sensor, origin }]) => [id, { ...origin, ...saveSensor(sensor) }]);
  }

  /** The sensors that a brain senses with, and those that its host made and that have been removed since. */
  pack(owner: SensorOwner): [string, SavedSensor][] {
    const packed: [string, SavedSensor][] = [];
    for (const id of new Set([...(owner.made ?? []), ...owner.sensors.map(({ id }) => id)])) {
      const entry = this.entries.get(id);
      if (entry && (entry.sensor.owner === owner || (entry.sensor.isRemoved && comesWith(entry.origin, owner))))
        packed.push([id, { ...entry.origin, ...saveSensor(entry.sensor) }]);
    }
    return packed;
  }

  /** A brain is leaving for another runtime. The sensors that belong to the level stay, and sense for nobody. */
  leaveBehind(owner: SensorOwner): void {
    for (const sensor of owner.sensors)
      if (sensor.ownPose && !comesWith(this.entries.get(sensor.id)!.origin, owner)) sensor.attach(undefined);
  }

  /** Gives an adopted brain a sensor that it had. One with a pose of its own must be here already. */
  unpack(id: string, saved: SavedSensor, owner: SensorOwner): void {
    const found = this.get(id);
    const maker = owner.brain.id;
    if (found?.owner === owner) this.apply(found, { ...saved, brain: maker });
    else if (saved.pose) {
      const here = soundVec(found?.ownPose, "position");
      if (!found?.owner && here && distance(here, saved.pose.position) === 0) found!.attach(owner);
    } else if (!saved.removed) this.restore(id, { ...saved, brain: maker, maker, since: this.ai.tick });
  }

  load(saved: ReadonlyMap<string, SavedSensor>): void {
    for (const [id, entry] of this.entries) {
      if (saved.has(id)) continue;
      if (!isFromSetUp(entry)) this.retire(entry.sensor);
      // Its removal came after this save, and so must not show in the next.
      else if (entry.sensor.isRemoved) this.entries.delete(id);
    }
    for (const [id, sensor] of saved) this.restore(id, sensor);
  }

  /** Makes a sensor as it was saved, and gives it. This touches no memory. */
  restore(id: string, saved: SavedSensor): TrackedSensor {
    const origin = originOf(saved.maker, saved.since);
    const entry = this.entries.get(id);
    // One that the game has made again for this load is taken for it. One from another tick only has its id.
    const same =
      entry &&
      (entry.origin.since === saved.since || (isFromSetUp(entry) && !entry.sensor.isRemoved)) &&
      (saved.removed || !entry.sensor.ownPose === !saved.pose);
    if (entry && !same) this.retire(entry.sensor);
    const sensor = same
      ? entry.sensor
      : new TrackedSensor(this, id, saved.pose, readSensorConfig(nameOfSensor(id), saved));
    this.enter(sensor, origin).saved = true;
    this.apply(sensor, saved);
    return sensor;
  }

  /** Gives a sensor that exists its saved state. This touches no memory. */
  apply(sensor: TrackedSensor, saved: SavedSensor): void {
    if (saved.removed) return this.retire(sensor);
    sensor.isRemoved = false;
    sensor.configure(saved.tuned ? readSensorConfig(sensor.who, saved) : sensor.initialConfig);
    sensor.attach(saved.brain === undefined ? undefined : this.owners.get(saved.brain));
  }

  private create(
    id: string,
    pose: Pose | undefined,
    options: UncheckedSensorConfig,
    owner: SensorOwner | undefined,
  ): TrackedSensor {
    const sensor = new TrackedSensor(this, id, pose, readSensorConfig(nameOfSensor(id, owner), options));
    sensor.checkPoseFor(owner, sensor);
    sensor.attach(owner);
    return sensor;
  }

  private enter(sensor: TrackedSensor, origin: Origin): Entry {
    const entry = { sensor, origin, saved: false };
    this.entries.set(sensor.id, entry);
    const maker = origin.maker === undefined ? undefined : this.owners.get(origin.maker);
    if (maker) (maker.made ??= new Set()).add(sensor.id);
    return entry;
  }

  private freeId(stem: string): string {
    for (let number = 1; ; number++) {
      const entry = this.entries.get(`${stem}/${number}`);
      if (!entry || (entry.sensor.isRemoved && !isFromSetUp(entry))) return `${stem}/${number}`;
    }
  }
}

/** The sensors that sense for no brain. */
export function unowned({ entries }: Sensors): TrackedSensor[] {
  return Array.from(entries.values(), ({ sensor }) => sensor).filter(({ owner, isRemoved }) => !owner && !isRemoved);
}
