import { distance, type Vec } from "@watchword/space";
import type { Observer } from "../mind/observer.ts";
import type { Impression } from "../mind/percept.ts";
import { nearness, observerOf, TOLERANCE, type Scene } from "../scene.ts";
import { PointIndex } from "./point-index.ts";

/** What one brain knows of a target, as it is passed on. */
export type News = Pick<Impression, "id" | "position" | "velocity" | "strength" | "tick" | "team">;

/** Something that has happened since the last sense phase. */
export type Happening =
  /** This has taken effect already, and is listed only so that a recording holds it. */
  | { readonly type: "forget"; readonly brain: string; readonly id: string }
  | { readonly type: "noise"; readonly source: string; readonly at: Vec; readonly loudness: number }
  | ({ readonly type: "report"; readonly brain: string } & Pick<
      Impression,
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

type Broadcast = Happening & { readonly type: "noise" | "call"; readonly order: number };

/** Noises, touches, damage and news. They wait for the next sense phase, which puts them in the brains' memories. */
export class Stimuli {
  pending: Happening[] = [];
  /** Tools that want to know of each noise. */
  readonly watchers = new Set<(noise: Happening & { type: "noise" }) => void>();
  private readonly noises: PointIndex<Broadcast & { type: "noise" }>;
  private readonly calls: PointIndex<Broadcast & { type: "call" }>;

  constructor(private readonly scene: Scene) {
    this.noises = new PointIndex(scene.up);
    this.calls = new PointIndex(scene.up);
  }

  /** Code that a load runs again must not make its noise again. */
  add(happening: Happening): void {
    if (!this.scene.ai.loading) this.pending.push(happening);
  }

  deliver(): void {
    const { scene } = this;
    const happenings = this.pending.map((happening, order) => ({ ...happening, order }));
    this.pending = [];

    const noises = happenings
      .filter((noise) => noise.type === "noise")
      .filter(({ source }) => scene.targets.get(source)?.sensable !== false);
    for (const watcher of this.watchers) noises.forEach(watcher);
    const calls = happenings.filter((call) => call.type === "call");
    const loudest = noises.reduce((most, { loudness }) => Math.max(most, loudness), 0);
    const widest = calls.reduce((most, { range }) => Math.max(most, range), 0);
    this.noises.reset(noises);
    this.calls.reset(calls);
    for (const observer of noises.length + calls.length > 0 ? scene.observers.values() : []) {
      if (observer.brain.status !== "running") continue;
      if (loudest > 0) this.listen(observer, loudest);
      if (calls.length > 0) this.attend(observer, widest);
    }
    for (const happening of happenings) {
      if (happening.type === "report") this.report(happening);
      if (happening.type === "tell")
        for (const id of happening.to) this.inform(observerOf(scene, id), happening.from, happening.news);
    }
  }

  private listen(observer: Observer, loudest: number): void {
    let heard: Map<Broadcast & { type: "noise" }, number> | undefined;
    for (const device of observer.devices) {
      const { earshot } = device;
      const ear = earshot === undefined ? undefined : device.ear();
      if (!ear) continue;
      const near: (Broadcast & { type: "noise" })[] = [];
      this.noises.near(ear, { reach: earshot! * loudest * (1 + TOLERANCE) }, near);
      for (const noise of near) {
        const away = distance(ear, noise.at);
        const open = earshot! * noise.loudness || 0; // Zero times Infinity is no reach.
        if (noise.source === observer.brain.id || noise.loudness === 0 || away > open * (1 + TOLERANCE)) continue;
        const share = away === 0 ? 1 : this.scene.carry(noise.at, ear);
        if (share === 0 || away > open * share * (1 + TOLERANCE)) continue;
        (heard ??= new Map()).set(noise, Math.max(nearness(away, open * share), heard.get(noise) ?? 0));
      }
    }
    for (const [{ source, at }, strength] of [...(heard ?? [])].sort(([a], [b]) => a.order - b.order)) {
      this.impress(observer, { id: source, sense: "hearing", position: at, strength });
    }
  }

  private attend(observer: Observer, widest: number): void {
    const { position } = observer;
    if (!position) return;
    const near: (Broadcast & { type: "call" })[] = [];
    this.calls.near(position, { reach: widest * (1 + TOLERANCE) }, near);
    for (const { from, team, at, range, news } of near.sort((a, b) => a.order - b.order)) {
      if (observer.attitudeTo(from, team) === "friendly" && distance(position, at) <= range * (1 + TOLERANCE))
        this.inform(observer, from, news);
    }
  }

  private report({ brain, id, sense, position, strength, direction }: Happening & { type: "report" }): void {
    const observer = observerOf(this.scene, brain);
    if (observer && id !== brain)
      this.impress(observer, { id, sense, position, strength, ...(direction && { direction }) });
  }

  /** News keeps its time, so it is no news to one who knows as much, and none at all once it would have been forgotten. */
  private inform(observer: Observer | undefined, from: string, news: readonly News[]): void {
    if (!observer || observer.brain.id === from) return;
    const oldest = this.scene.ai.tick - observer.span("shared");
    for (const item of news) {
      const known = observer.memory.newest(item.id)?.impression.tick ?? -Infinity;
      if (item.id !== observer.brain.id && item.tick > Math.max(known, oldest))
        this.take(observer, { ...item, ...observer.judge(item.id, item.team), sense: "shared", from });
    }
  }

  private impress(observer: Observer, impression: Omit<Impression, "tick" | "attitude">): void {
    const { ai, targets } = this.scene;
    const { id } = impression;
    // A brain that is no target is known by its team all the same.
    const team = (targets.get(id) ?? observerOf(this.scene, id))?.team;
    this.take(observer, { ...impression, tick: ai.tick, ...observer.judge(id, team) });
  }

  private take(observer: Observer, impression: Impression): void {
    if (observer.brain.status === "running") observer.note(impression);
  }
}
