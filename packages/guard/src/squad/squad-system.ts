import type { Brain, Luggage, Runtime, System } from "@watchword/core";
import type { GroundGrid } from "./ground-grid.ts";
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
      this.searches.join(brain.id, search.origin, convertTime(search.since), () => SearchMap.carry(this.grid, search));
    },
  };

  constructor(
    private readonly ai: Runtime,
    /** What the game holds of it. */
    readonly squad: Squad,
    { name, grid, cellSize, stepsPerMs }: SquadConfig,
  ) {
    this.name = name;
    this.grid = grid;
    this.cellSize = cellSize;
    this.stepsPerMs = stepsPerMs;
    this.searches = new Searches(grid);
  }

  /** The places that the others have taken on. A faulted guard will never see to its place, so that is free. */
  otherDuties(id: string): Duty[] {
    const isActive = (duty: Duty): boolean => this.ai.get(duty.id)?.status !== "faulted";
    return [...this.duties.values()].filter((duty) => duty.id !== id && duty.place && isActive(duty));
  }

  /** Spreads each search as far as an intruder could have fled by now. */
  spread(): void {
    this.searches.spread(this.ai.now(), this.stepsPerMs);
  }

  standDown(id: string): void {
    this.duties.delete(id);
    this.searches.leave(id);
  }

  start(): void {
    this.spread();
  }

  remove(brain: Brain): void {
    this.members.delete(brain);
    this.standDown(brain.id);
  }

  save(): SavedSquad {
    return { cellSize: this.cellSize, duties: [...this.duties.values()], ...this.searches.save() };
  }

  check(saved: unknown): void {
    checkSavedSquad("saved", saved);
  }

  load(saved: SavedSquad): void {
    this.duties.clear();
    for (const duty of saved.duties) this.duties.set(duty.id, duty);
    // An older save has one search, which all who hunt are on.
    const searches = saved.searches ?? (saved.search ? [saved.search] : []);
    const hunters = saved.hunters ?? saved.duties.filter(({ hunting }) => hunting).map(({ id }) => ({ id, search: 0 }));
    this.searches.load(searches, hunters, saved.cellSize === this.cellSize);
  }
}
