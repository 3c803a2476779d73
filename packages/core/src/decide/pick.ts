import { refuse } from "@watchword/checks";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Details, Parent } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { Declined } from "./declined.ts";

/** One argument of `pick`: a weight, or a function that returns it at the moment of choosing, and the wait to run. */
export type WeightedChoice = readonly [weight: number | (() => number), arm: Arm];

function checkWeight(weight: unknown, index: number): number {
  if (typeof weight === "number" && weight >= 0 && weight < Infinity) return weight;
  return refuse(`pick: the weight of choice ${index + 1}`, weight, "a finite number, 0 or more");
}

class PickTask extends OneArm {
  constructor(
    parent: Parent,
    index: number,
    private readonly choices: readonly WeightedChoice[],
  ) {
    super(parent, index);
  }

  get kind(): string {
    return `pick of ${this.choices.length}`;
  }

  override describe(): Details {
    return { wait: "pick", label: `${(this.arm?.index ?? 0) + 1} of ${this.choices.length}` };
  }

  protected begin(point: ResumePoint | undefined): void {
    const index = point ? (point.at ?? 0) : this.draw();
    if (index < 0) return this.end(true, new Declined("pick: every weight is 0."));
    if (index >= this.choices.length) return this.tree.mismatch();
    this.runArm(index, this.choices[index]![1], point);
  }

  private draw(): number {
    const weights = this.choices.map(([weight], index) =>
      checkWeight(typeof weight === "function" ? weight() : weight, index),
    );
    let left = this.tree.owner.random() * weights.reduce((sum, weight) => sum + weight);
    const index = weights.findIndex((weight) => (left -= weight) < 0);
    return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0); // Rounding can leave something over.
  }
}

/**
 * Runs one of several waits, chosen at random by weight: the random selector of a behaviour tree. It draws one number
 * from the brain's seeded generator, and a save keeps the choice. If every weight is 0, it fails with `Declined`.
 *
 * @example
 * ```ts
 * import { sleep, type Wait } from "watchword";
 * import { pick } from "watchword/decide";
 *
 * declare const whistle: Wait;
 *
 * function* idle() {
 *   yield* pick([3, sleep("2 seconds")], [1, whistle]);
 * }
 * ```
 */
export function pick<Choices extends readonly WeightedChoice[]>(
  ...choices: Choices
): Wait<ValueOf<Choices[number][1]>, ErrorOf<Choices[number][1]> | Declined, ServicesOf<Choices[number][1]>> {
  const arms = choices.map((choice, index) => {
    if (!Array.isArray(choice) || choice.length !== 2) refuse(`pick: choice ${index + 1}`, choice, "[weight, arm]");
    const [weight, arm]: WeightedChoice = choice;
    if (typeof weight !== "function") checkWeight(weight, index);
    return arm;
  });
  checkArms("pick", arms, 1);
  return new OwnWait((parent, index) => new PickTask(parent, index, choices), arms);
}
