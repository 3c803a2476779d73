import type { Moment } from "../tasks/delivery-queue.ts";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf } from "./arm.ts";
import { sequence } from "./sequence.ts";
import { sleep } from "./sleep.ts";
import { OwnWait, type Wait } from "./wait.ts";

const LAP = 0;
const REST = 1;

class RepeatTask extends OneArm {
  private lapBegan: Moment | undefined = undefined;

  constructor(
    parent: Parent,
    index: number,
    private readonly lap: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "repeat";
  }

  protected begin(point: ResumePoint | undefined): void {
    this.run(point?.at === REST ? REST : LAP, point);
  }

  override runsOn(_arm: Task, failed: boolean): boolean {
    return !failed;
  }

  override armEnded(arm: Task): void {
    if (arm.failed) return super.armEnded(arm);
    const instant = arm.index === LAP && this.tree.owner.env.deliveries.followsFrom(this.lapBegan);
    this.run(instant ? REST : LAP, undefined);
  }

  private run(step: number, point: ResumePoint | undefined): void {
    this.lapBegan = this.tree.owner.env.deliveries.moment();
    this.runArm(step, step === LAP ? this.lap : sleep(0), point);
  }
}

function createRepeat(this: OwnWait<never>, parent: Parent, index: number): Task {
  return new RepeatTask(parent, index, this.arms![0] as Arm);
}

/**
 * Runs waits in order, again and again, until one fails or the loop is cancelled. After an iteration that took no time
 * it waits one tick, so that it cannot hang the game.
 *
 * @example
 * ```ts
 * import { repeat, sleep, type Wait } from "watchword";
 *
 * declare function walkTo(place: string): Wait;
 *
 * function* patrol() {
 *   yield* repeat(walkTo("gate"), sleep("2 seconds"), walkTo("tower"));
 * }
 * ```
 */
export function repeat<Arms extends readonly Arm[]>(
  ...arms: Arms
): Wait<never, ErrorOf<Arms[number]>, ServicesOf<Arms[number]>> {
  checkArms("repeat", arms, 1);
  const lap = arms.length === 1 ? arms[0]! : sequence(...arms);
  return new OwnWait(createRepeat, [lap]);
}
