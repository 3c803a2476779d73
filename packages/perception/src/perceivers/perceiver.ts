import { soundVec } from "@watchword/checks";
import type { Brain, Runtime, Trigger } from "@watchword/core";
import { copy, distance, type Pose, type Vec } from "@watchword/space";
import { Memory, type MemoryClock } from "../memory/memory.ts";
import type { Attitude, MemoryEntry, Observation } from "../memory/percept.ts";
import type { Suspicion } from "../memory/suspicion.ts";
import { nearestFirst } from "../order.ts";
import { padded } from "../ranges.ts";
import type { UncheckedSensorConfig } from "../sensors/sensor-config.ts";
import type { SensorOwner, TrackedSensor } from "../sensors/tracked-sensor.ts";
import type { PartialScan, ScanningViewer, SightHit } from "../sight/scanner.ts";
import type { Targets, TrackedTarget } from "../targets/targets.ts";
import { forgotten, lost, lostSight, noticed, sighted, type Change, type Seen } from "../triggers.ts";
import { readStimulus, type Sense } from "./custom-sense.ts";

/** What a perceiver needs of the rest of perception. */
export interface PerceiverContext {
  readonly ai: Pick<Runtime, "tick" | "tickRate" | "ticksIn" | "report">;
  readonly targets: Pick<Targets, "get" | "near" | "spoilt">;
  readonly sensors: { createEyes(owner: SensorOwner, options: UncheckedSensorConfig): TrackedSensor };
  readonly sampler: { scheduleFade(perceiver: Perceiver, tick: number): void };
}

/** What a brain's senses are made from. */
export interface PerceiverConfig {
  readonly pose: Pose | undefined;
  readonly eyes: UncheckedSensorConfig;
  readonly team: string | undefined;
  readonly senses: readonly Sense[];
  /** For how many ticks each sense is remembered, where that is not the default. */
  readonly retentions: ReadonlyMap<string, number> | undefined;
  readonly suspicion: Suspicion | undefined;
}

const isHostile = ({ observation }: MemoryEntry): boolean => observation.attitude === "hostile";
const isInView = ({ count, observation }: MemoryEntry): boolean => count > 0 && observation.sense === "sight";

/** One brain's part in perception: its sensors, its memory, and the signals that come of them. */
export class Perceiver implements MemoryClock, SensorOwner, ScanningViewer {
  /** Which tick of the interval is its own. */
  slot = 0;
  /** In the order of their ids. The list is replaced, never changed. */
  sensors: readonly TrackedSensor[] = [];
  readonly eyes: TrackedSensor;
  /** The ids of the sensors that were made for it. */
  made: Set<string> | undefined = undefined;
  readonly memory: Memory;
  /** The game's overrides, by target. */
  attitudeById: Map<string, Attitude> | undefined = undefined;
  /** What it has seen in this tick, between its scan and its sample. */
  hits: readonly SightHit[] | undefined = undefined;
  primaryId: string | undefined = undefined;
  /** The scan that it has begun, while it waits for more rays. */
  partialScan: PartialScan | undefined = undefined;
  readonly pose: Pose | undefined;
  readonly team: string | undefined;
  private readonly senses: readonly Sense[] | undefined;
  private readonly retentions: PerceiverConfig["retentions"];
  readonly suspicion: Suspicion | undefined;
  /** The tick on which it was made. */
  readonly since: number;

  constructor(
    private readonly context: PerceiverContext,
    readonly brain: Brain,
    config: PerceiverConfig,
  ) {
    this.since = context.ai.tick;
    this.pose = config.pose;
    this.team = config.team;
    this.senses = config.senses.length > 0 ? config.senses : undefined;
    this.retentions = config.retentions;
    this.suspicion = config.suspicion;
    this.memory = new Memory(this);
    this.eyes = context.sensors.createEyes(this, config.eyes);
    if (this.pose) context.targets.spoilt.admit(this.pose);
  }

  /** Where it is: at its pose, or else at its first sensor that has a valid one. */
  get position(): Vec | undefined {
    return (
      soundVec(this.pose, "position") ??
      this.sensors.map(({ ownPose }) => soundVec(ownPose, "position")).find((position) => position)
    );
  }

  get tickRate(): number {
    return this.context.ai.tickRate;
  }

  retention(sense: string): number {
    return (
      this.retentions?.get(sense) ?? this.context.ai.ticksIn(sense === "sight" || sense === "shared" ? 10_000 : 5000)
    );
  }

  scheduleFade(tick: number): void {
    this.context.sampler.scheduleFade(this, Math.max(tick, this.context.ai.tick + 1));
  }

  attitudeTo(id: string, team: string | undefined): Attitude {
    return this.attitudeById?.get(id) ?? (team !== undefined && team === this.team ? "friendly" : "hostile");
  }

  /** The keys of an observation that say whose side its target is on. */
  sideOf(id: string, team: string | undefined): Pick<Observation, "attitude" | "team"> {
    const attitude = this.attitudeTo(id, team);
    return team === undefined ? { attitude } : { attitude, team };
  }

  forget(id: string): void {
    this.memory.forget(id);
    this.suspicion?.meters.delete(id);
  }

  /** Takes in something that happens once. The next sample tells of it. */
  note(observation: Observation): void {
    this.memory.note(observation);
    this.suspicion?.jump(observation);
  }

  /** The entries of what it has in view, the nearest first. */
  inView(): MemoryEntry[] {
    const seen = this.memory.ongoing.filter(isInView).map((entry) => ({ ...this.seenOf(entry), entry }));
    return seen.sort(nearestFirst).map(({ entry }) => entry);
  }

  /** Brings memory up to date with what its sensors have seen, and then signals what has changed. */
  sample(hits: readonly SightHit[], tick: number): void {
    const { memory, senses, suspicion } = this;
    for (let index = 0; index < hits.length; index++) this.see(hits[index]!);
    if (senses) for (let index = 0; index < senses.length; index++) this.sampleSense(senses[index]!);
    if (memory.isQuiet(tick) && !suspicion?.meters.size) {
      if (suspicion) suspicion.updated = tick;
      this.primaryId = undefined;
      return this.brain.signal(lostSight);
    }

    const faded = memory.fade(tick);
    const changes = memory.settle();
    if (changes) {
      this.tell(lost, changes.replaced);
      this.tell(noticed, changes.noticed);
      this.tell(lost, changes.lost);
    }
    // What it has just been told of fades only now, so that the handlers could recall it.
    const fadedNow = memory.fade(tick);
    this.tell(forgotten, faded);
    this.tell(forgotten, fadedNow);
    // Each step reads memory anew, since a handler may have removed a sensor or forgotten a target.
    if (suspicion) this.suspect(suspicion, tick);
    this.tellSighting();
  }

  fade(tick: number): void {
    this.tell(forgotten, this.memory.fade(tick));
  }

  private suspect(suspicion: Suspicion, tick: number): void {
    const sensed = this.memory.all().filter((entry) => entry.count > 0 && isHostile(entry));
    const observations = sensed.map(({ observation }) => observation);
    for (const [trigger, suspect] of suspicion.update(observations, tick)) this.brain.signal(trigger, suspect);
  }

  private seenOf({ observation: { id, position } }: MemoryEntry): Seen {
    return { id, position: copy(position), distance: distance(this.position ?? position, position) };
  }

  private tellSighting(): void {
    const { ongoing } = this.memory;
    let all: Seen[] | undefined;
    let primary: Seen | undefined;
    let count = 0;
    let kept = false;
    for (let index = 0; index < ongoing.length; index++) {
      const entry = ongoing[index]!;
      if (!isInView(entry) || !isHostile(entry)) continue;
      const seen = this.seenOf(entry);
      if (all) all.push(seen);
      else all = [seen];
      if (kept) continue;
      kept = seen.id === this.primaryId && entry.count > 1;
      if (!kept && primary && nearestFirst(primary, seen) < 0) continue;
      primary = seen;
      count = entry.count;
    }
    this.primaryId = primary?.id;
    if (!primary || !all) return this.brain.signal(lostSight);
    if (all.length > 1) all.sort(nearestFirst);
    const { id, position, distance } = primary;
    this.brain.signal(sighted, { id, position: copy(position), distance, count, all });
  }

  private see({ id, sensor, position, strength, tick }: SightHit): void {
    // Since the scan, an earlier brain's turn may have taken the target or the sensor away.
    const target = this.context.targets.get(id);
    if (!target?.sensable || !this.hasSensor(sensor)) return;
    const { team } = target;
    const attitude = this.attitudeTo(id, team);
    const observation = { id, sense: "sight", position, strength, tick, attitude, team, velocity: undefined };
    if (this.memory.sustain(observation, sensor, target)) this.suspicion?.meters.delete(id);
  }

  private hasSensor(id: string): boolean {
    for (let index = 0; index < this.sensors.length; index++) if (this.sensors[index]!.id === id) return true;
    return false;
  }

  private sampleSense(sense: Sense): void {
    const { ai, targets } = this.context;
    const { brain } = this;
    // Its own ears come first, since they report a spoilt pose.
    const position = this.eyes.ear() ?? this.position;
    if (!position) return;
    const near = (range: number): Seen[] => {
      const found: TrackedTarget[] = [];
      targets.near(position, { reach: padded(range) }, found);
      const seen = found.map(({ id, at }) => ({ id, position: copy(at), distance: distance(position, at) }));
      return seen.filter(({ id, distance }) => id !== brain.id && distance <= padded(range)).sort(nearestFirst);
    };
    try {
      for (const given of sense.sample({ brain, position: copy(position), near }) ?? []) {
        if (targets.spoilt.excuses(given?.position)) continue;
        const stimulus = readStimulus(`Sense "${sense.name}": a stimulus`, given);
        const target = targets.get(stimulus.id);
        if (stimulus.id === brain.id || target?.sensable === false) continue;
        const observation = {
          ...stimulus,
          sense: sense.name,
          ...this.sideOf(stimulus.id, target?.team),
          tick: ai.tick,
        };
        this.memory.sustain(observation);
      }
    } catch (error) {
      ai.report(error);
    }
  }

  private tell(trigger: Trigger<Change>, observations: readonly Observation[]): void {
    for (let index = 0; index < observations.length; index++) {
      const { id, sense, position } = observations[index]!;
      this.brain.signal(trigger, { id, sense, position: copy(position) });
    }
  }
}
