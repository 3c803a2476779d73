import type { Brain, Runtime } from "@watchword/core";
import { copy, distance, type Vec } from "@watchword/space";
import { PointIndex } from "../grid/point-index.ts";
import type { Attitude, Observation } from "../memory/percept.ts";
import type { Occlusion } from "../occlusion.ts";
import type { Perceiver } from "../perceivers/perceiver.ts";
import type { Perceivers } from "../perceivers/perceivers.ts";
import { nearness, padded } from "../ranges.ts";
import type { Targets } from "../targets/targets.ts";
import { heard, type Heard } from "../triggers.ts";

/** What one brain knows of a target, as it is passed on. */
export type News = Pick<Observation, "id" | "position" | "velocity" | "strength" | "tick" | "team">;

/** Something that has happened since the last sense phase. */
export type PendingStimulus =
  /** This has taken effect already, and is listed only so that a recording holds it. */
  | { readonly type: "forget"; readonly brain: string; readonly id: string }
  | { readonly type: "noise"; readonly source: string; readonly at: Vec; readonly loudness: number }
  | ({ readonly type: "report"; readonly brain: string } & Pick<
      Observation,
      "id" | "sense" | "position" | "strength" | "direction"
    >)
  | { readonly type: "tell"; readonly from: string; readonly to: readonly string[]; readonly news: readonly News[] }
  | {
      readonly type: "call";
      readonly from: string;
      readonly team?: string;
      readonly at: Vec;
      readonly range: number;
      readonly news: readonly News[];
    };

/** A stimulus with its position in the queue, by which those that the grid finds are put back in order. */
type Ordered<Type> = PendingStimulus & { readonly type: Type; readonly order: number };

type Hearing = readonly [Brain, Heard];

const inQueueOrder = (a: { order: number }, b: { order: number }): number => a.order - b.order;

/** Noises, touches, damage and news. They wait for the next sense phase, which puts them in the brains' memories. */
export class StimulusQueue {
  pending: PendingStimulus[] = [];
  /** Tools that want to know of each noise. */
  readonly noiseListeners = new Set<(noise: PendingStimulus & { type: "noise" }) => void>();
  private readonly noises: PointIndex<Ordered<"noise">>;
  private readonly calls: PointIndex<Ordered<"call">>;

  constructor(
    private readonly ai: Pick<Runtime, "tick" | "loading">,
    private readonly targets: Pick<Targets, "up" | "get">,
    private readonly occlusion: Pick<Occlusion, "carry">,
    private readonly perceivers: Perceivers,
  ) {
    this.noises = new PointIndex(targets.up);
    this.calls = new PointIndex(targets.up);
  }

  /** Code that a load runs again must not make its noise again. */
  add(stimulus: PendingStimulus): void {
    if (!this.ai.loading) this.pending.push(stimulus);
  }

  deliver(): void {
    const { targets, perceivers } = this;
    const stimuli = this.pending.map((stimulus, order) => ({ ...stimulus, order }));
    this.pending = [];

    const noises = stimuli.filter(
      (noise): noise is Ordered<"noise"> => noise.type === "noise" && targets.get(noise.source)?.sensable !== false,
    );
    for (const listener of this.noiseListeners) noises.forEach(listener);
    const calls = stimuli.filter((call) => call.type === "call");
    const loudest = noises.reduce((most, { loudness }) => Math.max(most, loudness), 0);
    const widest = calls.reduce((most, { range }) => Math.max(most, range), 0);
    this.noises.reset(noises);
    this.calls.reset(calls);
    const hearings: Hearing[] = [];
    for (const perceiver of noises.length + calls.length > 0 ? perceivers.byBrain.values() : []) {
      if (perceiver.brain.status !== "running") continue;
      if (loudest > 0) this.hearNoises(perceiver, loudest, hearings);
      if (calls.length > 0) this.receiveCalls(perceiver, widest);
    }
    for (const stimulus of stimuli) {
      if (stimulus.type === "report") this.report(stimulus);
      if (stimulus.type === "tell")
        for (const id of stimulus.to) this.inform(perceivers.get(id), stimulus.from, stimulus.news);
    }
    // Only now, so that what one brain does about a noise cannot change what the next hears.
    for (const [brain, noise] of hearings) brain.signal(heard, noise);
  }

  private hearNoises(perceiver: Perceiver, loudest: number, hearings: Hearing[]): void {
    let audible: Map<Ordered<"noise">, number> | undefined;
    for (const sensor of perceiver.sensors) {
      const { hearingRange } = sensor;
      if (hearingRange === undefined) continue;
      const ear = sensor.ear();
      if (!ear) continue;
      const near: Ordered<"noise">[] = [];
      this.noises.near(ear, { reach: padded(hearingRange * loudest) }, near);
      for (const noise of near) {
        const away = distance(ear, noise.at);
        const open = hearingRange * noise.loudness || 0; // Zero times Infinity is no reach.
        if (noise.source === perceiver.brain.id || noise.loudness === 0 || away > padded(open)) continue;
        const share = away === 0 ? 1 : this.occlusion.carry(noise.at, ear);
        if (share === 0 || away > padded(open * share)) continue;
        (audible ??= new Map()).set(noise, Math.max(nearness(away, open * share), audible.get(noise) ?? 0));
      }
    }
    for (const [{ source, at, loudness }, strength] of [...(audible ?? [])].sort(([a], [b]) => inQueueOrder(a, b))) {
      const noise = { id: source, sense: "hearing", position: at, strength };
      const attitude = this.observe(perceiver, noise);
      hearings.push([perceiver.brain, { ...noise, position: copy(at), loudness, attitude }]);
    }
  }

  private receiveCalls(perceiver: Perceiver, widest: number): void {
    const { position } = perceiver;
    if (!position) return;
    const near: Ordered<"call">[] = [];
    this.calls.near(position, { reach: padded(widest) }, near);
    for (const { from, team, at, range, news } of near.sort(inQueueOrder)) {
      if (perceiver.attitudeTo(from, team) === "friendly" && distance(position, at) <= padded(range))
        this.inform(perceiver, from, news);
    }
  }

  private report({ brain, id, sense, position, strength, direction }: PendingStimulus & { type: "report" }): void {
    const perceiver = this.perceivers.get(brain);
    if (perceiver && id !== brain)
      this.observe(perceiver, { id, sense, position, strength, ...(direction && { direction }) });
  }

  /** News keeps its time, so it is no news to one who knows as much, and none at all once it would have been forgotten. */
  private inform(perceiver: Perceiver | undefined, from: string, news: readonly News[]): void {
    if (!perceiver || perceiver.brain.id === from) return;
    const oldest = this.ai.tick - perceiver.retention("shared");
    for (const item of news) {
      const known = perceiver.memory.newest(item.id)?.tick ?? -Infinity;
      if (item.id !== perceiver.brain.id && item.tick > Math.max(known, oldest))
        this.take(perceiver, { ...item, ...perceiver.sideOf(item.id, item.team), sense: "shared", from });
    }
  }

  /** Returns how the brain regards what it has observed. */
  private observe(perceiver: Perceiver, observation: Omit<Observation, "tick" | "attitude">): Attitude {
    const { ai, targets } = this;
    const { id } = observation;
    // A brain that is no target is known by its team all the same.
    const team = (targets.get(id) ?? this.perceivers.get(id))?.team;
    const side = perceiver.sideOf(id, team);
    this.take(perceiver, { ...observation, tick: ai.tick, ...side });
    return side.attitude;
  }

  private take(perceiver: Perceiver, observation: Observation): void {
    if (perceiver.brain.status === "running") perceiver.note(observation);
  }
}
