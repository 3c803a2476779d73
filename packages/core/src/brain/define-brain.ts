import { isObject, refuse } from "@watchword/checks";
import { ChartBuilder, checkTrigger, type Dialect } from "../chart/chart-builder.ts";
import type { Chart } from "../chart/chart.ts";
import type { Defined, Definition, TriggerTable } from "../chart/definition.ts";
import type { Noting, ServiceMarks } from "../chart/services.ts";
import { PLUGIN_HINT } from "./exactness.ts";
import { exactSupport } from "./runner.ts";

const BRAIN: Dialect = {
  call: "defineBrain",
  noun: "Definition",
  keys: ["name", "initial", "states", "triggers", "blackboard", "timestamps", "host", "on", "reactions", "exact"],
  needTrigger: checkTrigger,
};

/** `machine` fills this in, so that a game without nested machines carries none of their checks. */
export const nestingSupport: { check?: (chart: Chart) => void } = {};

const charts = /* @__PURE__ */ new WeakMap<object, Chart>();

/** The chart of a definition, built on first use. Throws if the definition is wrong. */
export function chartOf(definition: unknown): Chart {
  if (!isObject(definition)) refuse("The definition", definition, "an object with a name, an initial state and states");
  if (charts.has(definition)) return charts.get(definition)!;
  const chart = new ChartBuilder(definition, BRAIN).build();
  nestingSupport.check?.(chart);
  if (chart.exact && !exactSupport.keeperOf)
    throw new Error(`Definition "${chart.name}" has exact: true, which needs the plugin. ${PLUGIN_HINT}`);
  charts.set(definition, chart);
  return chart;
}

/**
 * Defines a kind of brain: a state machine whose states can run coroutines. Returns the definition, for `spawn`, with
 * its state names, trigger names and payloads inferred. Throws if it is invalid.
 *
 * @example
 * ```ts
 * import { defineBrain, sleep, trigger } from "watchword";
 *
 * const knocked = trigger("knocked");
 * const porter = defineBrain({
 *   name: "porter",
 *   triggers: { knocked },
 *   blackboard: () => ({ visitors: 0 }),
 *   initial: "doze",
 *   states: {
 *     doze: { on: { knocked: "answer" } },
 *     answer: {
 *       *run({ blackboard }) {
 *         blackboard.visitors++;
 *         yield* sleep("3 seconds");
 *       },
 *       done: "doze",
 *     },
 *   },
 * });
 * ```
 */
export function defineBrain<
  Mood extends string,
  Triggers extends TriggerTable = Record<never, never>,
  Blackboard = unknown,
  Host = unknown,
  States = unknown,
  Reactions = unknown,
>(
  definition: Definition<Mood, Triggers, Blackboard, Host> & Noting<States, Reactions>,
): Defined<Mood, Triggers, Blackboard, Host, ServiceMarks<States, Reactions>> {
  chartOf(definition);
  return definition as never;
}

/** Declares the host's type in a definition whose `blackboard` does not: `host: hostOf<{ legs: Legs }>()`. */
export function hostOf<Host>(): { readonly type?: Host } {
  return {};
}
