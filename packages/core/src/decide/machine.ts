import { checkBoolean, checkObject, show } from "@watchword/checks";
import { ChartBuilder, type Dialect } from "../chart/chart-builder.ts";
import type { AnyDefinition, Edges, Needs, Npc, State, TriggerTable } from "../chart/definition.ts";
import { chartsIn, ChartWait } from "../chart/nested-chart.ts";
import type { Wait } from "../waits/wait.ts";
import { MachineTask } from "./machine-task.ts";

const MACHINE: Dialect = {
  call: "machine",
  noun: "Machine",
  keys: ["name", "initial", "states", "triggers", "on", "resume"],
  borrowsTriggers: true,
};

/** What the compiler says of an edge in a machine that knows of no triggers. */
type Untyped =
  "This machine knows no triggers. Unless it stands straight after run:, declare it as const m: Machine<typeof triggers, Blackboard, Host> = machine(...)";

type InnerEdges<Inner, Triggers extends TriggerTable, Blackboard, Host> = Edges<
  Inner,
  Triggers,
  Npc<string, Triggers, Blackboard, Host>,
  Untyped
>;

interface InnerState<Inner extends string, Triggers extends TriggerTable, Blackboard, Host> extends Omit<
  State<Inner, Triggers, Blackboard, Host, string>,
  "on"
> {
  /** Edges by trigger. */
  readonly on?: InnerEdges<Inner, Triggers, Blackboard, Host>;
}

/** States within a state. They are written as a brain's are, and get the same npc. */
export interface MachineDefinition<Inner extends string, Triggers extends TriggerTable, Blackboard, Host> {
  /** Tells it from the brain's other machines, in events and for `resume`. */
  readonly name: string;
  /** Triggers that its edges may name besides the brain's. */
  readonly triggers?: Triggers;
  readonly initial: NoInfer<Inner>;
  /** Begin in the state that it was last in, unless that was final. */
  readonly resume?: boolean;
  readonly states: {
    readonly [Name in Inner]: InnerState<NoInfer<Inner>, NoInfer<Triggers>, NoInfer<Blackboard>, NoInfer<Host>>;
  };
  /** Edges for all of its states. */
  readonly on?: NoInfer<InnerEdges<Inner, Triggers, Blackboard, Host>>;
}

/** A nested machine. Name this type to keep one outside its definition. It gives the name of its final state. */
export type Machine<Triggers extends TriggerTable = Record<never, never>, Blackboard = unknown, Host = unknown> = Wait<
  string,
  unknown
> &
  Needs<Npc<string, Triggers, Blackboard, Host>>;

/**
 * A wait that runs states of its own. It ends once the body of a final state has, and fails with a body's failure that
 * has no `failed` rule. Cancelling it cancels the inner body and then runs the inner `exit`.
 */
export function machine<
  Inner extends string,
  Triggers extends TriggerTable = Record<never, never>,
  Blackboard = unknown,
  Host = unknown,
>(definition: MachineDefinition<Inner, Triggers, Blackboard, Host>): Machine<Triggers, Blackboard, Host>;
/** Not for calling: this overload only makes the compiler infer the enclosing definition before the machine. */
export function machine<T>(unused: never, neither: never): () => T;
export function machine(definition: { readonly resume?: boolean }): unknown {
  const chart = new ChartBuilder(checkObject("machine: the argument", definition), MACHINE).build();
  const resumes = checkBoolean(`Machine ${show(chart.name)}: resume`, definition.resume ?? false);
  const triggers = [...new Set([...chart.states.values()].flatMap(({ on }) => [...on.keys()]))];
  return new ChartWait(chart, (parent, index) => new MachineTask(parent, index, { chart, triggers, resumes }));
}

/** The definitions of the machines in a body, for tools. Those that only a function would give are not found. */
export function machinesIn(body: unknown): AnyDefinition[] {
  return chartsIn(body).map(({ definition }) => definition);
}
