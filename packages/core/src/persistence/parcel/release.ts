import { put, refuse, show } from "@watchword/checks";
import type { Brain } from "../../brain/brain.ts";
import { interruptDirects } from "../../brain/direct.ts";
import { runnerOf, type Runner } from "../../brain/runner.ts";
import { frames } from "../frame-store.ts";
import { checkHandOver, PersistentEngine } from "../persistent-engine.ts";
import { encoderFor, encodeSnapshot, snapshotOf } from "../save/save.ts";
import { PARCEL_FORMAT, PARCEL_VERSION, type Parcel } from "./format.ts";

function pack(engine: PersistentEngine, runner: Runner): Parcel {
  const encoder = encoderFor(`Brain ${show(runner.id)}`);
  const systems = {};
  for (const { name: own, luggage } of engine.systems) {
    const part = luggage?.pack?.(runner.brain);
    if (part === undefined) continue;
    const name = luggage?.name ?? own;
    if (Object.hasOwn(systems, name)) {
      throw new Error(`release: two systems have luggage named ${show(name)} for brain ${show(runner.id)}.`);
    }
    put(systems, name, encoder.encode(`its luggage of ${name}`, part, { errors: true }));
  }
  const { tickRate, tick } = engine.clock;
  const brain = encodeSnapshot(snapshotOf(runner, engine.parts), encoder);
  return { format: PARCEL_FORMAT, version: PARCEL_VERSION, tickRate, tick, brain, systems };
}

/**
 * Takes a brain out of its runtime, and returns it as JSON, for `adopt` to take into another. Its `run` is cancelled,
 * but `exit` is not called: it has not left its state. If this throws, as at a value that cannot be saved, the brain is
 * still there.
 *
 * @example
 * ```ts
 * import { release, type Brain } from "watchword";
 *
 * declare const courier: Brain;
 * declare function sendToNextZone(text: string): void;
 *
 * sendToNextZone(JSON.stringify(release(courier)));
 * ```
 */
export function release(brain: Pick<Brain, "id" | "despawn">): Parcel {
  const runner = runnerOf("release", brain);
  const engine = runner.env;
  if (!(engine instanceof PersistentEngine)) refuse("release: the first argument", brain, "a brain of a runtime");
  checkHandOver(engine, "release");
  if (runner.leaving) throw new Error(`release: brain ${show(brain.id)} has been despawned or released already.`);
  let parcel = pack(engine, runner);
  const resumeRecording = engine.tap?.interrupt?.();

  // Should `onError` throw meanwhile, that is left for the runtime's next call: the caller must not lose its parcel.
  engine.whileLoading(() => {
    if (interruptDirects(runner, "can no longer be directed, after a release")) parcel = pack(engine, runner);
    for (const { luggage } of engine.systems) engine.attempt(() => luggage?.leave?.(runner.brain));
    runner.driver.inside = false;
    if (runner.chart.exact) frames.store!.setAside(runner, () => runner.dismiss());
    else runner.dismiss();
    resumeRecording?.();
  });
  return parcel;
}
