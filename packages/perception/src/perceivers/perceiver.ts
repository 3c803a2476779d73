import { soundVec } from "@watchword/checks";
import type { Brain, Runtime, Trigger } from "@watchword/core";
import { copy, distance, type Pose, type Vec } from "@watchword/space";
import type { Member } from "../loop/sample-schedule.ts";
import { Seat } from "../loop/seat.ts";
import { RESTING, STEADY, STOPPED } from "../loop/shift.ts";
import { inOrder, Memory, type MemoryClock } from "../memory/memory.ts";
import type { Attitude, Observation } from "../memory/percept.ts";
import type { Suspicion } from "../memory/suspicion.ts";
import { NONE, type Trace } from "../memory/trace.ts";
import { nearestFirst } from "../order.ts";
import { padded } from "../ranges.ts";
import type { UncheckedSensorConfig } from "../sensors/sensor-config.ts";
import type { SensorOwner, TrackedSensor } from "../sensors/tracked-sensor.ts";
import type { Glimpse, PartialScan } from "../sight/scanner.ts";
import type { Targets, TrackedTarget } from "../targets/targets.ts";
import { forgotten, lost, lostSight, noticed, sighted, type Change, type Seen, type Sighting } from "../triggers.ts";
import { readStimulus, type Sense } from "./custom-sense.ts";

/** What a perceiver needs of the rest of perception. */
export interface PerceiverContext {
  readonly ai: Pick<Runtime, "tick" | "tickRate" | "ticksIn" | "report">;
  readonly targets: Pick<Targets, "get" | "near" | "spoilt">;
  readonly sensors: { createEyes(owner: SensorOwner, options: UncheckedSensorConfig): TrackedSensor };
  readonly sampler: {
    readonly schedule: { outdate(perceiver: Perceiver): void };
    scheduleFade(perceiver: Perceiver, tick: number): void;
  };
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

const isInView = ({ count, sense }: Trace): boolean => count > 0 && sense === "sight";
const isHostileInView = (trace: Trace): boolean => trace.isThreat && trace.sense === "sight";

/** One brain's part in perception: its sensors, its memory, and the signals that come of them. */
export class Perceiver extends Seat implements MemoryClock, SensorOwner, Member {
  /** In the order of their ids. The list is replaced, never changed. */
  sensors: readonly TrackedSensor[] = NONE;
  readonly eyes: TrackedSensor;
  /** The ids of the sensors that were made for it. */
  made: Set<string> | undefined = undefined;
  readonly memory: Memory;
  /** The game's overrides, by target. */
  attitudeById: Map<string, Attitude> | undefined = undefined;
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
  /** The last tick on which its sensors changed. */
  private sensorsSince = 0;

  constructor(
    private readonly context: PerceiverContext,
    brain: Brain,
    config: PerceiverConfig,
  ) {
    super(brain);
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

  remount(sensors?: readonly TrackedSensor[]): void {
    this.wake();
    this.sensorsSince = this.context.ai.tick;
    if (!sensors) return this.shift?.reread(this.index);
    this.sensors = sensors;
    this.context.sampler.schedule.outdate(this);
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
    this.wake();
    this.memory.forget(id);
    this.suspicion?.meters.delete(id);
  }

  /** Takes in something that happens once. The next sample tells of it. */
  note(observation: Observation): void {
    this.wake();
    this.memory.note(observation);
    this.suspicion?.jump(observation);
  }

  /** What it has in view, the nearest first. */
  inView(): Trace[] {
    const seen = this.memory.traces.filter(isInView).map((trace) => ({ ...this.seenOf(trace), trace }));
    return seen.sort(nearestFirst).map(({ trace }) => trace);
  }

  /** Samples if it is `due` and does not wait for rays. Otherwise it only forgets. */
  takeTurn(due: boolean, glimpses: Glimpse | undefined, tick: number): void {
    if (this.state === STOPPED) return;
    if (due && !this.partialScan) this.sample(glimpses, tick);
    else this.tell(forgotten, this.memory.fade(tick));
  }

  /** Brings memory up to date with what its sensors have seen, and then signals what has changed. */
  private sample(glimpses: Glimpse | undefined, tick: number): void {
    const { memory, senses, suspicion } = this;
    // A handler that changes its senses wakes it again.
    this.become(STEADY);
    for (let glimpse = glimpses; glimpse; glimpse = glimpse.next) this.see(glimpse);
    if (senses) for (const sense of senses) this.sampleSense(sense);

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
    const { ongoing } = memory;
    const primary = this.findPrimary(ongoing);
    if (senses || (suspicion && (primary || suspicion.meters.size > 0))) this.wake();
    this.shift!.inView[this.index] = ongoing;
    this.primaryId = primary?.id;
    this.tellSighting(ongoing);
  }

  /** Sends the last signal of a sample. */
  tellSighting(ongoing: Trace | undefined): void {
    const trigger = this.primaryId === undefined ? lostSight : sighted;
    if (this.heeds(trigger)) {
      if (trigger === sighted) this.brain.signal(sighted, this.sighting(ongoing));
      else this.brain.signal(lostSight);
    }
    if (this.state === STEADY && !this.heeds(trigger)) this.become(RESTING);
  }

  private suspect(suspicion: Suspicion, tick: number): void {
    const { ongoing, traces } = this.memory;
    if (!ongoing && suspicion.meters.size === 0) suspicion.updated = tick;
    else for (const [trigger, suspect] of suspicion.update(traces, tick)) this.brain.signal(trigger, suspect);
  }

  private seenOf({ id, position }: Trace): Seen {
    return { id, position: copy(position), distance: distance(this.position ?? position, position) };
  }

  /** The hostile in view that it had in the last sample, or else the nearest. */
  private findPrimary(ongoing: Trace | undefined): Trace | undefined {
    for (let trace = ongoing; trace; trace = trace.next)
      if (trace.id === this.primaryId && trace.count > 1 && isHostileInView(trace)) return trace;
    let nearest: Trace | undefined;
    for (let trace = ongoing; trace; trace = trace.next)
      if (isHostileInView(trace) && (!nearest || nearestFirst(this.seenOf(trace), this.seenOf(nearest)) < 0))
        nearest = trace;
    return nearest;
  }

  private sighting(ongoing: Trace | undefined): Sighting {
    let all: Seen[] | undefined;
    let primary!: Trace;
    let distance = 0;
    for (let trace = ongoing; trace; trace = trace.next) {
      if (!isHostileInView(trace)) continue;
      const seen = this.seenOf(trace);
      if (all) all.push(seen);
      else all = [seen];
      if (trace.id !== this.primaryId) continue;
      primary = trace;
      distance = seen.distance;
    }
    const { id, position, count } = primary;
    return { id, position: copy(position), distance, count, all: all!.length > 1 ? all!.sort(nearestFirst) : all! };
  }

  private see(glimpse: Glimpse): void {
    const { id, sensor } = glimpse;
    // Since the scan, an earlier brain's turn may have taken the target or the sensor away.
    const target = glimpse.target?.isRemoved === false ? glimpse.target : this.context.targets.get(id);
    if (!target?.sensable || !(glimpse.tick > this.sensorsSince || this.hasSensor(sensor))) return;
    glimpse.team = target.team;
    glimpse.attitude = this.attitudeTo(id, target.team);
    if (this.memory.sustain(glimpse, sensor, target)) this.suspicion?.meters.delete(id);
  }

  private hasSensor(id: string): boolean {
    return this.sensors.some((sensor) => sensor.id === id);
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

  private tell(trigger: Trigger<Change>, changes: readonly Change[]): void {
    // With nothing heard there is no turn, and so nothing that could make it listen for the next.
    if (changes.length === 0 || !this.heeds(trigger)) return;
    for (const { id, sense, position } of changes.toSorted(inOrder))
      this.brain.signal(trigger, { id, sense, position: copy(position) });
  }
}
