import type { InteropObservable, Observable, Subscribable, Unsubscribable } from "rxjs";
import type { Definition, PayloadOf, Signals, TriggerTable } from "../chart/definition.ts";
import type { Trigger } from "../waits/trigger.ts";
import type { BrainEvent } from "./events.ts";

/** Whether a brain still runs. A faulted one does nothing more, but stays in its runtime until it is despawned. */
export type BrainStatus = "running" | "faulted" | "despawned";

type Stream<Value> = Subscribable<Value> | InteropObservable<Value>;
type Source<Payload> = Stream<[Payload] extends [void] ? unknown : Payload>;

/** The game's objects for a brain: a value, or a function of the new brain that returns it. */
export type HostSource<Host> = Host | ((brain: Brain) => Host);

/** One character's brain, as the game sees it. */
export interface Brain<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
> extends Signals<Triggers> {
  readonly id: string;
  /** Its place in spawn order, in which brains take their turns. */
  readonly serial: number;
  /** The name of the state that it is in. */
  readonly mood: Mood;
  readonly blackboard: Blackboard & { readonly mood: Mood };
  readonly host: Host;
  readonly status: BrainStatus;
  /** Its events from now on. It completes on despawn. */
  readonly events$: Observable<BrainEvent<Mood>>;
  /**
   * Signals each value of `source`, until you unsubscribe or the brain is despawned. The source is an Observable, or
   * anything that RxJS's `from` takes for one, such as a Redux store. Its error goes to `onError`.
   */
  connect<T extends Trigger<unknown> | (keyof Triggers & string)>(
    trigger: T,
    source: Source<PayloadOf<T extends keyof Triggers ? Triggers[T] : T>>,
  ): Unsubscribable;
  /** Cancels its body, runs `exit` and takes it out of every system. Signals to it do nothing from then on. */
  despawn(): void;
}

/** The type of the brains of a definition: `BrainOf<typeof guard>`. `Host` narrows the definition's own. */
export type BrainOf<Of, Host = unknown> =
  Of extends Definition<infer Mood, infer Triggers, infer Blackboard, infer Own>
    ? Brain<Mood, Triggers, Blackboard, Own & Host>
    : never;
