import { isObject, messageOf } from "@watchword/checks";
import { LoadError, record, replay, type Difference, type Recording, type RuntimeEvent } from "@watchword/core";
import { checkScenario } from "./check.ts";
import { ScenarioError } from "./error.ts";
import { meterRecording } from "./recording-meter.ts";
import { LIMITS, type Scenario } from "./scenario.ts";
import { Stage, type ScenarioFrame } from "./stage.ts";

/** What happened in a scenario. */
export interface ScenarioRun {
  readonly events: readonly RuntimeEvent[];
  /** One for each tick, from tick 1. */
  readonly frames: readonly ScenarioFrame[];
}

/** How many copies of the state a recorder holds at once, beside what it has recorded. */
const RECORDER_COPIES = 3;

function play(stage: Stage, ticks: number, recordingBytes?: () => number): ScenarioRun {
  stage.postGuards();
  const frames = Array.from({ length: ticks }, (_, before) => {
    stage.cue(before + 1);
    stage.step(recordingBytes?.());
    return stage.frame();
  });
  return { events: stage.events, frames };
}

/** Plays a scenario to its end. Throws a `ScenarioError` if it is not a valid one. */
export function runScenario(source: Scenario): ScenarioRun {
  const scenario = checkScenario(source);
  return play(new Stage(scenario), scenario.ticks);
}

/** Like `runScenario`, and gives a recording too, which holds the scenario. */
export function recordScenario(source: Scenario): ScenarioRun & { readonly recording: Recording } {
  const scenario = checkScenario(source);
  const actors = scenario.guards.length + (scenario.targets?.length ?? 0);
  if (scenario.ticks * actors > LIMITS.recordedPoses) {
    const most = Math.floor(LIMITS.recordedPoses / actors);
    throw new ScenarioError(
      ["ticks"],
      `is ${scenario.ticks}, but a recording of ${actors} guards and targets can have at most ${most}.`,
    );
  }
  const stage = new Stage(scenario);
  stage.budget.reserve(
    "guards",
    stage.stateBytes * RECORDER_COPIES,
    "and what they can know of the targets are too much to record",
    "Have fewer guards or targets, or run it without a recording.",
  );
  const recorder = record(stage.ai, { notes: { scenario } });
  const measure = meterRecording(recorder);
  return { ...play(stage, scenario.ticks, () => measure(stage.stateBytes)), recording: recorder.stop() };
}

/** Plays a recording from `recordScenario` in today's code. `difference` is the first thing that is not as it was. */
export function replayScenario(recording: Recording): ScenarioRun & { readonly difference: Difference | undefined } {
  const notes: unknown = isObject(recording) ? recording.notes : undefined;
  if (!isObject(notes) || notes.scenario === undefined) {
    throw new LoadError("This is not a recording of a scenario: it has no notes.scenario.");
  }
  const stage = new Stage(checkScenario(notes.scenario), (error) => {
    // A damaged input ends the replay. What else goes wrong, the recorded run may have met too.
    if (error instanceof LoadError) throw error;
    console.error(`Watchword: ${messageOf(error)}`);
  });
  const tape = replay(stage.ai, recording, { spawn: stage.spawner });
  const frames = Array.from({ length: tape.lastTick - tape.firstTick }, () => {
    stage.step();
    return stage.frame();
  });
  return { difference: tape.play(), events: stage.events, frames };
}
