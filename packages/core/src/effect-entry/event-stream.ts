import { refuse } from "@watchword/checks";
import type { Done } from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import * as Stream from "effect/Stream";
import type { Observable } from "rxjs";

/**
 * Returns the `events$` of a runtime or a brain as a `Stream`. It has every event from the moment that it is run, in
 * order, however slow its consumer is, and ends after `dispose` or the brain's despawn.
 *
 * @example
 * ```ts
 * import * as Stream from "effect/Stream";
 * import type { Runtime } from "watchword";
 * import { eventStream } from "watchword/effect";
 *
 * declare const ai: Runtime;
 *
 * const faults = eventStream(ai).pipe(Stream.filter((event) => event.type === "fault"));
 * ```
 */
export function eventStream<Event>(source: { readonly events$: Observable<Event> }): Stream.Stream<Event> {
  const events$ = source?.events$ ?? refuse("eventStream: the argument", source, "a runtime or a brain");
  // `Stream.callback` would subscribe on a fiber of its own, which starts later and misses the events until then.
  return Stream.unwrap(
    Effect.gen(function* () {
      const queue = yield* Queue.unbounded<Event, Done>();
      const subscription = events$.subscribe({
        next: (event) => Queue.offerUnsafe(queue, event),
        complete: () => Queue.endUnsafe(queue),
      });
      yield* Effect.addFinalizer(() => Effect.sync(() => subscription.unsubscribe()));
      return Stream.fromQueue(queue);
    }).pipe(Effect.uninterruptible),
  );
}
