import type { Chart, TriggerRules } from "../chart/chart.ts";

/** A signal that came while a freeze or a `direct` kept a transition back. It is offered to the new state (rule 21). */
export interface KeptSignal {
  readonly trigger: string;
  readonly payload: unknown;
}

/** Whether any state has an edge for a trigger. No other signal is worth keeping, and its payload might not be savable. */
export function leadsAnywhere({ states }: Chart, trigger: string): boolean {
  for (const { on } of states.values()) {
    const rules = on.get(trigger);
    if (rules && [...rules.chartWide, ...rules.own].some(({ to }) => to)) return true;
  }
  return false;
}

/** The rules that a kept signal is offered to. The others have heard it already. */
export function edgesOf(rules: TriggerRules): TriggerRules {
  return { ...rules, chartWide: rules.chartWide.filter(({ to }) => to), own: rules.own.filter(({ to }) => to) };
}

/** A backlog with a signal at its end, in place of any earlier one of that trigger. */
export function withLatest(backlog: readonly KeptSignal[] = [], signal: KeptSignal): KeptSignal[] {
  return [...backlog.filter(({ trigger }) => trigger !== signal.trigger), signal];
}
