import { isObject, messageOf } from "@watchword/checks";
import {
  LoadError,
  record,
  replay,
  type Difference,
  type Recording,
  type Runtime,
  type RuntimeEvent,
} from "@watchword/core";
import { checkScenario } from "./check.ts";
import { ScenarioError } from "./error.ts";
import { BYTES } from "./memory-budget.ts";
import { LIMITS, type LevelSetup, type Scenario } from "./scenario.ts";
import { Simulation, type ScenarioFrame } from "./simulation.ts";

/** The result of `runScenario`: all that happened, and with a level, what was made of that. */
export interface ScenarioRun extends Partial<LevelSetup> {
  readonly events: readonly RuntimeEvent[];
  /** One for each tick, from tick 1. */
  readonly frames: readonly ScenarioFrame[];
}

/** A tool that is given a run's runtime before anything happens in it. */
export type Watcher = (ai: Runtime) => void;

/** How many copies of the state a recorder holds at once, beside what it has recorded. */
const RECORDER_COPIES = 3;

function play(simulation: Simulation, ticks: number, recordingBytes?: () => number): ScenarioRun {
  simulation.spawnGuards();
  const frames = Array.from({ length: ticks }, (_, before) => {
    simulation.applyInputs(before + 1);
    simulation.step(recordingBytes?.());
    return simulation.frame();
  });
  return { events: simulation.events, frames };
}

/**
 * Plays a scenario to its end, and returns its events and frames. Throws a `ScenarioError` if it is not valid.
 *
 * @example
 * ```ts
 * import { runScenario } from "watchword/guard";
 *
 * const { frames } = runScenario({
 *   ticks: 60,
 *   guards: [{ id: "gate", brain: "drone", position: { x: 0, y: 0 } }],
 *   targets: [{ id: "thief", track: [{ tick: 1, position: { x: 4, y: 0 } }] }],
 * });
 * console.log(frames.at(-1)?.guards[0]?.mood); // Prints: tracking
 * ```
 */
export function runScenario(source: Scenario): ScenarioRun {
  return runWatched(source);
}

export function runWatched(source: Scenario, watch?: Watcher): ScenarioRun {
  const { scenario, setup } = checkScenario(source);
  const simulation = new Simulation(scenario);
  watch?.(simulation.ai);
  return { ...setup, ...play(simulation, scenario.ticks) };
}

/** Plays a scenario as `runScenario` does, and also returns a recording, which holds the scenario. */
export function recordScenario(source: Scenario): ScenarioRun & { readonly recording: Recording } {
  return recordWatched(source);
}

export function recordWatched(source: Scenario, watch?: Watcher): ReturnType<typeof recordScenario> {
  const { scenario, setup } = checkScenario(source);
  const actors = scenario.guards.length + (scenario.targets?.length ?? 0);
  if (scenario.ticks * actors > LIMITS.recordedPoses) {
    const most = Math.floor(LIMITS.recordedPoses / actors);
    throw new ScenarioError(
      ["ticks"],
      `is ${scenario.ticks}, but a recording of ${actors} guards and targets can have at most ${most}.`,
    );
  }
  const simulation = new Simulation(scenario);
  simulation.budget.reserve(
    "guards",
    simulation.stateBytes * RECORDER_COPIES,
    "and what they can know of the targets are too much to record",
    "Have fewer guards or targets, or run it without a recording.",
  );
  watch?.(simulation.ai);
  const recorder = record(simulation.ai, { notes: { scenario } });
  return {
    ...setup,
    ...play(simulation, scenario.ticks, () => recorder.size * BYTES.recorded),
    recording: recorder.stop(),
  };
}

/**
 * Replays a recording from `recordScenario`. `difference` is the first thing that does not happen as it was recorded.
 *
 * @example
 * ```ts
 * import type { Recording } from "watchword";
 * import { replayScenario } from "watchword/guard";
 *
 * declare const recording: Recording;
 *
 * const { difference } = replayScenario(recording);
 * if (difference) console.log(`The guards behave differently from tick ${difference.tick}.`);
 * ```
 */
export function replayScenario(recording: Recording): ScenarioRun & { readonly difference: Difference | undefined } {
  return replayWatched(recording);
}

export function replayWatched(recording: Recording, watch?: Watcher): ReturnType<typeof replayScenario> {
  const notes: unknown = isObject(recording) ? recording.notes : undefined;
  if (!isObject(notes) || notes.scenario === undefined) {
    throw new LoadError("This is not a recording of a scenario: it has no notes.scenario.");
  }
  const simulation = new Simulation(checkScenario(notes.scenario).scenario, (error) => {
    // A damaged input ends the replay. What else goes wrong, the recorded run may have met too.
    if (error instanceof LoadError) throw error;
    console.error(`Watchword: ${messageOf(error)}`);
  });
  watch?.(simulation.ai);
  const playback = replay(simulation.ai, recording, { spawn: simulation.spawner });
  const frames = Array.from({ length: playback.lastTick - playback.firstTick }, () => {
    simulation.step();
    return simulation.frame();
  });
  return { difference: playback.play(), events: simulation.events, frames };
}
