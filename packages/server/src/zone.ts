import {
  checkFunction,
  checkMigration,
  checkName,
  checkObject,
  checkOptions,
  checkRuntime,
  refuse,
} from "@watchword/checks";
import { toMillis, type Brain, type Duration, type Migration, type Runtime, type Spawner } from "@watchword/core";
import { Checkpoints } from "./checkpoints.ts";
import { LeasedZone } from "./leased-zone.ts";
import { Saver } from "./saver.ts";
import type { ZoneStore } from "./store.ts";
import { TimedCalls } from "./timed-calls.ts";

/** What `openZone` takes. */
export interface ZoneOptions {
  /** What other zones send to, and its key in the store. */
  readonly name: string;
  readonly store: ZoneStore;
  /** Gives the definition and host of each brain that is loaded or arrives, as for `load`. */
  readonly spawn: Spawner;
  /** Spawns the first brains. It is called only if the zone has never been saved. */
  readonly populate?: (() => void) | undefined;
  /** As for `load`, and for arrivals too. */
  readonly migrate?: Migration | undefined;
  /** The real time between saves, and so about the most play that a crash undoes. Default 1 second. */
  readonly saveEvery?: Duration | undefined;
  /**
   * For how long after its process was last heard from nobody else can open the zone, and how long a call to the store may
   * take. Default 5 seconds; at least 1.
   */
  readonly lease?: Duration | undefined;
}

/** A runtime that one process at a time runs, that saves itself, and that trades brains with others. */
export interface Zone {
  /**
   * Show the zone's brains to players only while this is `"open"`. `"stalled"`: for a whole lease it has not reached its
   * store, or could not be saved, so it stands still until that mends. `"lost"`: it has been opened elsewhere, and is over here.
   */
  readonly status: "open" | "stalled" | "lost" | "closed";
  /**
   * Runs a frame, in place of `ai.update`: adopts arrivals, runs the ticks that are due, and saves in the background.
   * `frameMs` is all the real time since the last call, or since `openZone` was called; a negative time counts as none.
   * Returns how many ticks ran.
   */
  update(frameMs: number): number;
  /**
   * Hands a brain over to the zone `to`, which need not be open. Those sent between two updates arrive together, in order.
   * Throws if the brain cannot be saved, and then it stays here.
   */
  send(brain: Pick<Brain, "id" | "despawn">, to: string): void;
  /**
   * Saves, and lets another process open the zone at once. It waits at most one and a half leases for the store. If it
   * rejects, the last save that the store took stands.
   */
  close(): Promise<void>;
}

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
 * Returns undefined while another holds the zone. Rejects if the store fails, or is silent for a whole lease. A save that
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
