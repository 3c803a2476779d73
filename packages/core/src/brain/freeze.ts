import { checkBoolean, fields, orNull } from "@watchword/checks";
import type { RankedAlarm } from "../tasks/alarm.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { UNSET } from "../time/timers.ts";
import { attach, attached } from "./attachments.ts";
import { savedBy, type BrainPart } from "./brain-part.ts";
import { runnerOf, type Attachment, type Runner } from "./runner.ts";

export type BrainOrNpc = { readonly id: string; readonly blackboard: unknown };

/** When a freeze ends. */
export interface Thaw {
  /** A tick of the runtime's, or Infinity. */
  readonly due: number;
  /** It began after the walkers had moved, and so ends after they have: they miss as many ticks as sleeps do. */
  readonly late: boolean;
}

/** Ends the freeze of one brain on time. */
class Timer implements Attachment, RankedAlarm {
  due = UNSET;
  until: Thaw | undefined = undefined;
  /** It comes before all the brain's other timers. */
  readonly rank = -2;

  constructor(private readonly runner: Runner) {}

  get serial(): number {
    return this.runner.serial;
  }

  /** Of two deadlines, the later stands. */
  extend(next: Thaw): void {
    const { until, runner } = this;
    if (until && runner.frozen && (until.due - next.due || +until.late - +next.late) >= 0) return;
    this.stop();
    this.until = next;
    if (next.due !== Infinity) (next.late ? runner.env.lateTimers : runner.env.timers).set(this, next.due);
    runner.driver.frozen = true;
    for (const tree of runner.driver.trees()) tree.pause();
    runner.rescaleAlarms(runner.timeScale);
  }

  ring(): void {
    const { runner } = this;
    runner.env.deliveries.post(runner, "thaw", () => runner.thaw());
  }

  stop(): void {
    const { env } = this.runner;
    (this.until?.late ? env.lateTimers : env.timers).clear(this);
    this.until = undefined;
  }
}

const FREEZE: BrainPart<{ readonly due: number | null; readonly late: boolean }> = {
  key: "frozen",
  save(runner) {
    const until = runner.frozen ? attached(runner, Timer)!.until! : undefined;
    return until && { ...until, due: until.due === Infinity ? null : until.due };
  },
  checker: (due) => fields({ due: orNull(due), late: checkBoolean }),
  retime: ({ due, late }, convert) => ({ due: due && convert(due), late }),
  restore(runner, saved) {
    if (saved && runner.driver.inside) attach(runner, Timer).extend({ ...saved, due: saved.due ?? Infinity });
  },
};

export const FreezeTimer = /* @__PURE__ */ savedBy(FREEZE, Timer);

/** Freezes a brain in its next turn, or thaws it if `ms` is null. */
export function requestFreeze(runner: Runner, ms: number | null): void {
  const { env, brain } = runner;
  if (runner.status !== "running" || !env.gate.admits({ type: "freeze", brain, ms })) return;
  env.deliveries.post(runner, ms === null ? "thaw" : "freeze", () => {
    if (!runner.driver.inside) return;
    if (ms === null) return runner.thaw();
    attach(runner, FreezeTimer).extend({ due: env.clock.tick + env.clock.ticksIn(ms), late: env.moved });
  });
}

/**
 * Stuns a brain: stops its sleeps, timers, cooldowns, walking and turning for a length of game time, whatever it is
 * doing. Afterwards it carries on from the same line, and makes any change of state that was asked for meanwhile.
 *
 * A rule with `preempt: true`, or one that leads to a final state, ends the freeze at once. Of two freezes, the one
 * that ends later stands. One of `Infinity` lasts until `thaw`. A brain can stun itself, with its npc.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, freeze } from "watchword";
 *
 * const fuse = defineBrain({
 *   name: "fuse",
 *   initial: "lit",
 *   states: { lit: { after: { delay: "1 second", to: "bang" } }, bang: {} },
 * });
 * const ai = createRuntime();
 * const brain = ai.spawn(fuse);
 *
 * freeze(brain, "3 seconds");
 * ai.advance("3 seconds");
 * console.log(brain.mood); // Prints: lit
 * ai.advance("1 second");
 * console.log(brain.mood); // Prints: bang
 * ```
 */
export function freeze(who: BrainOrNpc, duration: Duration): void {
  requestFreeze(runnerOf("freeze", who), toMillis(duration, "freeze: the duration"));
}

/** Ends a brain's `freeze` now. It does nothing to one that is not frozen. */
export function thaw(who: BrainOrNpc): void {
  requestFreeze(runnerOf("thaw", who), null);
}
