import { checkFunction, checkName } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint, Result } from "../tasks/resume-point.ts";
import type { Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import type { Brain } from "./brain.ts";
import { runnerOfTask } from "./runner.ts";

/**
 * The handle with which your code ends one run of a custom wait. Only the first call counts. If it is made from a
 * system's hook, the brain continues at once; if between ticks, at the start of the next.
 */
export interface WaitControl<A = void, E = never> {
  /** The brain that is waiting. */
  readonly brain: Brain;
  /** Draws a number from 0 up to 1 from the brain's seeded stream. Keep it in what `save` returns, and draw only if nothing was saved. */
  random(): number;
  /** Ends the wait, which returns `value`. */
  succeed(value: A): void;
  /** Fails the wait with `error`, for a `catch` or the state's `failed` edge to handle. */
  fail(error: E): void;
  /**
   * Stops the brain with a fault. Use it for a bug rather than a failure, as when a callback of the brain's has thrown.
   */
  fault(error: unknown): void;
}

/** The callbacks with which a custom wait is cancelled, paused and saved. None is called once the wait has ended. */
export interface WaitHooks {
  /** Called when the wait is cancelled, whether or not it is paused. */
  cancel?(): void;
  /** Called when a reaction, a `freeze` or a `direct` pauses the state. A result that arrives meanwhile is delivered afterwards. */
  pause?(): void;
  /** Called when the pause is over. */
  resume?(): void;
  /** Called when the brain's `timeScale` has changed, with the new one, whether or not the wait is paused. */
  rescale?(timeScale: number): void;
  /** Returns the wait's progress, which `start` gets back on load. Use plain data, Map and Set, as on a blackboard. */
  save?(): unknown;
}

/** The function that starts one run of a custom wait: the second argument of `createWait`. */
export type WaitStart<A, E> = (control: WaitControl<A, E>, saved: unknown) => WaitHooks | void;

/** The kind of the custom waits called `name`. */
export const CUSTOM = "custom ";

export class CustomTask<A, E> extends Leaf implements WaitControl<A, E> {
  private hooks: WaitHooks | void = undefined;

  constructor(
    parent: Parent,
    index: number,
    readonly kind: string,
    private onStart: WaitStart<A, E> | undefined,
  ) {
    super(parent, index);
  }

  get brain(): Brain {
    return runnerOfTask(this).brain;
  }

  random(): number {
    return this.tree.owner.random();
  }

  succeed(value: A): void {
    this.give({ failed: false, value });
  }

  fail(value: E): void {
    this.give({ failed: true, value });
  }

  fault(error: unknown): void {
    const { owner } = this.tree;
    if (!this.waiting) return;
    if (owner.env.deliveries.current?.recipient === owner) owner.crash(error);
    else owner.env.deliveries.post(owner, "a fault", () => owner.crash(error));
  }

  protected open(point: ResumePoint | undefined): void {
    const { onStart } = this;
    const owner = runnerOfTask(this);
    this.onStart = undefined;
    try {
      this.hooks = onStart!(this, point?.data);
    } catch (error) {
      owner.crash(error);
    }
  }

  override pause(): void {
    this.tell((hooks) => hooks.pause?.());
  }

  override unpause(): void {
    this.tell((hooks) => hooks.resume?.());
  }

  rescale(): void {
    this.tell((hooks) => hooks.rescale?.(this.tree.owner.timeScale));
  }

  protected override close(): void {
    this.tell((hooks) => hooks.cancel?.());
  }

  override progress(): Partial<ResumePoint> {
    const data = this.hooks?.save?.();
    return data === undefined ? {} : { data };
  }

  private give(result: Result): void {
    if (this.waiting && this.tree.owner.admits({ type: "result", wait: this, result })) {
      this.settle(result.failed, result.value);
    }
  }

  private tell(call: (hooks: WaitHooks) => void): void {
    try {
      if (this.hooks) call(this.hooks);
    } catch (error) {
      this.tree.owner.crash(error);
    }
  }
}

/** A custom wait whose control is its task. That saves memory, but its functions work only as methods. */
export function systemWait<A, E>(kind: `${typeof CUSTOM}${string}`, start: WaitStart<A, E>): Wait<A, E> {
  return new OwnWait((parent, index) => new CustomTask(parent, index, kind, start));
}

/**
 * Creates a custom wait, such as one for an animation, which can be cancelled, paused and saved.
 *
 * `start` is called each time that a brain reaches the wait. Its `saved` is undefined unless the wait is resuming after
 * a load. `name` identifies the wait in a save.
 *
 * @example
 * ```ts
 * import { createWait } from "watchword";
 *
 * declare const sprite: { play(clip: string, onEnd: () => void): void; stop(): void };
 *
 * const play = (clip: string) =>
 *   createWait("animation", (control) => {
 *     sprite.play(clip, () => control.succeed());
 *     return { cancel: () => sprite.stop() };
 *   });
 *
 * function* salute() {
 *   yield* play("salute");
 * }
 * ```
 */
export function createWait<A = void, E = never>(name: string, start: WaitStart<A, E>): Wait<A, E> {
  const kind = `${CUSTOM}${checkName("createWait: the name", name)}` as const;
  checkFunction("createWait: start", start);
  return systemWait<A, E>(kind, (task, saved) => {
    const control: WaitControl<A, E> = {
      brain: task.brain,
      random: () => task.random(),
      succeed: (value) => task.succeed(value),
      fail: (error) => task.fail(error),
      fault: (error) => task.fault(error),
    };
    return start(control, saved);
  });
}
