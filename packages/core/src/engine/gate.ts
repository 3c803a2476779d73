import type { Brain } from "../brain/brain.ts";
import type { InputGate } from "../brain/environment.ts";
import type { BrainEvent } from "../brain/events.ts";

export type Phase = "start" | "sense" | "move";

/**
 * All that passes between the game and the simulation goes through the engine's one gate. It stands open while the game
 * is live; a load, a recorder or a replay puts in one of its own. `System` is the type of the engine's systems.
 */
export interface Gate<System> extends InputGate {
  /** Asked before an event is published. False drops it. */
  admitsEvent(event: BrainEvent): boolean;
  beforeTick(): void;
  afterTick(): void;
  /** Has `run` call a system's hook. */
  callHook(system: System, phase: Phase, run: (system: System, phase: Phase) => void): void;
  /** Runs `build`, which builds the host of a brain whose spawn was admitted. */
  buildHost(brain: Brain, build: () => void): void;
}

/** The gate of a live game, which lets everything pass. */
export const OPEN = {
  loading: false,
  admits: (): boolean => true,
  admitsEvent: (): boolean => true,
  beforeTick(): void {},
  afterTick(): void {},
  callGame: (run: () => void): void => run(),
  callHook: <System>(system: System, phase: Phase, run: (system: System, phase: Phase) => void): void =>
    run(system, phase),
  buildHost: (_brain: Brain, build: () => void): void => build(),
} satisfies Gate<unknown>;
