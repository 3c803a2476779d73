import type { Brain, Luggage, Runtime, System } from "@watchword/core";
import type { Vec } from "@watchword/space";
import { Budget } from "./budget.ts";
import type { GroundGrid } from "./ground-grid.ts";
import { measureOffers } from "./offers.ts";
import { SearchMap, type View } from "./search-map.ts";
import { Searches } from "./searches.ts";
import { checkPackedDuty, checkSavedSquad, type Duty, type PackedDuty, type SavedSquad } from "./squad-save.ts";
import type { MemberOptions, Squad } from "./squad.ts";

/** A guard, as its squad knows it. */
export interface Member extends View {
  readonly legs: MemberOptions["legs"];
}

/** A squad's options, checked. */
export interface SquadConfig {
  /** The name of its system. */
  readonly name: string;
  readonly grid: GroundGrid;
  readonly cellSize: number;
  /** How many cells a search spreads by in a millisecond. */
  readonly stepsPerMs: number;
}

/** The system that keeps a squad's members, duties and searches, and saves them. */
export class SquadSystem implements System<SavedSquad> {
  readonly name: string;
  readonly grid: GroundGrid;
  readonly cellSize: number;
  readonly members = new Map<Brain, Member>();
  /** By the id of the guard. */
  readonly duties = new Map<string, Duty>();
  readonly searches: Searches;
  /** The runtime's squads, this one included, and the budget that they share. */
  readonly peers: SquadSystem[];
  readonly budget: Budget;
  private readonly stepsPerMs: number;

  readonly luggage: Luggage<PackedDuty> = {
    name: "squad",
    pack: (brain) => {
      if (!this.members.has(brain)) return undefined;
      const duty = this.duties.get(brain.id);
      const search = this.searches.pack(brain.id);
      return { ...(duty && { duty }), ...(search && { search }) };
    },
    check: (part) => part === undefined || checkPackedDuty("its luggage", part),
    unpack: (brain, part, { convertTime }) => {
      if (!part?.duty || !this.members.has(brain)) return;
      const { duty, search } = part;
      this.duties.set(brain.id, { ...duty, id: brain.id });
      if (!search) return;
      this.searches.join(brain.id, search.origin, convertTime(search.since), () =>
        SearchMap.carry(this.grid, this.budget, search),
      );
    },
  };

  constructor(
    private readonly ai: Runtime,
    /** What the game holds of it. */
    readonly squad: Squad,
    { name, grid, cellSize, stepsPerMs }: SquadConfig,
    peer: SquadSystem | undefined,
  ) {
    this.peers = peer?.peers ?? [];
    this.budget = peer?.budget ?? new Budget();
    this.name = name;
    this.grid = grid;
    this.cellSize = cellSize;
    this.stepsPerMs = stepsPerMs;
    this.searches = new Searches(grid, this.budget);
  }

  /** A faulted guard will never see to its place, so that is free. */
  isActive({ id }: Duty): boolean {
    return this.ai.get(id)?.status !== "faulted";
  }

  memberOf(id: string): Member | undefined {
    return this.members.get(this.ai.get(id)!);
  }

  /** The places that the others on a guard's search have taken on. */
  placesTaken(id: string): Vec[] {
    const { searches } = this;
    const own = searches.mapOf(id);
    const shares = (other: Duty): boolean => other.id !== id && searches.mapOf(other.id) === own;
    return [...this.duties.values()].flatMap((other) => (shares(other) && this.isActive(other) && other.place) || []);
  }

  /** Spreads a guard's search as far as an intruder could have fled by now. */
  spread(id: string): void {
    this.searches.spread(id, this.ai.now(), this.stepsPerMs);
  }

  standDown(id: string): void {
    this.duties.delete(id);
    this.searches.leave(id);
  }

  /** The first squad does the work of all, and begins with another in each tick, so that none uses up the budget of the rest. */
  start(): void {
    const { peers } = this;
    for (let turn = 0; this === peers[0] && turn < peers.length; turn++) {
      const squad = peers[(this.ai.tick + turn) % peers.length]!;
      measureOffers(squad);
      for (const { id, hunting } of squad.duties.values()) if (hunting) squad.spread(id);
    }
  }

  move(): void {
    this.budget.spent = 0;
  }

  remove(brain: Brain): void {
    this.members.delete(brain);
    this.standDown(brain.id);
  }

  save(): SavedSquad {
    const { spent } = this.budget;
    const duties = [...this.duties.values()];
    return { cellSize: this.cellSize, duties, ...(spent > 0 && { spent }), ...this.searches.save() };
  }

  /** The searches' cells are too many to hash on every tick. */
  digestState(): unknown {
    return [this.duties.size, this.searches.size];
  }

  check(saved: unknown): void {
    checkSavedSquad("saved", saved);
  }

  load(saved: SavedSquad): void {
    this.budget.spent = saved.spent ?? 0;
    this.duties.clear();
    for (const duty of saved.duties) this.duties.set(duty.id, duty);
    // An older save has one search, which all who hunt are on.
    const searches = saved.searches ?? (saved.search ? [saved.search] : []);
    const hunters = saved.hunters ?? saved.duties.filter(({ hunting }) => hunting).map(({ id }) => ({ id, search: 0 }));
    this.searches.load(searches, hunters, saved.cellSize === this.cellSize);
  }
}
