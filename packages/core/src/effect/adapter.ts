import { isEffect, type Effect } from "effect/Effect";
import { isExit } from "effect/Exit";
import { InstantTask } from "../tasks/instant-task.ts";
import type { ForeignWaits } from "../tasks/task-factory.ts";
import { EffectTask } from "./effect-task.ts";
import type { EffectRuntime } from "./tree-effects.ts";

/** Lets the kernel wait for raw Effects: those that are not Watchword's own waits. */
export function effectAdapter(runtime: EffectRuntime): ForeignWaits<Effect<unknown, unknown, unknown>> {
  return {
    isWait: isEffect,
    createTask(parent, index, effect) {
      if (isExit(effect) && effect._tag === "Success") return new InstantTask(parent, index, false, effect.value);
      return new EffectTask(parent, index, effect, runtime);
    },
  };
}
