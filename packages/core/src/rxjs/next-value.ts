import { refuse } from "@watchword/checks";
import type { Observable, Subscribable } from "rxjs";
import type { Wait } from "../waits/wait.ts";
import { firstOf } from "./listener-task.ts";

/**
 * Waits for an Observable's next value that passes `filter`, and returns it. One that comes on subscribing, as a
 * `BehaviorSubject`'s does, counts. It fails with the Observable's error, or if that completes first.
 *
 * It unsubscribes when it ends or is cancelled, and is paused, saved and recorded as `nextEvent` is.
 *
 * @example
 * ```ts
 * import type { Observable } from "rxjs";
 * import { nextValue } from "watchword";
 *
 * function* awaitNight(hour$: Observable<number>) {
 *   yield* nextValue(hour$, (hour) => hour >= 22);
 * }
 * ```
 */
export function nextValue<A>(
  source: Observable<A> | Subscribable<A>,
  filter?: (value: A) => unknown,
): Wait<A, unknown> {
  if (typeof (source as Partial<Subscribable<A>> | undefined)?.subscribe !== "function")
    refuse("nextValue: the first argument", source, "an Observable", "For a promise, use call.");
  function listen(next: (value: A) => void, error: (error: unknown) => void): () => void {
    const complete = (): void => error(new Error("nextValue: the Observable completed with no value to give."));
    const subscription = source.subscribe({ next, error, complete });
    return () => subscription.unsubscribe();
  }
  return firstOf("nextValue", { kind: "nextValue", listen }, filter);
}
