import type { InteropObservable, Observable, Subscribable, Unsubscribable } from "rxjs";
import type { Definition, PayloadOf, Signaller, TriggerTable } from "../chart/definition.ts";
import type { Trigger } from "../waits/trigger.ts";
import type { BrainEvent } from "./events.ts";

/** Whether a brain still runs. A faulted one does nothing more, but stays in its runtime until it is despawned. */
export type BrainStatus = "running" | "faulted" | "despawned";

type Stream<Value> = Subscribable<Value> | InteropObservable<Value>;
type Source<Payload> = Stream<[Payload] extends [void] ? unknown : Payload>;

/** The `host` option of `spawn`: the game's objects for a brain, or a function that builds them for the new brain. */
export type HostSource<Host> = Host | ((brain: Brain) => Host);

/** One character's running state machine, as returned by `spawn`. The game reads its state and sends it signals. */
export interface Brain<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
> extends Signaller<Triggers> {
  /** The brain's id, unique in its runtime. */
  readonly id: string;
  /** Its number in spawn order, which is the order in which brains are updated. */
  readonly serial: number;
  /** The name of the current state. */
  readonly mood: Mood;
  /** The brain's own data, which is stored in saves. */
  readonly blackboard: Blackboard & { readonly mood: Mood };
  /** The game's objects for this brain, as passed to `spawn`. */
  readonly host: Host;
  /** Whether it is running, has stopped on an error, or has been despawned. */
  readonly status: BrainStatus;
  /**
   * The speed of its own time: of its sleeps, timeouts, `after` rules, cooldowns, walking and turning. It is 1 by
   * default, 0.5 for half speed, and 0 to stand still. `now()` and the senses keep the runtime's time. So
   * `sleep(deadline - now())` is slowed like any other sleep.
   */
  timeScale: number;
  /** Whether `freeze` has stopped it. */
  readonly frozen: boolean;
  /** Emits this brain's transitions, reactions and faults from now on. It completes on despawn. */
  readonly events$: Observable<BrainEvent<Mood>>;
  /**
   * Sends the brain a signal for each value of `source`, until you unsubscribe or the brain is despawned. The source is
   * an Observable, or anything that RxJS's `from` takes for one, such as a Redux store. Its error goes to `onError`.
   * Pass a promise or an iterable through `from` first.
   */
  connect<T extends Trigger<unknown> | (keyof Triggers & string)>(
    trigger: T,
    source: Source<PayloadOf<T extends keyof Triggers ? Triggers[T] : T>>,
  ): Unsubscribable;
  /**
   * Removes the brain: cancels its state's `run`, calls `exit`, and takes it out of every system. Later signals to it
   * do nothing.
   */
  despawn(): void;
}

/**
 * The type of the brains spawned from a definition: `BrainOf<typeof guard>`. `Host` narrows the definition's host type.
 */
export type BrainOf<Of, Host = unknown> =
  Of extends Definition<infer Mood, infer Triggers, infer Blackboard, infer Own>
    ? Brain<Mood, Triggers, Blackboard, Own & Host>
    : never;
