import { checkBoolean, checkObject, show } from "@watchword/checks";
import type { AnyDefinition, Edges, Needs, State, StateNpc, TriggerTable } from "../chart/definition.ts";
import { chartsIn, ChartWait } from "../chart/nested-chart.ts";
import type { Noting, ServicesOfStates } from "../chart/services.ts";
import type { Wait } from "../waits/wait.ts";
import { MachineTask } from "./machine-task.ts";
import { readMachine } from "./nesting.ts";

/** What the compiler says of an edge in a machine that knows of no triggers. */
type Untyped =
  "This machine knows no triggers. Unless it stands straight after run:, declare it as const m: Machine<typeof triggers, Blackboard, Host> = machine(...)";

type InnerEdges<Inner, Triggers extends TriggerTable, Blackboard, Host> = Edges<
  Inner,
  Triggers,
  StateNpc<string, Triggers, Blackboard, Host>,
  Untyped
>;

interface InnerState<Inner extends string, Triggers extends TriggerTable, Blackboard, Host> extends Omit<
  State<Inner, Triggers, Blackboard, Host, string>,
  "on"
> {
  /** The transitions to take on signals, by trigger name. */
  readonly on?: InnerEdges<Inner, Triggers, Blackboard, Host>;
}

/**
 * The description of a nested state machine, as passed to `machine`. Its states are written as a brain's are, and get
 * the same npc.
 */
export interface MachineDefinition<Inner extends string, Triggers extends TriggerTable, Blackboard, Host> {
  /** The name that tells it from the brain's other machines, in events and for `resume`. */
  readonly name: string;
  /** The triggers that its transitions may refer to, besides the brain's. */
  readonly triggers?: Triggers;
  /** The state that it begins in. */
  readonly initial: NoInfer<Inner>;
  /**
   * Whether to begin in the state that it was last in, unless that was final, like a statechart's history state. That
   * is stored under its `name`, which no other machine with `resume` may have. `defineBrain` reports a clash; for
   * machines that functions return, it is reported on entry, if they run at once or have different states.
   */
  readonly resume?: boolean;
  /** The states, by name. */
  readonly states: {
    readonly [Name in Inner]: InnerState<NoInfer<Inner>, NoInfer<Triggers>, NoInfer<Blackboard>, NoInfer<Host>>;
  };
  /** The transitions that apply in all of its states, by trigger name. */
  readonly on?: NoInfer<InnerEdges<Inner, Triggers, Blackboard, Host>>;
}

/**
 * A nested state machine: a wait that returns the name of its final state. Use this type to declare one outside the
 * brain's definition. `Services` are the Effect services that it needs, for `watchword/effect` to check. It still
 * passes for a wait that needs none.
 */
export type Machine<
  Triggers extends TriggerTable = Record<never, never>,
  Blackboard = unknown,
  Host = unknown,
  Services = never,
> = Wait<string, unknown> & Wait<string, unknown, Services> & Needs<StateNpc<string, Triggers, Blackboard, Host>>;

/**
 * Creates a nested state machine, to run inside one state of a brain. It is a wait, which ends once a final state's
 * `run` has, and fails if a `run` fails with no `failed` rule. Cancelling it cancels the inner `run`, and then calls
 * the inner `exit`.
 *
 * - Its states get the brain's npc, and may name its triggers. The outer edges are tried first, and a `hold` delays the
 *   transitions of every machine round it, and the brain's.
 * - Each entry into a state is a `nested` event. Background tasks end with the inner state's body. Its generators are
 *   exact if the brain's are.
 * - A reaction pauses it, its `after` rules too. Afterwards its edges get the signals that came meanwhile, up to 256 of
 *   each trigger. If one leads to a new state, waits in that state's body do not get the rest, so give it an edge for
 *   them.
 * - Written directly after `run:`, it infers the definition's types. Anywhere else, state them:
 *   `const combat: Machine<typeof triggers, Blackboard, Host> = machine({ … })`.
 *
 * @example
 * ```ts
 * import { defineBrain, sleep } from "watchword";
 * import { machine } from "watchword/decide";
 *
 * const archer = defineBrain({
 *   name: "archer",
 *   initial: "fight",
 *   states: {
 *     fight: {
 *       run: machine({
 *         name: "volley",
 *         initial: "aim",
 *         states: {
 *           aim: { after: { delay: "1 second", to: "shoot" } },
 *           shoot: {
 *             *run() {
 *               yield* sleep("300 ms");
 *             },
 *             done: "aim",
 *           },
 *         },
 *       }),
 *       after: { delay: "10 seconds", to: "rest" },
 *     },
 *     rest: {},
 *   },
 * });
 * ```
 */
export function machine<
  Inner extends string,
  Triggers extends TriggerTable = Record<never, never>,
  Blackboard = unknown,
  Host = unknown,
  States = unknown,
>(
  definition: MachineDefinition<Inner, Triggers, Blackboard, Host> & Noting<States, unknown>,
): Machine<Triggers, Blackboard, Host, ServicesOfStates<States>>;
/** Not for calling: this overload only makes the compiler infer the enclosing definition before the machine. */
export function machine<T>(unused: never, neither: never): () => T;
export function machine(definition: { readonly resume?: boolean }): unknown {
  const { chart, borrowed } = readMachine(checkObject("machine: the argument", definition));
  const resumes = checkBoolean(`Machine ${show(chart.name)}: resume`, definition.resume ?? false);
  const triggers = [...new Set([...chart.states.values()].flatMap(({ on }) => [...on.keys()]))];
  return new ChartWait(
    chart,
    (parent, index) => new MachineTask(parent, index, { chart, borrowed, triggers, resumes }),
  );
}

/**
 * Returns the definitions of the nested state machines in a state's `run`, for tools. It does not find those that are
 * only created when a function runs.
 */
export function machinesIn(body: unknown): AnyDefinition[] {
  return chartsIn(body).map(({ definition }) => definition);
}
