import { checkBrain, checkName, checkOptions, checkRuntime, fields, refuse, show } from "@watchword/checks";
import type { Runtime } from "../persistence/runtime.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { CooldownTask, type CooldownKeeper } from "./cooldown-task.ts";
import type { Declined } from "./declined.ts";

/** A cooldown that several brains share, as returned by `createCooldown`. */
export interface SharedCooldown {
  /**
   * Runs `arm`, and starts the cooldown once that has ended, in whatever way. While any brain's arm runs, and during
   * the cooldown, it fails with `Declined` instead, and a reaction that fails so just ends.
   */
  use<T extends Arm>(arm: T): Wait<ValueOf<T>, ErrorOf<T> | Declined, ServicesOf<T>>;
  /** Returns the milliseconds that are left: 0 if it is ready, and its whole duration while an arm runs. */
  left(): number;
}

const checkTick = (what: string, due: unknown): unknown => Number.isInteger(due) || refuse(what, due, "a whole tick");

/**
 * Creates a cooldown that is shared by all brains that use it, so that a squad does not shout the same line at once. It
 * keeps the runtime's time. `name` is its key in saves. It signals no trigger, and stays with its runtime: a brain that
 * is handed over in mid-arm finishes, and starts the new runtime's cooldown.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, trigger } from "watchword";
 * import { createCooldown } from "watchword/decide";
 *
 * const ai = createRuntime();
 * const barks = createCooldown(ai, { name: "barks", duration: "5 seconds" });
 * const grunt = defineBrain({
 *   name: "grunt",
 *   triggers: { grenade: trigger("grenade") },
 *   initial: "idle",
 *   states: { idle: {} },
 *   reactions: { grenade: ({ id }) => barks.use(() => console.log(id, "shouts")) },
 * });
 *
 * for (const id of ["ada", "bo"]) ai.spawn(grunt, { id }).signal("grenade"); // Prints: ada shouts
 * ```
 */
export function createCooldown(
  ai: Runtime,
  options: { readonly name: string; readonly duration: Duration },
): SharedCooldown {
  checkRuntime("createCooldown", ai);
  checkOptions("createCooldown: options", options, ["name", "duration"]);
  const name = checkName("createCooldown: name", options.name);
  const what = `Cooldown ${show(name)}: duration`;
  const ms = toMillis(options.duration, what);
  if (ms === Infinity) refuse(what, options.duration, "finite");
  const ticks = ms > 0 ? ai.ticksIn(ms) : 0;
  /** How many arms are running: more than one only if a brain was adopted in the middle of its own. */
  let running = 0;
  /** The tick from which it is ready. */
  let due = 0;

  const keeper: CooldownKeeper = {
    name,
    admit({ brain }, restored) {
      checkBrain(`Cooldown ${show(name)}`, brain, ai);
      if (!restored && (running > 0 || ai.tick < due)) return false;
      running++;
      return true;
    },
    release(_runner, ended) {
      running--;
      if (ended) due = ai.tick + ticks;
    },
  };

  ai.use<{ due: number }>({
    name: `cooldown ${name}`,
    save: () => ({ due }),
    check: (saved) => void fields({ due: checkTick })("saved", saved),
    load(saved, convertTick) {
      due = convertTick(saved.due);
    },
  });

  return {
    use(arm) {
      checkArms("use", [arm], 1);
      return new OwnWait((parent, index) => new CooldownTask(parent, index, keeper, arm), [arm]);
    },
    left: () => ((running > 0 ? ticks : Math.max(0, due - ai.tick)) * 1000) / ai.tickRate,
  };
}
