import { checkAmount, checkObject, checkOptions, refuse } from "@watchword/checks";
import { toMillis, type Duration, type Trigger } from "@watchword/core";
import { copy, type Vec } from "@watchword/space";
import { byId } from "../order.ts";
import { TOLERANCE } from "../ranges.ts";
import { alerted, calm, suspicious, type Suspect } from "../triggers.ts";
import type { Observation } from "./percept.ts";
import type { Trace } from "./trace.ts";

/**
 * The options of suspicion: how a meter from 0 to 1 rises and drains for each hostile target. It is the same at any
 * tick rate, within one sample.
 */
export interface SuspicionOptions {
  /** The time from 0 to 1 while a target is sensed with strength 1: close by, and fully lit. Default 1 second. */
  readonly rise?: Duration | undefined;
  /** How long after it was last sensed the draining starts. Default 2 seconds. */
  readonly pause?: Duration | undefined;
  /** The time from 1 to 0. Default 5 seconds. */
  readonly drain?: Duration | undefined;
  /** The threshold for `suspicious`. Default 0.3. */
  readonly suspicious?: number | undefined;
  /** The threshold for `alerted`. Default 1. */
  readonly alerted?: number | undefined;
  /** How far below a threshold it must drain before that can be crossed again. Default 0.15. */
  readonly hysteresis?: number | undefined;
  /**
   * By sense: what one event adds. Default: hearing 0.5 times its strength, touch 1, damage 1, all others 0. Touches
   * and custom events are scaled by their strength too. A noise's is its nearness.
   */
  readonly jumps?: { readonly [sense: string]: number } | undefined;
}

/** Suspicion of one target. */
export interface Meter {
  readonly id: string;
  value: number;
  /** 0 calm, 1 suspicious, 2 alerted. */
  level: number;
  /** Where and when it was last sensed. */
  position: Vec;
  tick: number;
}

export type SuspicionSignal = readonly [Trigger<Suspect>, Suspect];

export class Suspicion {
  readonly meters = new Map<string, Meter>();
  /** The tick up to which the meters have been brought. */
  updated: number;
  /** These three are in ticks, and need not be whole. */
  private readonly rise: number;
  private readonly pause: number;
  private readonly drain: number;
  private readonly thresholds: readonly [number, number];
  private readonly hysteresis: number;
  private readonly jumps: ReadonlyMap<string, number>;

  constructor(what: string, options: SuspicionOptions, tickRate: number, now: number) {
    checkOptions(what, options, ["rise", "pause", "drain", "suspicious", "alerted", "hysteresis", "jumps"]);
    const {
      rise = 1000,
      pause = 2000,
      drain = 5000,
      suspicious = 0.3,
      alerted = 1,
      hysteresis = 0.15,
      jumps = {},
    } = options;
    const ticks = (key: string, duration: Duration): number => (toMillis(duration, `${what}.${key}`) * tickRate) / 1000;
    this.rise = ticks("rise", rise);
    this.pause = ticks("pause", pause);
    this.drain = ticks("drain", drain);
    if (!(checkAmount(`${what}.alerted`, alerted) > 0 && alerted <= 1))
      refuse(`${what}.alerted`, alerted, "above 0 and at most 1");
    if (!(checkAmount(`${what}.suspicious`, suspicious) > 0 && suspicious <= alerted)) {
      refuse(`${what}.suspicious`, suspicious, `above 0 and at most alerted, ${alerted}`);
    }
    this.thresholds = [suspicious, alerted];
    this.hysteresis = checkAmount(`${what}.hysteresis`, hysteresis);
    const given = Object.entries(checkObject(`${what}.jumps`, jumps)).map(
      ([sense, jump]) => [sense, checkAmount(`${what}.jumps.${sense}`, jump)] as const,
    );
    this.jumps = new Map([["hearing", 0.5], ["touch", 1], ["damage", 1], ...given]);
    this.updated = now;
  }

  /** Returns the meters in the order of their ids. */
  inOrder(): Meter[] {
    return [...this.meters.values()].sort(byId);
  }

  /** Raises a meter for a single event, such as a noise. */
  jump(observation: Observation): void {
    const { sense, strength, attitude } = observation;
    const jump = (this.jumps.get(sense) ?? 0) * (sense === "damage" ? 1 : strength);
    if (jump > 0 && attitude === "hostile") this.raise(observation, jump, observation.tick);
  }

  /** Brings the meters up to `tick`, as if what is active in `traces` had been so since the last time. Those of one id come together. */
  update(traces: readonly Trace[], tick: number): readonly SuspicionSignal[] {
    const elapsed = tick - this.updated;
    let strongest: Trace | undefined;
    for (let index = 0; index < traces.length; index++) {
      const trace = traces[index]!;
      if (trace.isThreat && trace.strength > (strongest?.strength ?? 0)) strongest = trace;
      if (!strongest || traces[index + 1]?.id === trace.id) continue;
      this.raise(strongest, elapsed > 0 ? (strongest.strength * elapsed) / this.rise || 0 : 0, tick);
      strongest = undefined;
    }

    const signals: SuspicionSignal[] = [];
    for (const meter of this.inOrder()) {
      const tell = (trigger: Trigger<Suspect>): unknown =>
        signals.push([trigger, { id: meter.id, position: copy(meter.position), value: meter.value }]);
      // Rises are judged before the draining, so that a jump between two samples is never missed.
      while (meter.level < 2 && meter.value >= this.thresholds[meter.level]! - TOLERANCE)
        tell(meter.level++ === 0 ? suspicious : alerted);
      const draining = tick - Math.max(this.updated, meter.tick + this.pause);
      if (draining > 0) meter.value = Math.max(0, meter.value - draining / this.drain);
      while (
        meter.level > 0 &&
        (meter.value < this.thresholds[meter.level - 1]! - this.hysteresis - TOLERANCE || meter.value === 0)
      ) {
        if (--meter.level === 0) tell(calm);
      }
      if (meter.value === 0) this.meters.delete(meter.id);
    }
    this.updated = tick;
    return signals;
  }

  private raise({ id, position }: Observation, amount: number, tick: number): void {
    const { value = 0, level = 0 } = this.meters.get(id) ?? {};
    this.meters.set(id, { id, value: Math.min(1, value + amount), level, position, tick });
  }
}
