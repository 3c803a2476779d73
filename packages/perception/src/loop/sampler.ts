import type { Perceiver } from "../perceivers/perceiver.ts";
import { bySpawnOrder, SampleSchedule } from "./sample-schedule.ts";
import type { SightScanner } from "../sight/scanner.ts";

/** The one loop that polls. */
export class Sampler {
  readonly schedule: SampleSchedule<Perceiver>;
  /** Those that wait for rays, first come first served, so that none starves. */
  readonly queue = new Set<Perceiver>();
  private readonly fades = new Map<number, Set<Perceiver>>();

  constructor(
    private readonly clock: { readonly tick: number },
    private readonly scanner: SightScanner,
    period: number,
  ) {
    this.schedule = new SampleSchedule(period);
  }

  /** Asks for a perceiver's `fade` to be called on a tick. */
  scheduleFade(perceiver: Perceiver, tick: number): void {
    if (tick < Infinity) this.fades.set(tick, (this.fades.get(tick) ?? new Set()).add(perceiver));
  }

  clear(): void {
    this.fades.clear();
    this.queue.clear();
  }

  /** Samples the brains whose turn it is. All scan before any is signalled, so that all see the same world. */
  sample(): void {
    const { queue } = this;
    const { tick } = this.clock;
    const due = this.schedule.due(tick);
    const backlog = queue.size > 0;
    if (backlog || due.length > 0) this.scanner.beginTick();
    const newcomers = backlog ? this.notWaiting(due) : due;
    const served = backlog ? this.serveQueue() : undefined;
    // Even with no rays left, one that needs none keeps its turn.
    for (let index = 0; index < newcomers.length; index++) this.scan(newcomers[index]!);

    const fading = this.fades.get(tick);
    const turns = served || fading ? this.inTurn(due, [...(served ?? []), ...(fading ?? [])], tick) : due;
    for (let index = 0; index < turns.length; index++) {
      const perceiver = turns[index]!;
      const { hits } = perceiver;
      perceiver.hits = undefined;
      if (perceiver.brain.status !== "running") continue;
      if (hits) perceiver.sample(hits, tick);
      else perceiver.fade(tick);
    }
    if (fading) this.fades.delete(tick);
  }

  private notWaiting(perceivers: readonly Perceiver[]): Perceiver[] {
    return perceivers.filter((perceiver) => !this.queue.has(perceiver));
  }

  /** Lets those that wait scan until the rays run out, and gives those that have finished. */
  private serveQueue(): Perceiver[] {
    const served: Perceiver[] = [];
    for (const perceiver of this.queue) {
      if (!this.scan(perceiver)) break;
      served.push(perceiver);
    }
    return served;
  }

  private inTurn(due: readonly Perceiver[], others: Perceiver[], tick: number): readonly Perceiver[] {
    const slot = this.schedule.slotOf(tick);
    const outOfTurn = others.filter((perceiver) => perceiver.slot !== slot);
    return outOfTurn.length > 0 ? [...due, ...new Set(outOfTurn)].sort(bySpawnOrder) : due;
  }

  /** Returns false if the perceiver must wait for more rays. */
  private scan(perceiver: Perceiver): boolean {
    const waited = perceiver.partialScan !== undefined;
    perceiver.hits = this.scanner.scan(perceiver);
    if (!perceiver.hits) {
      this.queue.add(perceiver);
      return false;
    }
    perceiver.partialScan = undefined;
    if (waited) this.queue.delete(perceiver);
    return true;
  }
}
