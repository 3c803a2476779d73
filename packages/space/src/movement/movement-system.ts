import { put } from "@watchword/checks";
import { spoiltPosesIn } from "@watchword/checks/parts";
import type { Brain, Luggage, Runtime, System } from "@watchword/core";
import type { Unchanged, AllUnchanged, WatchedInputs } from "@watchword/core/parts";
import { STEERED } from "../crowd/bodies.ts";
import { Crowd } from "../crowd/crowd.ts";
import type { Walls } from "../fixed-walls.ts";
import type { DrivenLegs } from "./driven.ts";
import { Blocked, Superseded, Unreachable } from "./legs.ts";
import { luggageOf } from "./luggage.ts";
import type { MovementContext } from "./movement-context.ts";
import {
  checkMovement,
  loadWalker,
  recordWalker,
  replayWalker,
  saveWithMomentum,
  type SavedMovement,
  type SavedWalker,
} from "./movement-save.ts";
import { Planner } from "./planner.ts";
import { Turning } from "./turning.ts";
import type { Walked } from "./upkeep.ts";
import { Walker } from "./walker.ts";

/** How many poses are inspected in a tick, in turns. A walker that stands reads none, and so costs next to nothing. */
const INSPECTED = 32;

export type AnyLegs = Walker | DrivenLegs;

/** `interpolated` puts in a way to move driven legs that notes their poses, so that a game without it pays nothing for that. */
export const drawing = { move: (legs: DrivenLegs): void => legs.move() };

/** All legs, in the order in which their brains were spawned. */
interface MoveOrder {
  readonly all: readonly AnyLegs[];
  /** The slot of each, or -1 for driven legs. */
  readonly slots: readonly number[];
  readonly steered: readonly number[];
  readonly walkers: readonly Walker[];
}

/** The system that moves all legs at the end of each tick, and saves and records their poses. */
export class MovementSystem implements System<SavedMovement>, Walked {
  readonly name = "movement";
  readonly errors = [Superseded, Unreachable, Blocked];
  readonly check = checkMovement;
  readonly luggage: Luggage;
  readonly inputs: WatchedInputs = {
    read: this.readInputs.bind(this),
    write: (id, recorded) => {
      const walker = this.walkerOf(id);
      if (!walker || recorded === undefined) return;
      replayWalker(walker, recorded);
      const { motion } = recorded as SavedWalker;
      if (motion) walker.body.motion = motion;
    },
  };

  readonly context: MovementContext;
  private readonly legs = new Map<Brain, AnyLegs>();
  private order: MoveOrder | undefined;

  constructor(
    ai: Runtime,
    readonly walls: Walls,
    searchBudget: number,
  ) {
    this.context = {
      ai,
      planner: new Planner(walls, searchBudget),
      crowd: new Crowd(walls.up, ai.tickRate),
      watchers: new Map(),
      edits: 0,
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
    this.context.edits++;
    return legs;
  }

  remove(brain: Brain): void {
    const legs = this.legs.get(brain);
    if (legs instanceof Walker) legs.remove();
    if (this.legs.delete(brain)) this.order = undefined;
  }

  move(): void {
    const { ai, planner, crowd } = this.context;
    const { all, walkers, slots, steered } = this.ordered();
    crowd.round++;
    planner.beginTick(ai.tick);
    crowd.steer(steered);
    for (let index = 0; index < slots.length; index++) {
      if (slots[index]! >= 0) crowd.move(slots[index]!);
      else drawing.move(all[index] as DrivenLegs);
    }
    crowd.round++;
    const stride = Math.ceil(walkers.length / INSPECTED);
    for (let index = ai.tick % stride; index < walkers.length; index += stride) walkers[index]!.keeper.inspect();
  }

  save(): SavedMovement {
    const { starts } = this.context.planner;
    const saved = {};
    for (const walker of this.ordered().walkers) put(saved, walker.brain.id, saveWithMomentum(walker));
    if (starts) put(saved, "", starts);
    return saved;
  }

  /** A digest has the poses already. */
  digestState(): void {}

  load(saved: SavedMovement): void {
    this.context.planner.starts = saved[""];
    this.order = undefined;
    this.context.crowd.round++;
    for (const id of Object.keys(saved)) {
      const walker = this.walkerOf(id);
      const state = saved[id]!;
      if (!walker) continue;
      loadWalker(walker, state);
      walker.ticket = state.ticket;
      walker.body.motion = state.motion;
    }
  }

  ordered(): MoveOrder {
    if (this.order) return this.order;
    const all = [...this.legs.values()].sort((a, b) => a.brain.serial - b.brain.serial);
    const slots = all.map((legs) => (legs instanceof Walker ? legs.body.slot : -1));
    const steered = slots.filter((slot) => this.context.crowd.bodies.flags[slot]! & STEERED);
    this.order = { all, slots, steered, walkers: all.filter((legs) => legs instanceof Walker) };
    return this.order;
  }

  private *readInputs(unchanged?: Unchanged, allUnchanged?: AllUnchanged): Iterable<[string, SavedWalker]> {
    const { walkers } = this.ordered();
    const { edits } = this.context;
    if (allUnchanged?.(walkers.length, edits)) return;
    for (const walker of walkers) {
      // A shove is the one part of a walker's motion that the game writes.
      const { shoved } = walker.body;
      if (unchanged?.(walker, walker.pose, walker.speed, shoved && edits)) continue;
      yield [walker.brain.id, { ...recordWalker(walker), ...(shoved && { motion: walker.body.motion }) }];
    }
  }

  private walkerOf(id: string): Walker | undefined {
    const brain = this.context.ai.get(id);
    const legs = brain && this.legs.get(brain);
    return legs instanceof Walker ? legs : undefined;
  }
}
