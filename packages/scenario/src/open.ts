import { checkWhole } from "@watchword/checks";
import type { Runtime, Save, Spawner } from "@watchword/core";
import { checkScenario } from "./check.ts";
import type { Scenario } from "./scenario.ts";
import { Stage } from "./stage.ts";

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

/** Sets a scenario up at tick 0. It plays the same every time, so going to any tick needs no recording. */
export function openScenario(source: Scenario): OpenScenario {
  const scenario = checkScenario(source);
  const stage = new Stage(scenario);
  const { ai } = stage;
  const saves: Save[] = [];
  let savedBytes = 0;
  stage.postGuards();

  /** Once there is no room for another save, `seek` plays on from the last. */
  function keepSave(): void {
    if (saves.length > 0 && savedBytes + stage.stateBytes > stage.spareBytes) return;
    saves.push(ai.save());
    savedBytes += stage.stateBytes;
  }

  function seek(tick: number): void {
    checkWhole("seek: the tick", tick, 0, scenario.ticks);
    const nearest = saves[Math.floor(tick / SAVE_EVERY)] ?? saves.at(-1);
    if (nearest && (tick < ai.tick || nearest.tick > ai.tick)) {
      stage.placeTargets(nearest.tick);
      ai.load(nearest);
    }
    while (ai.tick < tick) {
      if (ai.tick === saves.length * SAVE_EVERY) keepSave();
      stage.cue(ai.tick + 1);
      stage.step();
      stage.events.length = 0;
    }
  }
  return { scenario, ai, spawn: stage.spawner, firstTick: 0, lastTick: scenario.ticks, seek };
}
