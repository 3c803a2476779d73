import { checkName, checkOptions, show, soundVec } from "@watchword/checks";
import { distance } from "@watchword/space";
import type { Observer } from "../mind/observer.ts";
import { byText, observerOf, type Scene } from "../scene.ts";
import { restoreDevice, saveDevice, type Origin, type SavedSensor } from "./saved-sensor.ts";
import { Device, readFaculties, type SensorOptions } from "./sensor.ts";

interface Entry {
  readonly device: Device;
  readonly origin: Origin;
  /** A save may bring it back, so it is kept when it is removed. */
  saved: boolean;
}

const originOf = (maker: string | undefined, since: number | undefined): Origin => ({
  ...(maker !== undefined && { maker }),
  ...(since !== undefined && { since }),
});
const isFixture = ({ origin }: Entry): boolean => origin.since === undefined;
/** Whether a sensor was made along with a brain, so that a new host for that brain makes it again. */
const comesWith = ({ maker, since }: Origin, { brain }: Observer): boolean => maker === brain.id && since === undefined;

/** The sensors of one perception system by id, the brains' own eyes aside. */
export class Sensors {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly scene: Scene) {}

  get(id: string): Device | undefined {
    const device = this.entries.get(id)?.device;
    return device?.removed ? undefined : device;
  }

  /** Those that sense for no brain. */
  loose(): Device[] {
    return Array.from(this.entries.values(), ({ device }) => device).filter(({ owner, removed }) => !owner && !removed);
  }

  add(options: SensorOptions, owner: Observer | undefined): Device {
    checkOptions("addSensor: options", options, ["id", "pose", "sight", "hearing"]);
    const { tick, loading } = this.scene.ai;
    const since = tick === (owner?.since ?? 0) || loading ? undefined : tick;
    const stem = `${owner?.brain.id ?? "sensor"}${since === undefined ? "" : `@${since}`}`;
    const id = options.id === undefined ? this.freeId(stem) : checkName("addSensor: id", options.id);
    const who = `Sensor ${show(id)}:`;
    if (this.get(id)) throw new Error(`${who} that id is taken. Remove the old sensor first, or give another id.`);
    if (!options.sight && !options.hearing)
      throw new TypeError(`${who} it senses nothing. Give it sight, hearing or both.`);
    const device = new Device(this.scene, id, who, options.pose, readFaculties(who, options.sight, options.hearing));
    device.checkFit(owner, device);
    device.attach(owner);
    this.enter(device, originOf(owner?.brain.id, since));
    return device;
  }

  retire(device: Device): void {
    device.attach(undefined);
    device.removed = true;
    const entry = this.entries.get(device.id);
    if (entry?.device !== device) return;
    const { maker } = entry.origin;
    const orphan = maker !== undefined && !observerOf(this.scene, maker);
    if (orphan || (!isFixture(entry) && !entry.saved)) this.entries.delete(device.id);
  }

  /** A brain has gone, and its sensors go with it. */
  release(owner: Observer): void {
    for (const device of owner.devices) this.retire(device);
    for (const id of owner.made ?? []) {
      const entry = this.entries.get(id);
      if (entry?.origin.maker === owner.brain.id && entry.device.removed) this.entries.delete(id);
    }
  }

  save(): [string, SavedSensor][] {
    const entries = [...this.entries].filter(([, entry]) => isFixture(entry) || !entry.device.removed);
    for (const [, entry] of entries) entry.saved = true;
    return entries
      .sort(([a], [b]) => byText(a, b))
      .map(([id, { device, origin }]) => [id, { ...origin, ...saveDevice(device) }]);
  }

  /** The sensors that a brain senses with, and those that its host made and that have been removed since. */
  pack(owner: Observer): [string, SavedSensor][] {
    const packed: [string, SavedSensor][] = [];
    for (const id of new Set([...(owner.made ?? []), ...owner.devices.map(({ id }) => id)])) {
      const entry = this.entries.get(id);
      if (entry && (entry.device.owner === owner || (entry.device.removed && comesWith(entry.origin, owner))))
        packed.push([id, { ...entry.origin, ...saveDevice(entry.device) }]);
    }
    return packed;
  }

  /** A brain is leaving for another runtime. The sensors that belong to the place stay, and sense for nobody. */
  leaveBehind(owner: Observer): void {
    for (const device of owner.devices)
      if (device.ownPose && !comesWith(this.entries.get(device.id)!.origin, owner)) device.attach(undefined);
  }

  /** Gives an adopted brain a sensor that it had. One with a pose of its own must be here already. */
  unpack(id: string, saved: SavedSensor, owner: Observer): void {
    const found = this.get(id);
    const maker = owner.brain.id;
    if (found?.owner === owner) restoreDevice(this.scene, found, { ...saved, brain: maker });
    else if (saved.pose) {
      const here = soundVec(found?.ownPose, "position");
      if (!found?.owner && here && distance(here, saved.pose.position) === 0) found!.attach(owner);
    } else if (!saved.removed) this.restore(id, { ...saved, brain: maker, maker, since: this.scene.ai.tick });
  }

  load(saved: ReadonlyMap<string, SavedSensor>): void {
    for (const [id, entry] of this.entries) {
      if (saved.has(id)) continue;
      if (!isFixture(entry)) this.retire(entry.device);
      // Its removal came after this save, and so must not show in the next.
      else if (entry.device.removed) this.entries.delete(id);
    }
    for (const [id, sensor] of saved) this.restore(id, sensor);
  }

  /** Makes a sensor as it was saved, and gives it. This touches no memory. */
  restore(id: string, saved: SavedSensor): Device {
    const origin = originOf(saved.maker, saved.since);
    const entry = this.entries.get(id);
    // One that the game has made again for this load is taken for it. One from another tick only has its id.
    const same =
      entry &&
      (entry.origin.since === saved.since || (isFixture(entry) && !entry.device.removed)) &&
      (saved.removed || !entry.device.ownPose === !saved.pose);
    if (entry && !same) this.retire(entry.device);
    const who = `Sensor ${show(id)}:`;
    const device = same
      ? entry.device
      : new Device(this.scene, id, who, saved.pose, readFaculties(who, saved.sight, saved.hearing));
    this.enter(device, origin).saved = true;
    restoreDevice(this.scene, device, saved);
    return device;
  }

  private enter(device: Device, origin: Origin): Entry {
    const entry = { device, origin, saved: false };
    this.entries.set(device.id, entry);
    const maker = origin.maker === undefined ? undefined : observerOf(this.scene, origin.maker);
    if (maker) (maker.made ??= new Set()).add(device.id);
    return entry;
  }

  private freeId(stem: string): string {
    for (let number = 1; ; number++) {
      const entry = this.entries.get(`${stem}/${number}`);
      if (!entry || (entry.device.removed && !isFixture(entry))) return `${stem}/${number}`;
    }
  }
}

/** Makes a brain's own eyes and ears, which have the empty id and are saved with it. */
export function createEyes(scene: Scene, owner: Observer, sight: unknown, hearing: unknown): Device {
  const who = `Brain "${owner.brain.id}":`;
  const device = new Device(scene, "", who, undefined, readFaculties(who, sight, hearing));
  device.checkFit(owner, device);
  device.attach(owner);
  return device;
}
