import { defineBrain, toMillis, type AnyDefinition, type Duration } from "@watchword/core";

type Handler = (npc: { readonly blackboard: { readonly mood: string } }, payload: unknown) => unknown;

/** A rule, with a bare state's name written out. */
export interface PlainRule {
  readonly if?: Handler | undefined;
  readonly do?: Handler | undefined;
  readonly to?: string | undefined;
  readonly preempt?: boolean | undefined;
  readonly delay?: unknown;
}

/** Where a rule stands in its definition. */
export interface Site {
  /** Undefined for a brain-wide rule. */
  readonly from: string | undefined;
  readonly key: "on" | "after" | "done" | "failed";
  /** The trigger's name, or the key. */
  readonly reason: string;
  /** Its place in its list, and that list's length. */
  readonly index: number;
  readonly of: number;
}

export type Link = Site & PlainRule;

export interface PlainState {
  readonly enter?: Handler | undefined;
  readonly run?: unknown;
  readonly final?: boolean | undefined;
  readonly on?: object | undefined;
  readonly after?: unknown;
  readonly done?: unknown;
  readonly failed?: unknown;
}

export const statesOf = (definition: AnyDefinition): [string, PlainState][] => Object.entries(definition.states);

/** Throws if a definition is wrong. */
export function checked<D extends AnyDefinition>(definition: D): D {
  defineBrain(definition as never);
  return definition;
}

/** A copy of a definition, with each rule replaced by what `change` gives. */
export function mapRules<D extends AnyDefinition>(
  definition: D,
  change: (rule: PlainRule, site: Site) => PlainRule,
): D {
  const edge = (value: unknown, site: Omit<Site, "index" | "of">): PlainRule[] | undefined => {
    if (value === undefined) return undefined;
    const rules = [value].flat() as (string | PlainRule)[];
    return rules.map((rule, index) =>
      change(typeof rule === "string" ? { to: rule } : rule, { ...site, index, of: rules.length }),
    );
  };
  const table = (on: object | undefined, from: string | undefined): object | undefined =>
    on &&
    Object.fromEntries(Object.entries(on).map(([reason, value]) => [reason, edge(value, { from, key: "on", reason })]));

  const on = table(definition.on, undefined);
  const states = statesOf(definition).map(([from, state]): [string, PlainState] => {
    const own = (key: "after" | "done" | "failed"): unknown => edge(state[key], { from, key, reason: key });
    return [
      from,
      { ...state, on: table(state.on, from), after: own("after"), done: own("done"), failed: own("failed") },
    ];
  });
  return { ...definition, on, states: Object.fromEntries(states) };
}

/** Every rule that leads to a state: the brain-wide ones first, then each state's. */
export function linksOf(definition: AnyDefinition): Link[] {
  const links: Link[] = [];
  mapRules(definition, (rule, site) => {
    // Effect's `Duration` is the one delay that is an object.
    const delay = typeof rule.delay === "object" && { delay: toMillis(rule.delay as Duration) };
    if (rule.to !== undefined) links.push({ ...site, ...rule, ...delay });
    return rule;
  });
  return links;
}
