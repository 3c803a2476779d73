import {
  checkFunction,
  checkMigration,
  checkName,
  checkObject,
  checkOptions,
  checkRuntime,
  refuse,
} from "@watchword/checks";
import { toMillis, type Migration, type Runtime } from "@watchword/core";
import { Checkpoints } from "./checkpoints.ts";
import { LeasedZone } from "./leased-zone.ts";
import { Saver } from "./saver.ts";
import { TimedCalls } from "./timed-calls.ts";
import type { Zone, ZoneOptions } from "./zone.ts";

const KEYS = ["name", "store", "spawn", "populate", "migrate", "saveEvery", "lease"];

function readOptions(options: ZoneOptions): { saveEvery: number; lease: number } {
  const { name, store, spawn, populate, migrate } = checkOptions("openZone: options", options, KEYS);
  checkName("openZone: name", name);
  for (const method of ["claim", "renew", "write"])
    checkFunction(`openZone: store.${method}`, checkObject("openZone: store", store)[method]);
  checkFunction("openZone: spawn", spawn);
  if (populate !== undefined) checkFunction("openZone: populate", populate);
  checkMigration("openZone: migrate", migrate as Migration | undefined);
  const lease = toMillis(options.lease ?? 5000, "openZone: lease");
  if (lease < 1000 || lease === Infinity) refuse("openZone: lease", options.lease, "finite, and at least 1 second");
  return { lease, saveEvery: toMillis(options.saveEvery ?? 1000, "openZone: saveEvery") };
}

/**
 * Opens a zone: claims it for this process, and loads its last save into a runtime that has its systems and no brains yet.
 * Returns undefined while another holds the zone. Rejects if the store fails, or is silent for a whole lease on a real timer. A save that
 * is refused stays in the store, and its `LoadError` is thrown.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain } from "watchword";
 * import { createMemoryStore, openZone } from "watchword/server";
 *
 * const scout = defineBrain({ name: "scout", initial: "idle", states: { idle: {} } });
 * const ai = createRuntime();
 * const zone = await openZone(ai, {
 *   name: "west",
 *   store: createMemoryStore(),
 *   spawn: () => ({ definition: scout }),
 *   populate: () => ai.spawn(scout),
 * });
 * zone?.update(50); // In each frame, in place of ai.update.
 * await zone?.close();
 * ```
 */
export async function openZone(ai: Runtime, options: ZoneOptions): Promise<Zone | undefined> {
  checkRuntime("openZone", ai);
  const times = readOptions(options);
  if (ai.brains().length > 0)
    throw new Error("openZone: this runtime has brains, which the zone's save would replace. Spawn them in populate.");
  const { name, store, spawn, populate, migrate } = options;
  const calls = new TimedCalls(times.lease);
  const checkpointsOf = (term: string): Checkpoints => new Checkpoints(store, calls, name, term);
  const claim = await calls.withTimer(() =>
    calls.wait(store.claim(name, times.lease), (late) => late && checkpointsOf(late.term).abandon()),
  );
  if (!claim) return undefined;

  const checkpoints = checkpointsOf(claim.term);
  const saver = new Saver(ai);
  try {
    if (claim.saved === undefined) populate?.();
    else {
      ai.load(claim.saved, { spawn, migrate });
      saver.loaded(claim.saved);
    }
  } catch (error) {
    // Should the store fail too, the lease runs out by itself, and the first error is the one to tell.
    await calls.withTimer(() => checkpoints.settle(0)).catch(() => {});
    throw error;
  }
  return new LeasedZone(ai, saver, checkpoints, calls, { name, spawn, migrate, ...times });
}
