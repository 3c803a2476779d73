import { checkFunction, checkName } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint, Result } from "../tasks/resume-point.ts";
import type { Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import type { Brain } from "./brain.ts";
import { runnerOfTask } from "./runner.ts";

/**
 * Ends one run of a custom wait; only the first call counts. From a system's hook the body runs on at once, and from
 * between ticks at the start of the next.
 */
export interface WaitControl<A = void, E = never> {
  /** The brain that waits. */
  readonly brain: Brain;
  succeed(value: A): void;
  fail(error: E): void;
  /** Faults the brain, for a bug rather than a failure: a function that it gave you has thrown. */
  fault(error: unknown): void;
}

/** What to do when the brain interferes with a custom wait. None of these is called once the wait has ended. */
export interface WaitHooks {
  /** The wait was cancelled, paused or not. */
  cancel?(): void;
  /** A reaction has paused the body. A result given meanwhile is kept for it. */
  pause?(): void;
  resume?(): void;
  /** Its progress, which `start` gets back on load. It may hold what a blackboard may. */
  save?(): unknown;
}

type Start<A, E> = (control: WaitControl<A, E>, saved: unknown) => WaitHooks | void;

/** The kind of the custom waits called `name`. */
export const CUSTOM = "custom ";

class CustomTask<A, E> extends Leaf {
  private hooks: WaitHooks | void = undefined;

  constructor(
    parent: Parent,
    index: number,
    readonly kind: string,
    private readonly onStart: Start<A, E>,
  ) {
    super(parent, index);
  }

  protected open(point: ResumePoint | undefined): void {
    const owner = runnerOfTask(this);
    const control: WaitControl<A, E> = {
      brain: owner.brain,
      succeed: (value) => this.give({ failed: false, value }),
      fail: (value) => this.give({ failed: true, value }),
      fault: (error) => {
        if (!this.waiting) return;
        if (owner.env.deliveries.current?.recipient === owner) owner.crash(error);
        else owner.env.deliveries.post(owner, "a fault", () => owner.crash(error));
      },
    };
    try {
      this.hooks = this.onStart(control, point?.data);
    } catch (error) {
      owner.crash(error);
    }
  }

  override describe(): { wait: string; data?: unknown } {
    return { wait: this.kind.slice(CUSTOM.length), ...(this.waiting && this.progress()) };
  }

  override pause(): void {
    this.tell("pause");
  }

  override unpause(): void {
    this.tell("resume");
  }

  protected override close(): void {
    this.tell("cancel");
  }

  protected override progress(): Partial<ResumePoint> {
    const data = this.hooks?.save?.();
    return data === undefined ? {} : { data };
  }

  private give(result: Result): void {
    if (this.waiting && this.tree.owner.admits({ type: "result", wait: this, result })) {
      this.settle(result.failed, result.value);
    }
  }

  private tell(hook: "pause" | "resume" | "cancel"): void {
    try {
      this.hooks?.[hook]?.();
    } catch (error) {
      this.tree.owner.crash(error);
    }
  }
}

/**
 * Makes a wait of your own, which can be cancelled, paused and saved. `start` is called each time that a brain comes
 * to it, with `saved` undefined unless it is carrying on after a load. `name` tells it from other waits in a save.
 */
export function createWait<A = void, E = never>(name: string, start: Start<A, E>): Wait<A, E> {
  const kind = CUSTOM + checkName("createWait: the name", name);
  checkFunction("createWait: start", start);
  return new OwnWait((parent, index) => new CustomTask(parent, index, kind, start));
}
