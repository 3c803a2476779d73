import { checkBrain, checkName, checkOptions, checkRuntime, fields, refuse, show } from "@watchword/checks";
import { runnerOfTask } from "../brain/runner.ts";
import type { Runtime } from "../persistence/runtime.ts";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Details, Parent, Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { coolingDown, type Declined } from "./declined.ts";

/** A cooldown that several brains share, as returned by `createCooldown`. */
export interface SharedCooldown {
  /**
   * Runs `arm`, and starts the cooldown once that has ended, in whatever way. While any brain's arm runs, and during
   * the cooldown, it fails with `Declined` instead, and a reaction that fails so just ends.
   */
  use<T extends Arm>(arm: T): Wait<ValueOf<T>, ErrorOf<T> | Declined, ServicesOf<T>>;
  /** Returns the milliseconds that are left: 0 if it is ready, and its whole duration while an arm runs. */
  left(): number;
}

interface Group {
  readonly ai: Runtime;
  readonly name: string;
  readonly ticks: number;
  readonly running: Set<Task>;
  /** The tick from which it is ready. */
  due: number;
}

class SharedCooldownTask extends OneArm {
  constructor(
    parent: Parent,
    index: number,
    private readonly group: Group,
    private readonly source: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "shared cooldown";
  }

  override describe(): Details {
    return { label: this.group.name };
  }

  protected begin(point: ResumePoint | undefined): void {
    const { ai, name, running, due } = this.group;
    checkBrain(`Cooldown ${show(name)}`, runnerOfTask(this).brain, ai);
    if (!point && (running.size > 0 || ai.tick < due)) return this.end(true, coolingDown(name));
    running.add(this);
    this.runArm(0, this.source, point);
  }

  override armEnded(arm: Task): void {
    this.abort();
    super.armEnded(arm);
  }

  protected override abort(): void {
    super.abort();
    const { group } = this;
    // A load does not end the arm, but sets it aside.
    if (group.running.delete(this) && !group.ai.loading) group.due = group.ai.tick + group.ticks;
  }
}

const checkTick = (what: string, due: unknown): unknown => Number.isInteger(due) || refuse(what, due, "a whole tick");

/**
 * Creates a cooldown that is shared by all brains that use it, so that a squad does not shout the same line at once. It
 * keeps the runtime's time. `name` is its key in saves.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, trigger } from "watchword";
 * import { createCooldown } from "watchword/decide";
 *
 * const ai = createRuntime();
 * const barks = createCooldown(ai, { name: "barks", duration: "5 seconds" });
 * const grunt = defineBrain({
 *   name: "grunt",
 *   triggers: { grenade: trigger("grenade") },
 *   initial: "idle",
 *   states: { idle: {} },
 *   reactions: { grenade: ({ id }) => barks.use(() => console.log(id, "shouts")) },
 * });
 *
 * for (const id of ["ada", "bo"]) ai.spawn(grunt, { id }).signal("grenade"); // Prints: ada shouts
 * ```
 */
export function createCooldown(
  ai: Runtime,
  options: { readonly name: string; readonly duration: Duration },
): SharedCooldown {
  checkRuntime("createCooldown", ai);
  checkOptions("createCooldown: options", options, ["name", "duration"]);
  const name = checkName("createCooldown: name", options.name);
  const what = `Cooldown ${show(name)}: duration`;
  const ms = toMillis(options.duration, what);
  if (ms === Infinity) refuse(what, options.duration, "finite");
  const group: Group = { ai, name, ticks: ms > 0 ? ai.ticksIn(ms) : 0, running: new Set(), due: 0 };

  ai.use<{ due: number }>({
    name: `cooldown ${name}`,
    save: () => ({ due: group.due }),
    check: (saved) => void fields({ due: checkTick })("saved", saved),
    load(saved, convertTick) {
      group.due = convertTick(saved.due);
    },
  });

  return {
    use(arm) {
      checkArms("use", [arm], 1);
      return new OwnWait((parent, index) => new SharedCooldownTask(parent, index, group, arm), [arm]);
    },
    left: () => ((group.running.size > 0 ? group.ticks : Math.max(0, group.due - ai.tick)) * 1000) / ai.tickRate,
  };
}
