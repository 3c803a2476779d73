import type { Vec } from "@watchword/space";
import type { Budget } from "./budget.ts";
import type { GroundGrid } from "./ground-grid.ts";
import { SearchMap } from "./search-map.ts";
import type { SavedSharedSearch } from "./squad-save.ts";

/** Reports of one place within so many milliseconds are the same report: guards sense, and are told, on different ticks. */
const SAME_REPORT = 1000;

interface Search {
  map: SearchMap;
  /** The time of its report, in game milliseconds. */
  since: number;
}

const saveSearch = ({ since, map }: Search): SavedSharedSearch => ({ since, ...map.save() });

/** A squad's searches. Each is shared by the guards who have made the same report, and ends with the last of them. */
export class Searches {
  private readonly byGuard = new Map<string, Search>();

  constructor(
    private readonly grid: GroundGrid,
    private readonly budget: Budget,
  ) {}

  mapOf(guard: string): SearchMap | undefined {
    return this.byGuard.get(guard)?.map;
  }

  /** Puts a guard on the search for this report. `start` makes the map, unless another has begun it from a report as fresh. */
  join(guard: string, place: Vec, since: number, start = () => new SearchMap(this.grid, this.budget, place)): void {
    const { grid } = this;
    const isSame = ({ since: began, map: { origin } }: Search): boolean =>
      Math.abs(began - since) <= SAME_REPORT && origin.x === place.x && grid.across(origin) === grid.across(place);
    const search = [...this.byGuard.values()].find(isSame) ?? { map: start(), since };
    if (since > search.since) Object.assign(search, { map: start(), since });
    this.byGuard.set(guard, search);
  }

  leave(guard: string): void {
    this.byGuard.delete(guard);
  }

  spread(guard: string, now: number, stepsPerMs: number): void {
    const search = this.byGuard.get(guard);
    search?.map.spreadTo(Math.floor((now - search.since) * stepsPerMs));
  }

  /** All the maps in one, each with an equal share. */
  likelihoods(): { position: Vec; likelihood: number }[] {
    const maps = this.all()
      .map(({ map }) => map.likelihoods())
      .filter((cells) => cells.length > 0);
    const merged = new Map<number, { position: Vec; likelihood: number }>();
    for (const { cell, position, likelihood } of maps.flat()) {
      merged.set(cell, { position, likelihood: likelihood / maps.length + (merged.get(cell)?.likelihood ?? 0) });
    }
    return [...merged.values()];
  }

  /** How many cells the searches hold between them. */
  get size(): number {
    return this.all().reduce((sum, { map }) => sum + map.size, 0);
  }

  pack(guard: string): SavedSharedSearch | undefined {
    const search = this.byGuard.get(guard);
    return search && saveSearch(search);
  }

  /** The searches, and for each guard the index of its own. */
  save(): { searches: SavedSharedSearch[]; hunters: { id: string; search: number }[] } {
    const all = this.all();
    const hunters = [...this.byGuard].map(([id, search]) => ({ id, search: all.indexOf(search) }));
    return { searches: all.map(saveSearch), hunters };
  }

  /** Cells of another size are other places, so then only the start of each search is kept. */
  load(
    searches: readonly SavedSharedSearch[],
    hunters: readonly { id: string; search: number }[],
    sameCells: boolean,
  ): void {
    const all = searches.map((saved) => ({
      since: saved.since,
      map: sameCells
        ? SearchMap.load(this.grid, this.budget, saved)
        : new SearchMap(this.grid, this.budget, saved.origin),
    }));
    this.byGuard.clear();
    for (const { id, search } of hunters) if (all[search]) this.byGuard.set(id, all[search]);
  }

  private all(): Search[] {
    return [...new Set(this.byGuard.values())];
  }
}
