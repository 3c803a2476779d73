import { checkFunction, checkMigration, checkOptions, messageOf, show } from "@watchword/checks";
import type { Brain } from "../brain/brain.ts";
import type { Engine } from "../runtime/engine.ts";
import { engineOf, type Runtime } from "../runtime/runtime.ts";
import { refusing } from "../save/document.ts";
import { askSpawner, cast, type Spawner } from "../save/load.ts";
import { retime, type Migration } from "../save/migration.ts";
import { restart, rewind, rewrite } from "../save/restore.ts";
import { waitsIn } from "./arriving-waits.ts";
import { between, convertTimestamps } from "./clocks.ts";
import { readParcel, type Opened, type Parcel } from "./format.ts";
import { checkReady, handingOver } from "./handing-over.ts";

/** What `adopt` takes. */
export interface AdoptOptions {
  /** Gives the brain's definition and its host here, as for `load`. */
  readonly spawn: Spawner;
  /** As for `load`. Another tick rate needs none. */
  readonly migrate?: Omit<Migration, "tickRate"> | undefined;
}

function checkFit({ roster, systems }: Engine, { brain, parts }: Opened): void {
  if (roster.has(brain.id)) throw new Error(`This runtime has a brain with the id ${show(brain.id)} already.`);
  const unclaimed = new Set(parts.keys());
  const waits = waitsIn(brain);
  for (const { name, luggage } of systems) {
    if (!luggage) continue;
    unclaimed.delete(luggage.name ?? name);
    try {
      luggage.check?.(parts.get(luggage.name ?? name), waits);
    } catch (cause) {
      throw new Error(`System ${show(name)}: ${messageOf(cause)}`, { cause });
    }
  }
  for (const name of unclaimed)
    throw new Error(`It has luggage for the system ${show(name)}, which this runtime lacks. Add that system first.`);
}

/**
 * Brings a released brain to life in a runtime, from its parcel or that one's JSON text. It carries on where it was, with
 * no `enter`, and each delay has the time that it had left. If it is refused, with a `LoadError`, nothing has changed.
 */
export function adopt(ai: Runtime, parcel: Parcel | string, options: AdoptOptions): Brain {
  const engine = engineOf("adopt", ai);
  checkReady("adopt", engine);
  checkFunction("adopt: spawn", checkOptions("adopt: options", options, ["spawn", "migrate"]).spawn);
  const migration = checkMigration("adopt: migrate", options.migrate);
  const resumeRecording = engine.tap?.interrupt?.();

  return handingOver(engine, () => {
    const { revival, parts, clocks } = refusing("parcel", () => {
      const opened = readParcel(parcel, engine.errorClasses());
      checkFit(engine, opened);
      const clocks = between(opened, engine.clock);
      const snapshot = { ...retime(opened.brain, clocks.convertTick), serial: engine.spawned + 1 };
      const { chart, host } = askSpawner(options.spawn, snapshot.id, snapshot.name);
      convertTimestamps(snapshot, chart.timestamps, clocks.convertTime);
      const [revival] = cast(
        engine,
        [snapshot],
        () => ({ definition: chart.definition, host: host as object }),
        migration,
      );
      return { revival: revival!, parts: opened.parts, clocks };
    });

    const { brain } = revival.runner;
    const arrival = { ...clocks, waits: waitsIn(revival.snapshot) };
    engine.spawned++;
    rewrite(revival);
    for (const { name, luggage } of engine.systems)
      engine.attempt(() => luggage?.unpack(brain, parts.get(luggage.name ?? name), arrival));
    restart(revival);
    const event = { type: "load", tick: engine.clock.tick, brain: brain.id } as const;
    engine.deliveries.force(undefined, "load", () => engine.events.publish(event));
    rewind(revival);
    resumeRecording?.();
    return brain;
  });
}
