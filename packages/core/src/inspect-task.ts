// The tasks that every game carries are described here, so that only a game that inspects pays for it. Others describe themselves.
import { CUSTOM, CustomTask } from "./brain/create-wait.ts";
import { Bridge } from "./effect/bridge.ts";
import { EffectTask } from "./effect/effect-task.ts";
import { FiberHost } from "./effect/fiber-host.ts";
import { BodyTask } from "./tasks/body-task.ts";
import { GeneratorTask } from "./tasks/generator-task.ts";
import { OneArm } from "./tasks/one-arm.ts";
import type { Details, Task } from "./tasks/task.ts";
import { RaceTask } from "./waits/race.ts";
import { SequenceTask } from "./waits/sequence.ts";
import { SleepTask } from "./waits/sleep.ts";
import { awaiting, TriggerTask } from "./waits/trigger.ts";

/** What an inspection shows of a task, or null if it shows only its arms. */
export function detailsOf(task: Task): Details | null {
  if (task.describe) return task.describe();
  if (task instanceof BodyTask || task instanceof Bridge) return null;
  if (task instanceof SleepTask) return { left: task.timeLeft };
  if (task instanceof TriggerTask) return { wait: "trigger", label: task.kind.slice(awaiting("").length) };
  if (task instanceof CustomTask) return { wait: task.kind.slice(CUSTOM.length), ...(task.waiting && task.progress()) };
  if (task instanceof SequenceTask)
    return { wait: task.steps.name, label: `${(task.arm?.index ?? 0) + 1} of ${task.steps.count}` };
  return {};
}

/** The arms of a task, running or not. */
export function armsOf(task: Task): readonly (Task | undefined)[] {
  if (task.running) return task.running();
  if (task instanceof BodyTask) return [task.main, task.background];
  if (task instanceof OneArm) return [task.arm];
  if (task instanceof RaceTask) return task.tasks;
  if (task instanceof GeneratorTask)
    return [task.arm, ...(task.companion instanceof FiberHost ? task.companion.bridges.keys() : [])];
  return task instanceof EffectTask && task.host.anchor === task ? [...task.host.bridges.keys()] : [];
}
