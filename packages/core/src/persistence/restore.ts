import { initialFields, refill } from "../brain/blackboard.ts";
import type { Runner } from "../brain/runner.ts";
import type { TurnAlarm } from "../brain/turn-alarm.ts";
import type { Chart, ChartState } from "../chart/chart.ts";
import type { LoadEvent } from "../engine/events.ts";
import { frames } from "./frame-store.ts";
import type { PersistentEngine } from "./persistent-engine.ts";
import type { Snapshot } from "./save/format.ts";

/** A brain, and what it is about to become. */
export interface RestorePlan {
  readonly runner: Runner;
  readonly chart: Chart;
  readonly snapshot: Snapshot;
  /** The state that the snapshot was taken in, where its code is still at hand. */
  readonly previous?: ChartState;
  /** The alarms that it had, which stay set, since most will be due on the same tick. Those that are not started again are cleared. */
  alarms?: TurnAlarm[] | undefined;
}

/** What a restore does besides the brains. */
interface Surroundings {
  /** Sets the clock, once the brains are suspended and before any delay is restored. */
  clock?(): void;
  /** Restores the systems, once the brains have their data and before their bodies start. */
  world?(): void;
  /** Takes a saved value of `now()` to this clock. */
  readonly convertTime?: (ms: number) => number;
  /** Makes the event to publish once the bodies have started. */
  event?(): LoadEvent;
}

const lacks = ({ blackboard, deleted }: Snapshot, field: string): boolean =>
  !Object.hasOwn(blackboard, field) && !deleted?.includes(field);

/** Adds the initial values of the fields that a snapshot lacks. This changes nothing in the brain, but can throw. */
export function planRestore(runner: Runner, chart: Chart, snapshot: Snapshot): RestorePlan {
  let changed = chart !== runner.chart;
  for (const field of chart.fields) changed ||= lacks(snapshot, field);
  if (!changed) return { runner, chart, snapshot, alarms: undefined };
  const added = Object.entries(initialFields(chart, runner.brain)).filter(([field]) => lacks(snapshot, field));
  const blackboard = { ...snapshot.blackboard, ...Object.fromEntries(added) };
  return { runner, chart, snapshot: { ...snapshot, blackboard } };
}

/**
 * Makes brains what their plans say, by rule 17. `load`, `adopt` and `redefine` all come through here, behind the loading
 * gate, once they have checked everything. Each step is done for all brains before the next begins.
 */
export function restore(engine: PersistentEngine, plans: readonly RestorePlan[], around: Surroundings = {}): void {
  const { deliveries, events } = engine;
  // All cleanup comes first, since it may write to anything that is about to be restored.
  for (const plan of plans) {
    if (plan.runner.driver.inside) deliveries.force(plan.runner, "load", () => suspend(plan));
  }
  around.clock?.();
  for (const plan of plans) restoreData(engine, plan);
  around.world?.();
  for (const plan of plans) restart(plan, around.convertTime);
  const event = around.event?.();
  if (event) deliveries.force(undefined, "load", () => events.publish(event));
  // The code that has run again may have drawn random numbers.
  for (const plan of plans) restoreRandom(plan);
}

function suspend(plan: RestorePlan): void {
  const { runner, chart, snapshot } = plan;
  const { alarms } = runner.driver;
  if (alarms) for (const alarm of alarms) alarm.left = 0;
  plan.alarms = alarms;
  runner.driver.alarms = undefined;
  if (chart.exact && runner.chart.exact) frames.store!.setAside(runner, () => runner.suspend(), snapshot);
  else runner.suspend();
}

/** Sets a suspended brain's data. No code of its definition runs. */
function restoreData({ parts }: PersistentEngine, plan: RestorePlan): void {
  const { runner, chart, snapshot } = plan;
  runner.chart = chart;
  runner.serial = snapshot.serial;
  runner.status = snapshot.status;
  runner.driver.state = chart.states.get(snapshot.mood)!;
  runner.driver.inside = snapshot.status === "running";
  refill(runner.npc.blackboard, snapshot.blackboard);
  for (const part of parts) part.restore(runner, snapshot[part.key]);
  restoreRandom(plan);
  runner.observer?.refresh();
}

function restoreRandom({ runner, snapshot }: RestorePlan): void {
  runner.stream.restore(snapshot.random);
}

function restart({ runner, snapshot, previous, alarms }: RestorePlan, convertTime: Surroundings["convertTime"]): void {
  const { driver, env, chart } = runner;
  if (driver.inside) {
    const resume = (): void => driver.resume(snapshot, previous);
    driver.alarms = alarms;
    env.deliveries.force(
      runner,
      "load",
      chart.exact ? () => frames.store!.resume(runner, resume, snapshot, convertTime) : resume,
    );
  }
  if (alarms) for (const alarm of alarms) if (!alarm.pending) alarm.clear();
  // What has ended at once, in changed code, goes on at the next tick.
  if (driver.inside && driver.restless) runner.carryOn();
}
