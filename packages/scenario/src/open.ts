import { checkWhole } from "@watchword/checks";
import type { Runtime, Save, Spawner } from "@watchword/core";
import { checkScenario } from "./check.ts";
import type { Scenario } from "./scenario.ts";
import { Simulation } from "./simulation.ts";

/** The ticks between the saves that `seek` goes through. */
const SAVE_EVERY = 120;

/** A scenario in a runtime of its own, for tools to look into. */
export interface OpenScenario {
  /** The scenario as plain JSON, with what its level gave in place of the level. */
  readonly scenario: Scenario;
  readonly ai: Runtime;
  /** Makes its guards, as `replay` needs for a recording of it. */
  readonly spawn: Spawner;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Goes to the end of a tick, forwards or backwards. Nothing else should move its clock. */
  seek(tick: number): void;
}

/**
 * Opens a scenario at tick 0, for a tool to step through. It plays the same every time, so seeking needs no recording.
 * It keeps a save every 120 ticks while there is room, and seeks beyond those by playing on from the last.
 *
 * @example
 * ```ts
 * import { openScenario, type Scenario } from "watchword/guard";
 *
 * declare const scenario: Scenario;
 *
 * const { ai, seek, lastTick } = openScenario(scenario);
 * seek(lastTick);
 * console.log(ai.get("gate")?.mood);
 * ```
 */
export function openScenario(source: Scenario): OpenScenario {
  const { scenario } = checkScenario(source);
  const simulation = new Simulation(scenario);
  const { ai } = simulation;
  const saves: Save[] = [];
  let savedBytes = 0;
  simulation.spawnGuards();

  /** Once there is no room for another save, `seek` plays on from the last. */
  function keepSave(): void {
    if (saves.length > 0 && savedBytes + simulation.stateBytes > simulation.spareBytes) return;
    saves.push(ai.save());
    savedBytes += simulation.stateBytes;
  }

  function seek(tick: number): void {
    checkWhole("seek: the tick", tick, 0, scenario.ticks);
    const nearest = saves[Math.floor(tick / SAVE_EVERY)] ?? saves.at(-1);
    if (nearest && (tick < ai.tick || nearest.tick > ai.tick)) {
      simulation.placeTargets(nearest.tick);
      ai.load(nearest);
    }
    while (ai.tick < tick) {
      if (ai.tick === saves.length * SAVE_EVERY) keepSave();
      simulation.applyInputs(ai.tick + 1);
      simulation.step();
      simulation.events.length = 0;
    }
  }
  return { scenario, ai, spawn: simulation.spawner, firstTick: 0, lastTick: scenario.ticks, seek };
}
