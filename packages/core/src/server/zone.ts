import {
  checkFunction,
  checkMigration,
  checkName,
  checkObject,
  checkOptions,
  checkRuntime,
  refuse,
} from "@watchword/checks";
import type { Brain } from "../brain/brain.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Spawner } from "../save/load.ts";
import { type Migration } from "../save/migration.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { HeldZone } from "./held-zone.ts";
import { Ledger } from "./ledger.ts";
import type { ZoneStore } from "./store.ts";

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
  /** For how long after its process was last heard from nobody else can open the zone. Default 5 seconds; at least 1. */
  readonly lease?: Duration | undefined;
}

/** A runtime that one process at a time runs, that saves itself, and that trades brains with others. */
export interface Zone {
  /**
   * `"stalled"`: its lease has run out, so it stands still until the store answers. `"lost"`: it has been opened elsewhere,
   * and is over here. Show its brains to players only while it is `"open"`.
   */
  readonly status: "open" | "stalled" | "lost" | "closed";
  /**
   * In place of `ai.update`: adopts the brains that have arrived, runs the ticks that are due, and saves in the background.
   * `frameMs` is all the real time since the last call, or since `openZone` was called. Returns how many ticks ran.
   */
  update(frameMs: number): number;
  /** Releases a brain, for the zone `to`, which need not be open. Those sent between two updates arrive together, in order. */
  send(brain: Pick<Brain, "id" | "despawn">, to: string): void;
  /** Saves, and lets another process open the zone at once. If it rejects, the last save stands. */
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
 * Claims a zone for a runtime that has its systems and no brains yet, and loads the zone's last save into it. Gives
 * undefined while another holds the zone. A save that is refused stays in the store, and its `LoadError` is thrown.
 */
export async function openZone(ai: Runtime, options: ZoneOptions): Promise<Zone | undefined> {
  checkRuntime("openZone", ai);
  const times = readOptions(options);
  if (ai.brains().length > 0)
    throw new Error("openZone: this runtime has brains, which the zone's save would replace. Spawn them in populate.");
  const { name, store, spawn, populate, migrate } = options;
  const claim = await store.claim(name, times.lease);
  if (!claim) return undefined;
  try {
    if (claim.saved === undefined) populate?.();
    else ai.load(claim.saved, { spawn, migrate });
  } catch (error) {
    // Should the store fail too, the lease runs out by itself, and the first error is the one to tell.
    await store.renew(name, claim.term, 0).catch(() => {});
    throw error;
  }
  return new HeldZone(ai, new Ledger(store, name, claim.term), { name, spawn, migrate, ...times });
}
