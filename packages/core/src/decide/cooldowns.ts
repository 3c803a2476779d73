import { checkFinite, checkName, fields, listOf } from "@watchword/checks";
import { attach, attached } from "../brain/attachments.ts";
import type { Attachment, Runner } from "../brain/runner.ts";
import { TurnAlarm } from "../brain/turn-alarm.ts";
import { savedBy, type BrainPart } from "../brain/brain-part.ts";
import { deadlineOf, msLeft, type Deadline } from "../tasks/delay.ts";
import { awaiting } from "../waits/trigger.ts";

/** Cooldowns end before a brain's other timers fire. */
const RANK = -1;

/** The running cooldowns of one brain. */
class BrainCooldowns implements Attachment {
  /** By name, in the order in which they began. */
  readonly alarms = new Map<string, TurnAlarm>();

  constructor(private readonly runner: Runner) {}

  /** Starts the cooldown `name` anew, in milliseconds or as it was saved. Its end raises the trigger of that name. */
  start(name: string, length: number | Deadline): void {
    const { alarms, runner } = this;
    alarms.get(name)?.clear();
    alarms.delete(name);
    const end = (): void => {
      alarms.delete(name);
      runner.driver.dispatch(name, awaiting(name), undefined);
    };
    alarms.set(name, new TurnAlarm(runner, RANK, length, end));
  }

  rescale(before: number): void {
    for (const alarm of this.alarms.values()) alarm.rescale(before);
  }

  stop(): void {
    for (const alarm of this.alarms.values()) alarm.clear();
    this.alarms.clear();
  }
}

/** The milliseconds that are left of a cooldown: 0 if it is not running. */
export function leftOf(runner: Runner, name: string): number {
  const alarm = attached(runner, Cooldowns)?.alarms.get(name);
  return alarm ? msLeft(alarm, runner) : 0;
}

const COOLDOWNS: BrainPart<readonly (Deadline & { readonly name: string })[]> = {
  key: "cooldowns",
  save(runner) {
    const alarms = attached(runner, BrainCooldowns)?.alarms;
    return alarms?.size ? Array.from(alarms, ([name, alarm]) => ({ name, ...deadlineOf(alarm, runner) })) : undefined;
  },
  checker: (due) => listOf(fields({ name: checkName, due, "early?": checkFinite })),
  retime: (saved, convert) => saved.map((cooldown) => ({ ...cooldown, due: convert(cooldown.due) })),
  restore(runner, saved) {
    if (saved && runner.driver.inside)
      for (const cooldown of saved) attach(runner, BrainCooldowns).start(cooldown.name, cooldown);
  },
};

export const Cooldowns = /* @__PURE__ */ savedBy(COOLDOWNS, BrainCooldowns);
