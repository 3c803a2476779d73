import { isObject, messageOf, refuse, show } from "@watchword/checks";
import type { HostSource } from "../brain/brain.ts";
import { chartOf } from "../brain/define-brain.ts";
import { RandomStream } from "../brain/random-stream.ts";
import { Runner } from "../brain/runner.ts";
import type { Chart } from "../chart/chart.ts";
import type { AnyDefinition } from "../chart/definition.ts";
import type { PersistentEngine } from "./persistent-engine.ts";
import { planRestore, type RestorePlan } from "./restore.ts";
import type { Snapshot } from "./save/format.ts";
import { migrate, type Migration } from "./save/migration.ts";

/**
 * The `spawn` option of `load`, `adopt` and `replay`. It returns the definition and host for a saved brain that the
 * runtime lacks. `name` is the name of the saved brain's definition.
 */
export type Spawner = (brain: { readonly id: string; readonly name: string }) => {
  readonly definition: AnyDefinition;
  readonly host?: HostSource<object | string | number | boolean | null | undefined>;
};

/** How to make one brain. */
export interface Recipe {
  readonly chart: Chart;
  readonly host: unknown;
}

/** Asks the game how to make a brain. */
export function askSpawner(spawn: Spawner | undefined, id: string, name: string): Recipe {
  const who = (): string => `brain ${show(id)} of the definition ${show(name)}`;
  if (!spawn) {
    throw new Error(`The runtime lacks ${who()}. Give the option spawn: ({ id, name }) => ({ definition, host }).`);
  }
  const answer = spawn({ id, name });
  if (!isObject(answer) || !answer.definition)
    refuse(`What spawn returned for ${who()}`, answer, "{ definition, host }");
  return { chart: chartOf(answer.definition), host: answer.host };
}

export function setRoster(roster: Map<string, Runner>, runners: Iterable<Runner>): void {
  roster.clear();
  for (const runner of runners) roster.set(runner.id, runner);
}

function buildHost(runner: Runner, host: unknown): void {
  try {
    runner.buildHost(host);
  } catch (cause) {
    const message = `Brain ${show(runner.id)} cannot be built from the host that spawn returned: ${messageOf(cause)}`;
    throw new Error(message, { cause });
  }
}

/** Finds a runner for each snapshot, or makes one by `recipeFor`. If that throws, the roster is as it was. */
export function resolveBrains(
  engine: PersistentEngine,
  snapshots: readonly Snapshot[],
  recipeFor: (snapshot: Snapshot) => Recipe,
  migration: Migration,
): RestorePlan[] {
  const { roster } = engine;
  // Every definition is checked before any host is built, since building one runs the game's code.
  const brains = snapshots.map((snapshot) => {
    const found = roster.get(snapshot.id);
    const kept = found?.chart.name === snapshot.name ? found : undefined;
    const { chart, host } = kept ? { chart: kept.chart, host: undefined } : recipeFor(snapshot);
    return { kept, chart, host, snapshot: migrate(snapshot, chart, migration) };
  });

  const before = [...roster.values()];
  const made: Runner[] = [];
  try {
    return brains.map(({ kept, chart, host, snapshot }) => {
      if (kept) return planRestore(kept, chart, snapshot);
      const runner = new Runner(engine, chart, snapshot.id, snapshot.serial, new RandomStream(snapshot.random));
      roster.set(runner.id, runner);
      buildHost(runner, host);
      made.push(runner);
      return planRestore(runner, chart, snapshot);
    });
  } catch (error) {
    for (const runner of made) runner.remove();
    setRoster(roster, before);
    throw error;
  }
}
