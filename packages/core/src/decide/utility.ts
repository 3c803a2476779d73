import { checkAmount, checkBoolean, checkObject, checkOptions, show } from "@watchword/checks";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { readScore, type Score } from "./best.ts";
import type { Declined } from "./declined.ts";
import { namesOf, type Triggers } from "./trigger-listeners.ts";
import { UtilityTask, type Menu } from "./utility-task.ts";

/** One thing that a `utility` can do. */
export interface ScoredOption {
  readonly score: Score;
  readonly run: Arm;
  /** How long it is kept once it has started, whatever the scores say. Infinity keeps it to its end. */
  readonly commit?: Duration | undefined;
  /** It may interrupt a commitment. */
  readonly preempt?: boolean | undefined;
}

/** When a `utility` decides again, and how readily it changes its mind. */
export interface UtilityOptions {
  /** It scores again after each of these. */
  readonly on?: Triggers | undefined;
  /** It scores again this often, for facts that change with no signal. By default never. */
  readonly every?: Duration | undefined;
  /** By more than how much an option must beat the running one to take over. Default 0.1. */
  readonly margin?: number | undefined;
  /** The `commit` of the options that have none. Default 0. */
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
 * Keeps running the option with the highest score above zero. It scores on entry, after each trigger of `on`, and when
 * an option or a commitment ends. A switch cancels the old option before it starts the new.
 *
 * An option that has failed interrupts no other until its score has been zero. With nothing to run it waits to score
 * again; if nothing could make it, it fails. `inspect` shows the last scores.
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
