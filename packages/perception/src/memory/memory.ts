import { byText, countWhile } from "../order.ts";
import type { Change } from "../triggers.ts";
import type { Observation } from "./percept.ts";
import { NONE, Trace } from "./trace.ts";

/** What memory needs to know of time. */
export interface MemoryClock {
  readonly tickRate: number;
  /** For how many ticks a sense is remembered. */
  retention(sense: string): number;
  /** Asks for `fade` to be called on a tick, or on the next if that has come. */
  scheduleFade(tick: number): void;
}

/** What a sample has to tell. */
export interface Changes {
  /** Lost, though another target of the same id has been noticed in their place. */
  readonly replaced: Change[];
  readonly noticed: Change[];
  readonly lost: Change[];
}

/** What nearly every trace of sight has for its sensors. */
const OWN_EYES = [""];

export const inOrder = (a: Change, b: Change): number => byText(a.id, b.id) || byText(a.sense, b.sense);
const rank = ({ count, sense }: Trace): number => (count > 0 ? 2 : 0) + (sense === "sight" ? 1 : 0);
/** Of two traces of one target, the newer first; then what is active, and then sight. */
const newestFirst = (a: Trace, b: Trace): number => b.tick - a.tick || rank(b) - rank(a) || byText(a.sense, b.sense);

/** All that one brain has sensed and not yet forgotten. */
export class Memory {
  /** In the order of their ids, and then of their senses. Most brains know so few that a list beats a map. */
  traces: readonly Trace[] = NONE;
  /** The first of those that are live, which are linked by `next`. */
  ongoing: Trace | undefined = undefined;
  private changes: Changes | undefined = undefined;
  /** No trace fades before this tick. */
  private nextFade: number | undefined = undefined;

  constructor(private readonly clock: MemoryClock) {}

  find(id: string, sense: string): Trace | undefined {
    // What a sample asks for is nearly always ongoing, and few are.
    for (let trace = this.ongoing, tries = 4; trace && tries > 0; trace = trace.next, tries--)
      if (trace.id === id && trace.sense === sense) return trace;
    const trace = this.traces[this.indexOf(id, sense)];
    return trace?.id === id && trace.sense === sense ? trace : undefined;
  }

  newest(id: string): Trace | undefined {
    const { traces } = this;
    let newest: Trace | undefined;
    for (let at = this.indexOf(id, ""); traces[at]?.id === id; at++)
      if (!newest || newestFirst(traces[at]!, newest) < 0) newest = traces[at];
    return newest;
  }

  ids(): string[] {
    return [...new Set(this.traces.map(({ id }) => id))];
  }

  sees(id: string): boolean {
    return (this.find(id, "sight")?.count ?? 0) > 0;
  }

  /** Takes in something that happens once, such as a noise. A repeat only renews it. */
  note(observation: Observation): void {
    const trace = this.traceOf(observation);
    trace.take(observation);
    if (trace.count === 0) this.expectFade(trace);
  }

  /** Takes in, and keeps, what a sustained sense has in this sample. Returns whether the id has a new target behind it. */
  sustain(observation: Observation, sensor?: string, target?: Trace["target"]): boolean {
    const trace = this.traceOf(observation);
    const successor = trace.target !== target && trace.target?.isRemoved === true;
    trace.target = target;
    if (trace.renewed) {
      trace.strength = Math.max(trace.strength, observation.strength);
      if (sensor !== undefined) trace.sensors = [...trace.sensors, sensor];
      return successor;
    }
    const known = trace.count > 0 || trace.lost;
    const unbroken = trace.count > 0 && !successor;
    if (known && successor) this.changed().replaced.push({ ...trace });
    if (!trace.isLive) this.markLive(trace);
    if (unbroken) {
      trace.extend(observation);
      trace.attitude = observation.attitude;
      trace.team = observation.team;
    } else {
      trace.take(observation);
      trace.count = 1;
    }
    trace.noticed = !known || successor;
    trace.lost = false;
    trace.renewed = true;
    trace.sensors = sensor === undefined ? NONE : sensor ? [sensor] : OWN_EYES;
    return successor;
  }

  /** Ends a sample: what it has not renewed is lost. Gives what has changed, if anything has. */
  settle(): Changes | undefined {
    let trace = this.ongoing;
    for (this.ongoing = undefined; trace;) {
      const { next } = trace;
      if (trace.count > 0 && !trace.renewed) this.lose(trace);
      if (trace.noticed) this.changed().noticed.push(trace);
      if (trace.lost) {
        this.changed().lost.push(trace);
        trace.target = undefined;
      }
      trace.noticed = trace.lost = trace.renewed = false;
      if (trace.count > 0) this.markLive(trace);
      trace = next;
    }
    const { changes } = this;
    this.changes = undefined;
    return changes;
  }

  /** A sensor no longer counts. What it alone saw stops being active now, and the next sample tells of it. */
  dropSensor(sensor: string): void {
    for (let trace = this.ongoing; trace; trace = trace.next) {
      if (!trace.sensors.includes(sensor)) continue;
      trace.sensors = trace.sensors.filter((other) => other !== sensor);
      if (trace.sensors.length === 0) this.lose(trace);
    }
  }

  /** Forgets what is due, and gives it. What has something to tell stays until a sample has told it. */
  fade(tick: number): readonly Trace[] {
    return this.nextFade !== undefined && this.nextFade <= tick ? this.expire(tick) : NONE;
  }

  forget(id: string): void {
    this.keep(this.traces.filter((trace) => trace.id !== id));
  }

  load(traces: Trace[]): void {
    this.keep(traces.sort(inOrder));
  }

  private expire(tick: number): readonly Trace[] {
    const stays = (trace: Trace): boolean => trace.isLive || this.endOf(trace) > tick;
    const faded = this.traces.filter((trace) => !stays(trace));
    this.keep(this.traces.filter(stays));
    return faded;
  }

  private keep(traces: readonly Trace[]): void {
    this.traces = traces.length > 0 ? traces : NONE;
    this.ongoing = this.nextFade = undefined;
    for (const trace of traces) {
      if (trace.isLive) this.markLive(trace);
      if (trace.count === 0) this.expectFade(trace);
    }
  }

  /** Where in `traces` such a one is, or would go. */
  private indexOf(id: string, sense: string): number {
    return countWhile(this.traces, (trace) => (trace.id === id ? trace.sense < sense : trace.id < id));
  }

  private traceOf(observation: Observation): Trace {
    return this.find(observation.id, observation.sense) ?? this.create(observation);
  }

  private create(observation: Observation): Trace {
    const trace = new Trace(observation, this.clock.tickRate);
    // Most lists hold one, and a list that has grown keeps room for many more.
    if (this.traces.length === 0) this.traces = [trace];
    else (this.traces as Trace[]).splice(this.indexOf(trace.id, trace.sense), 0, trace);
    this.markLive(trace);
    return trace;
  }

  private markLive(trace: Trace): void {
    trace.next = this.ongoing;
    this.ongoing = trace;
  }

  private changed(): Changes {
    return (this.changes ??= { replaced: [], noticed: [], lost: [] });
  }

  private lose(trace: Trace): void {
    trace.count = 0;
    trace.sensors = NONE;
    trace.lost = true;
    this.expectFade(trace);
  }

  private endOf({ tick, sense }: Trace): number {
    return tick + this.clock.retention(sense);
  }

  private expectFade(trace: Trace): void {
    const end = this.endOf(trace);
    if (end >= (this.nextFade ?? Infinity)) return;
    this.nextFade = end;
    this.clock.scheduleFade(end);
  }
}
