// Which way each released type may grow. One that is in neither list is both read and written by users, as `Legs` and
// `Vec` are, and may gain optional members only.

const names = (text) => text.trim().split(/\s+/);

/** Users only read these, so they may gain any member, and may not widen. */
const OUTPUTS = names(`
  Activity Arrival ArrivingWait Brain BrainEvent BrainOf BrainStatus Defined Difference FaultEvent Inspection LoadEvent
  NestedEvent Parcel ReactionEvent Recorder Recording Replay Runtime RuntimeEvent Save SavedBrain SavedWait
  Signals StackFrame TransitionEvent Trigger WaitControl
  Lock Machine SharedCooldown
  BrainServices EffectRuntime
  Checkpoint Zone
  Crossing Link NavLegs NavMovement
  Errand MovementView Paths ThreePose Walls
  Explanation EyeView Heard Percept Perception PerceptionView Ray Senses Sensor Target
  Candidates CandidateView Claim Query SmartObject SmartObjects Spot SpotTest Tactics TacticsView
  Comrade Cue OpenScenario ScenarioFrame ScenarioRun Squad StealthMemory
  Candidate Choice Encounter Estimate Gain Interval Learner LearningCurve Lesson Qualification Recovery Rejection
  SavedLearner StudiedCase Study
  BrainMatchers Coverage FakeLegs Fakes Harness Missed
  Inspector Overlay TimeControls
`);

/** Users only write these, so they may widen, and may gain no required member. So it is with all named `…Options`. */
const INPUTS = names(`
  Arm Definition Duration Edge Emitter Inputs Luggage Migration Rule Spawner State StateDefinition System WaitHooks
  Condition MachineDefinition Score ScoredOption
  RedisClient
  Driver PhaserObject ThreeObject Triangles
  FileContent LevelData LevelSource ReadFile TerrainTraits WallChoice
  Sense Stimulus
  Asker Limits ObjectBehaviour ObjectKind Place PlacedObject
  CharacterHost CompanionHooks CompanionHost Fallen RaiderHooks RaiderHost VillagerHooks VillagerHost ZombieHooks ZombieHost
  PatrolHost Post Scenario StealthHost World
  Outcome RuleName Situation Subject
  Scene
  Layer
`);

/** Users only write these too, but through `Optional`, which gives a default for each. So they may gain any member. */
const DEFAULTED = /Figures$/;

/** The directions in which values of an exported type pass: "out" of the library, "in" to it, or both. */
export function directionsOf(name) {
  if (OUTPUTS.includes(name) || DEFAULTED.test(name)) return ["out"];
  if (INPUTS.includes(name) || name.endsWith("Options")) return ["in"];
  return ["out", "in"];
}

/**
 * Types that are judged by their arguments alone, with the direction of each. A ready brain's moods, triggers and
 * blackboard come out of the library, and its host goes in.
 */
export const ARGUMENT_DIRECTIONS = new Map([["Defined", ["out", "out", "out", "in"]]]);
