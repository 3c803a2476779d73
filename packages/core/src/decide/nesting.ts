import { show } from "@watchword/checks";
import { nestingSupport } from "../brain/define-brain.ts";
import { ChartBuilder, checkTrigger, type Dialect } from "../chart/chart-builder.ts";
import type { Chart } from "../chart/chart.ts";
import { bodiesOf, chartsIn } from "../chart/nested-chart.ts";

/** A machine's chart, and what it asks of the chart around it. */
export interface Nested {
  readonly chart: Chart;
  /** The triggers that it names but leaves to the chart around it to list, each with where it does. */
  readonly borrowed: ReadonlyMap<string, string>;
  /** The charts with `resume` that can be found in it, itself among them. */
  readonly resumers: readonly Chart[];
}

const KEYS = ["name", "initial", "states", "triggers", "on", "resume"];

const machines = /* @__PURE__ */ new WeakMap<Chart, Nested>();

/** The error for two machines that would share a bookmark. */
export function nameTaken(who: string, name: string): TypeError {
  return new TypeError(
    `${who} two machines with resume are named ${show(name)}, and each would resume where the other was. ` +
      "Give each a name of its own. To share one between states, make it once.",
  );
}

/** Asks `needTrigger` for what the machines in a chart borrow, and returns their resumers. Throws if two have one name. */
function gather(noun: string, chart: Chart, needTrigger: Dialect["needTrigger"], resumes: boolean): Chart[] {
  const inner = [...bodiesOf(chart), ...(Object.values(chart.definition.reactions ?? {}) as unknown[])]
    .flatMap(chartsIn)
    .map((chart) => machines.get(chart)!);
  for (const { borrowed } of inner) for (const [name, where] of borrowed) needTrigger(where, name, chart.triggers);
  const byName = new Map<string, Chart>(resumes ? [[chart.name, chart]] : []);
  for (const resumer of inner.flatMap(({ resumers }) => resumers)) {
    if ((byName.get(resumer.name) ?? resumer) !== resumer)
      throw nameTaken(`${noun} ${show(chart.name)}:`, resumer.name);
    byName.set(resumer.name, resumer);
  }
  return [...byName.values()];
}

/** Reads a machine's definition, and throws at its first mistake. From now on, brains are checked against their machines. */
export function readMachine(definition: Record<string, unknown>): Nested {
  nestingSupport.check ??= (chart) => void gather("Definition", chart, checkTrigger, false);
  const borrowed = new Map<string, string>();
  function needTrigger(where: string, name: string, triggers: readonly string[]): void {
    if (!triggers.includes(name)) borrowed.set(name, where);
  }
  const chart = new ChartBuilder(definition, { call: "machine", noun: "Machine", keys: KEYS, needTrigger }).build();
  const nested = { chart, borrowed, resumers: gather("Machine", chart, needTrigger, definition.resume === true) };
  machines.set(chart, nested);
  return nested;
}
