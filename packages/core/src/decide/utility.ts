import { checkAmount, checkBoolean, checkObject, checkOptions, show } from "@watchword/checks";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { readScore, type Score } from "./best.ts";
import type { Declined } from "./declined.ts";
import { namesOf, type Triggers } from "../waits/trigger-listeners.ts";
import { UtilityTask, type Menu } from "./utility-task.ts";

/** One action that `utility` can choose, with its score. */
export interface ScoredOption {
  /** How desirable the action is. At 0 or below it is not chosen. */
  readonly score: Score;
  /** The wait to run when it is chosen. */
  readonly run: Arm;
  /** How long to stay with it once it has started, whatever the scores say. Infinity lets it run to its end. */
  readonly commit?: Duration | undefined;
  /** Whether it may interrupt another action during that one's `commit`. */
  readonly preempt?: boolean | undefined;
}

/** The options of `utility`: when it scores again, and how readily it switches. */
export interface UtilityOptions {
  /** The triggers after which to score again. */
  readonly on?: Triggers | undefined;
  /** How often to score again, for inputs that change with no signal. By default never. */
  readonly every?: Duration | undefined;
  /**
   * The hysteresis: an action must beat the running one by more than this to take over. Default 0.1. It does not apply
   * once the running one scores zero.
   */
  readonly margin?: number | undefined;
  /** The `commit` of the actions that have none. Default 0. */
  readonly commit?: Duration | undefined;
}

function readMenu(options: unknown, settings: UtilityOptions): Menu {
  checkOptions("utility: the second argument", settings, ["on", "every", "margin", "commit"]);
  const { on = [], every = Infinity, margin = 0.1, commit: usual = 0 } = settings;
  toMillis(usual, "utility: commit");
  const entries = Object.entries(checkObject("utility: the options", options));
  if (entries.length === 0) throw new TypeError("utility needs at least one option.");
  return {
    options: entries.map(([name, option]) => {
      const what = `utility: option ${show(name)}`;
      checkOptions(what, option, ["score", "run", "commit", "preempt"]);
      const { score, run, commit = usual, preempt = false } = option as ScoredOption;
      if (typeof score !== "function") readScore("utility", name, score);
      checkArms(what, [run], 1);
      checkBoolean(`${what}: preempt`, preempt);
      return { name, score, run, preempt, commit: toMillis(commit, `${what}: commit`) };
    }),
    triggers: namesOf("utility: on", on),
    every: toMillis(every, "utility: every"),
    margin: checkAmount("utility: margin", margin),
  };
}

/**
 * Keeps running the action with the highest score above zero: a utility AI selector. It scores on entry, after each
 * trigger of `on`, and when an action or its `commit` ends. A switch cancels the old action before it starts the new.
 *
 * An action that has failed interrupts no other until its score has been zero. With nothing to run it waits to score
 * again, and fails if nothing could make it do so. `inspect` shows the latest scores. A failed action's score of zero
 * counts during a reaction too.
 *
 * @example
 * ```ts
 * import type { Wait } from "watchword";
 * import { utility } from "watchword/decide";
 *
 * declare const villager: { hunger: number; eat: Wait; work: Wait };
 *
 * function* live() {
 *   yield* utility(
 *     {
 *       eat: { score: () => villager.hunger, run: villager.eat, commit: "5 seconds" },
 *       work: { score: 0.4, run: villager.work },
 *     },
 *     { every: "1 second" },
 *   );
 * }
 * ```
 */
export function utility<Options extends { readonly [name: string]: ScoredOption }>(
  options: Options,
  settings: UtilityOptions = {},
): Wait<never, ErrorOf<Options[keyof Options]["run"]> | Declined, ServicesOf<Options[keyof Options]["run"]>> {
  const menu = readMenu(options, settings);
  return new OwnWait(
    (parent, index) => new UtilityTask(parent, index, menu),
    menu.options.map(({ run }) => run),
  );
}
