import type { BrainEvent } from "../brain/events.ts";

/** A save has been loaded, or a brain adopted. No `enter` ran, so this is when a game restores its own effects. */
export interface LoadEvent {
  readonly type: "load";
  readonly tick: number;
  /** The id of the adopted brain. After a save, there is none. */
  readonly brain?: string;
}

/** An event on a runtime's `events$`. */
export type RuntimeEvent = BrainEvent | LoadEvent;
