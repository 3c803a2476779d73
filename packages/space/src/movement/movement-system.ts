import { soundVec, spoiltPosesIn } from "@watchword/checks";
import type { Brain, Inputs, Luggage, Runtime, System } from "@watchword/core";
import { lift, onGround } from "../paths/ground.ts";
import type { Walls } from "../walls.ts";
import { passesNear } from "./changes.ts";
import { Crowd } from "./crowd.ts";
import type { DrivenLegs } from "./driven.ts";
import { Lanes } from "./lanes.ts";
import { Blocked, Superseded, Unreachable } from "./legs.ts";
import { luggageOf } from "./luggage.ts";
import type { MovementContext } from "./movement-context.ts";
import {
  checkMovement,
  loadWalker,
  recordWalker,
  replayWalker,
  saveWalker,
  ticketOf,
  type SavedWalker,
} from "./movement-save.ts";
import { Planner } from "./planner.ts";
import { Steering } from "./steering.ts";
import { Turning } from "./turning.ts";
import { Walker } from "./walker.ts";

/** How many poses are inspected in a tick, in turns. A walker that stands reads none, and so costs next to nothing. */
const INSPECTED = 32;

export type AnyLegs = Walker | DrivenLegs;

/** All legs, in the order in which their brains were spawned. */
interface MoveOrder {
  readonly all: readonly AnyLegs[];
  /** The lane of each, or -1 for driven legs. */
  readonly laneOf: readonly number[];
  readonly walkers: readonly Walker[];
}

/** The system that moves all legs at the end of each tick, and saves and records their poses. */
export class MovementSystem implements System<Record<string, SavedWalker>> {
  readonly name = "movement";
  readonly errors = [Superseded, Unreachable, Blocked];
  readonly check = checkMovement;
  readonly luggage: Luggage;
  readonly inputs: Inputs = {
    read: () => this.describeWalkers(recordWalker),
    write: (id, recorded) => {
      const walker = this.walkerOf(id);
      if (walker && recorded !== undefined) replayWalker(walker, recorded);
    },
  };

  readonly context: MovementContext;
  private readonly crowd: Crowd;
  private readonly legs = new Map<Brain, AnyLegs>();
  private order: MoveOrder | undefined;
  /** The version of the walls in the last move phase. */
  private version: number;
  /** Those that a wall had landed on in the save that has just been loaded. */
  private loaded: Set<Walker> | undefined;

  constructor(
    ai: Runtime,
    readonly walls: Walls,
    searchBudget: number,
  ) {
    this.version = walls.version;
    this.crowd = new Crowd(walls.up);
    this.context = {
      ai,
      planner: new Planner(walls, searchBudget),
      steering: new Steering(this.crowd, walls.up, ai.tickRate),
      lanes: new Lanes(this.crowd, walls.up),
      watchers: new Map(),
      spoilt: spoiltPosesIn(ai),
      turning: new Turning(Infinity, walls.up),
    };
    this.luggage = luggageOf(walls, (brain) => this.legsOf(brain));
  }

  legsOf(brain: Brain): AnyLegs | undefined {
    return this.legs.get(brain);
  }

  add<Legs extends AnyLegs>(legs: Legs): Legs {
    this.legs.set(legs.brain, legs);
    this.order = undefined;
    return legs;
  }

  remove(brain: Brain): void {
    const legs = this.legs.get(brain);
    if (legs instanceof Walker) legs.remove();
    if (this.legs.delete(brain)) this.order = undefined;
  }

  move(): void {
    const { ai, planner, lanes } = this.context;
    const { all, walkers, laneOf } = this.ordered();
    // A change to the walls may have cut any path.
    const steady = this.version === this.walls.version && !this.loaded;
    lanes.round++;
    if (!steady) this.followWalls();
    planner.beginTick(ai.tick);
    this.crowd.gather(walkers);
    for (let index = 0; index < all.length; index++) {
      const lane = laneOf[index]!;
      try {
        if (steady && lane >= 0 && lanes.step(lane)) continue;
      } catch (error) {
        (all[index] as Walker).fault(error);
        continue;
      }
      all[index]!.move();
    }
    lanes.round++;
    const stride = Math.ceil(walkers.length / INSPECTED);
    for (let index = ai.tick % stride; index < walkers.length; index += stride) walkers[index]!.keeper.inspect();
  }

  save(): Record<string, SavedWalker> {
    const buried = this.buried();
    return Object.fromEntries(
      this.describeWalkers((walker) =>
        Object.assign(saveWalker(walker), ticketOf(walker), buried.has(walker) && { buried: true }),
      ),
    );
  }

  load(saved: Record<string, SavedWalker>): void {
    this.order = undefined;
    this.context.lanes.round++;
    this.version = this.walls.version;
    this.loaded = new Set();
    for (const [id, state] of Object.entries(saved)) {
      const walker = this.walkerOf(id);
      if (!walker) continue;
      loadWalker(walker, state);
      walker.ticket = state.ticket;
      if (state.buried) this.loaded.add(walker);
    }
  }

  /** The walkers that a new wall or tile may have landed on since the last move phase. A door that closes moves nobody. */
  private buried(): Set<Walker> {
    const { walls } = this;
    const built = walls.changesSince(this.version)?.filter(({ kind }) => kind !== "door");
    const buried = new Set(this.loaded);
    for (const walker of built?.length === 0 ? [] : this.ordered().walkers) {
      const position = soundVec(walker.pose, "position");
      if (position && (!built || passesNear([position], built, walker.radius, walls.up))) buried.add(walker);
    }
    return buried;
  }

  /** Moves walkers out of new walls, and tells the waits that watch the walls. */
  private followWalls(): void {
    const { planner, watchers } = this.context;
    const { up } = this.walls;
    for (const walker of this.buried()) {
      const pose = walker.soundPose();
      const spot = onGround(pose.position, up);
      const free = planner.navigatorFor(walker.radius).moveOut(spot);
      if (free && free !== spot)
        walker.keeper.write({ ...pose, position: lift([free], pose.position, pose.position, up)[0]! });
    }
    this.version = this.walls.version;
    this.loaded = undefined;
    for (const [, look] of [...watchers].sort(([a], [b]) => a.brain.serial - b.brain.serial)) look();
  }

  private ordered(): MoveOrder {
    if (this.order) return this.order;
    const all = [...this.legs.values()].sort((a, b) => a.brain.serial - b.brain.serial);
    const laneOf = all.map((legs) => (legs instanceof Walker ? legs.lane : -1));
    this.order = { all, laneOf, walkers: all.filter((legs) => legs instanceof Walker) };
    return this.order;
  }

  private walkerOf(id: string): Walker | undefined {
    const brain = this.context.ai.get(id);
    const legs = brain && this.legs.get(brain);
    return legs instanceof Walker ? legs : undefined;
  }

  private describeWalkers(describe: (walker: Walker) => SavedWalker): [string, SavedWalker][] {
    return this.ordered().walkers.map((walker) => [walker.brain.id, describe(walker)]);
  }
}
