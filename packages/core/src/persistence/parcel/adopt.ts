import { checkFunction, checkMigration, checkOptions, show } from "@watchword/checks";
import type { Brain } from "../../brain/brain.ts";
import { checkHandOver, type PersistentEngine } from "../persistent-engine.ts";
import { askSpawner, resolveBrains, type Spawner } from "../resolve-brains.ts";
import { restore } from "../restore.ts";
import { engineOf, type Runtime } from "../runtime.ts";
import { editableWaitsIn } from "../save/custom-waits.ts";
import { refusing } from "../save/document.ts";
import { retime, type Migration } from "../save/migration.ts";
import { asSystem } from "../system.ts";
import { between, convertTimestamps } from "./clocks.ts";
import { readParcel, type Opened, type Parcel } from "./format.ts";

/** The options of `adopt`. */
export interface AdoptOptions {
  /** Returns the brain's definition and its host here, as for `load`. */
  readonly spawn: Spawner;
  /** Adapts the brain to a definition that has changed, as for `load`. A different tick rate needs no migration. */
  readonly migrate?: Omit<Migration, "tickRate"> | undefined;
}

function checkFit(engine: PersistentEngine, { brain, luggage: parts }: Opened): void {
  if (engine.roster.has(brain.id)) throw new Error(`This runtime has a brain with the id ${show(brain.id)} already.`);
  const unclaimed = new Set(parts.keys());
  const waits = editableWaitsIn(brain);
  for (const { name, luggage } of engine.systems) {
    if (!luggage) continue;
    unclaimed.delete(luggage.name ?? name);
    asSystem(name, () => luggage.check?.(parts.get(luggage.name ?? name), waits));
  }
  for (const name of unclaimed) {
    throw new Error(`It has luggage for the system ${show(name)}, which this runtime lacks. Add that system first.`);
  }
}

/**
 * Brings a released brain to life in a runtime, from its parcel or the parcel's JSON text. It carries on where it was,
 * with no `enter`, and each delay has the time that it had left. Throws a `LoadError` if the parcel is refused, and then
 * nothing has changed.
 *
 * A parcel is refused if it is malformed, its id is taken, or it has luggage for a system that the runtime lacks. The
 * clock and the tick rate may differ, and no time passes on the way. The brain is last in spawn order, and a `load`
 * event has its id. It brings:
 *
 * - Its state, blackboard, random stream, body, reaction and cooldowns. Each number in its `timestamps` is converted to
 *   the new clock.
 * - Its walker's pose and goal, at the same coordinates. Among other walls, the path is planned anew.
 * - Its memories, at the same age, its suspicion and attitudes, and the sensors on its body. A camera with its own pose
 *   stays behind.
 * - Its task in a squad, and its search. If one is under way there too, that with the newer news goes on.
 * - Its place in a lock, if there is room, and otherwise it joins the end of the queue. It joins the ring, flock or
 *   formation there.
 * - The `luggage` of the game's own systems.
 *
 * @example
 * ```ts
 * import { adopt, createRuntime, defineBrain, release } from "watchword";
 *
 * const scout = defineBrain({ name: "scout", initial: "search", states: { search: {} } });
 * const [west, east] = [createRuntime(), createRuntime()];
 * const parcel = release(west.spawn(scout));
 * adopt(east, parcel, { spawn: () => ({ definition: scout }) });
 * ```
 */
export function adopt(ai: Runtime, parcel: Parcel | string, options: AdoptOptions): Brain {
  const engine = engineOf("adopt", ai);
  const { parts } = engine;
  checkHandOver(engine, "adopt");
  checkFunction("adopt: spawn", checkOptions("adopt: options", options, ["spawn", "migrate"]).spawn);
  const migration = checkMigration("adopt: migrate", options.migrate);
  const resumeRecording = engine.tap?.interrupt?.();

  // Should `onError` throw meanwhile, that is left for the runtime's next call: the caller must learn where the brain is.
  return engine.whileLoading(() => {
    const { plan, opened, clocks } = refusing("parcel", () => {
      const opened = readParcel(parcel, parts, engine.errorClasses());
      checkFit(engine, opened);
      const clocks = between(opened, engine.clock);
      const snapshot = { ...retime(opened.brain, parts, clocks.convertTick), serial: engine.spawned + 1 };
      const recipe = askSpawner(options.spawn, snapshot.id, snapshot.name);
      convertTimestamps(snapshot, recipe.chart.timestamps, clocks.convertTime);
      return { plan: resolveBrains(engine, [snapshot], () => recipe, migration)[0]!, opened, clocks };
    });

    const { brain } = plan.runner;
    restore(engine, [plan], {
      world() {
        const arrival = { ...clocks, waits: editableWaitsIn(plan.snapshot) };
        engine.spawned++;
        for (const { name, luggage } of engine.systems) {
          engine.attempt(() => luggage?.unpack(brain, opened.luggage.get(luggage.name ?? name), arrival));
        }
      },
      convertTime: clocks.convertTime,
      event: () => ({ type: "load", tick: engine.clock.tick, brain: brain.id }),
    });
    resumeRecording?.();
    return brain;
  });
}
