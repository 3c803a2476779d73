// What the waits of other packages need of a brain, beyond its public face. Users cannot import this.
import type { Brain } from "./brain/brain.ts";
import { runnerOf } from "./brain/runner.ts";

export { systemWait } from "./brain/create-wait.ts";

/** The clock of a brain's runtime. It is one object for all the brains there, and so can stand for the runtime. */
export const clockOf = (brain: Brain): { readonly tickRate: number } => runnerOf("clockOf", brain).env.clock;

/** Draws from a brain's seeded stream, as its npc's `random` does. */
export const randomOf = (brain: Brain): number => runnerOf("randomOf", brain).random();

/** Every brain in the runtime of an npc, its own included. */
export const brainsBeside = (npc: object): Brain[] =>
  Array.from(runnerOf("brainsBeside", npc).env.roster.values(), ({ brain }) => brain);
