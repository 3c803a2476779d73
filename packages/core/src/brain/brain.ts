import { refuse } from "@watchword/checks";
import {
  EMPTY,
  from,
  observable,
  Subscription,
  type Observable,
  type ObservableInput,
  type Subscribable,
  type Unsubscribable,
} from "rxjs";
import { Channel, shield } from "../runtime/channel.ts";
import type { BrainEvent } from "../runtime/events.ts";
import { awaiting, OwnTrigger, type Trigger } from "../waits/trigger.ts";
import type { Definition, PayloadOf, Signals, TriggerTable } from "./definition.ts";
import { despawn } from "./lifecycle.ts";
import { RUNNER } from "./runner-key.ts";
import type { Runner } from "./runner.ts";

/** Whether a brain still runs. A faulted one does nothing more, but stays in its runtime until it is despawned. */
export type BrainStatus = "running" | "faulted" | "despawned";

type Stream<Value> = Subscribable<Value> | (ObservableInput<Value> & object);
type Source<Payload> = Stream<[Payload] extends [void] ? unknown : Payload>;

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
   * anything that RxJS's `from` takes, such as a Redux store or an async iterable. Its error goes to `onError`.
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

/** The runner behind a brain or an npc. `call` names the function that was given it. */
export function runnerOf(call: string, who: unknown): Runner {
  const runner = (who as { [RUNNER]?: () => Runner } | undefined)?.[RUNNER]?.();
  return runner ?? refuse(`${call}: the first argument`, who, "a brain or an npc");
}

/** The runner's face towards the game. */
export class BrainHandle implements Brain {
  readonly [RUNNER]: () => Runner;

  constructor(
    runner: Runner,
    readonly id: string,
  ) {
    this[RUNNER] = () => runner;
  }

  /** Vue wraps no object that has a tag of its own, so a brain in a `ref` is still the one that the systems know. */
  get [Symbol.toStringTag](): string {
    return "Brain";
  }

  get serial(): number {
    return this[RUNNER]().serial;
  }

  get mood(): string {
    return this[RUNNER]().state.name;
  }

  get blackboard(): Brain["blackboard"] {
    return this[RUNNER]().npc.blackboard;
  }

  get host(): unknown {
    return this[RUNNER]().npc.host;
  }

  get status(): BrainStatus {
    return this[RUNNER]().status;
  }

  get events$(): Observable<BrainEvent> {
    const runner = this[RUNNER]();
    if (runner.status === "despawned") return EMPTY;
    return (runner.events ??= new Channel(runner.engine.report)).events$;
  }

  signal(trigger: Trigger<unknown> | string, payload?: unknown): void {
    if (trigger instanceof OwnTrigger) this[RUNNER]().signal(trigger.name, trigger.kind, payload);
    else this[RUNNER]().signal(nameOf(this, trigger), awaiting(trigger as string), payload);
  }

  connect(trigger: Trigger<unknown> | string, source: unknown): Unsubscribable {
    nameOf(this, trigger);
    const stream = subscribableOf(`Brain "${this.id}": connect's source`, source);
    const runner = this[RUNNER]();
    if (runner.status === "despawned") return Subscription.EMPTY;

    const { report } = runner.engine;
    const connection = new Subscription();
    (runner.connections ??= new Subscription()).add(connection);
    const observer = {
      next: (payload: unknown) => (connection.closed ? undefined : this.signal(trigger, payload)),
      complete: () => connection.unsubscribe(),
      error(error: unknown) {
        connection.unsubscribe();
        report(error);
      },
    };
    connection.add(stream.subscribe(shield(observer, report)));
    return connection;
  }

  despawn(): void {
    despawn(this[RUNNER]());
  }
}

function nameOf(brain: Brain, trigger: unknown): string {
  if (trigger instanceof OwnTrigger) return trigger.name;
  return typeof trigger === "string"
    ? trigger
    : refuse(`Brain "${brain.id}": the trigger`, trigger, "a trigger or its name");
}

/** Takes anything with a `subscribe` that accepts an observer, and whatever RxJS's `from` takes, except a string. */
function subscribableOf(what: string, source: unknown): Subscribable<unknown> {
  const object = (Object(source) === source ? source : {}) as Record<PropertyKey, unknown>;
  // A Redux store has a `subscribe` of another kind, beside the standard way to observe it.
  if (typeof object.subscribe === "function" && !object[observable]) return source as Subscribable<unknown>;
  try {
    return from(object as unknown as ObservableInput<unknown>);
  } catch {
    return refuse(what, source, "an Observable", "For a DOM element or an event emitter, use fromEvent from rxjs.");
  }
}
