// A patch may have added, removed or moved rules since a save, so an index alone does not tell which one it means.
import { anything, checkText, checkWhole, fields } from "@watchword/checks";
import type { Deadline } from "../tasks/delay.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { ChartRule, ChartState, DelayKey, Transition } from "./chart.ts";

/** An `after` rule. `Timer` is the form in which a driver saves a running timer; null is for one that will never be due. */
export interface SavedDelay<Timer> extends DelayKey, Deadline<Timer | null> {}

/** A transition that has yet to be made. */
export interface SavedTransition {
  readonly reason: string;
  readonly to: string;
  /** Which rule it is, of how many that have this reason and this goal. */
  readonly index: number;
  readonly of: number;
  readonly payload: unknown;
}

/**
 * A body. Null starts it from its top. One that has ended is "declined" if `done` had rules, and none led anywhere. The
 * same in a state that has no `run` is "asked".
 */
export type SavedBody = ResumePoint | null | "ended" | "declined" | "asked";

/** All that is under way in a state. */
export interface SavedState<Timer> {
  readonly after?: readonly SavedDelay<Timer>[] | undefined;
  readonly body?: SavedBody | undefined;
  readonly held?: SavedTransition | undefined;
  readonly deferred?: SavedTransition | undefined;
  /** The timer of the deferred transition, where it may have less than its one tick left. */
  readonly deferral?: Timer | undefined;
}

export const checkSavedTransition = /* @__PURE__ */ fields({
  reason: checkText,
  to: checkText,
  index: checkWhole,
  of: checkWhole,
  payload: anything,
});

/** For each of a state's `after` rules, the saved one that it is, if any: alike in both, or else in goal or in delay. */
export function matchDelays<Saved extends DelayKey>(
  state: ChartState,
  saved: readonly Saved[] = [],
): readonly (Saved | undefined)[] {
  const rules = state.after;
  if (rules.every(({ key }, index) => key.to === saved[index]?.to && key.delay === saved[index].delay)) return saved;
  const free = new Set(saved);
  const matches: (Saved | undefined)[] = [];
  for (const keys of [["to", "delay"], ["to"], ["delay"]] as const) {
    rules.forEach((rule, index) => {
      const match = (matches[index] ??= [...free].find((old) => keys.every((key) => old[key] === rule.key[key])));
      if (match) free.delete(match);
    });
  }
  return matches;
}

/** The rules that can take a state to the same goal for the same reason. */
function rulesAlike({ on, after, done, failed }: ChartState, reason: string, to: string): ChartRule[] {
  const { chartWide = [], own = [] } = on.get(reason) ?? {};
  const rules = [...chartWide, ...own, ...after.flatMap(({ rules }) => rules), ...done, ...failed];
  return rules.filter((rule) => rule.reason === reason && rule.to?.name === to);
}

export function saveTransition(state: ChartState, { rule, payload }: Transition): SavedTransition {
  const rules = rulesAlike(state, rule.reason, rule.to!.name);
  return { reason: rule.reason, to: rule.to!.name, index: rules.indexOf(rule), of: rules.length, payload };
}

/** Finds the rule that asked for a saved transition. Where the rules like it have changed, it is the first that `applies`. */
export function matchTransition(
  state: ChartState,
  { reason, to, index, of, payload }: SavedTransition,
  applies: (rule: ChartRule, payload: unknown) => boolean,
): Transition | undefined {
  const rules = rulesAlike(state, reason, to);
  const rule = rules.length === of ? rules[index] : rules.find((rule) => applies(rule, payload));
  return rule && { rule, payload };
}
