import { checkFunction, checkMigration, checkOptions, isObject, messageOf, refuse, show } from "@watchword/checks";
import { chartOf, type Chart } from "../brain/chart.ts";
import type { AnyDefinition } from "../brain/definition.ts";
import { dismiss, furnish, remove } from "../brain/lifecycle.ts";
import { Runner } from "../brain/runner.ts";
import type { Engine } from "../runtime/engine.ts";
import type { HostSource } from "../runtime/runtime.ts";
import type { SavedWait } from "../runtime/system.ts";
import { CUSTOM } from "../waits/create-wait.ts";
import { refusing } from "./document.ts";
import { placesOf, type Snapshot } from "./format.ts";
import { migrate, retime, retimer, type Migration } from "./migration.ts";
import { readSave, type Contents } from "./read-save.ts";
import { planRevival, restart, rewind, rewrite, streamOf, suspend, type Revival } from "./restore.ts";

/** Says how to make a brain that the runtime lacks. `name` is its definition's. */
export type Spawner = (brain: { readonly id: string; readonly name: string }) => {
  readonly definition: AnyDefinition;
  readonly host?: HostSource<object | string | number | boolean | null | undefined>;
};

/** What `load` takes. */
export interface LoadOptions {
  readonly spawn?: Spawner | undefined;
  readonly migrate?: Migration | undefined;
}

/** Asks the game how to make a brain. */
export function askSpawner(spawn: Spawner | undefined, id: string, name: string): { chart: Chart; host: unknown } {
  const who = (): string => `brain ${show(id)} of the definition ${show(name)}`;
  if (!spawn)
    throw new Error(`The runtime lacks ${who()}. Give the option spawn: ({ id, name }) => ({ definition, host }).`);
  const answer = spawn({ id, name });
  if (!isObject(answer) || !answer.definition) refuse(`What spawn gave for ${who()}`, answer, "{ definition, host }");
  return { chart: chartOf(answer.definition), host: answer.host };
}

function checkSystems(engine: Engine, { brains, systems }: Contents): void {
  const waits: SavedWait[] = [];
  for (const brain of systems.size > 0 ? brains : []) {
    for (const { wait, result, data } of placesOf(brain))
      if (wait.startsWith(CUSTOM) && !result)
        waits.push({ brain: brain.id, name: wait.slice(CUSTOM.length), saved: data });
  }
  for (const [name, part] of systems) {
    const system = engine.systems.find((system) => system.name === name);
    if (!system?.load)
      throw new Error(`It has a part for the system ${show(name)}, which this runtime lacks. Add that system first.`);
    try {
      system.check?.(part, waits);
    } catch (cause) {
      throw new Error(`System ${show(name)}: ${messageOf(cause)}`, { cause });
    }
  }
}

/** Finds or makes a runner for each snapshot. If that throws, the roster is as it was. */
export function cast(
  engine: Engine,
  snapshots: readonly Snapshot[],
  spawn: Spawner | undefined,
  migration: Migration,
): Revival[] {
  // Every definition is checked before any host is built, since building one runs the game's code.
  const parts = snapshots.map((snapshot) => {
    const found = engine.roster.get(snapshot.id);
    const kept = found?.chart.name === snapshot.name ? found : undefined;
    const { chart, host } = kept
      ? { chart: kept.chart, host: undefined }
      : askSpawner(spawn, snapshot.id, snapshot.name);
    return { kept, chart, host, snapshot: migrate(snapshot, chart, migration) };
  });

  const before = [...engine.roster.values()];
  const made: Runner[] = [];
  try {
    return parts.map(({ kept, chart, host, snapshot }) => {
      const runner = kept ?? new Runner(engine, chart, snapshot.id, snapshot.serial, streamOf(snapshot));
      if (!kept) {
        engine.roster.set(snapshot.id, runner);
        try {
          furnish(runner, host);
        } catch (cause) {
          throw new Error(
            `Brain ${show(snapshot.id)} cannot be built from the host that spawn gave: ${messageOf(cause)}`,
            { cause },
          );
        }
        made.push(runner);
      }
      return planRevival(runner, chart, snapshot);
    });
  } catch (error) {
    made.forEach(remove);
    setRoster(engine, before);
    throw error;
  }
}

function setRoster({ roster }: Engine, runners: readonly Runner[]): void {
  roster.clear();
  for (const runner of runners) roster.set(runner.brain.id, runner);
}

export function load(engine: Engine, source: unknown, options: LoadOptions = {}): void {
  engine.checkIdle("load");
  if (engine.disposed) throw new Error("load: this runtime has been disposed.");
  checkOptions("load: options", options, ["spawn", "migrate"]);
  if (options.spawn !== undefined) checkFunction("load: spawn", options.spawn);
  const migration = checkMigration("load: migrate", options.migrate);
  const { clock } = engine;
  const before = [...engine.roster.values()];

  engine.whileLoading(() => {
    const { contents, revivals, convertTick } = refusing("save", () => {
      const contents = readSave(source, engine.errorClasses());
      const ratio = clock.tickRate / contents.tickRate;
      if (ratio !== 1 && !migration.tickRate) {
        throw new Error(
          `Its tick rate is ${contents.tickRate}, but this runtime's is ${clock.tickRate}. ` +
            "Use the same tickRate, or convert it with migrate: { tickRate: true }.",
        );
      }
      checkSystems(engine, contents);
      const convertTick = retimer(contents.tick, ratio);
      const snapshots = ratio === 1 ? contents.brains : contents.brains.map((brain) => retime(brain, convertTick));
      return { contents, convertTick, revivals: cast(engine, snapshots, options.spawn, migration) };
    });

    // All cleanup comes first, since it may write to anything that is about to be restored.
    const staying = new Set(revivals.map(({ runner }) => runner));
    for (const runner of before) if (!staying.has(runner)) dismiss(runner);
    revivals.forEach(suspend);

    clock.tick = convertTick(contents.tick);
    clock.carry = contents.carry;
    engine.seed = contents.seed;
    engine.spawned = contents.spawned;
    setRoster(engine, [...staying]);
    revivals.forEach(rewrite);
    for (const system of engine.systems) {
      if (contents.systems.has(system.name))
        engine.attempt(() => system.load?.(contents.systems.get(system.name), convertTick));
    }
    revivals.forEach(restart);
    engine.deliveries.force(undefined, "load", () => engine.events.publish({ type: "load", tick: clock.tick }));
    revivals.forEach(rewind);
    engine.tap?.loaded(source);
  });
}
