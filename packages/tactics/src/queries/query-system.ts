import { checkAmount, checkVec, checkWhole, fields, listOf, show } from "@watchword/checks";
import type { ArrivingWait, Brain, Runtime, SavedWait, System, WaitControl } from "@watchword/core";
import type { Vec } from "@watchword/space";
import { handOut, Ticket } from "../ticket.ts";
import type { WorkQueue } from "../work-queue.ts";
import { covers, Reservations, type Reservation } from "./reservations.ts";
import { Search, searchShape, type Question, type SavedSearch } from "./search.ts";
import { NoSpot, spotOf, type Candidate, type Spot } from "./spot.ts";
import type { Surroundings } from "../surroundings.ts";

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

export class QueryTicket extends Ticket {
  private found: readonly Spot[] | undefined;
  private reservation: Reservation | undefined;
  private readonly roll: number;

  constructor(
    private readonly system: QuerySystem,
    control: WaitControl<never, Error>,
    private readonly request: Request,
    saved: SavedQuery | undefined,
  ) {
    super(system.queue, control);
    const isFree = ({ position }: Candidate): boolean =>
      !system.reservations.isTaken(position, (holder) => holder !== control.brain);
    this.number = saved?.number ?? system.queue.issue();
    this.roll = saved?.roll ?? (request.wanted > 1 && request.wanted < Infinity ? control.random() : 0);
    if (saved?.spots) this.grant(saved.spots);
    else this.begin(new Search(system.surroundings, request, isFree, saved?.search));
  }

  get isGranted(): boolean {
    return !!this.found;
  }

  /** Copies, which the brain may change. */
  spots(): Spot[] {
    return handOut(this.found!.map(spotOf).map((spot) => handOut(spot, spot.position, spot.peek)));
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
    if (this.reservation) this.system.reservations.delete(this.reservation);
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
    if (!spacing || !spots[0]) return;
    this.reservation = { brain: this.brain, position: spots[0].position, spacing };
    this.system.reservations.add(this.reservation);
  }
}

/** Keeps the reservations. All that is saved of them and of queries is in the brains' waits. */
export class QuerySystem implements System {
  readonly name = "tactics";
  readonly errors = [NoSpot];
  readonly reservations = new Reservations();
  /** The last query that each brain finished, the latest last. */
  readonly latest = new Map<Brain, { readonly progress: SavedSearch; readonly chosen: Candidate | undefined }>();
  readonly luggage: NonNullable<System["luggage"]> = {
    check: (_, waits) => this.check(undefined, waits),
    unpack: (_brain, _part, { waits }) => this.admit(waits),
  };

  constructor(
    readonly ai: Runtime,
    readonly surroundings: Surroundings,
    readonly queue: WorkQueue,
  ) {}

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
    const spot = fields({
      position: checkVec,
      score: checkAmount,
      "peek?": checkVec,
      "cost?": checkAmount,
      "index?": checkWhole,
    });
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

  /** An adopted brain keeps its spot if that is free here, and one that is searching joins the end of the line. */
  private admit(waits: readonly ArrivingWait[]): void {
    for (const wait of waits.filter(({ name }) => name === QUERY)) {
      const saved = wait.saved as SavedQuery;
      if (saved.search) wait.saved = { ...saved, number: this.queue.issue() };
    }
    this.reconcile(waits);
  }

  reconcile(waits: readonly ArrivingWait[]): void {
    const earlier = new Set(waits.map(({ brain }) => brain));
    const kept: { brain: string; position: Vec; spacing: number }[] = [];
    for (const wait of waits.filter(({ name }) => name === QUERY)) {
      const { brain } = wait;
      const { spots, spacing } = wait.saved as SavedQuery;
      const position = spots?.[0]?.position;
      if (!spacing || !position) continue;
      const clashes = kept.some((other) => other.brain !== brain && covers(other, position));
      if (clashes || this.reservations.isTaken(position, ({ id }) => !earlier.has(id))) wait.startOver();
      else kept.push({ brain, position, spacing });
    }
  }
}
