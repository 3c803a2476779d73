import { checkBoolean, fields, orNull } from "@watchword/checks";
import { FreezeTimer } from "../brain/freeze.ts";
import { checkTimeScale } from "../brain/handles.ts";
import type { BrainPart } from "./brain-part.ts";

/** These two come before any part that starts a delay. */
export const TIME_SCALE: BrainPart<number> = {
  key: "timeScale",
  save: ({ timeScale }) => (timeScale === 1 ? undefined : timeScale),
  checker: () => checkTimeScale,
  restore: (runner, saved = 1) => void (runner.timeScale = saved),
};

export const FREEZE: BrainPart<{ readonly due: number | null; readonly late: boolean }> = {
  key: "frozen",
  save(runner) {
    const until = runner.frozen ? runner.attached(FreezeTimer)!.until! : undefined;
    return until && { ...until, due: until.due === Infinity ? null : until.due };
  },
  checker: (due) => fields({ due: orNull(due), late: checkBoolean }),
  retime: ({ due, late }, convert) => ({ due: due && convert(due), late }),
  restore(runner, saved) {
    if (saved && runner.driver.inside) runner.attach(FreezeTimer).extend({ ...saved, due: saved.due ?? Infinity });
  },
};
