import { checkName, checkWhole, fields, show, soundVec, type Check } from "@watchword/checks";
import type { Runtime, WaitControl } from "@watchword/core";
import type { Source, Test } from "../queries/rule.ts";
import { Search, searchShape, type SavedSearch } from "../queries/search.ts";
import type { Candidate } from "../queries/spot.ts";
import type { Asker, Terrain } from "../queries/terrain.ts";
import { Ticket } from "../ticket.ts";
import type { WorkQueue } from "../work-queue.ts";
import type { Catalogue } from "./catalogue.ts";
import { NoneFree, ObjectGone } from "./errors.ts";
import { allTags, reachOf, slotPosition, type Claim, type SmartObject } from "./smart-object.ts";

/** The milliseconds after which one who queues looks again at free objects that it could not use. */
const RETRY = 1000;

/** What a ticket needs of its system. */
export interface Counter {
  readonly ai: Runtime;
  readonly terrain: Terrain;
  readonly queue: WorkQueue;
  readonly catalogue: Catalogue<ClaimTicket>;
  readonly tickets: Set<ClaimTicket>;
}

/** What a brain asks for. */
export interface Wish {
  readonly asker: Asker;
  readonly tag: string;
  readonly where: ((object: SmartObject) => unknown) | undefined;
  readonly tests: readonly Test[];
  readonly queues: boolean;
}

/** One that has neither a search nor an object is queueing. */
export interface SavedClaim {
  readonly number: number;
  readonly search?: SavedSearch;
  readonly object?: string;
  readonly slot?: number;
  /** The ticks for which it will not search again. */
  readonly rest?: number;
}

export function claimShape(): Check {
  return fields({
    number: checkWhole,
    "search?": searchShape(),
    "object?": checkName,
    "slot?": checkWhole,
    "rest?": checkWhole,
  });
}

/** A brain's search for a smart object, its place in the queue, and then its claim. */
export class ClaimTicket extends Ticket {
  private held: { readonly id: string; readonly slot: number } | undefined = undefined;
  private rest: number;

  constructor(
    private readonly counter: Counter,
    control: WaitControl<never, Error>,
    readonly wish: Wish,
    saved: SavedClaim | undefined,
  ) {
    super(counter.queue, control);
    this.number = saved?.number ?? counter.queue.issue();
    this.rest = saved?.rest ?? 0;
    if (saved?.object !== undefined) this.hold(saved.object, saved.slot ?? 0);
    else if (!saved || saved.search || !wish.queues) this.look(saved?.search);
    counter.tickets.add(this);
  }

  get isGranted(): boolean {
    return !!this.held;
  }

  get isQueueing(): boolean {
    return !this.held && !this.search;
  }

  /** It has claimed a slot that is there no more. */
  get isLost(): boolean {
    const { held } = this;
    const { catalogue } = this.counter;
    return !!held && !(catalogue.offers(held.id, held.slot) && catalogue.holderOf(held.id, held.slot) === this);
  }

  /** Its claim as things stand, unless the object has gone. */
  claim(): Claim | undefined {
    const { catalogue, terrain } = this.counter;
    const { id, slot } = this.held!;
    if (this.isLost) return undefined;
    const object = catalogue.get(id)!;
    return { object, slot, position: slotPosition(object, slot, terrain.up ?? this.wish.asker.up ?? "z") };
  }

  gone(): ObjectGone {
    const { id } = this.held!;
    const object = this.counter.catalogue.get(id);
    const what = !object ? "been removed" : object.enabled ? "lost its slot" : "been disabled";
    return new ObjectGone(`Brain "${this.brain.id}": the object ${show(id)} has ${what}.`);
  }

  noneFree(): NoneFree {
    return new NoneFree(`Brain "${this.brain.id}": no ${show(this.wish.tag)} that it can walk to is free.`);
  }

  /** Tells the brain if its object has gone. */
  verify(): void {
    if (this.isLost) this.fail(this.gone());
  }

  /** A tick passes in the queue. */
  wait(anyFree: (tag: string) => boolean): void {
    if (this.rest > 0) this.rest--;
    else if (anyFree(this.wish.tag) && soundVec(this.wish.asker.pose, "position")) this.look();
  }

  save(): SavedClaim {
    const { number, search, held, rest } = this;
    return {
      number,
      ...(search && { search: search.progress }),
      ...(held && { object: held.id, slot: held.slot }),
      ...(rest > 0 && { rest }),
    };
  }

  override close(): void {
    const { held } = this;
    const { catalogue, tickets } = this.counter;
    super.close();
    tickets.delete(this);
    if (held && catalogue.holderOf(held.id, held.slot) === this) catalogue.setHolder(held.id, held.slot, undefined);
  }

  protected conclude({ winners }: Search): void {
    const [best] = winners!;
    if (best) return this.hold(best.object!, best.slot!);
    if (!this.wish.queues) return this.fail(this.noneFree());
    // What is free is of no use to it, and it must not search that again on every tick.
    const { ai, catalogue } = this.counter;
    if (catalogue.hasFree(this.wish.tag)) this.rest = ai.ticksIn(RETRY);
  }

  private hold(id: string, slot: number): void {
    const { catalogue } = this.counter;
    this.held = { id, slot };
    if (!catalogue.holderOf(id, slot)) catalogue.setHolder(id, slot, this);
  }

  private look(saved?: SavedSearch): void {
    const { catalogue, terrain } = this.counter;
    const { asker, tag, where, tests } = this.wish;
    const source: Source = {
      kind: "candidates",
      name: tag,
      points: [],
      generate(survey) {
        const objects = catalogue.list(tag);
        survey.work += objects.length;
        return objects.flatMap((object) => {
          const free = catalogue.freeSlots(object);
          const within = reachOf(object, survey.radius);
          if (free.length === 0 || (where && !where(object))) return [];
          return free.map((slot) => ({
            position: slotPosition(object, slot, survey.up),
            score: 1,
            object: object.id,
            slot,
            within,
          }));
        });
      },
    };
    const isFree = ({ object = "", slot = 0 }: Candidate): boolean =>
      catalogue.offers(object, slot) &&
      !catalogue.holderOf(object, slot) &&
      allTags(catalogue.get(object)!).includes(tag);
    this.begin(new Search(terrain, { asker, source, tests, wanted: 1 }, isFree, saved));
  }
}
