import { checkFunction } from "@watchword/checks";
import type { BrainOrNpc } from "../../brain/freeze.ts";
import { runnerOf } from "../../brain/runner.ts";
import { PersistentEngine } from "../persistent-engine.ts";
import { ENGINE, engineOf, type Runtime } from "../runtime.ts";
import type { Save } from "./format.ts";
import { saveForGame } from "./save.ts";

/**
 * Has the game saved as soon as that is possible, and gives the save to `onSave`: a checkpoint for a script, which
 * cannot call `save` itself. That is once the tick is over, or between ticks once the signal has settled.
 *
 * An error of the save's or of `onSave`'s goes to `onError`. In code that a load runs again, and in a replay, it does
 * nothing.
 *
 * @example
 * ```ts
 * import { requestSave, sleep, type Npc } from "watchword";
 *
 * function* afterTheBoss(npc: Npc) {
 *   yield* sleep("3 seconds");
 *   requestSave(npc, (save) => localStorage.setItem("checkpoint", JSON.stringify(save)));
 * }
 * ```
 */
export function requestSave(who: Runtime | BrainOrNpc, onSave: (save: Save) => void): void {
  const env = ENGINE in Object(who) ? undefined : runnerOf("requestSave", who).env;
  const engine = env instanceof PersistentEngine ? env : engineOf("requestSave", who as Runtime);
  checkFunction("requestSave: onSave", onSave);
  if (engine.gate.loading || engine.tap?.replaying) return;
  engine.whenIdle.push(() => {
    if (!engine.disposed) onSave(saveForGame(engine));
  });
  engine.settled();
}
