export type { Brain, BrainOf, BrainStatus } from "./brain/brain.ts";
export { defineBrain, hostOf } from "./brain/define-brain.ts";
export type { AnyDefinition, Defined, Definition, Edge, Npc, Rule, State, TriggerTable } from "./brain/definition.ts";
export { inspect, type Activity, type Inspection } from "./inspect.ts";
export { adopt, type AdoptOptions } from "./parcel/adopt.ts";
export { saveWithFallback, type EarlierState } from "./parcel/fallback.ts";
export type { Parcel } from "./parcel/format.ts";
export type { Arrival, ArrivingWait, Luggage } from "./parcel/luggage.ts";
export { release } from "./parcel/release.ts";
export type { Recording } from "./replay/format.ts";
export { record, type Recorder, type RecordOptions } from "./replay/record.ts";
export { replay, type Replay } from "./replay/replay.ts";
export type {
  BrainEvent,
  FaultEvent,
  LoadEvent,
  NestedEvent,
  ReactionEvent,
  RuntimeEvent,
  TransitionEvent,
} from "./runtime/events.ts";
export { createRuntime, type Runtime, type RuntimeOptions } from "./runtime/runtime.ts";
export type { Inputs, SavedWait, System } from "./runtime/system.ts";
export type { Json } from "./save/codec.ts";
export { compareSaves, type Difference } from "./save/compare.ts";
export { LoadError } from "./save/document.ts";
export type { Save, SavedBrain } from "./save/format.ts";
export type { LoadOptions, Spawner } from "./save/load.ts";
export type { Migration } from "./save/migration.ts";
export { toMillis, type Duration } from "./time/duration.ts";
export { all } from "./waits/all.ts";
export type { Arm } from "./waits/arm.ts";
export { call } from "./waits/call.ts";
export { createWait, type WaitControl, type WaitHooks } from "./waits/create-wait.ts";
export { fail } from "./waits/fail.ts";
export { forever } from "./waits/forever.ts";
export { hold } from "./waits/hold.ts";
export { race } from "./waits/race.ts";
export { repeat } from "./waits/repeat.ts";
export { sequence } from "./waits/sequence.ts";
export { sleep } from "./waits/sleep.ts";
export { TimedOut, timeout } from "./waits/timeout.ts";
export { trigger, type Trigger } from "./waits/trigger.ts";
export type { Wait } from "./waits/wait.ts";
