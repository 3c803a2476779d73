import type { Environment, Exchange } from "../tasks/owner.ts";
import type { Brain } from "./brain.ts";
import type { BrainEvent } from "./events.ts";
import type { GameObjects } from "./exactness.ts";
import type { Channel, Streams } from "./streams.ts";

/** Something that is about to happen to a brain, which the gate may note or drop. */
export type Input = { readonly brain: Brain } & (
  | { readonly type: "signal"; readonly trigger: string; readonly payload: unknown }
  | { readonly type: "spawn" | "despawn" }
  | { readonly type: "timeScale"; readonly scale: number }
  /** Null thaws it. */
  | { readonly type: "freeze"; readonly ms: number | null }
  | Exchange
);

/** What a brain needs of the runtime's gate. */
export interface InputGate {
  /** Brains are being restored. Their code runs up to its waits, and none of them moves on. */
  readonly loading: boolean;
  /** Asked before each input. False drops it. */
  admits(input: Input): boolean;
  /** Runs code of the game's that is no part of the simulation, such as a subscriber. */
  callGame(run: () => void): void;
  /** Told of each brain's runner that has had a turn. */
  hasRun?(runner: object): void;
}

/** What a brain needs of the runtime that it is in. */
export interface BrainEnvironment extends Environment {
  readonly gate: InputGate;
  readonly streams: Streams;
  readonly roster: ReadonlyMap<string, { readonly brain: Brain }>;
  /** Alarms that ring last in a tick, once the walkers have moved. */
  readonly lateTimers: Environment["timers"];
  /** The present tick has come to the walkers, or is over. */
  readonly moved: boolean;
  /** Game time, in milliseconds. */
  readonly now: () => number;
  /** Publishes an event to the runtime's subscribers, and then to the brain's `own`. */
  publish(event: BrainEvent, own: Channel<BrainEvent> | undefined): void;
  /** Hands an error to `onError`. `who` names the brain that it has faulted. */
  report(error: unknown, who?: string): void;
  /** The services that bodies can ask for, by their keys. */
  readonly services: ReadonlyMap<string, unknown> | undefined;
  readonly objects: GameObjects | undefined;
  /** Takes a brain out of the roster and of every system. */
  remove(brain: Brain): void;
}
