import { checkMigration, checkOptions } from "@watchword/checks";
import { chartOf } from "../brain/chart.ts";
import type { Engine } from "../runtime/engine.ts";
import { isEdited } from "./edits.ts";
import { migrate, type Migration } from "./migration.ts";
import { planRevival, restart, rewind, rewrite, suspend } from "./restore.ts";
import { snapshotOf } from "./save.ts";

/** A save and a load of the brains of one name, with no JSON in between. Returns how many there were. */
export function redefine(
  engine: Engine,
  definition: unknown,
  options: { readonly migrate?: Migration | undefined } = {},
): number {
  engine.checkIdle("redefine");
  checkOptions("redefine: options", options, ["migrate"]);
  const migration = checkMigration("redefine: migrate", options.migrate);
  const chart = chartOf(definition);
  const runners = [...engine.roster.values()].filter((runner) => runner.chart.name === chart.name);

  engine.whileLoading(() => {
    const revivals = runners.map((runner) => {
      const snapshot = migrate({ ...snapshotOf(runner), blackboard: { ...runner.npc.blackboard } }, chart, migration);
      // Here the old code is at hand, so a body that has ended can be told to have changed.
      const edited = typeof snapshot.body === "string" && isEdited(runner.state, chart.states.get(snapshot.mood)!);
      return planRevival(runner, chart, edited ? { ...snapshot, body: null } : snapshot);
    });
    for (const step of [suspend, rewrite, restart, rewind]) revivals.forEach(step);
  });
  return runners.length;
}
