import { messageOf, show } from "@watchword/checks";
import {
  createRuntime,
  type Definition,
  type RuntimeEvent,
  type Runtime,
  type Spawner,
  type Warning,
} from "@watchword/core";
import {
  createSquad,
  drone,
  droneHost,
  guard,
  guardHost,
  lookout,
  lookoutHost,
  sentry,
  sentryHost,
  stealthGuard,
  stealthGuardHost,
  type World,
} from "@watchword/guard";
import { DEFAULT_FIGURES, searchedCells } from "@watchword/guard/sizing";
import { createPerception } from "@watchword/perception";
import { copy, createMovement, createWalls, type Pose, type Vec } from "@watchword/space";
import { ScenarioError } from "./error.ts";
import { BYTES, MemoryBudget } from "./memory-budget.ts";
import type { CheckedScenario, ScenarioSignal } from "./scenario.ts";
import { TrackedTarget } from "./tracked-target.ts";

/** A scenario's recording is held to the memory budget instead. */
function onWarning({ code, message }: Warning): void {
  if (code !== "large-recording") console.warn(`Watchword: ${message}`);
}

/** Every guard after one tick. */
export interface ScenarioFrame {
  readonly tick: number;
  readonly guards: readonly {
    readonly id: string;
    readonly mood: string;
    readonly position: Vec;
    readonly facing: Vec;
  }[];
}

const READY = {
  guard: { definition: guard, hostOf: guardHost },
  sentry: { definition: sentry, hostOf: sentryHost },
  drone: { definition: drone, hostOf: droneHost },
  lookout: { definition: lookout, hostOf: lookoutHost },
  stealthGuard: { definition: stealthGuard, hostOf: stealthGuardHost },
};

/** A scenario's stealth guards are one squad. Its cells are to their sight as one tile is to the default range. */
function squadOf(ai: Runtime, { guards, walls, bounds }: CheckedScenario): World["squad"] {
  const first = guards.find(({ brain }) => brain === "stealthGuard");
  const { range } = DEFAULT_FIGURES.stealthGuard;
  return first && createSquad(ai, { walls, bounds, cellSize: (first.options?.range || range) / range });
}

function byTick(signals: readonly ScenarioSignal[]): Map<number, ScenarioSignal[]> {
  const table = new Map<number, ScenarioSignal[]>();
  for (const signal of signals) {
    const tick = Math.max(1, signal.tick);
    const due = table.get(tick) ?? [];
    due.push(signal);
    table.set(tick, due);
  }
  return table;
}

/** A checked scenario's runtime and systems, which are empty until its guards are spawned or a recording is replayed. */
export class Simulation {
  readonly ai: Runtime;
  readonly events: RuntimeEvent[] = [];
  readonly budget: MemoryBudget;
  private readonly world: World;
  private readonly poses = new Map<string, Pose>();
  private readonly guards: ReadonlyMap<string, CheckedScenario["guards"][number]>;
  private readonly targets: ReadonlyMap<string, TrackedTarget>;
  private readonly signals: ReadonlyMap<number, readonly ScenarioSignal[]>;

  constructor(
    private readonly scenario: CheckedScenario,
    onError?: (error: unknown) => void,
  ) {
    const { tickRate, seed, walls = [], bounds, paths = true, solid, senseInterval } = scenario;
    const { targets = [], signals = [] } = scenario;
    this.budget = new MemoryBudget(scenario);
    const ai = (this.ai = createRuntime({ tickRate, seed, onError, onWarning }));
    ai.events$.subscribe((event) => {
      // A target's body is a brain, but no part of the story.
      if (event.type !== "load" && this.guards.has(event.brain)) this.events.push(event);
    });
    this.world = {
      ai,
      movement: createMovement(ai, { walls: createWalls(paths ? walls : [], { bounds }), solid }),
      perception: createPerception(ai, { walls, interval: senseInterval }),
      squad: squadOf(ai, scenario),
    };
    this.guards = new Map(scenario.guards.map((guard) => [guard.id, guard]));
    this.targets = new Map(targets.map((target) => [target.id, new TrackedTarget(this.world, target)]));
    this.signals = byTick(signals);
  }

  readonly spawner: Spawner = ({ id }) => {
    const found = this.guards.get(id);
    const body = !found && this.targets.get(id)?.body;
    if (body) return body;
    if (!found) throw new ScenarioError(["guards"], `has no guard with the id ${show(id)}.`);
    const { brain, position, facing = { x: 1, y: 0 }, route, team, options } = found;
    const pose = { position: copy(position), facing: copy(facing) };
    this.poses.set(id, pose);
    const { definition, hostOf } = READY[brain];
    // A guard that is stuck need not say so: its reaction to `stuck` is among the events.
    return { definition, host: hostOf(this.world, { ...options, pose, route, team, say: () => {} }) };
  };

  spawnGuards(): void {
    this.scenario.guards.forEach(({ id, brain }, index) => {
      try {
        const { definition, host } = this.spawner({ id, name: brain });
        this.ai.spawn(definition as Definition, { id, host });
      } catch (error) {
        throw new ScenarioError(["guards", index], `cannot be spawned. ${messageOf(error)}`);
      }
    });
  }

  placeTargets(tick: number): void {
    for (const target of this.targets.values()) target.place(tick);
  }

  /** Moves the targets and sends the signals for the tick that comes next. */
  applyInputs(tick: number): void {
    this.placeTargets(tick);
    for (const { brain, trigger, payload } of this.signals.get(tick) ?? [])
      this.ai.get(brain)?.signal(trigger, payload);
  }

  /** About how many bytes a save would take. */
  get stateBytes(): number {
    return this.budget.stateBytes + this.searchBytes;
  }

  /** The bytes that the budget has free. */
  get spareBytes(): number {
    return this.budget.spare(this.growth());
  }

  /** Runs a tick, and refuses the scenario if it has outgrown its budget. */
  step(recordingBytes = 0): void {
    this.ai.step();
    this.budget.check(this.ai.tick, { ...this.growth(), "its recording": recordingBytes });
  }

  frame(): ScenarioFrame {
    const guards = [...this.poses].flatMap(([id, { position, facing }]) => {
      const mood = this.ai.get(id)?.mood;
      return mood === undefined ? [] : { id, mood, position: copy(position), facing: copy(facing) };
    });
    return { tick: this.ai.tick, guards };
  }

  private get searchBytes(): number {
    return searchedCells(this.world.ai) * BYTES.searchedCell;
  }

  private growth(): Record<string, number> {
    return { "its events": this.events.length * BYTES.event, "its stealth guards' searches": this.searchBytes };
  }
}
