import type { Brain, Duration, Migration, Spawner } from "@watchword/core";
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
