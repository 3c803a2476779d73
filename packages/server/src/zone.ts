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

/**
 * A runtime that one process at a time runs, that saves itself, and that trades brains with others.
 *
 * Each trouble goes to the runtime's `onError` once, and again only if it comes back after it has mended.
 *
 * - If a brain cannot be saved, it keeps running, and each save holds its state from its last save or its parcel.
 * - If a system cannot be saved, or the runtime is disposed, the zone tries again ten times a second, and after one lease
 *   is stalled until a save works. It keeps its lease meanwhile: `close` rejects, and frees it.
 * - If the store fails, if only for writes, the zone tries again ten times a second, and renews no lease while a write is
 *   owed. So it is stalled within one lease.
 * - If the store does not answer, the call is given up after one lease of frames, and made again. A frame counts for at
 *   most a quarter of that, since a long one is the process's own pause. A late reply is ignored.
 */
export interface Zone {
  /**
   * Show the zone's brains to players only while this is `"open"`. `"stalled"`: for a whole lease it has not reached its
   * store, or could not be saved, so it stands still until that mends. `"lost"`: it has been opened elsewhere, and is over here.
   */
  readonly status: "open" | "stalled" | "lost" | "closed";
  /**
   * Runs a frame, in place of `ai.update`: adopts arrivals, runs the ticks that are due, and saves in the background.
   * `frameMs` is all the real time since the last call, or since `openZone` was called, for the lease is counted by it.
   * A negative time counts as none. It catches up by at most the runtime's `maxFrame`, beyond which game time runs slow.
   * Returns how many ticks ran.
   */
  update(frameMs: number): number;
  /**
   * Hands a brain over to the zone `to`, which need not be open. Those sent between two updates arrive together, in order.
   * Call it between ticks. Throws if the brain cannot be saved, and then it stays here.
   *
   * If the sender dies before its write, the brain is in its last save; after that, it is in the receiver's inbox until the
   * receiver has saved it. A write that fails, or whose reply is lost, is made again and counts once. A parcel that the
   * receiver refuses is reported, waits in the inbox, and is tried again once in each lease.
   */
  send(brain: Pick<Brain, "id" | "despawn">, to: string): void;
  /**
   * Saves, and lets another process open the zone at once. Call it before `ai.dispose()`.
   * It waits at most one and a half leases for the store, on a real timer. If it
   * rejects, the last save that the store took stands.
   */
  close(): Promise<void>;
}
