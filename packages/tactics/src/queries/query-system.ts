import { checkAmount, checkVec, checkWhole, fields, listOf, show } from "@watchword/checks";
import type { ArrivingWait, Brain, Runtime, SavedWait, System, WaitControl } from "@watchword/core";
import { distance, type Vec } from "@watchword/space";
import { startOver, Ticket } from "../ticket.ts";
import type { WorkQueue } from "../work-queue.ts";
import { Search, searchShape, type Question, type SavedSearch } from "./search.ts";
import { NoSpot, spotOf, type Candidate, type Spot } from "./spot.ts";
import type { Survey, Terrain } from "./terrain.ts";

/** The name of the wait that holds a query. */
export const QUERY = "tactics.query";
/** For how many brains the last query is kept, for tools. */
const REMEMBERED = 256;

export interface Request extends Question {
  /** The room to reserve round the spot, if it is to be reserved. */
  readonly spacing?: number;
}

export interface SavedQuery {
  readonly number: number;
  /** From 0 up to 1: which of the best it takes. */
  readonly roll: number;
  /** One of these two. */
  readonly search?: SavedSearch;
  readonly spots?: readonly Spot[];
  readonly spacing?: number;
}

interface Reservation {
  readonly position: Vec;
  readonly spacing: number;
}

export class QueryTicket extends Ticket {
  private found: readonly Spot[] | undefined;
  private readonly roll: number;

  constructor(
    private readonly system: QuerySystem,
    control: WaitControl<never, Error>,
    private readonly request: Request,
    saved: SavedQuery | undefined,
  ) {
    super(system.queue, control);
    const isFree = (candidate: Candidate, survey: Survey): boolean => system.isFree(candidate, this.brain, survey);
    this.number = saved?.number ?? system.queue.issue();
    this.roll = saved?.roll ?? (request.wanted > 1 && request.wanted < Infinity ? control.random() : 0);
    if (saved?.spots) this.grant(saved.spots);
    else this.begin(new Search(system.terrain, request, isFree, saved?.search));
  }

  get isGranted(): boolean {
    return !!this.found;
  }

  /** Copies, which the brain may change. */
  spots(): Spot[] {
    return this.found!.map(spotOf);
  }

  save(): SavedQuery {
    const { number, roll, search, found } = this;
    const { spacing } = this.request;
    return {
      number,
      roll,
      ...(search && { search: search.progress }),
      ...(found && { spots: found }),
      ...(spacing && { spacing }),
    };
  }

  override close(): void {
    super.close();
    this.system.reservations.delete(this);
  }

  protected conclude(search: Search): void {
    const winners = search.winners!;
    const isForAll = this.request.wanted === Infinity;
    const chosen = isForAll ? undefined : winners[Math.floor(this.roll * winners.length)];
    this.system.remember(this.brain, search.progress, chosen);
    if (isForAll || chosen) this.grant((chosen ? [chosen] : winners).map(spotOf));
    else this.fail(new NoSpot(`Brain "${this.brain.id}": its query found no spot. ${search.describeRefusals()}`));
  }

  private grant(spots: readonly Spot[]): void {
    const { spacing } = this.request;
    this.found = spots;
    if (spacing && spots[0]) this.system.reservations.set(this, { position: spots[0].position, spacing });
  }
}

/** Keeps the reservations. All that is saved of them and of queries is in the brains' waits. */
export class QuerySystem implements System {
  readonly name = "tactics";
  readonly errors = [NoSpot];
  readonly reservations = new Map<Ticket, Reservation>();
  /** The last query that each brain finished, the latest last. */
  readonly latest = new Map<Brain, { readonly progress: SavedSearch; readonly chosen: Candidate | undefined }>();
  readonly luggage: NonNullable<System["luggage"]> = {
    check: (_, waits) => this.check(undefined, waits),
    unpack: (_brain, _part, { waits }) => startOver(QUERY, waits),
  };

  constructor(
    readonly ai: Runtime,
    readonly terrain: Terrain,
    readonly queue: WorkQueue,
  ) {}

  isFree({ position }: Candidate, brain: Brain, survey: Survey): boolean {
    survey.work += this.reservations.size >> 3;
    return !this.isTaken(position, (holder) => holder !== brain);
  }

  remember(brain: Brain, progress: SavedSearch, chosen: Candidate | undefined): void {
    const { latest } = this;
    latest.delete(brain);
    if (latest.set(brain, { progress, chosen }).size > REMEMBERED) latest.delete(latest.keys().next().value!);
  }

  remove(brain: Brain): void {
    this.latest.delete(brain);
  }

  save(): object {
    return {};
  }

  check(_saved: unknown, waits: readonly SavedWait[]): void {
    const spot = fields({ position: checkVec, score: checkAmount, "peek?": checkVec, "cost?": checkAmount });
    const query = fields({
      number: checkWhole,
      roll: checkAmount,
      "search?": searchShape(),
      "spots?": listOf(spot),
      "spacing?": checkAmount,
    });
    for (const { name, brain, saved } of waits) if (name === QUERY) query(`The query of ${show(brain)}`, saved);
  }

  load(): void {
    this.latest.clear();
  }

  reconcile(waits: readonly ArrivingWait[]): void {
    const earlier = new Set(waits.map(({ brain }) => brain));
    const kept: (Reservation & { readonly brain: string })[] = [];
    for (const wait of waits.filter(({ name }) => name === QUERY)) {
      const { brain } = wait;
      const { spots, spacing } = wait.saved as SavedQuery;
      const position = spots?.[0]?.position;
      if (!spacing || !position) continue;
      const clashes = kept.some((other) => other.brain !== brain && covers(other, position));
      if (clashes || this.isTaken(position, ({ id }) => !earlier.has(id))) wait.startOver();
      else kept.push({ brain, position, spacing });
    }
  }

  private isTaken(position: Vec, counts: (holder: Brain) => boolean): boolean {
    for (const [ticket, reservation] of this.reservations)
      if (covers(reservation, position) && counts(ticket.brain)) return true;
    return false;
  }
}

const covers = ({ position, spacing }: Reservation, point: Vec): boolean => distance(position, point) < spacing;
