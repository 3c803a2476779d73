// What the waits and the tools of other packages need of a brain, beyond its public face. Users cannot import this.
import type { Brain, BrainStatus } from "./brain/brain.ts";
import { runnerOf, type Observer } from "./brain/runner.ts";
import type { Trigger } from "./waits/trigger.ts";

export { systemWait } from "./brain/create-wait.ts";
export { scramble } from "./brain/random-stream.ts";
export { refusalsOf, ruleTaken } from "./inspect-rules.ts";
export type { AllUnchanged, Mark, Unchanged, WatchedInputs } from "./persistence/system.ts";

/** The clock of a brain's runtime. It is one object for all the brains there, and so can stand for the runtime. */
export const clockOf = (brain: Brain): { readonly tickRate: number } => runnerOf("clockOf", brain).env.clock;

/** Draws from a brain's seeded stream, as its npc's `random` does. */
export const randomOf = (brain: Brain): number => runnerOf("randomOf", brain).random();

/** A brain, for a system that signals many, and would rather not build what nobody hears. */
export interface Listener {
  readonly status: BrainStatus;
  /** There is only one. */
  observer: Observer | undefined;
  /** Whether a rule, a reaction or a wait would get a signal. */
  hears(trigger: Trigger<unknown>): boolean;
}

export const listenerOf = (brain: Brain): Listener => runnerOf("listenerOf", brain);

/** Every brain in the runtime of an npc, its own included. */
export const brainsBeside = (npc: object): Brain[] =>
  Array.from(runnerOf("brainsBeside", npc).env.roster.values(), ({ brain }) => brain);
