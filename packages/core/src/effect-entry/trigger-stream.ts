import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { checkSignals, SignalQueue } from "../waits/signal-queue.ts";
import type { Signals } from "../waits/trigger.ts";

/**
 * Returns a trigger's signals as a `Stream` of their payloads, to be run in a body. As with `each`, those that come
 * while its consumer is busy or paused are queued, up to 10,000. It also takes `trigger.where(test)`. A save holds
 * nothing of a stream's progress, so where queued signals must survive a load, use `each`.
 *
 * @example
 * ```ts
 * import * as Console from "effect/Console";
 * import * as Stream from "effect/Stream";
 * import { createRuntime, defineBrain, trigger } from "watchword";
 * import { triggerStream } from "watchword/effect";
 *
 * const paid = trigger<number>("paid");
 * const count = triggerStream(paid).pipe(Stream.grouped(2), Stream.runForEach(([a, b = 0]) => Console.log(a + b)));
 *
 * const clerk = createRuntime().spawn(defineBrain({ name: "clerk", initial: "work", states: { work: { run: count } } }));
 * clerk.signal(paid, 2);
 * clerk.signal(paid, 3); // Prints: 5
 * ```
 */
export function triggerStream<Payload>(trigger: Signals<Payload>): Stream.Stream<Payload> {
  const source = checkSignals("triggerStream: the argument", trigger);
  return Stream.unwrap(
    Effect.gen(function* () {
      const queue = new SignalQueue(source);
      yield* Effect.forkScoped(queue.collect, { startImmediately: true });
      return Stream.fromEffectRepeat(Effect.map(queue.filled, () => queue.payloads.shift()!));
    }),
  );
}
