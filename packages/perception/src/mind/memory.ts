import { isVec } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { byText } from "../scene.ts";
import type { Impression, Trace } from "./percept.ts";

/** What memory needs of the world. */
export interface Calendar {
  readonly tickRate: number;
  /** For how many ticks a sense is remembered. */
  span(sense: string): number;
  /** Asks for `fade` to be called on a tick, or on the next if that has come. */
  remind(tick: number): void;
}

/** What a sample has to tell, each list in a fixed order. */
export interface Changes {
  /** Lost, though another target of the same id has been noticed in their place. */
  readonly replaced: Impression[];
  readonly noticed: Impression[];
  readonly lost: Impression[];
}

const NONE: readonly never[] = [];
const inOrder = (a: Impression, b: Impression): number => byText(a.id, b.id) || byText(a.sense, b.sense);
const isLive = ({ count, noticed, lost }: Trace): boolean => count > 0 || noticed || lost;

/** Of two traces of one target, the newer first; then what is active, and then sight. */
function newestFirst(a: Trace, b: Trace): number {
  const [first, second] = [a.impression, b.impression];
  const rank = ({ count, impression }: Trace): number => (count > 0 ? 2 : 0) + (impression.sense === "sight" ? 1 : 0);
  return second.tick - first.tick || rank(b) - rank(a) || byText(first.sense, second.sense);
}

function velocityBetween(before: Impression, after: Impression, tickRate: number): Vec | undefined {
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
  /** The traces that a sample must look at: those that are active, or have something to tell. */
  live: readonly Trace[] = NONE;
  /** In the order of their ids, and then of their senses. Most brains know so few that a list beats a map. */
  private traces: Trace[] = [];
  private changes: Changes | undefined = undefined;
  /** No trace fades before this tick. */
  private nextFade: number | undefined = undefined;

  constructor(private readonly calendar: Calendar) {}

  find(id: string, sense: string): Trace | undefined {
    // What a sample asks for is nearly always live, and few are.
    const few = this.live.length <= 4 ? this.live : NONE;
    for (let index = 0; index < few.length; index++) {
      const trace = few[index]!;
      if (trace.impression.id === id && trace.impression.sense === sense) return trace;
    }
    const trace = this.traces[this.placeOf(id, sense)];
    return trace?.impression.id === id && trace.impression.sense === sense ? trace : undefined;
  }

  newest(id: string): Trace | undefined {
    let newest: Trace | undefined;
    for (let at = this.placeOf(id, ""); this.traces[at]?.impression.id === id; at++)
      if (!newest || newestFirst(this.traces[at]!, newest) < 0) newest = this.traces[at];
    return newest;
  }

  ids(): string[] {
    return [...new Set(this.traces.map(({ impression }) => impression.id))];
  }

  /** In a fixed order. */
  all(): readonly Trace[] {
    return this.traces;
  }

  sees(id: string): boolean {
    return (this.find(id, "sight")?.count ?? 0) > 0;
  }

  /** Takes in something that happens once, such as a noise. A repeat only renews it. */
  note(impression: Impression): void {
    const trace = this.find(impression.id, impression.sense) ?? this.create(impression);
    trace.impression = impression;
    if (trace.count === 0) this.expectFade(trace);
  }

  /** Takes in, and keeps, what a sustained sense has in this sample. Returns whether the id has a new target behind it. */
  sustain(impression: Impression, sensor?: string, body?: Trace["body"]): boolean {
    const trace = this.find(impression.id, impression.sense) ?? this.create(impression);
    const successor = trace.body !== body && trace.body?.removed === true;
    trace.body = body;
    if (trace.renewed) {
      if (impression.strength > trace.impression.strength)
        trace.impression = { ...trace.impression, strength: impression.strength };
      if (sensor !== undefined) trace.sensors = [...trace.sensors, sensor];
      return successor;
    }
    const known = trace.count > 0 || trace.lost;
    const unbroken = trace.count > 0 && !successor;
    if (known && successor) this.changed().replaced.push(trace.impression);
    if (unbroken) impression.velocity = velocityBetween(trace.impression, impression, this.calendar.tickRate);
    if (!isLive(trace)) this.enliven(trace);
    trace.impression = impression;
    trace.count = unbroken ? trace.count + 1 : 1;
    trace.noticed = !known || successor;
    trace.lost = false;
    trace.renewed = true;
    if (sensor === undefined) trace.sensors = NONE;
    else if (trace.sensors.length !== 1 || trace.sensors[0] !== sensor) trace.sensors = [sensor];
    return successor;
  }

  /** Ends a sample: what it has not renewed is lost. Gives what has changed, if anything has. */
  settle(): Changes | undefined {
    const { live } = this;
    for (let index = 0; index < live.length; index++) {
      const trace = live[index]!;
      if (trace.count > 0 && !trace.renewed) this.lose(trace);
      if (trace.noticed) this.changed().noticed.push(trace.impression);
      if (trace.lost) {
        this.changed().lost.push(trace.impression);
        trace.body = undefined;
      }
      trace.noticed = trace.lost = trace.renewed = false;
    }
    const { changes } = this;
    if (!changes) return undefined;
    this.changes = undefined;
    this.keepLive(isLive);
    for (const list of [changes.replaced, changes.noticed, changes.lost]) if (list.length > 1) list.sort(inOrder);
    return changes;
  }

  /** A sensor no longer counts. What it alone saw stops being active now, and the next sample tells of it. */
  blind(sensor: string): void {
    for (const trace of this.live) {
      if (!trace.sensors.includes(sensor)) continue;
      trace.sensors = trace.sensors.filter((other) => other !== sensor);
      if (trace.sensors.length === 0) this.lose(trace);
    }
  }

  /** Whether a sample in which nothing is sensed would change nothing. */
  isQuiet(tick: number): boolean {
    return this.live === NONE && !this.isFading(tick);
  }

  /** Forgets what is due, and gives it. What has something to tell stays until a sample has told it. */
  fade(tick: number): readonly Impression[] {
    if (!this.isFading(tick)) return NONE;
    const faded: Impression[] = [];
    const kept: Trace[] = [];
    this.nextFade = undefined;
    for (const trace of this.traces) {
      if (!isLive(trace) && this.endOf(trace) <= tick) faded.push(trace.impression);
      else kept.push(trace);
    }
    for (const trace of kept) if (trace.count === 0) this.expectFade(trace);
    this.traces = kept;
    return faded;
  }

  forget(id: string): void {
    const isOther = ({ impression }: Trace): boolean => impression.id !== id;
    this.traces = this.traces.filter(isOther);
    this.keepLive(isOther);
  }

  load(traces: readonly Trace[]): void {
    this.live = this.traces = traces.toSorted((a, b) => inOrder(a.impression, b.impression));
    this.keepLive(isLive);
    this.nextFade = undefined;
    for (const trace of traces) if (trace.count === 0) this.expectFade(trace);
  }

  private isFading(tick: number): boolean {
    return this.nextFade !== undefined && this.nextFade <= tick;
  }

  /** Where in `traces` such a one is, or would go. */
  private placeOf(id: string, sense: string): number {
    let low = 0;
    for (let high = this.traces.length; low < high;) {
      const middle = (low + high) >> 1;
      const { impression } = this.traces[middle]!;
      if (impression.id === id ? impression.sense < sense : impression.id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private create(impression: Impression): Trace {
    const trace = { impression, count: 0, sensors: NONE, noticed: true, lost: false, renewed: false, body: undefined };
    this.traces.splice(this.placeOf(impression.id, impression.sense), 0, trace);
    this.enliven(trace);
    return trace;
  }

  private enliven(trace: Trace): void {
    if (this.live === NONE) this.live = [trace];
    else (this.live as Trace[]).push(trace);
  }

  private keepLive(test: (trace: Trace) => boolean): void {
    const live = this.live.filter(test);
    this.live = live.length > 0 ? live : NONE;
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

  private endOf({ impression }: Trace): number {
    return impression.tick + this.calendar.span(impression.sense);
  }

  private expectFade(trace: Trace): void {
    const end = this.endOf(trace);
    if (end >= (this.nextFade ?? Infinity)) return;
    this.nextFade = end;
    this.calendar.remind(end);
  }
}
