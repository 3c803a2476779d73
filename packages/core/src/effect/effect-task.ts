import type { Effect } from "effect/Effect";
import type { Exit } from "effect/Exit";
import { GeneratorTask } from "../tasks/generator-task.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { Task, type Parent } from "../tasks/task.ts";
import { FiberHost } from "./fiber-host.ts";
import { effectsOf, type EffectRuntime } from "./tree-effects.ts";

/** Runs a raw Effect: one that is not a Watchword wait. */
export class EffectTask extends Task {
  readonly host: FiberHost;

  constructor(
    parent: Parent,
    index: number,
    private readonly effect: Effect<unknown, unknown, unknown>,
    runtime: EffectRuntime,
  ) {
    super(parent, index);
    const effects = effectsOf(this.tree, runtime);
    if (parent instanceof GeneratorTask) {
      // A generator's Effects all run on one fiber, so that what one of them forks outlasts that line.
      this.host = parent.companion instanceof FiberHost ? parent.companion : effects.createHost(parent);
      parent.companion = this.host;
    } else {
      this.host = effects.createHost(this);
    }
  }

  /** Effect's iterator has no `throw`. */
  override get catchable(): boolean {
    return false;
  }

  get kind(): string {
    return "effect";
  }

  protected begin(point: ResumePoint | undefined): void {
    this.host.run(this.effect, point?.arms, (exit) => this.exited(exit));
    if (!this.ended) this.tree.mayWait();
  }

  private exited(exit: Exit<unknown, unknown>): void {
    if (this.host.anchor === this) this.host.release();
    if (exit._tag === "Success") return this.end(false, exit.value);

    const { owner } = this.tree;
    const { reasons } = exit.cause;
    const bug = reasons.find((reason) => reason._tag === "Die");
    const failure = reasons.find((reason) => reason._tag === "Fail");
    if (bug) owner.crash(bug.defect);
    else if (failure) this.end(true, failure.error);
    else this.end(true, new Error(`${owner.describe()}: an Effect that it was waiting for was interrupted.`));
  }

  protected abort(): void {
    this.host.close();
  }

  protected resumePoint(): ResumePoint {
    const arms = this.host.firstWaits?.map((bridge) => bridge.save());
    return arms ? { wait: this.kind, arms } : { wait: this.kind };
  }
}
