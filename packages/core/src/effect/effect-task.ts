import type { Effect } from "effect/Effect";
import type { Exit } from "effect/Exit";
import { GeneratorTask } from "../tasks/generator-task.ts";
import type { Place } from "../tasks/place.ts";
import { Task, type Parent } from "../tasks/task.ts";
import { FiberHost } from "./fiber-host.ts";

/** Runs a raw Effect: one that is not a Watchword wait. */
export class EffectTask extends Task {
  private readonly host: FiberHost;

  constructor(
    parent: Parent,
    index: number,
    private readonly effect: Effect<unknown, unknown, unknown>,
  ) {
    super(parent, index);
    this.host = parent instanceof GeneratorTask ? (parent.host ??= new FiberHost(parent)) : new FiberHost(this);
  }

  get kind(): string {
    return "effect";
  }

  protected begin(place: Place | undefined): void {
    this.host.run(this.effect, place?.arms, (exit) => this.exited(exit));
    if (!this.ended) this.strand.mayWait();
  }

  private exited(exit: Exit<unknown, unknown>): void {
    if (this.host.anchor === this) this.host.release();
    if (exit._tag === "Success") return this.end(false, exit.value);

    const { owner } = this.strand;
    const { reasons } = exit.cause;
    const bug = reasons.find((reason) => reason._tag === "Die");
    const failure = reasons.find((reason) => reason._tag === "Fail");
    if (bug) owner.crash(bug.defect);
    else if (failure) this.end(true, failure.error);
    else this.end(true, new Error(`${owner.describe()}: an Effect that it was waiting for was interrupted.`));
  }

  override running(): readonly Task[] {
    return this.host.anchor === this ? [...this.host.bridges.keys()] : [];
  }

  protected abort(): void {
    this.host.close();
  }

  protected place(): Place {
    const arms = this.host.firstWaits?.map((bridge) => bridge.save());
    return arms ? { wait: this.kind, arms } : { wait: this.kind };
  }
}
