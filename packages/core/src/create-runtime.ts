import { checkBoolean, checkWhole, refuse } from "@watchword/checks";
import { Interrupted } from "./brain/interrupted.ts";
import { Declined } from "./decide/declined.ts";
import { effectAdapter } from "./effect/adapter.ts";
import { DetachedWork } from "./effect/detached-work.ts";
import { watchFrameUnits } from "./engine/frame-units.ts";
import { spawn } from "./engine/spawn.ts";
import { warnOnce, type Warning } from "./engine/warnings.ts";
import { BRAIN_PARTS } from "./brain/brain-part.ts";
import { PersistentEngine } from "./persistence/persistent-engine.ts";
import { redefine } from "./persistence/redefine.ts";
import { ENGINE, type Runtime } from "./persistence/runtime.ts";
import { load } from "./persistence/save/load.ts";
import { saveForGame } from "./persistence/save/save.ts";
import { checkSystem } from "./persistence/system.ts";
import { readOptions, type RuntimeOptions } from "./runtime-options.ts";
import { rxjsAdapter } from "./rxjs/adapter.ts";
import { GameScheduler } from "./rxjs/game-scheduler.ts";
import { createTaskFactory } from "./tasks/task-factory.ts";
import { toMillis } from "./time/duration.ts";
import type { FramePacer } from "./time/frame-pacer.ts";
import { Uptime } from "./time/uptime.ts";
import { TimedOut } from "./waits/timeout.ts";

/** Lets game time pass, and returns how many ticks that ran. */
function pass(engine: PersistentEngine, call: string, ms: number, pacer?: FramePacer): number {
  engine.checkIdle(call);
  if (ms === Infinity) refuse(`${call}: the duration`, ms, "finite");
  const before = engine.clock.tick;
  engine.step(engine.clock.pay(pacer?.even(ms) ?? ms));
  return engine.clock.tick - before;
}

/**
 * Creates a runtime: the clock on which brains and systems run. Time passes in it only when the game calls `update`,
 * `advance` or `step`.
 *
 * @example
 * ```ts
 * import { createRuntime } from "watchword";
 *
 * const ai = createRuntime({ tickRate: 30, seed: 7 });
 * ai.update(16.7); // Once a frame, with the frame's milliseconds.
 * ```
 */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  const settings = readOptions(options);
  const report = (error: unknown): void => engine.report(error);
  const uptime = new Uptime(settings.tickRate);
  const scheduler = new GameScheduler(uptime, report);
  const detached = new DetachedWork(uptime);
  const engine: PersistentEngine = new PersistentEngine(
    {
      ...settings,
      uptime,
      warn: (warning) => runtime.warn(warning),
      services: settings.services?.mapUnsafe,
      tasks: createTaskFactory(effectAdapter({ services: settings.services, detached })),
      streams: rxjsAdapter(report),
    },
    { parts: BRAIN_PARTS, errors: [TimedOut, Declined, Interrupted] },
  );
  const { clock } = engine;
  const warn = (warning: Warning): void => engine.warn(warning);
  const checkUnits = watchFrameUnits(settings.tickRate, warn);
  let paused = false;

  const runtime: Runtime = {
    get tick() {
      return clock.tick;
    },
    get alpha() {
      return clock.carry / 1000;
    },
    get loading() {
      return engine.gate.loading;
    },
    get paused() {
      return paused;
    },
    set paused(value) {
      paused = checkBoolean("paused", value);
    },
    report,
    warn: warnOnce(settings.onWarning), // The engine's own warnings pass through here too, so that a test kit can take them.
    tickRate: settings.tickRate,
    events$: engine.events.events$,
    scheduler,
    now: engine.now,
    ticksIn: (duration) => clock.ticksIn(toMillis(duration, "ticksIn: the duration")),
    update(frameMs) {
      // The timestamp of a first animation frame can lie before a `performance.now()` that was read earlier.
      const ms = toMillis(typeof frameMs === "number" && frameMs < 0 ? 0 : frameMs, "update: the frame's time");
      checkUnits(ms);
      return pass(engine, "update", Math.min(ms, paused ? 0 : settings.maxFrame), engine.pacer);
    },
    advance: (duration) => pass(engine, "advance", toMillis(duration, "advance: the duration")),
    step(ticks = 1) {
      engine.checkIdle("step");
      engine.step(checkWhole("step: the number of ticks", ticks));
    },
    spawn: (definition, ...[spawnOptions]) => spawn(engine, definition, spawnOptions).brain as never,
    get: (id) => engine.roster.get(id)?.brain,
    brains: () => Array.from(engine.roster.values(), ({ brain }) => brain),
    use(system) {
      checkSystem(system, warn);
      engine.addSystem(system);
    },
    systems: () => [...engine.systems],
    save() {
      engine.checkIdle("save");
      return saveForGame(engine);
    },
    load: (saved, loadOptions) => load(engine, saved, loadOptions),
    redefine: (definition, redefineOptions) => redefine(engine, definition, redefineOptions),
    dispose() {
      if (engine.disposed) return;
      if (engine.gate.loading) engine.checkIdle("dispose");
      engine.tap?.close();
      engine.dispose(() => {
        detached.leaveGameTime();
        scheduler.close();
      });
    },
    finalized: () => detached.finalized(),
  };
  return Object.assign(runtime, { [ENGINE]: () => engine });
}
