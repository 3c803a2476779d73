import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { Class as Effectable } from "effect/Effectable";
import type { Fiber } from "effect/Fiber";
import type { TaskSource } from "../tasks/task-source.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { serviceKey } from "./service-key.ts";

/**
 * Something that a state's `run` can wait for with `yield*`, such as a delay, a signal or a walk. It returns an `A`, or
 * fails with an `E`.
 *
 * It is an Effect (`R` is the services that it needs) and only a description: nothing happens until a brain runs it,
 * and it can run many times.
 */
export type Wait<A = void, E = never, R = never> = Effect.Effect<A, E, R>;

/** Runs our waits for the Effect fibers of a brain. */
export interface WaitHost {
  await(wait: unknown, fiber: Fiber<unknown, unknown>): Wait<unknown, unknown, unknown>;
}

export const CurrentHost = /* @__PURE__ */ serviceKey<WaitHost>("watchword/CurrentHost");

/** What `yield*` steps through. Unlike Effect's own it has `throw`, so that `catch` gets the wait's error. */
class WaitIterator {
  private yielded = false;

  constructor(private readonly wait: unknown) {}

  next(value: unknown): IteratorResult<unknown> {
    if (this.yielded) return { done: true, value };
    this.yielded = true;
    return { done: false, value: this.wait };
  }

  throw(error: unknown): never {
    throw error;
  }
}

/** A wait that a tree runs by itself, with no fiber. Inside a raw Effect, it asks that fiber's brain to run it. */
export class OwnWait<A, E = never, R = never> extends Effectable<A, E, R> implements TaskSource {
  /** `createTask` is called as a method, so that waits of a common kind can share one function. */
  constructor(
    readonly createTask: (parent: Parent, index: number) => Task,
    readonly arms?: readonly unknown[],
  ) {
    super();
  }

  get "~watchword/TaskSource"(): true {
    return true;
  }

  get isValue(): boolean {
    return false;
  }

  asEffect(): Wait<A, E, R> {
    return Effect.withFiber(
      (fiber) =>
        (Context.getOrUndefined(fiber.context, CurrentHost)?.await(this, fiber) as Wait<A, E, R> | undefined) ??
        Effect.die(new Error("A Watchword wait runs only in a brain: yield it from a body, an arm or a reaction.")),
    );
  }

  override [Symbol.iterator](): Effect.EffectIterator<Wait<A, E, R>> {
    return new WaitIterator(this) as Effect.EffectIterator<Wait<A, E, R>>;
  }
}
