import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** What all waits of one name and length have in common. */
interface Steps {
  readonly name: string;
  readonly count: number;
  /** A point in a sequence of another length would mean another arm. */
  readonly kind: string;
  /** Whether it goes on from a step with this result. By default it does from each success. */
  readonly goesOn: ((failed: boolean, value: unknown) => boolean) | undefined;
}

/** By name and count. */
const STEPS: Record<string, Steps[]> = {};

/** The wait that runs arms one after another, and ends with the result of the last that it ran. */
export class SequenceWait<A = unknown, E = unknown, R = unknown> extends OwnWait<A, E, R> {
  readonly steps: Steps;

  /** The last of `arms` stands for all later steps. Waits of one `name` have one `goesOn`. */
  constructor(name: string, arms: readonly Arm[], goesOn?: Steps["goesOn"], count = arms.length) {
    super(createSequence, arms);
    this.steps = (STEPS[name] ??= [])[count] ??= { name, count, kind: `${name} of ${count}`, goesOn };
  }
}

function createSequence(this: SequenceWait, parent: Parent, index: number): Task {
  return new SequenceTask(parent, index, this.steps, this.arms);
}

export class SequenceTask extends OneArm {
  /** It lets go of `arms` at its last step, and so of all that their closures hold. */
  constructor(
    parent: Parent,
    index: number,
    readonly steps: Steps,
    private arms: readonly unknown[] | undefined,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return this.steps.kind;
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
    const arms = this.arms!;
    for (; ; index++, point = undefined) {
      if (index === this.steps.count - 1) this.arms = undefined;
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
  return new SequenceWait("sequence", arms);
}
