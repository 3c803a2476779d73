import { refuse } from "@watchword/checks";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import * as Stream from "effect/Stream";
import { Subject, type SchedulerLike, type Subscription } from "rxjs";
import type { Brain } from "../brain/brain.ts";
import type { PayloadOf, TriggerTable } from "../chart/definition.ts";
import { engineOf, type Runtime } from "../persistence/runtime.ts";
import type { Trigger } from "../waits/trigger.ts";

/** How many values may wait for the next tick before the stream is held back, so that an endless one fills no memory. */
const MAX_PENDING = 1024;

type Accepted<Payload> = [Payload] extends [void] ? unknown : Payload;

/** Runs `stream`, and hands its values and its error to `landed`, each in the tick after it came. */
function pump<R>(
  scheduler: SchedulerLike,
  stream: Stream.Stream<unknown, unknown, R>,
  landed: Subject<unknown>,
): Effect.Effect<void, never, R> {
  let pending: unknown[] = [];
  const land = (): void => {
    const values = pending;
    pending = [];
    for (const value of values) landed.next(value);
  };
  return Stream.runForEach(stream, (value) => {
    if (pending.push(value) === 1) scheduler.schedule(land);
    if (pending.length < MAX_PENDING) return Effect.void;
    return Effect.callback<void>((resume) => void scheduler.schedule(() => resume(Effect.void)));
  }).pipe(
    Effect.catchCause((cause) =>
      Effect.sync(() => {
        if (!Cause.hasInterruptsOnly(cause)) scheduler.schedule(() => landed.error(Cause.squash(cause)));
      }),
    ),
  );
}

/**
 * Sends a brain a signal for each value of a `Stream`, until the scope closes or the brain is despawned. Values land in
 * order in the next tick, as actions of `ai.scheduler` do. The stream's error goes to `onError`.
 *
 * Past 1,024 values for one tick, the stream is held back. It keeps the `Clock` of the fiber that connects it, and its
 * signals are recorded as the game's own.
 *
 * @example
 * ```ts
 * import * as Effect from "effect/Effect";
 * import * as Stream from "effect/Stream";
 * import { trigger, type Brain, type Runtime } from "watchword";
 * import { connectStream } from "watchword/effect";
 *
 * declare const ai: Runtime;
 * declare const trader: Brain;
 * declare const prices: Stream.Stream<number>;
 *
 * const priced = trigger<number>("priced");
 * const listen = Effect.gen(function* () {
 *   yield* connectStream(ai, trader, priced, prices);
 * });
 * ```
 */
export function connectStream<Triggers extends TriggerTable, T extends Trigger<unknown> | (keyof Triggers & string), R>(
  ai: Runtime,
  brain: Brain<string, Triggers>,
  trigger: T,
  stream: Stream.Stream<Accepted<PayloadOf<T extends keyof Triggers ? Triggers[T] : T>>, unknown, R>,
): Effect.Effect<void, never, R | Scope> {
  const { roster } = engineOf("connectStream", ai);
  if (brain?.status !== "despawned" && (!brain || roster.get(brain.id)?.brain !== brain))
    refuse("connectStream: the brain", brain, "one of this runtime's");
  const unchecked: unknown = stream;
  if (!Stream.isStream(unchecked))
    refuse("connectStream: the stream", stream, "a Stream", "For an Observable, use brain.connect.");
  return Effect.gen(function* () {
    const landed = new Subject<unknown>();
    const connection = brain.connect(trigger, landed as never) as Subscription;
    if (connection.closed) return;
    const fiber = yield* Effect.forkScoped(pump(ai.scheduler, stream, landed), { startImmediately: true });
    connection.add(() => fiber.interruptUnsafe());
    yield* Effect.addFinalizer(() => Effect.sync(() => connection.unsubscribe()));
  });
}
