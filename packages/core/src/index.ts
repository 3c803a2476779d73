export type { Brain, BrainOf, BrainStatus, HostSource } from "./brain/brain.ts";
export { createWait, type WaitControl, type WaitHooks, type WaitStart } from "./brain/create-wait.ts";
export { defineBrain, hostOf } from "./brain/define-brain.ts";
export { defineState, type StateDefinition } from "./brain/define-state.ts";
export { direct } from "./brain/direct.ts";
export { freeze, thaw } from "./brain/freeze.ts";
export { hold } from "./brain/hold.ts";
export { Interrupted } from "./brain/interrupted.ts";
export type { GameObjects } from "./brain/exactness.ts";
export { withSetup } from "./brain/with-setup.ts";
export type { BrainEvent, FaultEvent, NestedEvent, ReactionEvent, TransitionEvent } from "./brain/events.ts";
export type {
  AnyDefinition,
  Defined,
  Definition,
  DelayedRule,
  Edge,
  Npc,
  PayloadOf,
  Rule,
  State,
  StateNpc,
  TriggerTable,
} from "./chart/definition.ts";
export type { Uses } from "./chart/services.ts";
export { createRuntime } from "./create-runtime.ts";
export type { LoadEvent, RuntimeEvent } from "./engine/events.ts";
export type { Warning } from "./engine/warnings.ts";
export { findRestarts, type Restart } from "./persistence/find-restarts.ts";
export { inspect, type Activity, type Inspection } from "./inspect.ts";
export type { Arrival, Luggage } from "./persistence/luggage.ts";
export { adopt, type AdoptOptions } from "./persistence/parcel/adopt.ts";
export { saveWithFallback, type EarlierState } from "./persistence/parcel/fallback.ts";
export type { Parcel } from "./persistence/parcel/format.ts";
export { release } from "./persistence/parcel/release.ts";
export type { Recording } from "./persistence/replay/format.ts";
export { record, type Recorder, type RecordOptions } from "./persistence/replay/record.ts";
export { replay, type Replay } from "./persistence/replay/replay.ts";
export type { Spawner } from "./persistence/resolve-brains.ts";
export type { Runtime, SpawnOptions } from "./persistence/runtime.ts";
export type { ErrorClass, Json } from "./persistence/save/codec.ts";
export { compareSaves, type Difference } from "./persistence/save/compare.ts";
export { LoadError } from "./persistence/save/document.ts";
export type { Save, SavedBrain } from "./persistence/save/format.ts";
export type { LoadOptions } from "./persistence/save/load.ts";
export type { Migration, OldBrain } from "./persistence/save/migration.ts";
export { requestSave } from "./persistence/save/request-save.ts";
export type { ArrivingWait, SavedWait } from "./persistence/saved-wait.ts";
export type { Inputs, System } from "./persistence/system.ts";
export { nextEvent, type Emitter } from "./rxjs/next-event.ts";
export { nextValue } from "./rxjs/next-value.ts";
export type { RuntimeOptions } from "./runtime-options.ts";
export { toMillis, type Duration } from "./time/duration.ts";
export { all } from "./waits/all.ts";
export type { Arm, ErrorOf, ServicesOf, ValueOf } from "./waits/arm.ts";
export { call } from "./waits/call.ts";
export { each } from "./waits/each.ts";
export { fail } from "./waits/fail.ts";
export { forever } from "./waits/forever.ts";
export { race } from "./waits/race.ts";
export { repeat } from "./waits/repeat.ts";
export { sequence } from "./waits/sequence.ts";
export { sleep } from "./waits/sleep.ts";
export { TimedOut, timeout } from "./waits/timeout.ts";
export type { StackFrame } from "./tasks/task.ts";
export { trigger, type Signals, type Trigger } from "./waits/trigger.ts";
export { until, type UntilOptions } from "./waits/until.ts";
export type { Wait } from "./waits/wait.ts";
