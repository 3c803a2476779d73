import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** The wait that runs arms one after another, and ends with the result of the last that it ran. */
export class Steps<A = unknown, E = unknown, R = unknown> extends OwnWait<A, E, R> {
  declare readonly arms: readonly Arm[];

  /**
   * The last of `arms` stands for all later steps. `goesOn` says whether it goes on from a step with this result. By
   * default it does from each success.
   */
  constructor(
    readonly name: string,
    arms: readonly Arm[],
    readonly goesOn?: (failed: boolean, value: unknown) => boolean,
    readonly count = arms.length,
  ) {
    super(createSequence, arms);
  }
}

function createSequence(this: Steps, parent: Parent, index: number): Task {
  return new SequenceTask(parent, index, this);
}

/** By name and count, so that saves and loads build no text. */
const KINDS: Record<string, string[]> = {};

export class SequenceTask extends OneArm {
  constructor(
    parent: Parent,
    index: number,
    readonly steps: Steps,
  ) {
    super(parent, index);
  }

  /** A point in a sequence of another length would mean another arm. */
  get kind(): string {
    const { name, count } = this.steps;
    return ((KINDS[name] ??= [])[count] ??= `${name} of ${count}`);
  }

  protected begin(point: ResumePoint | undefined): void {
    const at = point?.at ?? 0;
    if (point && at >= this.steps.count) this.tree.mismatch();
    else if (this.steps.count === 0) this.end(false, undefined);
    else this.run(at, point?.arms?.[0]);
  }

  override runsOn(arm: Task, failed: boolean, value: unknown): boolean {
    const { goesOn, count } = this.steps;
    return (goesOn ? goesOn(failed, value) : !failed) && arm.index < count - 1;
  }

  override armEnded(arm: Task): void {
    if (this.runsOn(arm, arm.failed, arm.value)) this.run(arm.index + 1, undefined);
    else super.armEnded(arm);
  }

  private run(index: number, point: ResumePoint | null | undefined): void {
    const { arms } = this.steps;
    for (; ; index++, point = undefined) {
      const arm = (this.arm = startArm(this, index, arms[Math.min(index, arms.length - 1)], point));
      if (!arm.ended) return;
      if (!this.runsOn(arm, arm.failed, arm.value)) return super.armEnded(arm);
    }
  }
}

type Last<Arms extends readonly Arm[]> = Arms extends readonly [...unknown[], infer Final]
  ? ValueOf<Final>
  : ValueOf<Arms[number]> | undefined;

/**
 * Runs waits one after another, and returns the last one's value: the sequence node of a behaviour tree. The first
 * failure ends it. Unlike a generator, it resumes at the same step after a save and load.
 *
 * @example
 * ```ts
 * import { sequence, sleep, type Wait } from "watchword";
 *
 * declare const walkToDoor: Wait;
 * declare const door: { open(): void };
 *
 * function* openDoor() {
 *   yield* sequence(walkToDoor, sleep("1 second"), () => door.open());
 * }
 * ```
 */
export function sequence<Arms extends readonly Arm[]>(
  ...arms: Arms
): Wait<Last<Arms>, ErrorOf<Arms[number]>, ServicesOf<Arms[number]>> {
  checkArms("sequence", arms, 0);
  return new Steps("sequence", arms);
}
