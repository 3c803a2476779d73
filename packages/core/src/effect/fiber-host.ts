import { isContext, type Context } from "effect/Context";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { Companion } from "../tasks/generator-task.ts";
import { runAtOnce } from "../tasks/run-at-once.ts";
import type { ResumePoint, Result } from "../tasks/resume-point.ts";
import type { Resumable, TaskTree } from "../tasks/task-tree.ts";
import type { Parent } from "../tasks/task.ts";
import { lengthOfSleep } from "../waits/sleep.ts";
import { Bridge } from "./bridge.ts";
import { Cleanup } from "./cleanup.ts";
import type { DetachedWork } from "./detached-work.ts";
import { SHARED, WATCHWORD, type AnyFiber, type FiberRecord } from "./fiber-record.ts";
import { FiberRouter, type Host } from "./fiber-router.ts";

type AnyEffect = Effect.Effect<unknown, unknown, unknown>;
type AnyExit = Exit.Exit<unknown, unknown>;

/** What the hosts of one body share. */
export interface HostGroup {
  /** Those that are to be closed with the body. */
  readonly hosts: { delete(host: Host): void };
  /** Whether their scope has any. */
  readonly hasFinalizers: boolean;
  readonly context: Context<never>;
  readonly detached: DetachedWork;
}

/** The fiber that waits on a bridge, and how to hand it a result. */
interface Caller {
  readonly fiber: AnyFiber;
  readonly resume: (effect: AnyEffect) => void;
}

/** How many operations its fibers may take in one go. A yield to the scheduler counts as `YIELD_COST` of them. */
const MAX_OPERATIONS = 5_000_000;
const YIELD_COST = 50;

const exitOf = ({ failed, value }: Result): AnyExit => (failed ? Exit.fail(value) : Exit.succeed(value));

/** The closed host whose fibers are running. */
let cleaning: FiberHost | undefined;

/**
 * Runs the fibers behind one generator or arm. They run only while it is `open`, which it
 * is only in their brain's turn. Woken at any other moment, by a promise or by another fiber, they yield at once.
 */
export class FiberHost implements Host, Companion, Resumable {
  readonly fibers = new Map<AnyFiber, FiberRecord>();
  open = false;
  forking = false;
  /** The waits that the current Effect came to in its first run, until anything runs on. These can be saved. */
  firstWaits: Bridge[] | undefined;
  private readonly tree: TaskTree;
  /** The Watchword waits that its fibers are waiting for. */
  readonly bridges = new Map<Bridge, Caller>();
  private tasks: (() => void)[] = [];
  /** Made when it closes. */
  private cleanup: Cleanup | undefined;
  /** The fibers that its finished Effects had left running, and whether they gave the body's scope a finalizer. */
  private earlier: AnyFiber[] = [];
  private hasFinalizers = false;
  private operations = 0;
  private main: AnyFiber | undefined;
  private feed: ((effect: AnyEffect) => void) | undefined;
  private exit: AnyExit | undefined;
  private onExit: ((exit: AnyExit) => void) | undefined;
  private points: ResumePoint["arms"];

  /** `anchor` is where its fibers' waits hang in the tree. */
  constructor(
    readonly anchor: Parent,
    private readonly group: HostGroup,
  ) {
    this.tree = anchor.tree;
  }

  lingers(): boolean {
    return this.hasFinalizers || this.earlier.some((fiber) => this.fibers.has(fiber));
  }

  /** Runs an Effect as cleanup, with its waits cut short. */
  cleanUp(effect: () => AnyEffect): void {
    this.close();
    const begin = Effect.sync(() => this.cleanup!.begin());
    this.windDown(() => this.fork(Effect.uninterruptible(Effect.flatMap(begin, effect))));
  }

  /** Runs `effect` on the main fiber. `onExit` is called with no fiber on the call stack. */
  run(effect: AnyEffect, points: ResumePoint["arms"], onExit: (exit: AnyExit) => void): void {
    this.onExit = onExit;
    this.points = points;
    this.firstWaits = [];
    this.enter(() => {
      if (!this.main) this.fork(this.serve());
      this.feed?.(effect);
    });
    this.points = undefined;
    if (this.bridges.size !== this.firstWaits?.length) this.firstWaits = undefined;
    this.report();
  }

  /** Its anchor has ended, and so does the main fiber with its children. Detached fibers end with the tree. */
  release(): void {
    this.enter(() => this.main?.interruptUnsafe());
    if (this.fibers.size === 0) this.group.hosts.delete(this);
  }

  /** Ends its fibers, but for shared work. Finalizers run now; one that waits for a promise runs on in a later tick. */
  close(): void {
    if (this.cleanup) return;
    const cleanup = (this.cleanup = new Cleanup(this.fibers, this.group.detached, (action) =>
      this.windDownInTurn(action),
    ));
    this.onExit = undefined;
    this.group.hosts.delete(this);
    this.windDown(() => {
      cleanup.begin();
      this.flush();
      // What is left is shared work, or waits in an uninterruptible region.
      for (const [bridge, { fiber, resume }] of this.bridges) {
        const left = cleanup.maySleep(fiber) ? bridge.timeLeft : undefined;
        this.dismiss(bridge);
        if (left === undefined) resume(Effect.interrupt);
        else cleanup.sleep(fiber, left, resume);
      }
    });
  }

  resume(): void {
    this.runOn(() => {});
  }

  await(wait: unknown, fiber: AnyFiber): AnyEffect {
    const { cleanup } = this;
    const ms = cleanup?.maySleep(fiber) ? lengthOfSleep(wait) : undefined;
    if (cleanup && ms === undefined) {
      const result = this.shut(() => runAtOnce(this.tree.owner, wait, fiber.context));
      return result ? exitOf(result) : Effect.interrupt;
    }
    return Effect.callback<unknown, unknown, unknown>(
      (resume) => {
        const bridge = cleanup ? cleanup.sleep(fiber, ms!, resume) : this.startBridge(wait, { fiber, resume });
        return Effect.sync(() => {
          if (bridge) this.dismiss(bridge);
          this.cleanup?.wake(fiber);
        });
      },
      { blockedOn: WATCHWORD },
    );
  }

  scheduleTask(task: () => void): void {
    if (this.tasks.push(task) > 1 || this.open) return;
    if (!this.cleanup && !this.tree.closed) return this.tree.wake(this, true);
    // A finalizer or shared work has got its promise, or a queue that was made here has been used from outside.
    const { owner } = this.tree;
    const finish = (): void => this.windDownInTurn(() => this.close());
    if (owner.env.deliveries.current) finish();
    else this.group.detached.soon(owner, finish);
  }

  /** Shared work that its last caller interrupts ends with that caller. */
  admits(fiber: AnyFiber): boolean {
    if (this.open || !this.cleanup) return this.mayRun(1);
    return this.fibers.get(fiber)?.role === SHARED && cleaning?.mayRun(1) === true;
  }

  flush(): void {
    while (this.tasks.length > 0 && this.mayRun(YIELD_COST)) this.tasks.shift()!();
  }

  fiberEnded(fiber: AnyFiber, exit: AnyExit): void {
    this.fibers.delete(fiber);
    if (fiber !== this.main) return;
    if (this.onExit && !this.cleanup) this.exit = exit;
    else if (exit._tag === "Failure") {
      // Nobody waits for this exit any more, but a finalizer's error must not be lost.
      for (const reason of exit.cause.reasons) {
        if (reason._tag !== "Interrupt") this.tree.owner.crash(reason._tag === "Die" ? reason.defect : reason.error);
      }
    }
  }

  private mayRun(cost: number): boolean {
    if (!this.open || (this.tree.halted && !this.cleanup) || this.operations > MAX_OPERATIONS) return false;
    this.operations += cost;
    if (this.operations <= MAX_OPERATIONS) return true;
    const { owner } = this.tree;
    owner.crash(new Error(`${owner.describe()} is in a loop that never lets time pass: an Effect that never waits.`));
    return false;
  }

  /** The main fiber's work: each Effect that it is fed, one after another. */
  private serve(): AnyEffect {
    const next = Effect.callback<unknown, unknown, unknown>((resume) => void (this.feed = resume), {
      blockedOn: WATCHWORD,
    });
    return Effect.flatMap(Effect.exit(next), (exit) => {
      this.exit = exit;
      return this.serve();
    });
  }

  private fork(effect: AnyEffect): void {
    const provided = this.anchor.servicesFor(0);
    const context = new FiberRouter(this).addTo(isContext(provided) ? provided : this.group.context);
    const adopted = Effect.withFiber((fiber) => {
      this.main = fiber;
      this.forking = false;
      return effect;
    });
    this.forking = true;
    Effect.runForkWith(context as Context<unknown>)(adopted);
  }

  private startBridge(wait: unknown, caller: Caller): Bridge {
    const { fiber, resume } = caller;
    const bridge: Bridge = new Bridge(this.anchor, fiber.id, wait, fiber.context, (arm) => {
      this.bridges.delete(bridge);
      this.runOn(() => resume(exitOf(arm)));
    });
    const point = this.points?.[this.firstWaits?.length ?? 0];
    this.shut(() => bridge.start(point));
    if (bridge.ended) {
      resume(exitOf(bridge));
    } else {
      this.bridges.set(bridge, caller);
      this.firstWaits?.push(bridge);
    }
    return bridge;
  }

  private windDownInTurn(action: () => void): void {
    const { owner } = this.tree;
    owner.env.deliveries.post(owner, "cleanup", () => this.windDown(action));
  }

  private windDown(action: () => void): void {
    const outer = cleaning;
    cleaning = this; // eslint-disable-line @typescript-eslint/no-this-alias
    this.enter(() => {
      action();
      do this.flush();
      while (this.cleanup?.hurry());
    });
    cleaning = outer;
  }

  private runOn(action: () => void): void {
    this.firstWaits = undefined;
    this.enter(action);
    this.report();
  }

  private report(): void {
    const { exit, onExit } = this;
    if (!exit) return;
    this.exit = this.onExit = undefined;
    this.earlier = [...this.fibers.keys()].filter((fiber) => fiber !== this.main);
    this.hasFinalizers = this.group.hasFinalizers;
    onExit?.(exit);
  }

  private dismiss(bridge: Bridge): void {
    this.bridges.delete(bridge);
    this.shut(() => bridge.cancel());
  }

  private enter(action: () => void): void {
    const { open } = this;
    this.open = true;
    this.operations = 0;
    action();
    this.flush();
    this.open = open;
  }

  /** Runs our own tasks from inside a fiber. No other fiber may run under them, or it could cancel them halfway. */
  private shut<T>(action: () => T): T {
    const { open } = this;
    this.open = false;
    const result = action();
    this.open = open;
    return result;
  }
}
