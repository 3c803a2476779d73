import { checkOptions } from "./names.ts";
import { checkBoolean, checkFunction, isObject, refuse } from "./values.ts";

export function checkRuntime(call: string, ai: unknown): void {
  if (!isObject(ai) || typeof ai.use !== "function")
    refuse(`${call}: the first argument`, ai, "a runtime, from createRuntime");
}

/** Refuses all but a brain that lives in `ai`. Returns the words with which errors about that brain begin. */
export function checkBrain(call: string, brain: unknown, ai: { get(id: string): unknown }): string {
  if (!isObject(brain) || typeof brain.id !== "string" || typeof brain.despawn !== "function") {
    refuse(`${call}: the first argument`, brain, "a brain", "Call it in spawn's host: (brain) => ….");
  }
  if (ai.get(brain.id) !== brain) throw new Error(`${call}: brain "${brain.id}" is despawned, or of another runtime.`);
  return `Brain "${brain.id}":`;
}

/** Checks the option `migrate`. Returns it, or an empty one if it is missing. */
export function checkMigration<T extends object>(what: string, migration: Partial<T> = {}): Partial<T> {
  const { mood, blackboard, tickRate = false } = checkOptions(what, migration, ["mood", "blackboard", "tickRate"]);
  if (mood !== undefined) checkFunction(`${what}.mood`, mood);
  if (blackboard !== undefined) checkFunction(`${what}.blackboard`, blackboard);
  checkBoolean(`${what}.tickRate`, tickRate);
  return migration;
}
