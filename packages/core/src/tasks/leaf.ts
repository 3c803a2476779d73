import type { ResumePoint } from "./resume-point.ts";
import type { Waiter } from "./task-tree.ts";
import { CANCELLED, STARTING, Task } from "./task.ts";

/** A task that waits for something other than its arms: a tick, a signal, a promise, a system. */
export abstract class Leaf extends Task implements Waiter {
  previous: Waiter | undefined = undefined;
  next: Waiter | undefined = undefined;
  waiting = false;

  protected abstract open(point: ResumePoint | undefined): void;

  /** Called when it is cancelled while still waiting. */
  protected close(): void {}

  pause(): void {}

  unpause(): void {}

  /** What `open` needs in order to carry on. */
  protected progress(): Partial<ResumePoint> {
    return {};
  }

  protected begin(point: ResumePoint | undefined): void {
    const { tree } = this;
    if (!tree.mayWait()) return;
    tree.link(this);
    if (point?.result) {
      ({ failed: this.failed, value: this.value } = point.result);
      tree.restoreResult(this, point);
      return;
    }
    this.waiting = true;
    this.open(point);
    if (this.waiting && tree.paused) this.pause();
  }

  /** Gives it its result. The code after it runs in the owner's turn, and not while the body is paused. */
  settle(failed: boolean, value: unknown): void {
    if (!this.waiting) return;
    this.waiting = false;
    this.failed = failed;
    this.value = value;
    if (this.status === STARTING) this.resume();
    else this.tree.wake(this);
  }

  resume(): void {
    if (this.status === CANCELLED) return;
    this.tree.unlink(this);
    this.end(this.failed, this.value);
  }

  protected abort(): void {
    this.tree.unlink(this);
    if (!this.waiting) return;
    this.waiting = false;
    this.close();
  }

  protected resumePoint(): ResumePoint {
    if (this.waiting) return { wait: this.kind, ...this.progress() };
    return { wait: this.kind, result: { failed: this.failed, value: this.value }, ...this.tree.orderOf(this) };
  }
}
