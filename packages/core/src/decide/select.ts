import { checkFunction } from "@watchword/checks";
import { isEffect } from "effect/Effect";
import { isSetback } from "../tasks/bugs.ts";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { resolveArm, startArm } from "../tasks/start-arm.ts";
import type { Details, Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { ask, peek, type Condition } from "../waits/condition.ts";
import { coolingAmong, hasCooled } from "./cooling.ts";
import { Declined } from "./declined.ts";
import { TriggerListener, TriggerListeners, namesOf, type Triggers } from "../waits/trigger-listeners.ts";

interface Branch {
  /** A fallback has none. */
  readonly condition?: Condition;
  readonly triggers: readonly string[];
  readonly arm: Arm;
}

/**
 * What a branch's condition last said, unless the branch has failed since that was last false. A failure while
 * cooldowns that it lists were running is kept as their names.
 */
type Standing = boolean | "failed" | readonly string[];

class SelectTask extends OneArm {
  private standings: Standing[] = [];
  private readonly listeners: TriggerListeners;

  constructor(
    parent: Parent,
    index: number,
    private readonly branches: readonly Branch[],
    triggers: readonly string[],
  ) {
    super(parent, index);
    this.listeners = new TriggerListeners(this, triggers);
  }

  get kind(): string {
    return `select of ${this.branches.length}`;
  }

  override describe(): Details {
    const index = this.arm?.index ?? 0;
    const { arm, condition } = this.branches[index]!;
    const name = (isEffect(arm) ? "" : arm.name) || condition?.name;
    const label = `${index + 1} of ${this.branches.length}${name ? `: ${name}` : ""}`;
    return { wait: "select", label, listens: this.listeners.names };
  }

  protected begin(point: ResumePoint | undefined): void {
    const [own, ...kept] = point?.arms ?? [];
    if (!point) this.ask();
    else if (Array.isArray(point.data) && point.data.length === this.branches.length)
      this.standings = [...(point.data as Standing[])];
    else return this.tree.mismatch();
    this.run(undefined, own);
    if (!this.ended) this.listeners.open(kept);
  }

  override runsOn(_arm: Task, failed: boolean, value: unknown): boolean {
    return isSetback(failed, value);
  }

  signalledWhilePaused(): void {
    const { branches, standings, tree } = this;
    branches.forEach(({ condition }, index) => {
      const isOut = typeof standings[index] !== "boolean";
      if (isOut && condition && peek(tree, condition) === false) standings[index] = false;
    });
  }

  override armEnded(arm: Task): void {
    if (!(arm instanceof TriggerListener)) return this.run(arm, undefined);
    this.listeners.remove(arm);
    this.ask();
    if (this.tree.halted || this.standings.indexOf(true) === this.arm?.index) return;
    this.arm?.cancel();
    this.run(undefined, undefined);
  }

  /** Asks the lower conditions too: a failure falls through to them, and may not ask. */
  private ask(): void {
    const { branches, standings, tree } = this;
    for (let index = 0; index < branches.length; index++) {
      const { condition } = branches[index]!;
      const last = standings[index];
      const isOut = last === "failed" || (Array.isArray(last) && !hasCooled(this, last));
      standings[index] = (!condition || ask(tree, condition)) && (isOut ? last : true);
    }
  }

  /** Takes the result of a branch that has `ended`, and runs on up to one that takes time. */
  private run(ended: Task | undefined, point: ResumePoint | null | undefined): void {
    for (; ; point = undefined) {
      if (ended && !this.runsOn(ended, ended.failed, ended.value)) return this.finish(ended.failed, ended.value);
      if (ended) this.leaveOut(ended.index);
      const index = this.standings.indexOf(true);
      if (index < 0) return this.finish(true, ended ? ended.value : new Declined("select: no condition holds."));
      ended = this.arm = startArm(this, index, () => this.armOf(index), point);
      if (!ended.ended) return;
    }
  }

  private leaveOut(index: number): void {
    const cooling = coolingAmong(this, this.branches[index]!.triggers);
    this.standings[index] = cooling.length > 0 ? cooling : "failed";
  }

  private armOf(index: number): unknown {
    const { condition, arm } = this.branches[index]!;
    const wait = resolveArm(this.tree, arm);
    if (condition || !(wait instanceof When)) return wait;
    throw new TypeError(
      `${this.tree.owner.describe()}: select: branch ${index + 1} is a function that returns a when, so the select ` +
        "cannot see its condition. Write when(condition, triggers, () => …) instead.",
    );
  }

  private finish(failed: boolean, value: unknown): void {
    this.listeners.close();
    this.end(failed, value);
  }

  protected override abort(): void {
    this.listeners.close();
    super.abort();
  }

  protected override resumePoint(): ResumePoint {
    return { wait: this.kind, data: [...this.standings], arms: [this.arm?.save() ?? null, ...this.listeners.save()] };
  }
}

class Select<A, E, R> extends OwnWait<A, E, R> {
  constructor(readonly branches: readonly Branch[]) {
    const triggers = [...new Set(branches.flatMap(({ triggers }) => triggers))];
    super(
      (parent, index) => new SelectTask(parent, index, branches, triggers),
      branches.map(({ arm }) => arm),
    );
  }
}

class When<A, E, R> extends Select<A, E, R> {}

/**
 * Creates a conditional branch for `select`, which runs `arm` while `condition` holds. List every trigger after which
 * the condition may have changed. By itself it is a `select` of one branch.
 *
 * @example
 * ```ts
 * import { trigger, type Wait } from "watchword";
 * import { when } from "watchword/decide";
 *
 * declare const torch: { lit: boolean };
 * declare const readMap: Wait;
 *
 * const doused = trigger("doused");
 *
 * function* findTheWay() {
 *   yield* when(() => torch.lit, [doused], readMap);
 * }
 * ```
 */
export function when<T extends Arm>(
  condition: Condition,
  triggers: Triggers,
  arm: T,
): Wait<ValueOf<T>, ErrorOf<T> | Declined, ServicesOf<T>> {
  checkFunction("when: the condition", condition);
  const names = namesOf("when: the second argument", triggers);
  checkArms("when", [arm], 1);
  return new When([{ condition, triggers: names, arm }]);
}

/**
 * Runs the first branch whose condition holds: the reactive selector of a behaviour tree. A branch that is not a `when`
 * always holds. It checks all the conditions on entry and after any of their triggers, and at no other time. If another
 * branch is then the first, the running one is cancelled before that starts.
 *
 * A branch that succeeds ends the selector. One that fails falls through to the next, and is skipped until its
 * condition has been false, or until the end of a cooldown that it lists and that was running when it failed. With
 * nothing left to run, the selector fails with the error of the branch that has just failed, or else with `Declined`.
 *
 * Each condition must be safe to evaluate while an earlier one holds. The brain's rules and reaction for a trigger run
 * first, and a switch cancels even a `hold`. Give each `when` directly: a function that returns one is an error.
 *
 * While a reaction waits, no branch starts or ends, and afterwards the selector goes by what holds then. A failed
 * branch whose condition was false at any point meanwhile may run again. A condition that throws meanwhile faults the
 * brain only if it throws again afterwards.
 *
 * @example
 * ```ts
 * import { trigger, type Wait } from "watchword";
 * import { select, when } from "watchword/decide";
 *
 * declare const orc: { health: number; angry: boolean; flee: Wait; fight: Wait; patrol: Wait };
 *
 * const hurt = trigger("hurt");
 * const taunted = trigger("taunted");
 *
 * function* live() {
 *   yield* select(
 *     when(() => orc.health < 20, [hurt], orc.flee),
 *     when(() => orc.angry, [taunted], orc.fight),
 *     orc.patrol,
 *   );
 * }
 * ```
 */
export function select<Arms extends readonly Arm[]>(
  ...branches: Arms
): Wait<ValueOf<Arms[number]>, ErrorOf<Arms[number]> | Declined, ServicesOf<Arms[number]>> {
  checkArms("select", branches, 1);
  return new Select(branches.map((arm): Branch => (arm instanceof When ? arm.branches[0]! : { triggers: [], arm })));
}
