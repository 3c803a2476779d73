import type { Duration } from "../time/duration.ts";
import type { Trigger } from "../waits/trigger.ts";
import type { Wait } from "../waits/wait.ts";

// Functions are declared as methods throughout, so that a state still fits a variant that adds moods or triggers.

/** Triggers by their names. */
export type TriggerTable = { readonly [name: string]: Trigger<unknown> };

/** The payload of a trigger. */
export type PayloadOf<T> = T extends Trigger<infer Payload> ? Payload : never;

type PayloadArgument<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];

/** Sends a brain a signal, by its trigger or by the trigger's name. */
export interface Signals<Triggers extends TriggerTable> {
  /**
   * Sends the brain a signal, by its trigger or the trigger's name. From outside, it has taken effect when it returns;
   * from inside a brain or a subscriber, after the current delivery. A signal that nothing listens to is dropped.
   */
  signal<T extends Trigger<unknown> | (keyof Triggers & string)>(
    trigger: T,
    ...payload: PayloadArgument<PayloadOf<T extends keyof Triggers ? Triggers[T] : T>>
  ): void;
}

/** What the functions of a definition get. Safe to destructure. */
export interface Npc<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
> extends Signals<Triggers> {
  readonly id: string;
  /** The brain's own data. `mood` is for reading only. */
  readonly blackboard: Blackboard & { readonly mood: Mood };
  /**
   * The game's objects for this brain. Its type is `unknown` until the definition states it, with
   * `blackboard: (host: Host) => …` or `host: hostOf<Host>()`.
   */
  readonly host: Host;
  /** Game time, in milliseconds. */
  now(): number;
  /** The next number of this brain's seeded stream, from 0 up to but not including 1. */
  random(): number;
}

/** One way to answer a signal, a delay or the end of a body. */
export interface Rule<Mood, N, Payload> {
  /** The rule applies only if this holds. */
  if?(npc: N, payload: Payload): boolean;
  /** Acts, and cannot wait. With a `to`, this runs between the old state's `exit` and the new one's `enter`. */
  do?(npc: N, payload: Payload): void;
  /** The state to go to. Without one, the signal passes on to the next rule. */
  readonly to?: Mood;
  /** Go even while a `hold` runs. */
  readonly preempt?: boolean;
}

/** A state's name, a rule, or a list of rules that are tried in order. */
export type Edge<Mood, N, Payload> = Mood | Rule<Mood, N, Payload> | readonly (Mood | Rule<Mood, N, Payload>)[];

type Callback<Arguments extends unknown[], Out> = { method(...args: Arguments): Out }["method"];

/** A rule that is tried once, when the state has lasted for `delay`. */
type Delayed<Mood, N> = Rule<Mood, N, undefined> & {
  /** Milliseconds, or a string such as `"2 seconds"`. A function is asked on each entry, after `enter`. */
  readonly delay: Duration | Callback<[npc: N], Duration>;
};

type Unlisted = "List this trigger in the definition's triggers first";

/** An empty table would take any key, so that case is spelt out. */
type ByTrigger<Triggers, Table, Hint = Unlisted> = [keyof Triggers] extends [never]
  ? { readonly [name: string]: Hint }
  : Table;

export type Edges<Mood, Triggers, N, Hint = Unlisted> = ByTrigger<
  Triggers,
  { readonly [Name in keyof Triggers]?: Edge<Mood, N, PayloadOf<Triggers[Name]>> },
  Hint
>;

type AnyWait = Wait<unknown, unknown, unknown>;

/** What the compiler says of a function that returns a promise. */
type Async = "A body cannot be async. Write a generator, and wait with yield* call(() => promise)";

/** What a function that just acts may return: anything but a promise or an iterator. */
type Plain = (object & { then?: Async; next?: never }) | string | number | boolean | null | void;

/**
 * What a nested machine asks of the npc. It is there for the compiler alone. `[…][0]` leaves it without a name, so that
 * a game's own declarations spell it out: they cannot name a type that no entry exports.
 */
export type Needs<N> = [{ readonly needs?: Callback<[npc: N], void> }][0];

/** A generator function, a function that returns a wait or just acts, or a wait. */
type Body<Arguments extends unknown[]> =
  | (Callback<Arguments, Generator<AnyWait, unknown, never> | AnyWait | Plain> & Needs<Arguments[0]>)
  | (AnyWait & Needs<Arguments[0]>);

/**
 * One mood's behaviour. Name this type to keep a state in a file of its own, with the names of the states that it leads
 * to as `Mood`: `State<"patrol" | "chase", typeof triggers, Blackboard, Host>`.
 */
export interface State<
  Mood extends string = string,
  Triggers extends TriggerTable = Record<never, never>,
  Blackboard = unknown,
  Host = unknown,
  Seen extends string = Mood,
> {
  /** Runs on entry, before the body. It cannot wait. */
  enter?(npc: Npc<Seen, Triggers, Blackboard, Host>): void;
  /** The body: it runs until it ends, or until an edge cancels it. */
  readonly run?: Body<[npc: Npc<Seen, Triggers, Blackboard, Host>]>;
  /** Runs once for each `enter`, on despawn and on a fault too. It cannot wait. */
  exit?(npc: Npc<Seen, Triggers, Blackboard, Host>): void;
  /** Edges by trigger. */
  readonly on?: Edges<Mood, Triggers, Npc<Seen, Triggers, Blackboard, Host>>;
  /** Edges by time since entry. */
  readonly after?:
    | Delayed<Mood, Npc<Seen, Triggers, Blackboard, Host>>
    | readonly Delayed<Mood, Npc<Seen, Triggers, Blackboard, Host>>[];
  /** The edge for a body that has ended; the payload is its value. */
  readonly done?: Edge<Mood, Npc<Seen, Triggers, Blackboard, Host>, unknown>;
  /** The edge for a body that has ended in a failed wait; the payload is the error. */
  readonly failed?: Edge<Mood, Npc<Seen, Triggers, Blackboard, Host>, unknown>;
  /** No edge leads out of it, the brain-wide ones included, and no reaction runs in it. */
  readonly final?: boolean;
}

type FieldOf<Blackboard> = unknown extends Blackboard ? string : keyof Blackboard & string;

/** A kind of brain. It is a plain value: spread it to make a variant. */
export interface Definition<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
  Seen extends string = Mood,
> {
  /** Names this kind of brain in saves and messages. Give each variant a name of its own. */
  readonly name: string;
  /** The triggers that edges and reactions name, each under its own name. */
  readonly triggers?: Triggers;
  /** Makes each brain's blackboard. The type of its parameter is the type of the host. */
  blackboard?(host: Host): Blackboard;
  /** The blackboard's fields that hold values of `now()`. `adopt` converts them to the clock of the brain's new runtime. */
  readonly timestamps?: readonly NoInfer<FieldOf<Blackboard>>[];
  /** States the host's type where `blackboard` does not: `host: hostOf<{ legs: Legs }>()`. */
  readonly host?: { readonly type?: Host };
  /** The state that a new brain begins in. */
  readonly initial: NoInfer<Mood>;
  /** The states, by the names that are the brain's moods. */
  readonly states: {
    readonly [Name in Mood]: State<NoInfer<Mood>, NoInfer<Triggers>, NoInfer<Blackboard>, NoInfer<Host>, NoInfer<Seen>>;
  };
  /** Brain-wide edges, tried before the state's. */
  readonly on?: NoInfer<Edges<Mood, Triggers, Npc<Seen, Triggers, Blackboard, Host>>>;
  /** One-shot answers that change no mood. One that waits pauses the body meanwhile. */
  readonly reactions?: NoInfer<
    ByTrigger<
      Triggers,
      {
        readonly [Name in keyof Triggers]?: Body<
          [npc: Npc<Seen, Triggers, Blackboard, Host>, payload: PayloadOf<Triggers[Name]>]
        >;
      }
    >
  >;
}

/** The optional keys that a definition must have had, for these types to be inferred. A variant can rely on them. */
type Given<Triggers, Blackboard, Host> = ([keyof Triggers] extends [never]
  ? unknown
  : { readonly triggers: Triggers }) &
  (unknown extends Blackboard ? unknown : { blackboard(host: Host): Blackboard });

/**
 * What `defineBrain` gives. Its functions take an npc in any mood and it does not restate the host, so that a variant
 * can add moods, triggers, blackboard fields and needs of the host all at once.
 */
export type Defined<Mood extends string, Triggers extends TriggerTable, Blackboard, Host> = Omit<
  Definition<Mood, Triggers, Blackboard, Host, string>,
  "host"
> &
  Given<Triggers, Blackboard, Host>;

/** A definition of any types. */
export interface AnyDefinition {
  readonly name: string;
  readonly initial: string;
  readonly states: { readonly [mood: string]: object };
  readonly triggers?: object;
  readonly on?: object;
  readonly reactions?: object;
}
