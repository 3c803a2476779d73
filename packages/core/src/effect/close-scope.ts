import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import type { Exit } from "effect/Exit";
import type { Scope } from "effect/Scope";

/**
 * `Scope.close` for a sequential scope with no parent, in an uninterruptible fiber. Effect's own would bring its
 * generators and its parallel strategy into every game's bundle.
 */
export function closeScope(scope: Scope, exit: Exit<unknown, unknown>): Effect.Effect<void> {
  const { state } = scope;
  scope.state = { _tag: "Closed", exit };
  const left = state._tag !== "Open" ? [] : state.finalizer ? [state.finalizer] : [...state.finalizers!.values()];
  const reasons: Cause.Reason<never>[] = [];
  const next = (): Effect.Effect<void> => {
    const finalizer = left.pop();
    if (!finalizer) return reasons.length > 0 ? Effect.failCause(Cause.fromReasons(reasons)) : Effect.void;
    return Effect.flatMap(Effect.exit(Effect.flatMap(Effect.void, () => finalizer(exit))), (ended) => {
      if (ended._tag === "Failure") reasons.push(...ended.cause.reasons);
      return next();
    });
  };
  return next();
}
