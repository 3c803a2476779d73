import { checkObject, formatPath } from "@watchword/checks";
import type { Brain, Luggage, System } from "@watchword/core";
import type { Unchanged, WatchedInputs } from "@watchword/core/parts";
import { checkWalker, loadWalker, recordWalker, replayWalker, saveWalker } from "@watchword/space/parts";
import type { SavedWalker } from "@watchword/space/parts";
import { checkJourney, copyJourney, type Journey } from "./journey.ts";
import type { NavContext, NavWalker } from "./nav-walker.ts";
import { Traffic } from "./traffic.ts";

/** A walker on a navmesh, in a save or a parcel. */
interface SavedNavWalker extends SavedWalker {
  readonly journey: Journey;
}

const pack = (walker: NavWalker): SavedNavWalker => ({ ...saveWalker(walker), journey: copyJourney(walker.journey) });

function unpack(walker: NavWalker | undefined, saved: SavedNavWalker | undefined): void {
  if (!walker || !saved) return;
  loadWalker(walker, saved);
  walker.journey = copyJourney(saved.journey);
}

function checkSaved(what: string, saved: unknown): void {
  const { journey, ...walker } = checkObject(what, saved);
  checkWalker(what, walker);
  checkJourney(`${what}.journey`, journey);
}

/** The system that moves and saves the walkers on a navmesh. It runs after movement, which hands them their errands. */
export class NavSystem implements System<Record<string, SavedNavWalker>> {
  readonly name = "navcat";
  readonly inputs: WatchedInputs = {
    read: (unchanged) => this.readInputs(unchanged),
    write: (id, recorded) => {
      const walker = this.walkerOf(id);
      if (walker && recorded !== undefined) replayWalker(walker, recorded);
    },
  };
  /** A path goes along too. On another navmesh, it is dropped at the first step that does not fit. */
  readonly luggage: Luggage<SavedNavWalker> = {
    pack: (brain) => (this.walkers.has(brain) ? pack(this.walkers.get(brain)!) : undefined),
    check: (part) => void (part !== undefined && checkSaved("its luggage", part)),
    unpack: (brain, part) => unpack(this.walkers.get(brain), part),
  };

  private readonly walkers = new Map<Brain, NavWalker>();
  private readonly traffic: Traffic;
  private order: NavWalker[] | undefined;
  /** The last tick in which each walker's turn threw. */
  private readonly failedAt = new WeakMap<NavWalker, number>();

  constructor(
    private readonly context: NavContext,
    private readonly searchBudget: number,
  ) {
    this.traffic = new Traffic(context.ai.tickRate, context.surface.headroom);
  }

  add(walker: NavWalker): void {
    this.walkers.set(walker.brain, walker);
    this.order = undefined;
  }

  remove(brain: Brain): void {
    if (this.walkers.delete(brain)) this.order = undefined;
  }

  move(): void {
    const walkers = this.ordered();
    for (const walker of walkers) walker.review();
    this.search(walkers.filter(({ journey }) => journey.waited));
    this.traffic.plan(walkers.map((walker) => walker.course()));
    for (const [slot, walker] of walkers.entries()) {
      try {
        // An earlier one's arrival may have despawned it.
        if (this.walkers.has(walker.brain)) walker.move(this.traffic.wishOf(slot), this.traffic.stopOf(slot));
      } catch (error) {
        this.report(walker, error);
      }
    }
  }

  save(): Record<string, SavedNavWalker> {
    return Object.fromEntries(this.ordered().map((walker) => [walker.brain.id, pack(walker)]));
  }

  /** A digest has the poses already. */
  digestState(): void {}

  check(saved: unknown): void {
    for (const [id, walker] of Object.entries(checkObject("its part", saved))) checkSaved(formatPath([id]), walker);
  }

  load(saved: Record<string, SavedNavWalker>): void {
    this.order = undefined;
    for (const [id, state] of Object.entries(saved)) unpack(this.walkerOf(id), state);
  }

  private *readInputs(unchanged: Unchanged | undefined): Iterable<[string, unknown]> {
    for (const walker of this.ordered()) {
      if (!unchanged?.(walker, walker.pose, walker.speed)) yield [walker.brain.id, recordWalker(walker)];
    }
  }

  /** Serves those who have waited longest, until the tick's budget is spent. A search is never cut short, so none starves. */
  private search(queue: NavWalker[]): void {
    let left = this.searchBudget;
    for (const walker of queue.sort((a, b) => b.journey.waited! - a.journey.waited!)) {
      if (left <= 0) return;
      try {
        left -= walker.search();
      } catch (error) {
        this.report(walker, error);
      }
    }
  }

  /** Hands `onError` what the game's own code has thrown in a walker's turn, once until that walker has had a good one. */
  private report(walker: NavWalker, error: unknown): void {
    const { ai } = this.context;
    if (Math.abs(ai.tick - (this.failedAt.get(walker) ?? Infinity)) > 1) ai.report(error);
    this.failedAt.set(walker, ai.tick);
  }

  private ordered(): NavWalker[] {
    return (this.order ??= [...this.walkers.values()].sort((a, b) => a.brain.serial - b.brain.serial));
  }

  private walkerOf(id: string): NavWalker | undefined {
    const brain = this.context.ai.get(id);
    return brain && this.walkers.get(brain);
  }
}
