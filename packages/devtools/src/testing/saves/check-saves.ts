import { checkFunction, checkObject, checkOptions, refuse, show } from "@watchword/checks";
import {
  findRestarts,
  inspect,
  release,
  type Duration,
  type Restart,
  type Runtime,
  type Save,
  type Warning,
} from "@watchword/core";
import { checkHosts } from "./check-hosts.ts";
import { checkRuntime, director, reopen, type Moment } from "./check-runtime.ts";
import type { Scene } from "./scene.ts";

/** The warning for a body that starts from its top. The runtime gives its own for an exact one. */
function warningOf(ai: Runtime, { brain, mood, cause }: Restart): Warning[] {
  const { name, exact } = inspect(ai.get(brain)!).definition;
  const message = `${show(name)} in ${show(mood)} starts from its top at a load, though to no effect in this scene. ${cause}`;
  return exact ? [] : [{ code: "body-restarts", message }];
}

/** Releases the brains that have frames, so that the runtime warns of what they cannot take to another clock. */
function rehearseHandOver(build: () => Scene, save: Save): void {
  const leaving = save.brains.filter(({ frames }) => frames);
  if (leaving.length === 0) return;
  const { ai } = reopen(build, save);
  for (const { id } of leaving) release(ai.get(id)!);
  ai.dispose();
}

/**
 * Checks that a scene has the same future after a save and a load, on whichever tick. It plays the scene for `duration`
 * (by default 10 seconds), and then again from each tick's save. The cost grows with the square of the ticks.
 *
 * Throws an `InexactSave` for the first save after which events, brains, systems, or calls and writes on a host come out
 * differently. What may be harmless, such as a body that starts from its top to the same effect, goes to `onWarning`.
 *
 * @example
 * ```ts
 * import { guard } from "watchword/guard";
 * import { checkSaves, testBrain } from "watchword/testing";
 *
 * const route = [{ x: 0, y: 0 }, { x: 4, y: 0 }];
 * checkSaves(() => testBrain(guard, { host: { route } }), { duration: "2 seconds" });
 * ```
 */
export function checkSaves(build: () => Scene, options: { readonly duration?: Duration | undefined } = {}): void {
  checkFunction("checkSaves: the scene, which is built anew for each save,", build);
  checkOptions("checkSaves: options", options, ["duration"]);
  const first = build();
  checkObject("checkSaves: the scene's ai", checkObject("checkSaves: what the scene's function gave", first).ai);
  const ticks = first.ai.ticksIn(options.duration ?? 10_000);
  if (ticks === Infinity) refuse("checkSaves: duration", ticks, "finite");

  const next = director(first);
  const run: Moment[] = [];
  const restarts: Warning[] = [];
  while (run.length <= ticks) {
    const moment = {
      events: run.length === 0 ? "[]" : next(),
      save: first.ai.save(),
      restarts: findRestarts(first.ai),
    };
    run.push(moment);
    restarts.push(...moment.restarts.flatMap((restart) => warningOf(first.ai, restart)));
  }
  first.ai.dispose();

  // A runtime gives each warning once, so the first speaks for all that are built after it.
  const { warn } = first.ai;
  function rebuild(): Scene {
    const scene = build();
    scene.ai.warn = warn;
    return scene;
  }
  checkRuntime(rebuild, run);
  checkHosts(rebuild, run, warn);
  for (const { save } of run) rehearseHandOver(rebuild, save);
  restarts.forEach(warn);
}
