import {
  checkArray,
  checkBoolean,
  checkFunction,
  checkName,
  checkObject,
  checkOptions,
  isObject,
  listNames,
  refuse,
  show,
  tagOf,
} from "@watchword/checks";
import { isEffect } from "effect/Effect";
import { toMillis, type Duration } from "../time/duration.ts";
import { OwnTrigger } from "../waits/trigger.ts";
import type { Chart, ChartRule, ChartState, DelayedRule, Handler } from "./chart.ts";

/** What one kind of definition may hold, and how errors speak of it. */
export interface Dialect {
  /** The function that is given such a definition, and the word for one. */
  readonly call: string;
  readonly noun: string;
  readonly keys: readonly string[];
  /** Told of each trigger that it names, with those that it lists. */
  readonly needTrigger: typeof checkTrigger;
}

const EDGE_KEYS = ["on", "after", "done", "failed"];
const STATE_KEYS = ["enter", "run", "exit", "on", "after", "done", "failed", "final"];
const RULE_KEYS = ["if", "do", "to", "preempt"];

/** Rules may be given as a list, as one alone, or not at all. Each is read with its path as it was written. */
function readEach<T>(path: string, value: unknown, read: (path: string, value: unknown) => T): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value.map((item, index) => read(`${path}[${index}]`, item)) : [read(path, value)];
}

/** Throws if `where`, in a definition or a machine, names a trigger that is not among `triggers`. */
export function checkTrigger(where: string, name: string, triggers: readonly string[]): void {
  if (triggers.includes(name)) return;
  const names = listNames(name, "triggers", triggers);
  throw new TypeError(`${where} names ${show(name)}, which is not in its triggers. ${names}`);
}

/** Reads a definition into a chart, and throws at its first mistake. */
export class ChartBuilder {
  private readonly name: string;
  private readonly who: string;
  private readonly states = new Map<string, ChartState>();
  private readonly triggers: string[] = [];

  constructor(
    private readonly definition: Record<string, unknown>,
    private readonly dialect: Dialect,
  ) {
    this.name = checkName(`${dialect.call}: name`, definition.name);
    this.who = `${dialect.noun} ${show(this.name)}:`;
  }

  build(): Chart {
    const { definition, who, name, states, triggers } = this;
    checkOptions(who.slice(0, -1), definition, this.dialect.keys);
    const { blackboard } = definition;
    if (blackboard !== undefined && typeof blackboard !== "function") {
      refuse(`${who} blackboard`, blackboard, "a function, so that each brain gets its own", "Write () => ({ … }).");
    }
    const timestamps = checkArray(`${who} timestamps`, definition.timestamps ?? []) as string[];
    this.readTriggers();

    const sources = Object.entries(checkObject(`${who} states`, definition.states));
    for (const [mood] of sources) {
      states.set(mood, { name: mood, final: false, on: new Map(), after: [], done: [], failed: [] });
    }
    const initial = this.stateNamed("initial", definition.initial);
    const on = this.byTrigger("on", definition.on, (path, edge, reason) => this.edge(path, edge, reason, "definition"));
    const reactions = this.byTrigger("reactions", definition.reactions, (path, body) => this.body(path, body));
    for (const [mood, source] of sources) this.readState(states.get(mood)!, source, on, reactions);
    return {
      name,
      definition: definition as never,
      triggers,
      exact: checkBoolean(`${who} exact`, definition.exact ?? false),
      initial,
      states,
      blackboard: blackboard as Chart["blackboard"],
      timestamps,
      fields: new Set(),
    };
  }

  private readTriggers(): void {
    for (const [key, trigger] of Object.entries(checkObject(`${this.who} triggers`, this.definition.triggers ?? {}))) {
      const what = `${this.who} triggers.${key}`;
      if (!(trigger instanceof OwnTrigger)) refuse(what, trigger, "a trigger", `Make it with trigger(${show(key)}).`);
      if (trigger.name !== key) {
        throw new TypeError(`${what} is the trigger ${show(trigger.name)}. List each trigger under its own name.`);
      }
      this.triggers.push(key);
    }
  }

  private readState(
    state: ChartState,
    value: unknown,
    chartWide: Map<string, ChartRule[]>,
    reactions: Map<string, Handler | undefined>,
  ): void {
    const path = `states.${state.name}`;
    const source = checkOptions(`${this.who} ${path}`, value, STATE_KEYS);
    state.enter = this.handler(`${path}.enter`, source.enter);
    state.run = this.body(`${path}.run`, source.run);
    state.written = source.run;
    state.exit = this.handler(`${path}.exit`, source.exit);
    state.final = checkBoolean(`${this.who} ${path}.final`, source.final ?? false);
    if (state.final) {
      const edge = EDGE_KEYS.find((key) => source[key] !== undefined);
      if (edge) throw new TypeError(`${this.who} ${path} is final, so it has no edges. Remove "${edge}", or "final".`);
      return;
    }

    state.after = readEach(`${path}.after`, source.after, (at, rule) => this.delayed(at, rule));
    state.done = this.edge(`${path}.done`, source.done, "done", "body");
    state.failed = this.edge(`${path}.failed`, source.failed, "failed", "body");
    const own = this.byTrigger(`${path}.on`, source.on, (at, edge, reason) => this.edge(at, edge, reason, "signal"));
    for (const name of new Set([...chartWide.keys(), ...own.keys(), ...reactions.keys()])) {
      state.on.set(name, {
        chartWide: chartWide.get(name) ?? [],
        own: own.get(name) ?? [],
        reaction: reactions.get(name),
      });
    }
  }

  private byTrigger<T>(
    path: string,
    table: unknown,
    read: (path: string, value: unknown, name: string) => T,
  ): Map<string, T> {
    const result = new Map<string, T>();
    for (const [name, value] of Object.entries(checkObject(`${this.who} ${path}`, table ?? {}))) {
      this.dialect.needTrigger(`${this.who} ${path}`, name, this.triggers);
      if (value !== undefined) result.set(name, read(`${path}.${name}`, value, name));
    }
    return result;
  }

  private edge(path: string, edge: unknown, reason: string, cause: ChartRule["cause"]): ChartRule[] {
    return readEach(path, edge, (at, rule) => this.rule(at, rule, reason, cause));
  }

  private delayed(path: string, value: unknown): DelayedRule {
    if (!isObject(value))
      refuse(`${this.who} ${path}`, value, 'a rule with a delay, such as { delay: "2 seconds", to: … }');
    const { delay: given, ...source } = checkOptions(`${this.who} ${path}`, value, ["delay", ...RULE_KEYS]);
    const delay =
      typeof given === "function" ? (given as Handler) : toMillis(given as Duration, `${this.who} ${path}.delay`);
    const rule = this.rule(path, source, "after", "delay");
    // Adding zero turns -0, which JSON lacks, into 0.
    const fixed = typeof delay === "number" && delay < Infinity ? delay + 0 : null;
    return { delay, rules: [rule], key: { to: rule.to?.name ?? null, delay: fixed } };
  }

  private rule(path: string, value: unknown, reason: string, cause: ChartRule["cause"]): ChartRule {
    if (typeof value !== "string" && !isObject(value)) {
      refuse(`${this.who} ${path}`, value, "a state's name or a rule", "To run a function, write { do: (npc) => … }.");
    }
    const source = typeof value === "string" ? { to: value } : checkOptions(`${this.who} ${path}`, value, RULE_KEYS);
    return {
      reason,
      cause,
      if: this.handler(`${path}.if`, source.if),
      do: this.handler(`${path}.do`, source.do),
      to: source.to === undefined ? undefined : this.stateNamed(path, source.to),
      preempt: checkBoolean(`${this.who} ${path}.preempt`, source.preempt ?? false),
    };
  }

  private stateNamed(path: string, name: unknown): ChartState {
    const state = this.states.get(name as string);
    if (state) return state;
    const names = listNames(name, "states", [...this.states.keys()]);
    throw new TypeError(`${this.who} ${path} must name a state, but is ${show(name)}. ${names}`);
  }

  /** A function that runs to its end at once. */
  private handler(path: string, value: unknown): Handler | undefined {
    if (value === undefined) return undefined;
    checkFunction(`${this.who} ${path}`, value);
    if (/Generator|Async/.test(tagOf(value))) {
      const kind = tagOf(value).includes("Async") ? "async" : "a generator";
      throw new TypeError(`${this.who} ${path} is ${kind}, but cannot wait. Move the waits to run or to a reaction.`);
    }
    return value as Handler;
  }

  private body(path: string, value: unknown): Handler | undefined {
    if (value === undefined) return undefined;
    if (isEffect(value)) return () => value;
    if (typeof value !== "function") refuse(`${this.who} ${path}`, value, "a generator function, or return a wait");
    if (tagOf(value).includes("Async")) {
      throw new TypeError(
        `${this.who} ${path} is async, but a promise runs on outside game time. ` +
          "Write a generator, and wait with yield* call(() => promise).",
      );
    }
    return value as Handler;
  }
}
