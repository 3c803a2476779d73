import { UnsubscriptionError } from "rxjs";
import type { Engine } from "../runtime/engine.ts";
import { createBlackboard } from "./blackboard.ts";
import type { Runner } from "./runner.ts";

/** Builds a new brain's host and blackboard. If that throws, the brain is removed and the error thrown on. */
export function furnish(runner: Runner, source: unknown): void {
  const { npc, brain, chart } = runner;
  try {
    npc.host = typeof source === "function" ? (source as (brain: unknown) => unknown)(brain) : source;
    npc.blackboard = createBlackboard(chart, brain);
  } catch (error) {
    remove(runner);
    throw error;
  }
}

/** Takes a brain whose state has been left, or was never entered, out of everything. */
export function remove(runner: Runner): void {
  const { engine, brain } = runner;
  runner.status = "despawned";
  runner.leaving = true;
  if (engine.roster.get(brain.id) === runner) engine.roster.delete(brain.id);
  for (const system of engine.systems) engine.attempt(() => system.remove?.(brain));
  try {
    runner.connections?.unsubscribe();
  } catch (error) {
    for (const cause of error instanceof UnsubscriptionError ? error.errors : [error]) engine.report(cause);
  }
  runner.events?.close();
}

/** Despawns a brain because some code has asked for it. */
export function despawn(runner: Runner): void {
  const { loading, tap } = runner.engine;
  if (!runner.leaving && !loading && tap?.admits({ type: "despawn", runner }) !== false) dismiss(runner);
}

export function dismiss(runner: Runner): void {
  runner.leaving = true;
  runner.active?.halt(); // Its own code asked for this, and must not get past its next wait.
  runner.engine.deliveries.force(runner, "despawn", () => {
    if (runner.status === "despawned") return;
    runner.stop();
    remove(runner);
  });
}

export function despawnAll(engine: Engine): void {
  if (engine.disposed) return;
  if (engine.loading) engine.checkIdle("dispose");
  engine.disposed = true;
  engine.tap?.close();
  engine.deliveries.force(undefined, "dispose", () => {
    for (const runner of engine.roster.values()) despawn(runner);
    engine.deliveries.force(undefined, "dispose", () => {
      engine.background.leaveGameTime();
      engine.scheduler.close();
      engine.inbox.clear();
      engine.systems.length = 0;
      engine.events.close();
    });
  });
}
