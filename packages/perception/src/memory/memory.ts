import { isVec } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { byText } from "../order.ts";
import type { Observation, MemoryEntry } from "./percept.ts";

/** What memory needs to know of time. */
export interface MemoryClock {
  readonly tickRate: number;
  /** For how many ticks a sense is remembered. */
  retention(sense: string): number;
  /** Asks for `fade` to be called on a tick, or on the next if that has come. */
  scheduleFade(tick: number): void;
}

/** What a sample has to tell, each list in a fixed order. */
export interface Changes {
  /** Lost, though another target of the same id has been noticed in their place. */
  readonly replaced: Observation[];
  readonly noticed: Observation[];
  readonly lost: Observation[];
}

const NONE: readonly never[] = [];
const inOrder = (a: Observation, b: Observation): number => byText(a.id, b.id) || byText(a.sense, b.sense);
const isLive = ({ count, noticed, lost }: MemoryEntry): boolean => count > 0 || noticed || lost;

/** Of two entries of one target, the newer first; then what is active, and then sight. */
function newestFirst(a: MemoryEntry, b: MemoryEntry): number {
  const [first, second] = [a.observation, b.observation];
  const rank = ({ count, observation }: MemoryEntry): number =>
    (count > 0 ? 2 : 0) + (observation.sense === "sight" ? 1 : 0);
  return second.tick - first.tick || rank(b) - rank(a) || byText(first.sense, second.sense);
}

function velocityBetween(before: Observation, after: Observation, tickRate: number): Vec | undefined {
  if (after.tick <= before.tick) return before.velocity;
  const { position: from } = before;
  const { x, y, z } = after.position;
  const rate = tickRate / (after.tick - before.tick);
  const velocity: Vec = { x: (x - from.x) * rate, y: (y - from.y) * rate };
  if (z !== undefined) velocity.z = (z - (from.z ?? 0)) * rate;
  return isVec(velocity) ? velocity : undefined; // A leap can be too great for a number.
}

/** All that one brain has sensed and not yet forgotten. */
export class Memory {
  /** The entries that a sample must look at: those that are active, or have something to tell. */
  ongoing: readonly MemoryEntry[] = NONE;
  /** In the order of their ids, and then of their senses. Most brains know so few that a list beats a map. */
  private entries: MemoryEntry[] = [];
  private changes: Changes | undefined = undefined;
  /** No entry fades before this tick. */
  private nextFade: number | undefined = undefined;

  constructor(private readonly clock: MemoryClock) {}

  find(id: string, sense: string): MemoryEntry | undefined {
    // What a sample asks for is nearly always ongoing, and few are.
    const few = this.ongoing.length <= 4 ? this.ongoing : NONE;
    for (let index = 0; index < few.length; index++) {
      const entry = few[index]!;
      if (entry.observation.id === id && entry.observation.sense === sense) return entry;
    }
    const entry = this.entries[this.indexOf(id, sense)];
    return entry?.observation.id === id && entry.observation.sense === sense ? entry : undefined;
  }

  newest(id: string): MemoryEntry | undefined {
    let newest: MemoryEntry | undefined;
    for (let at = this.indexOf(id, ""); this.entries[at]?.observation.id === id; at++)
      if (!newest || newestFirst(this.entries[at]!, newest) < 0) newest = this.entries[at];
    return newest;
  }

  ids(): string[] {
    return [...new Set(this.entries.map(({ observation }) => observation.id))];
  }

  /** In a fixed order. */
  all(): readonly MemoryEntry[] {
    return this.entries;
  }

  sees(id: string): boolean {
    return (this.find(id, "sight")?.count ?? 0) > 0;
  }

  /** Takes in something that happens once, such as a noise. A repeat only renews it. */
  note(observation: Observation): void {
    const entry = this.find(observation.id, observation.sense) ?? this.create(observation);
    entry.observation = observation;
    if (entry.count === 0) this.expectFade(entry);
  }

  /** Takes in, and keeps, what a sustained sense has in this sample. Returns whether the id has a new target behind it. */
  sustain(observation: Observation, sensor?: string, target?: MemoryEntry["target"]): boolean {
    const entry = this.find(observation.id, observation.sense) ?? this.create(observation);
    const successor = entry.target !== target && entry.target?.isRemoved === true;
    entry.target = target;
    if (entry.renewed) {
      if (observation.strength > entry.observation.strength)
        entry.observation = { ...entry.observation, strength: observation.strength };
      if (sensor !== undefined) entry.sensors = [...entry.sensors, sensor];
      return successor;
    }
    const known = entry.count > 0 || entry.lost;
    const unbroken = entry.count > 0 && !successor;
    if (known && successor) this.changed().replaced.push(entry.observation);
    if (unbroken) observation.velocity = velocityBetween(entry.observation, observation, this.clock.tickRate);
    if (!isLive(entry)) this.markLive(entry);
    entry.observation = observation;
    entry.count = unbroken ? entry.count + 1 : 1;
    entry.noticed = !known || successor;
    entry.lost = false;
    entry.renewed = true;
    if (sensor === undefined) entry.sensors = NONE;
    else if (entry.sensors.length !== 1 || entry.sensors[0] !== sensor) entry.sensors = [sensor];
    return successor;
  }

  /** Ends a sample: what it has not renewed is lost. Gives what has changed, if anything has. */
  settle(): Changes | undefined {
    const { ongoing } = this;
    for (let index = 0; index < ongoing.length; index++) {
      const entry = ongoing[index]!;
      if (entry.count > 0 && !entry.renewed) this.lose(entry);
      if (entry.noticed) this.changed().noticed.push(entry.observation);
      if (entry.lost) {
        this.changed().lost.push(entry.observation);
        entry.target = undefined;
      }
      entry.noticed = entry.lost = entry.renewed = false;
    }
    const { changes } = this;
    if (!changes) return undefined;
    this.changes = undefined;
    this.keepLive(isLive);
    for (const list of [changes.replaced, changes.noticed, changes.lost]) if (list.length > 1) list.sort(inOrder);
    return changes;
  }

  /** A sensor no longer counts. What it alone saw stops being active now, and the next sample tells of it. */
  dropSensor(sensor: string): void {
    for (const entry of this.ongoing) {
      if (!entry.sensors.includes(sensor)) continue;
      entry.sensors = entry.sensors.filter((other) => other !== sensor);
      if (entry.sensors.length === 0) this.lose(entry);
    }
  }

  /** Whether a sample in which nothing is sensed would change nothing. */
  isQuiet(tick: number): boolean {
    return this.ongoing === NONE && !this.isFading(tick);
  }

  /** Forgets what is due, and gives it. What has something to tell stays until a sample has told it. */
  fade(tick: number): readonly Observation[] {
    if (!this.isFading(tick)) return NONE;
    const faded: Observation[] = [];
    const kept: MemoryEntry[] = [];
    this.nextFade = undefined;
    for (const entry of this.entries) {
      if (!isLive(entry) && this.endOf(entry) <= tick) faded.push(entry.observation);
      else kept.push(entry);
    }
    for (const entry of kept) if (entry.count === 0) this.expectFade(entry);
    this.entries = kept;
    return faded;
  }

  forget(id: string): void {
    const isOther = ({ observation }: MemoryEntry): boolean => observation.id !== id;
    this.entries = this.entries.filter(isOther);
    this.keepLive(isOther);
  }

  load(entries: readonly MemoryEntry[]): void {
    this.ongoing = this.entries = entries.toSorted((a, b) => inOrder(a.observation, b.observation));
    this.keepLive(isLive);
    this.nextFade = undefined;
    for (const entry of entries) if (entry.count === 0) this.expectFade(entry);
  }

  private isFading(tick: number): boolean {
    return this.nextFade !== undefined && this.nextFade <= tick;
  }

  /** Where in `entries` such a one is, or would go. */
  private indexOf(id: string, sense: string): number {
    let low = 0;
    for (let high = this.entries.length; low < high;) {
      const middle = (low + high) >> 1;
      const { observation } = this.entries[middle]!;
      if (observation.id === id ? observation.sense < sense : observation.id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private create(observation: Observation): MemoryEntry {
    const entry = {
      observation,
      count: 0,
      sensors: NONE,
      noticed: true,
      lost: false,
      renewed: false,
      target: undefined,
    };
    this.entries.splice(this.indexOf(observation.id, observation.sense), 0, entry);
    this.markLive(entry);
    return entry;
  }

  private markLive(entry: MemoryEntry): void {
    if (this.ongoing === NONE) this.ongoing = [entry];
    else (this.ongoing as MemoryEntry[]).push(entry);
  }

  private keepLive(test: (entry: MemoryEntry) => boolean): void {
    const ongoing = this.ongoing.filter(test);
    this.ongoing = ongoing.length > 0 ? ongoing : NONE;
  }

  private changed(): Changes {
    return (this.changes ??= { replaced: [], noticed: [], lost: [] });
  }

  private lose(entry: MemoryEntry): void {
    entry.count = 0;
    entry.sensors = NONE;
    entry.lost = true;
    this.expectFade(entry);
  }

  private endOf({ observation }: MemoryEntry): number {
    return observation.tick + this.clock.retention(observation.sense);
  }

  private expectFade(entry: MemoryEntry): void {
    const end = this.endOf(entry);
    if (end >= (this.nextFade ?? Infinity)) return;
    this.nextFade = end;
    this.clock.scheduleFade(end);
  }
}
