import type { Edge, State, StateNpc, TriggerTable } from "../chart/definition.ts";
import type { AsArm, IfAny, ServicesOfBody, Uses } from "../chart/services.ts";
import type { ErrorOf, ValueOf } from "../waits/arm.ts";

/** A state as passed to `defineState`: its `done` and `failed` are typed by its `run`. */
export interface StateDefinition<
  Mood extends string,
  Triggers extends TriggerTable,
  Blackboard,
  Host,
  Run,
> extends Omit<State<Mood, Triggers, Blackboard, Host>, "run" | "done" | "failed"> {
  /** The state's body. Write it before `done` and `failed`. */
  readonly run: Run;
  /** The transition to take when `run` has ended. The payload is its return value. */
  readonly done?: Edge<Mood, StateNpc<Mood, Triggers, Blackboard, Host>, NoInfer<ValueOf<AsArm<Run>>>>;
  /** The transition to take when `run` has ended in a failed wait. The payload is the error. */
  readonly failed?: Edge<Mood, StateNpc<Mood, Triggers, Blackboard, Host>, NoInfer<ErrorOf<AsArm<Run>>>>;
}

/**
 * Types a state's `failed` with the errors of its `run`, and its `done` with the return value. In a plain state both
 * are `unknown`. Write it among a definition's `states`, from where it takes the npc's type.
 *
 * One failure is in no type: if an Effect that the body waits for is interrupted from elsewhere, `failed` gets a plain
 * `Error`.
 *
 * @example
 * ```ts
 * import { defineBrain, defineState, fail } from "watchword";
 *
 * const thief = defineBrain({
 *   name: "thief",
 *   initial: "pick",
 *   states: {
 *     pick: defineState({
 *       run: () => fail({ noise: 3 }),
 *       failed: [{ if: (_, error) => error.noise > 2, to: "flee" }, "pick"],
 *     }),
 *     flee: {},
 *   },
 * });
 * ```
 */
export function defineState<
  Mood extends string,
  Triggers extends TriggerTable,
  Blackboard,
  Host,
  Run extends NonNullable<State<Mood, Triggers, Blackboard, Host>["run"]>,
>(
  state: StateDefinition<NoInfer<Mood>, NoInfer<Triggers>, NoInfer<Blackboard>, NoInfer<Host>, Run>,
): State<Mood, Triggers, Blackboard, Host> &
  NoInfer<IfAny<ServicesOfBody<Run>, { readonly run?: Uses<ServicesOfBody<Run>> }>>;
/** Not for calling: this overload only makes the compiler infer the enclosing definition before the state. */
export function defineState<T>(unused: never, neither: never): () => T;
export function defineState(state: unknown): unknown {
  return state;
}
