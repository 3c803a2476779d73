import type { Duration } from "../time/duration.ts";
import type { Trigger } from "../waits/trigger.ts";
import type { Wait } from "../waits/wait.ts";

// Functions are declared as methods throughout, so that a state still fits a variant that adds moods or triggers.

/** The type of a definition's `triggers`: each trigger under its own name. */
export type TriggerTable = { readonly [name: string]: Trigger<unknown> };

/** The type of a trigger's payload: `PayloadOf<typeof hit>`. */
export type PayloadOf<T> = T extends Trigger<infer Payload> ? Payload : never;

type PayloadArgument<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];

/** The `signal` method, which both `Brain` and `Npc` have. */
export interface Signaller<Triggers extends TriggerTable> {
  /**
   * Sends the brain a signal, by its trigger or the trigger's name. Called from the game, it has taken effect when it
   * returns. Called from inside a brain or a subscriber, it is queued until the current event has been handled. A
   * signal that nothing listens to is dropped.
   */
  signal<T extends Trigger<unknown> | (keyof Triggers & string)>(
    trigger: T,
    ...payload: PayloadArgument<PayloadOf<T extends keyof Triggers ? Triggers[T] : T>>
  ): void;
}

/** A brain as seen from inside: the first argument of a definition's functions. It is safe to destructure. */
export interface Npc<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
> extends Signaller<Triggers> {
  /** The brain's id, unique in its runtime. */
  readonly id: string;
  /** The brain's own data. Its `mood`, the name of the current state, is read-only. */
  readonly blackboard: Blackboard & { readonly mood: Mood };
  /**
   * The game's objects for this brain. Its type is `unknown` until the definition states it, with
   * `blackboard: (host: Host) => …` or `host: hostOf<Host>()`.
   */
  readonly host: Host;
  /** Returns the game time, in milliseconds. */
  now(): number;
  /** Returns the next number from this brain's seeded random generator, from 0 up to but not including 1. */
  random(): number;
}

/** `Mood` itself. The compiler relates two of these if either's moods are among the other's. */
type AmongOthers<Mood extends string> = Mood extends infer Same extends Mood ? Same : never;

/** The compiler must be able to compare these by their arguments alone, which it cannot do with a table of triggers. */
interface NpcAmongOthers<Mood extends string, Sender extends { signal: unknown }, Blackboard, Host> extends Omit<
  Npc<AmongOthers<Mood>, TriggerTable, Blackboard, Host>,
  "signal"
> {
  /** Sends the brain a signal, by its trigger or the trigger's name. It is queued until the current event has been handled. */
  signal: Sender["signal"];
}

/**
 * The `Npc` that a `State`'s functions get. It differs only to the compiler: a state that knows of some moods, triggers
 * and fields fits a brain that has more of each.
 */
export type StateNpc<Mood extends string, Triggers extends TriggerTable, Blackboard, Host> = NpcAmongOthers<
  Mood,
  Npc<string, Triggers>,
  Blackboard,
  Host
>;

/** A transition or an action, with an optional condition, in answer to a signal, a delay or the end of `run`. */
export interface Rule<Mood, N, Payload> {
  /** The guard condition: the rule applies only if this returns true. */
  if?(npc: N, payload: Payload): boolean;
  /** The action, which cannot wait. With a `to`, it runs between the old state's `exit` and the new one's `enter`. */
  do?(npc: N, payload: Payload): void;
  /** The state to go to. Without one, the signal passes on to the next rule. */
  readonly to?: Mood;
  /** Whether to change state even while a `hold` runs. */
  readonly preempt?: boolean;
}

/** A way out of a state: the next state's name, a rule, or a list of rules that are tried in order. */
export type Edge<Mood, N, Payload> = Mood | Rule<Mood, N, Payload> | readonly (Mood | Rule<Mood, N, Payload>)[];

type Callback<Arguments extends unknown[], Out> = { method(...args: Arguments): Out }["method"];

/** A timed transition, for a state's `after`: a rule that is tried once, when the state has lasted for `delay`. */
export type DelayedRule<Mood, N> = Rule<Mood, N, undefined> & {
  /**
   * How long to wait: milliseconds, or a string such as `"2 seconds"`. A function is called on each entry, after
   * `enter`.
   */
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
 * One state of a brain: what it does, and its transitions. Use this type to keep a state in a file of its own, with the
 * names of the states that it leads to as `Mood`: `State<"patrol" | "chase", typeof triggers, Blackboard, Host>`.
 */
export interface State<
  Mood extends string = string,
  Triggers extends TriggerTable = Record<never, never>,
  Blackboard = unknown,
  Host = unknown,
  Seen extends string = Mood,
> {
  /** Called on entry, before `run`. It cannot wait. */
  enter?(npc: StateNpc<Seen, Triggers, Blackboard, Host>): void;
  /**
   * The state's coroutine, or body: a generator function, a wait, or a function that returns a wait or just acts. It
   * runs until it ends, or until a transition cancels it.
   */
  readonly run?: Body<[npc: StateNpc<Seen, Triggers, Blackboard, Host>]>;
  /** Called on leaving the state, once for each `enter`, on despawn and on a fault too. It cannot wait. */
  exit?(npc: StateNpc<Seen, Triggers, Blackboard, Host>): void;
  /** The transitions to take on signals, by trigger name. */
  readonly on?: Edges<Mood, Triggers, StateNpc<Seen, Triggers, Blackboard, Host>>;
  /** The transitions to take once the state has lasted for some time. */
  readonly after?:
    | DelayedRule<Mood, StateNpc<Seen, Triggers, Blackboard, Host>>
    | readonly DelayedRule<Mood, StateNpc<Seen, Triggers, Blackboard, Host>>[];
  /**
   * The transition to take when `run` has ended. The payload is its return value. Without a `run` it is taken at once.
   */
  readonly done?: Edge<Mood, StateNpc<Seen, Triggers, Blackboard, Host>, unknown>;
  /** The transition to take when `run` has ended in a failed wait. The payload is the error. */
  readonly failed?: Edge<Mood, StateNpc<Seen, Triggers, Blackboard, Host>, unknown>;
  /**
   * Whether this is a final state. No transition leaves one, not even a brain-wide one, and no reaction runs in it.
   * Giving it an edge is an error.
   */
  readonly final?: boolean;
}

type FieldOf<Blackboard> = unknown extends Blackboard ? string : keyof Blackboard & string;

/** The description of a kind of brain, as passed to `defineBrain`. It is a plain value: spread it to make a variant. */
export interface Definition<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
  Seen extends string = Mood,
> {
  /** The name of this kind of brain in saves and messages. Give each variant a name of its own. */
  readonly name: string;
  /** The triggers that transitions and reactions refer to, each under its own name. */
  readonly triggers?: Triggers;
  /**
   * Makes its generators carry on after a load at the very wait where they were saved, with their locals. It needs
   * `watchword/plugin`. Default false: a generator that is past its first wait starts from its top.
   */
  readonly exact?: boolean | undefined;
  /**
   * Creates each brain's blackboard, which is its own data. The type of the parameter declares the type of the host.
   * Return plain data, with no getters. Each brain gets a shallow copy, plus a read-only `mood`.
   */
  blackboard?(host: Host): Blackboard;
  /** The blackboard's fields that hold values of `now()`. `adopt` converts them to the clock of the brain's new runtime. */
  readonly timestamps?: readonly NoInfer<FieldOf<Blackboard>>[];
  /** Declares the host's type where `blackboard` does not: `host: hostOf<{ legs: Legs }>()`. */
  readonly host?: { readonly type?: Host };
  /** The state that a new brain begins in. */
  readonly initial: NoInfer<Mood>;
  /** The states, by name. A brain's `mood` is the name of the one that it is in. */
  readonly states: {
    readonly [Name in Mood]: State<NoInfer<Mood>, NoInfer<Triggers>, NoInfer<Blackboard>, NoInfer<Host>, NoInfer<Seen>>;
  };
  /** The transitions that apply in every state, by trigger name. They are tried before the state's own. */
  readonly on?: NoInfer<Edges<Mood, Triggers, StateNpc<Seen, Triggers, Blackboard, Host>>>;
  /**
   * One-shot responses to signals, such as a flinch, that do not change state. One that waits pauses the state's `run`
   * meanwhile.
   */
  readonly reactions?: NoInfer<
    ByTrigger<
      Triggers,
      {
        readonly [Name in keyof Triggers]?: Body<
          [npc: StateNpc<Seen, Triggers, Blackboard, Host>, payload: PayloadOf<Triggers[Name]>]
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
 * The definition that `defineBrain` returns. Its functions take an npc in any state and it does not restate the host,
 * so that a variant can add states, triggers, blackboard fields and host requirements all at once. `Marks` tells
 * `watchword/effect` which services its bodies need.
 */
export type Defined<Mood extends string, Triggers extends TriggerTable, Blackboard, Host, Marks = unknown> = Omit<
  Definition<Mood, Triggers, Blackboard, Host, string>,
  "host"
> &
  Given<Triggers, Blackboard, Host> &
  Marks;

/** Any brain's definition, whatever its states, triggers, blackboard and host. Use it in tools that take them all. */
export interface AnyDefinition {
  /** The definition's name. */
  readonly name: string;
  /** Whether its generators carry on where they were saved. */
  readonly exact?: boolean | undefined;
  /** The name of the first state. */
  readonly initial: string;
  /** The states, by name. */
  readonly states: { readonly [mood: string]: object };
  /** The triggers, by name. */
  readonly triggers?: object;
  /** The transitions that apply in every state, by trigger name. */
  readonly on?: object;
  /** The reactions, by trigger name. */
  readonly reactions?: object;
}
