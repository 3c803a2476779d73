export { checkSaves } from "./saves/check-saves.ts";
export { InexactSave } from "./saves/inexact-save.ts";
export type { Scene } from "./saves/scene.ts";
export { trackCoverage, type Coverage, type Missed } from "./coverage.ts";
export {
  explore,
  type ExploreOptions,
  type ExplorePayloads,
  type OptionsArgument,
  type PayloadValues,
  type TriggersWithPayload,
} from "./explore.ts";
export { ExploreFailure } from "./explore-failure.ts";
export type { FakeLegs } from "./fake-legs.ts";
export { testBrain, type Fakes, type Harness, type HarnessOptions, type HostOverrides } from "./harness.ts";
export { matchers, type BrainMatchers, type MatcherResult } from "./matchers.ts";
export { unreachableStates } from "./reachability.ts";
