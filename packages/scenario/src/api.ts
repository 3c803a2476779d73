export { ScenarioError } from "./error.ts";
export { openScenario, type OpenScenario } from "./open.ts";
export { recordScenario, replayScenario, runScenario, type ScenarioRun } from "./run.ts";
export type {
  LevelSetup,
  Scenario,
  ScenarioGuard,
  ScenarioKeyframe,
  ScenarioSignal,
  ScenarioTarget,
} from "./scenario.ts";
export type { ScenarioFrame } from "./simulation.ts";
