import { checkFunction, checkMigration, checkOptions, show } from "@watchword/checks";
import type { PersistentEngine } from "../persistent-engine.ts";
import { askSpawner, resolveBrains, setRoster, type Spawner } from "../resolve-brains.ts";
import { restore, type RestorePlan } from "../restore.ts";
import { asSystem, type System } from "../system.ts";
import { customWaitsIn } from "./custom-waits.ts";
import { refusing } from "./document.ts";
import { retime, retimer, type Migration } from "./migration.ts";
import { readSave, type Contents } from "./read-save.ts";

/** The options of `load`. */
export interface LoadOptions {
  /** Returns the definition and host for each brain that is in the save and not in the runtime. */
  readonly spawn?: Spawner | undefined;
  /** Adapts the save to a game that has changed since it was made. */
  readonly migrate?: Migration | undefined;
}

interface Prepared {
  readonly contents: Contents;
  readonly plans: readonly RestorePlan[];
  readonly convertTick: (tick: number) => number;
}

function checkSystems(systems: readonly System[], contents: Contents): void {
  if (contents.systems.size === 0) return;
  const waits = customWaitsIn(contents.brains);
  for (const [name, part] of contents.systems) {
    const system = systems.find((system) => system.name === name);
    if (!system?.load) {
      throw new Error(`It has state for the system ${show(name)}, which this runtime lacks. Add that system first.`);
    }
    asSystem(name, () => system.check?.(part, waits));
  }
}

/** Checks everything, and makes the brains that the runtime lacks. If it throws, nothing has changed. */
function prepare(
  engine: PersistentEngine,
  source: unknown,
  spawn: Spawner | undefined,
  migration: Migration,
): Prepared {
  const { clock, systems } = engine;
  const contents = readSave(source, engine.parts, engine.errorClasses());
  const ratio = clock.tickRate / contents.tickRate;
  if (ratio !== 1 && !migration.tickRate) {
    throw new Error(
      `Its tick rate is ${contents.tickRate}, but this runtime's is ${clock.tickRate}. ` +
        "Use the same tickRate, or convert it with migrate: { tickRate: true }.",
    );
  }
  checkSystems(systems, contents);
  const convertTick = retimer(contents.tick, ratio);
  const snapshots =
    ratio === 1 ? contents.brains : contents.brains.map((brain) => retime(brain, engine.parts, convertTick));
  const plans = resolveBrains(engine, snapshots, ({ id, name }) => askSpawner(spawn, id, name), migration);
  return { contents, plans, convertTick };
}

export function load(engine: PersistentEngine, source: unknown, options: LoadOptions = {}): void {
  const { clock, roster } = engine;
  engine.checkIdle("load");
  engine.checkAlive("load");
  checkOptions("load: options", options, ["spawn", "migrate"]);
  if (options.spawn !== undefined) checkFunction("load: spawn", options.spawn);
  const migration = checkMigration("load: migrate", options.migrate);
  const before = [...roster.values()];

  engine.whileLoading(() => {
    const { contents, plans, convertTick } = refusing("save", () => prepare(engine, source, options.spawn, migration));
    const runners = plans.map(({ runner }) => runner);
    // Where all stay in their places, any new brains have joined the roster behind them.
    const reordered = before.some((runner, index) => runner !== runners[index]);
    if (reordered) {
      const staying = new Set(runners);
      for (const runner of before) if (!staying.has(runner)) runner.dismiss();
    }
    restore(engine, plans, {
      clock() {
        clock.tick = convertTick(contents.tick);
        clock.carry = contents.carry;
        engine.pacer.slack = contents.slack;
      },
      world() {
        engine.seed = contents.seed;
        engine.spawned = contents.spawned;
        if (reordered) setRoster(roster, runners);
        for (const system of engine.systems) {
          if (!contents.systems.has(system.name) && !system.omitsEmpty) continue;
          engine.attempt(() => system.load?.(contents.systems.get(system.name), convertTick));
        }
      },
      event: () => ({ type: "load", tick: clock.tick }),
    });
    engine.tap?.loaded(source);
  });
  engine.rethrow();
}
