/**
 * The key of the function that gives the runner, in a brain and in its npc. A private field could not be read through a
 * Proxy, and a deep Proxy would wrap the runner if it were a plain one.
 */
export const RUNNER = Symbol("runner");
