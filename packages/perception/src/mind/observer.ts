import { soundVec, spoiltPosesIn } from "@watchword/checks";
import type { Brain, Trigger } from "@watchword/core";
import { copy, distance, type Pose, type Vec } from "@watchword/space";
import type { Glimpse, Survey } from "../loop/survey.ts";
import { byText, TOLERANCE, type Scene } from "../scene.ts";
import type { Device } from "../sensors/sensor.ts";
import { createEyes } from "../sensors/sensors.ts";
import type { Body } from "../sensors/targets.ts";
import { forgotten, lost, lostSight, noticed, sighted, type Change, type Seen } from "../triggers.ts";
import { readStimulus, type Sense } from "./custom-sense.ts";
import { Memory, type Calendar } from "./memory.ts";
import type { Attitude, Impression, Trace } from "./percept.ts";
import type { Suspicion } from "./suspicion.ts";

/** What a brain's senses are made from, checked. */
export interface Traits {
  readonly pose: Pose | undefined;
  readonly team: string | undefined;
  readonly senses: readonly Sense[];
  /** For how many ticks each sense is remembered, where that is not the default. */
  readonly spans: ReadonlyMap<string, number> | undefined;
  readonly suspicion: Suspicion | undefined;
}

const isHostile = ({ impression }: Trace): boolean => impression.attitude === "hostile";
const isInView = ({ count, impression }: Trace): boolean => count > 0 && impression.sense === "sight";
const nearestFirst = (a: Seen, b: Seen): number => a.distance - b.distance || byText(a.id, b.id);

/** One brain's part in perception: its sensors, its memory, and the signals that come of them. */
export class Observer implements Calendar {
  /** Which tick of the interval is its own. */
  slot = 0;
  /** In the order of their ids. The list is replaced, never changed. */
  devices: readonly Device[] = [];
  readonly eyes: Device;
  /** The ids of the sensors that were made for it. */
  made: Set<string> | undefined = undefined;
  readonly memory: Memory;
  /** The game's overrides, by target. */
  attitudes: Map<string, Attitude> | undefined = undefined;
  /** What it has seen in this tick, between its look round and its sample. */
  glimpses: readonly Glimpse[] | undefined = undefined;
  primary: string | undefined = undefined;
  /** The look round that it has begun, while it waits for more rays. */
  survey: Survey | undefined = undefined;
  readonly pose: Pose | undefined;
  readonly team: string | undefined;
  private readonly senses: readonly Sense[] | undefined;
  private readonly spans: Traits["spans"];
  readonly suspicion: Suspicion | undefined;
  /** The tick on which it was made. */
  readonly since: number;

  constructor(
    private readonly scene: Scene,
    readonly brain: Brain,
    traits: Traits,
    own: { readonly sight?: unknown; readonly hearing?: unknown },
  ) {
    this.since = scene.ai.tick;
    this.pose = traits.pose;
    this.team = traits.team;
    this.senses = traits.senses.length > 0 ? traits.senses : undefined;
    this.spans = traits.spans;
    this.suspicion = traits.suspicion;
    this.memory = new Memory(this);
    this.eyes = createEyes(scene, this, own.sight, own.hearing);
    if (this.pose) spoiltPosesIn(scene.ai).admit(this.pose);
  }

  /** Where it is: at its pose, or else at its first sensor that has a good one. */
  get position(): Vec | undefined {
    return (
      soundVec(this.pose, "position") ??
      this.devices.map(({ ownPose }) => soundVec(ownPose, "position")).find((position) => position)
    );
  }

  get tickRate(): number {
    return this.scene.ai.tickRate;
  }

  span(sense: string): number {
    return this.spans?.get(sense) ?? this.scene.ai.ticksIn(sense === "sight" || sense === "shared" ? 10_000 : 5000);
  }

  remind(tick: number): void {
    this.scene.remind(this, Math.max(tick, this.scene.ai.tick + 1));
  }

  attitudeTo(id: string, team: string | undefined): Attitude {
    return this.attitudes?.get(id) ?? (team !== undefined && team === this.team ? "friendly" : "hostile");
  }

  /** The keys of an impression that say whose side its target is on. */
  judge(id: string, team: string | undefined): Pick<Impression, "attitude" | "team"> {
    const attitude = this.attitudeTo(id, team);
    return team === undefined ? { attitude } : { attitude, team };
  }

  forget(id: string): void {
    this.memory.forget(id);
    this.suspicion?.meters.delete(id);
  }

  /** Takes in something that happens once. The next sample tells of it. */
  note(impression: Impression): void {
    this.memory.note(impression);
    this.suspicion?.jump(impression);
  }

  /** The traces of what it has in view, the nearest first. */
  inView(): Trace[] {
    const seen = this.memory.live.filter(isInView).map((trace) => ({ ...this.seenOf(trace), trace }));
    return seen.sort(nearestFirst).map(({ trace }) => trace);
  }

  /** Brings memory up to date with what its sensors have glimpsed, and then signals what has changed. */
  sample(glimpses: readonly Glimpse[], tick: number): void {
    const { memory, senses, suspicion } = this;
    for (let index = 0; index < glimpses.length; index++) this.see(glimpses[index]!);
    if (senses) for (let index = 0; index < senses.length; index++) this.consult(senses[index]!);
    if (memory.isQuiet(tick) && !suspicion?.meters.size) {
      if (suspicion) suspicion.updated = tick;
      this.primary = undefined;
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
    const sensed = this.memory.all().filter((trace) => trace.count > 0 && isHostile(trace));
    const impressions = sensed.map(({ impression }) => impression);
    for (const [trigger, suspect] of suspicion.update(impressions, tick)) this.brain.signal(trigger, suspect);
  }

  private seenOf({ impression: { id, position } }: Trace): Seen {
    return { id, position: copy(position), distance: distance(this.position ?? position, position) };
  }

  private tellSighting(): void {
    const { live } = this.memory;
    let all: Seen[] | undefined;
    let primary: Seen | undefined;
    let count = 0;
    let kept = false;
    for (let index = 0; index < live.length; index++) {
      const trace = live[index]!;
      if (!isInView(trace) || !isHostile(trace)) continue;
      const seen = this.seenOf(trace);
      if (all) all.push(seen);
      else all = [seen];
      if (kept) continue;
      kept = seen.id === this.primary && trace.count > 1;
      if (!kept && primary && nearestFirst(primary, seen) < 0) continue;
      primary = seen;
      count = trace.count;
    }
    this.primary = primary?.id;
    if (!primary || !all) return this.brain.signal(lostSight);
    if (all.length > 1) all.sort(nearestFirst);
    const { id, position, distance } = primary;
    this.brain.signal(sighted, { id, position: copy(position), distance, count, all });
  }

  private see({ id, sensor, position, strength, tick }: Glimpse): void {
    // Since the glimpse, an earlier brain's turn may have taken the target or the sensor away.
    const body = this.scene.targets.get(id);
    if (!body?.sensable || !this.hasSensor(sensor)) return;
    const { team } = body;
    const attitude = this.attitudeTo(id, team);
    const impression = { id, sense: "sight", position, strength, tick, attitude, team, velocity: undefined };
    if (this.memory.sustain(impression, sensor, body)) this.suspicion?.meters.delete(id);
  }

  private hasSensor(id: string): boolean {
    for (let index = 0; index < this.devices.length; index++) if (this.devices[index]!.id === id) return true;
    return false;
  }

  private consult(sense: Sense): void {
    const { ai, targets } = this.scene;
    const { brain } = this;
    // Its own ears come first, since they report a spoilt pose.
    const position = this.eyes.ear() ?? this.position;
    if (!position) return;
    const near = (range: number): Seen[] => {
      const found: Body[] = [];
      targets.near(position, { reach: range * (1 + TOLERANCE) }, found);
      const seen = found.map(({ id, at }) => ({ id, position: copy(at), distance: distance(position, at) }));
      return seen
        .filter(({ id, distance }) => id !== brain.id && distance <= range * (1 + TOLERANCE))
        .sort(nearestFirst);
    };
    try {
      for (const given of sense.sample({ brain, position: copy(position), near }) ?? []) {
        if (spoiltPosesIn(ai).excuses(given?.position)) continue;
        const stimulus = readStimulus(`Sense "${sense.name}": a stimulus`, given);
        const body = targets.get(stimulus.id);
        if (stimulus.id === brain.id || body?.sensable === false) continue;
        const impression = {
          ...stimulus,
          sense: sense.name,
          ...this.judge(stimulus.id, body?.team),
          tick: ai.tick,
        };
        this.memory.sustain(impression);
      }
    } catch (error) {
      ai.report(error);
    }
  }

  private tell(trigger: Trigger<Change>, impressions: readonly Impression[]): void {
    for (let index = 0; index < impressions.length; index++) {
      const { id, sense, position } = impressions[index]!;
      this.brain.signal(trigger, { id, sense, position: copy(position) });
    }
  }
}
