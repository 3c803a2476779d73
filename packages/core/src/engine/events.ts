import type { BrainEvent } from "../brain/events.ts";

/**
 * The event emitted when a save has been loaded, or a brain adopted. No `enter` has run, so use it to restore the
 * game's own effects.
 */
export interface LoadEvent {
  readonly type: "load";
  /** The runtime's tick after the load. */
  readonly tick: number;
  /** The id of the adopted brain. It is absent when a whole save was loaded. */
  readonly brain?: string;
}

/** An event on a runtime's `events$`. */
export type RuntimeEvent = BrainEvent | LoadEvent;
