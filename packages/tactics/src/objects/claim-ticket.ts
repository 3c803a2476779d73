import {
  checkAmount,
  checkBoolean,
  checkName,
  checkWhole,
  fields,
  show,
  soundVec,
  type Check,
} from "@watchword/checks";
import type { Runtime, WaitControl } from "@watchword/core";
import { checkStep, type Step } from "../ground.ts";
import type { Source, Test } from "../queries/rule.ts";
import { Search, searchShape, type SavedSearch } from "../queries/search.ts";
import type { Candidate } from "../queries/spot.ts";
import type { Surroundings } from "../surroundings.ts";
import { Survey, type Asker } from "../queries/survey.ts";
import { handOut, Ticket } from "../ticket.ts";
import type { WorkQueue } from "../work-queue.ts";
import type { Catalogue } from "./catalogue.ts";
import { NoneFree, ObjectGone } from "./errors.ts";
import { warnOfSlip, whyNoneIsFree } from "./none-free.ts";
import { shortlist } from "./shortlist.ts";
import { allTags, readObject, slotPosition, type Claim, type SmartObject } from "./smart-object.ts";

/** The milliseconds after which one who queues looks again at free objects that it could not use. */
const RETRY = 1000;
/** The origin of a survey that measures no walk. */
const NOWHERE = { x: 0, y: 0 };

/** What a ticket needs of its system. */
export interface Counter {
  readonly ai: Runtime;
  readonly surroundings: Surroundings;
  readonly queue: WorkQueue;
  readonly catalogue: Catalogue<ClaimTicket>;
  /** Those that hold a slot. */
  readonly holders: Set<ClaimTicket>;
  /** Those that wait for one to come free, and are not searching. */
  readonly queuers: Set<ClaimTicket>;
}

/** What a brain asks for. */
export interface Wish {
  readonly asker: Asker;
  readonly tag: string;
  readonly where: ((object: SmartObject) => unknown) | undefined;
  readonly tests: readonly Test[];
  readonly maxCost: number;
  readonly queues: boolean;
}

/** One that has neither a search nor an object is queueing. */
export interface SavedClaim {
  readonly number: number;
  readonly search?: SavedSearch;
  readonly object?: string;
  readonly slot?: number;
  /** Its object has been removed, and another has taken the id. */
  readonly displaced?: true;
  /** For a slot that is set in a wall: the step from it to where the brain is to stand. */
  readonly side?: Step;
  /** It has come near enough, but on the far side of a wall. */
  readonly goesRound?: true;
  /** That of the search's shortlist. A search that begins with one lists every object. */
  readonly horizon?: number;
  /** The ticks for which it will not search again. */
  readonly rest?: number;
  /** The object as it was when the brain set off, or once it is there, when it arrived. */
  readonly noted?: SmartObject;
}

export function claimShape(): Check {
  return fields({
    number: checkWhole,
    "search?": searchShape(),
    "object?": checkName,
    "slot?": checkWhole,
    "displaced?": checkBoolean,
    "side?": checkStep,
    "goesRound?": checkBoolean,
    "horizon?": checkAmount,
    "rest?": checkWhole,
    "noted?": readObject,
  });
}

/** A brain's search for a smart object, its place in the queue, and then its claim. */
export class ClaimTicket extends Ticket {
  side: Step | undefined;
  goesRound: boolean;
  private held: { readonly id: string; readonly slot: number } | undefined = undefined;
  private noted: SmartObject | undefined;
  private rest: number;
  private horizon: number | undefined;

  constructor(
    private readonly counter: Counter,
    control: WaitControl<never, Error>,
    readonly wish: Wish,
    saved: SavedClaim | undefined,
  ) {
    super(counter.queue, control);
    this.number = saved?.number ?? counter.queue.issue();
    this.side = saved?.side;
    this.goesRound = saved?.goesRound ?? false;
    this.horizon = saved?.horizon;
    this.rest = saved?.rest ?? 0;
    this.noted = saved?.noted && readObject("saved", saved.noted);
    if (saved?.object !== undefined) this.hold(saved.object, saved.slot ?? 0);
    else if (!saved || saved.search || !wish.queues) this.look(saved?.search);
    else counter.queuers.add(this);
    if (saved?.displaced) this.displace();
  }

  get isGranted(): boolean {
    return !!this.held;
  }

  /** It has claimed a slot that is there no more. */
  get isLost(): boolean {
    const { held } = this;
    return !!held && (this.isDisplaced || !this.counter.catalogue.offers(held.id, held.slot));
  }

  /** Its object has been removed, and another has taken the id. */
  get isDisplaced(): boolean {
    const { held } = this;
    return !!held && this.counter.catalogue.holderOf(held.id, held.slot) !== this;
  }

  /** Leaves its slot free, and is told that the object has gone. */
  displace(): void {
    const { catalogue } = this.counter;
    if (this.held && !this.isDisplaced) catalogue.setHolder(this.held.id, this.held.slot, undefined);
    catalogue.changed = true;
  }

  /** Its claim as things stand, unless the object has gone. */
  claim(): Claim | undefined {
    return this.isLost ? undefined : this.claimOn(this.counter.catalogue.get(this.held!.id)!);
  }

  /** Notes the object as it is now, so that a load makes the same walk or behaviour again. Returns false if it has gone. */
  note(): boolean {
    this.noted = this.claim()?.object;
    return !!this.noted;
  }

  survey(): Survey {
    return new Survey(this.counter.surroundings, this.wish.asker, NOWHERE);
  }

  notedClaim(): Claim {
    const claim = this.claimOn(this.noted!);
    return handOut(claim, claim.position);
  }

  gone(): ObjectGone {
    const { id } = this.held!;
    const object = this.counter.catalogue.get(id);
    const what = !object || this.isDisplaced ? "been removed" : object.enabled ? "lost its slot" : "been disabled";
    return new ObjectGone(`Brain "${this.brain.id}": the object ${show(id)} has ${what}.`);
  }

  noneFree(): NoneFree {
    const { tag } = this.wish;
    const cause = whyNoneIsFree(this.counter.catalogue, this.wish);
    return new NoneFree(`Brain "${this.brain.id}": no ${show(tag)} that it can walk to is free. ${cause}`);
  }

  /** Tells the brain if its object has gone. */
  verify(): void {
    if (this.isLost && !this.paused) this.fail(this.gone());
  }

  /** A tick passes in the queue. */
  wait(): void {
    const { tag, asker } = this.wish;
    if (this.paused) return;
    if (this.rest > 0) this.rest--;
    else if (this.counter.catalogue.hasFree(tag) && soundVec(asker.pose, "position")) this.look();
  }

  override setPaused(paused: boolean): void {
    super.setPaused(paused);
    this.counter.catalogue.changed ||= this.isLost;
  }

  save(): SavedClaim {
    const { number, search, held, rest, noted, horizon, side, goesRound } = this;
    return {
      number,
      ...(search && { search: search.progress }),
      ...(held && { object: held.id, slot: held.slot }),
      ...(this.isDisplaced && { displaced: true }),
      ...(side && { side }),
      ...(goesRound && { goesRound }),
      ...(rest > 0 && { rest }),
      ...(horizon !== undefined && { horizon }),
      ...(noted && { noted }),
    };
  }

  override close(): void {
    const { held } = this;
    const { ai, catalogue, holders, queuers } = this.counter;
    super.close();
    holders.delete(this);
    queuers.delete(this);
    if (!held || this.isDisplaced) return;
    catalogue.setHolder(held.id, held.slot, undefined);
    const object = catalogue.get(held.id);
    const tags = object && !ai.loading ? allTags(object) : [];
    for (const queuer of queuers) if (tags.includes(queuer.wish.tag)) queuer.rest = 0;
  }

  protected conclude({ winners }: Search): void {
    const { ai, catalogue, queuers } = this.counter;
    const [best] = winners!;
    // One that was left out may be nearer on foot.
    if (this.horizon !== undefined && (best?.cost ?? Infinity) > this.horizon) return this.look();
    this.horizon = undefined;
    this.side = best?.side;
    if (best) return this.hold(best.object!, best.slot ?? catalogue.firstFree(best.object!)!);
    if (!this.wish.queues) return this.fail(this.noneFree());
    queuers.add(this);
    warnOfSlip(ai, catalogue, this.wish.tag);
    // What is free is of no use to it, and it must not search that again on every tick.
    if (catalogue.hasFree(this.wish.tag)) this.rest = ai.ticksIn(RETRY);
  }

  private claimOn(object: SmartObject): Claim {
    const { slot } = this.held!;
    const up = this.counter.surroundings.up ?? this.wish.asker.up ?? "z";
    return { object, slot, position: slotPosition(object, slot, up) };
  }

  private hold(id: string, slot: number): void {
    const { catalogue, holders } = this.counter;
    this.held = { id, slot };
    if (!catalogue.holderOf(id, slot)) catalogue.setHolder(id, slot, this);
    catalogue.changed ||= this.isLost;
    holders.add(this);
  }

  private look(saved?: SavedSearch): void {
    const { catalogue, surroundings, queuers } = this.counter;
    const { asker, tag, where, tests } = this.wish;
    const source: Source = {
      kind: "candidates",
      name: tag,
      points: [],
      generate: (survey) => {
        const { candidates, horizon } = shortlist(catalogue, tag, where, survey, this.horizon !== undefined);
        this.horizon = horizon;
        return candidates;
      },
    };
    function isFree({ object: id = "", slot }: Candidate): boolean {
      const free = slot ?? catalogue.firstFree(id);
      if (free === undefined || !catalogue.offers(id, free) || catalogue.holderOf(id, free)) return false;
      return allTags(catalogue.get(id)!).includes(tag);
    }
    queuers.delete(this);
    this.begin(new Search(surroundings, { asker, source, tests, wanted: 1 }, isFree, saved));
  }
}
