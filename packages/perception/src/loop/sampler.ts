import { countWhile } from "../order.ts";
import type { Perceiver } from "../perceivers/perceiver.ts";
import type { Glimpse, PartialScan } from "../sight/scanner.ts";
import { renew } from "./renew.ts";
import { bySpawnOrder, SampleSchedule } from "./sample-schedule.ts";
import { RESTING, STEADY, STOPPED, type Shift } from "./shift.ts";

/** What the loop needs of a `SightScanner`. */
export interface Scanner {
  beginTick(): void;
  scan(shift: Shift<Perceiver>, index: number, begun?: PartialScan): boolean;
}

/** The loop that samples every brain's senses. */
export class Sampler {
  readonly schedule: SampleSchedule<Perceiver>;
  /** Those that wait for rays, first come first served, so that none starves. */
  readonly queue = new Set<Perceiver>();
  private readonly fades = new Map<number, Set<Perceiver>>();

  constructor(
    private readonly clock: { readonly tick: number },
    /** A tool may put its own round it. */
    public scanner: Scanner,
    period: number,
  ) {
    this.schedule = new SampleSchedule(period);
  }

  /** Asks for a perceiver to have a turn, in which its memory fades, on a tick. */
  scheduleFade(perceiver: Perceiver, tick: number): void {
    if (tick < Infinity) this.fades.set(tick, (this.fades.get(tick) ?? new Set()).add(perceiver));
  }

  clear(): void {
    this.fades.clear();
    this.queue.clear();
  }

  /** Samples the brains whose turn it is. All scan before any is signalled, so that all see the same world. */
  sample(): void {
    const { queue, schedule } = this;
    const { tick } = this.clock;
    const slot = schedule.slotOf(tick);
    if (queue.size > 0 || schedule.shiftOf(slot)) this.scanner.beginTick();
    const served = queue.size > 0 ? this.serveQueue() : undefined;
    const due = schedule.shiftOf(slot);
    for (let index = 0; due && index < due.members.length; index++) {
      const perceiver = due.members[index]!;
      if (served?.has(perceiver)) due.glimpses[index] = served.get(perceiver);
      // Even with no rays left, one that needs none keeps its turn.
      else if (!served || !queue.has(perceiver)) this.scan(due, index);
    }

    const fading = this.fades.get(tick);
    let next = 0;
    if (served || fading) {
      const others = [...new Set([...(served?.keys() ?? []), ...(fading ?? [])])];
      for (const perceiver of others) perceiver.wake();
      for (const perceiver of others.filter((other) => other.slot !== slot).sort(bySpawnOrder)) {
        const place = countWhile(due?.members ?? [], (member) => bySpawnOrder(member, perceiver) < 0);
        while (next < place) this.takeTurn(due!, next++);
        perceiver.takeTurn(!!served?.has(perceiver), served?.get(perceiver), tick);
      }
      this.fades.delete(tick);
    }
    while (due && next < due.members.length) this.takeTurn(due, next++);
  }

  /** Lets those that wait scan until the rays run out, and gives those that have finished, with what they saw. */
  private serveQueue(): Map<Perceiver, Glimpse | undefined> {
    const served = new Map<Perceiver, Glimpse | undefined>();
    for (const perceiver of this.queue) {
      const shift = this.schedule.shiftOf(perceiver.slot)!;
      const { index, partialScan } = perceiver;
      perceiver.partialScan = undefined;
      if (!this.scan(shift, index, partialScan)) break;
      this.queue.delete(perceiver);
      served.set(perceiver, shift.glimpses[index]);
    }
    return served;
  }

  /** Returns false if the member must wait for more rays. */
  private scan(shift: Shift<Perceiver>, index: number, begun?: PartialScan): boolean {
    if (shift.states[index] === STOPPED || this.scanner.scan(shift, index, begun)) return true;
    const perceiver = shift.members[index]!;
    perceiver.wake();
    this.queue.add(perceiver);
    return false;
  }

  private takeTurn(shift: Shift<Perceiver>, index: number): void {
    const { tick } = this.clock;
    const glimpses = shift.glimpses[index];
    const state = shift.states[index];
    const inView = shift.inView[index];
    if ((state !== RESTING && state !== STEADY) || !renew(inView, glimpses))
      return shift.members[index]!.takeTurn(true, glimpses, tick);
    const suspicion = shift.suspicions[index];
    if (suspicion) suspicion.updated = tick;
    if (state === STEADY) shift.members[index]!.tellSighting(inView);
  }
}
