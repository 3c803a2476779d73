import { checkMigration, checkOptions } from "@watchword/checks";
import { chartOf } from "../brain/define-brain.ts";
import type { PersistentEngine } from "./persistent-engine.ts";
import { planRestore, restore } from "./restore.ts";
import { migrate, type Migration } from "./save/migration.ts";
import { snapshotOf } from "./save/save.ts";

/** A save and a load of the brains of one name, with no JSON in between. Returns how many there were. */
export function redefine(
  engine: PersistentEngine,
  definition: unknown,
  options: { readonly migrate?: Migration | undefined } = {},
): number {
  const { parts } = engine;
  engine.checkIdle("redefine");
  checkOptions("redefine: options", options, ["migrate"]);
  const migration = checkMigration("redefine: migrate", options.migrate);
  const chart = chartOf(definition);
  const runners = [...engine.roster.values()].filter((runner) => runner.chart.name === chart.name);

  engine.whileLoading(() => {
    const plans = runners.map((runner) => {
      const snapshot = { ...snapshotOf(runner, parts, { live: true }), blackboard: { ...runner.npc.blackboard } };
      return { ...planRestore(runner, chart, migrate(snapshot, chart, migration)), previous: runner.driver.state };
    });
    restore(engine, plans);
  });
  engine.rethrow();
  return runners.length;
}
