import type { Brain } from "./brain/brain.ts";
import { runnerOf } from "./brain/runner.ts";
import type { AnyDefinition } from "./chart/definition.ts";
import { ChartTask } from "./chart/nested-chart.ts";
import { Cooldowns, leftOf } from "./decide/cooldowns.ts";
import { BodyTask } from "./tasks/body-task.ts";
import type { Task } from "./tasks/task.ts";

/** A running wait. */
export interface Activity {
  /** Its kind, such as `"sleep"`, `"select"` or `"machine"`, or the name that `createWait` was given. */
  readonly wait: string;
  /** The trigger, step, branch, option or inner state that it is at. */
  readonly label?: string;
  /** The milliseconds that a sleep has left. */
  readonly left?: number;
  /** The triggers on which it decides again. */
  readonly listens?: readonly string[];
  /** The last scores of a `utility`. */
  readonly scores?: { readonly [option: string]: number };
  /** What a `machine` was made from. */
  readonly definition?: AnyDefinition;
  /** What a custom wait would save. */
  readonly data?: unknown;
  readonly arms: readonly Activity[];
}

/** What a brain is doing at one moment. */
export interface Inspection {
  readonly definition: AnyDefinition;
  /** The whole path to each innermost running state: the mood, and then the state of each nested machine. */
  readonly paths: readonly (readonly string[])[];
  /** The body and then its background tasks, or nothing if it has ended. A reaction pauses them. */
  readonly body: readonly Activity[];
  readonly reaction: { readonly trigger: string; readonly waits: readonly Activity[] } | undefined;
  /** The state's `after` rules that are still to come, with the milliseconds left. */
  readonly after: readonly { readonly to: string | undefined; readonly left: number }[];
  /** The transition that waits for a `hold`, or for the next tick. */
  readonly pending: { readonly to: string; readonly reason: string } | undefined;
  /** The milliseconds left of each running cooldown. */
  readonly cooldowns: { readonly [name: string]: number };
}

function activitiesOf(task: Task | undefined): Activity[] {
  // A body's background tasks can outlast its main one.
  if (!(task instanceof BodyTask) && task?.status !== "running") return [];
  const arms = task.running().flatMap(activitiesOf);
  const details = task.describe();
  if (!details) return arms;
  return [
    { wait: task.kind, ...details, ...(task instanceof ChartTask && { definition: task.chart.definition }), arms },
  ];
}

function pathsIn(activities: readonly Activity[]): string[][] {
  return activities.flatMap(({ definition, label = "", arms }) =>
    definition ? pathsFrom(label, arms) : pathsIn(arms),
  );
}

function pathsFrom(state: string, activities: readonly Activity[]): string[][] {
  const inner = pathsIn(activities);
  return inner.length === 0 ? [[state]] : inner.map((path) => [state, ...path]);
}

/**
 * Returns what a brain is doing: its running waits, timers and cooldowns. It changes nothing, and a brain keeps nothing
 * for it, so it costs only when it is called.
 */
export function inspect(brain: Brain): Inspection {
  const runner = runnerOf("inspect", brain);
  const { state, reaction, held, deferred } = runner.driver;
  const body = activitiesOf(runner.driver.body?.root);
  const pending = (held ?? deferred)?.rule;
  const cooldowns = runner.attached(Cooldowns)?.alarms.keys() ?? [];
  return {
    definition: runner.chart.definition,
    paths: pathsFrom(state.name, body),
    body,
    reaction: reaction && { trigger: reaction.trigger, waits: activitiesOf(reaction.tree.root) },
    after: state.after.flatMap(({ rules }, slot) => {
      const due = runner.driver.saveTimer(slot);
      return due === null ? [] : [{ to: rules[0]?.to?.name, left: runner.env.clock.msUntil(due) }];
    }),
    pending: pending && { to: pending.to!.name, reason: pending.reason },
    cooldowns: Object.fromEntries(Array.from(cooldowns, (name) => [name, leftOf(runner, name)])),
  };
}
