import { Actor } from "./brain/actor.ts";
import { attached } from "./brain/attachments.ts";
import type { Brain } from "./brain/brain.ts";
import { FreezeTimer } from "./brain/freeze.ts";
import { runnerOf } from "./brain/runner.ts";
import type { AnyDefinition } from "./chart/definition.ts";
import { ChartTask } from "./chart/nested-chart.ts";
import { Cooldowns, leftOf } from "./decide/cooldowns.ts";
import { armsOf, detailsOf } from "./inspect-task.ts";
import { BodyTask } from "./tasks/body-task.ts";
import { msLeft } from "./tasks/delay.ts";
import { RUNNING, type StackFrame, type Task } from "./tasks/task.ts";

/** One running wait in an `Inspection`, with the waits that run inside it. */
export interface Activity {
  /** Its kind, such as `"sleep"`, `"select"` or `"machine"`, or the name that `createWait` was given. */
  readonly wait: string;
  /** The trigger, step, branch, option or inner state that it is currently at, or the actor of a `direct`. */
  readonly label?: string;
  /** The milliseconds that a sleep has left. */
  readonly left?: number;
  /** The names of the triggers on which it is re-evaluated. */
  readonly listens?: readonly string[];
  /** The latest scores of a `utility`, by option. */
  readonly scores?: { readonly [option: string]: number };
  /** The definition of a `machine`. */
  readonly definition?: AnyDefinition;
  /** The progress of a custom wait, as its `save` hook returns it. */
  readonly data?: unknown;
  /** For a generator of an exact brain: where it waits, and then where each helper that it has called does. */
  readonly stack?: readonly StackFrame[];
  /** The waits that are running inside this one. */
  readonly arms: readonly Activity[];
}

/** What a brain is doing at one moment, as returned by `inspect`. */
export interface Inspection {
  /** The brain's definition. */
  readonly definition: AnyDefinition;
  /** The full path to each innermost active state: the brain's state, and then that of each nested machine. */
  readonly paths: readonly (readonly string[])[];
  /** The waits of the state's `run` and then its background tasks, or none if it has ended. A reaction pauses them. */
  readonly body: readonly Activity[];
  /** The running reaction, if any, with the name of its trigger and its waits. */
  readonly reaction: { readonly trigger: string; readonly waits: readonly Activity[] } | undefined;
  /** The brain that directs this one, if any, with the waits of the arm that it has given. */
  readonly directed: { readonly by: string; readonly waits: readonly Activity[] } | undefined;
  /** The milliseconds of game time that are left of a freeze, if there is one. */
  readonly frozen: number | undefined;
  /** The triggers whose latest signals are kept for the next state, in order, if there are any. */
  readonly kept: readonly string[] | undefined;
  /** The state's `after` rules that are still to come, with the milliseconds left. */
  readonly after: readonly { readonly to: string | undefined; readonly left: number }[];
  /** The transition, if any, that is delayed until a `hold`, a freeze or a `direct` ends, or until the next tick. */
  readonly pending: { readonly to: string; readonly reason: string } | undefined;
  /** The milliseconds left of each running cooldown. */
  readonly cooldowns: { readonly [name: string]: number };
}

function activitiesOf(task: Task | undefined): Activity[] {
  // A body's background tasks can outlast its main one.
  if (!(task instanceof BodyTask) && task?.status !== RUNNING) return [];
  const arms = armsOf(task).flatMap(activitiesOf);
  const details = detailsOf(task);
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
 * Returns what a brain is doing, for debugging: its running waits, timers and cooldowns. It changes nothing, and costs
 * nothing until it is called.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, inspect, sleep } from "watchword";
 *
 * const cat = defineBrain({ name: "cat", initial: "nap", states: { nap: { run: sleep("3 seconds") } } });
 * const ai = createRuntime();
 * const brain = ai.spawn(cat);
 * ai.advance("1 second");
 *
 * for (const { wait, left } of inspect(brain).body) console.log(wait, left); // Prints: sleep 2000
 * ```
 */
export function inspect(brain: Brain): Inspection {
  const runner = runnerOf("inspect", brain);
  const { state, reaction, held, deferred, backlog, alarms = [] } = runner.driver;
  const arm = attached(runner, Actor)?.tree;
  const body = activitiesOf(runner.driver.body?.root);
  const pending = (held ?? deferred)?.rule;
  const cooldowns = attached(runner, Cooldowns)?.alarms.keys() ?? [];
  return {
    definition: runner.chart.definition,
    paths: pathsFrom(state.name, body),
    body,
    reaction: reaction && { trigger: reaction.trigger, waits: activitiesOf(reaction.tree.root) },
    directed: arm && { by: arm.origin.tree.owner.id, waits: activitiesOf(arm.root) },
    frozen: runner.frozen ? runner.env.clock.msUntil(attached(runner, FreezeTimer)!.until!.due) : undefined,
    kept: backlog?.map(({ trigger }) => trigger),
    after: alarms.flatMap((alarm) => {
      const rules = alarm.pending && state.after[alarm.rank]?.rules;
      return rules ? [{ to: rules[0]?.to?.name, left: msLeft(alarm, runner) }] : [];
    }),
    pending: pending && { to: pending.to!.name, reason: pending.reason },
    cooldowns: Object.fromEntries(Array.from(cooldowns, (name) => [name, leftOf(runner, name)])),
  };
}
