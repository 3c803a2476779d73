import * as Context from "effect/Context";
import type { Exit } from "effect/Exit";
import { getCurrent } from "effect/Fiber";
import type { Scheduler, SchedulerDispatcher } from "effect/Scheduler";
import type { Supervisor } from "effect/Supervisor";
import { serviceKey } from "../waits/service-key.ts";
import { CurrentHost, type Wait, type WaitHost } from "../waits/wait.ts";
import { FiberRecord, type AnyFiber } from "./fiber-record.ts";

/** What the router needs of the host of a fiber. */
export interface Host extends WaitHost, Pick<SchedulerDispatcher, "flush"> {
  readonly fibers: Map<AnyFiber, FiberRecord>;
  /** Its fibers may run. */
  readonly open: boolean;
  /** Its main fiber is being made. */
  readonly forking: boolean;
  /** Whether one of its fibers may take a step. */
  admits(fiber: AnyFiber): boolean;
  scheduleTask(task: () => void): void;
  fiberEnded(fiber: AnyFiber, exit: Exit<unknown, unknown>): void;
}

const SCHEDULER = /* @__PURE__ */ serviceKey<Scheduler>("effect/Scheduler");
const SUPERVISOR = /* @__PURE__ */ serviceKey<Supervisor>("effect/Supervisor");

const hosts = new WeakMap<AnyFiber, Host>();

const recordOf = (fiber: AnyFiber | undefined): FiberRecord | undefined => fiber && hosts.get(fiber)?.fibers.get(fiber);

const isRouter = (value: unknown): value is FiberRouter => value instanceof FiberRouter;

/**
 * The scheduler and supervisor in a host's context. It hands each call to the host of the fiber concerned, which need
 * not be its own: Effect captures contexts, and a finalizer brings along the one in which it was registered.
 */
export class FiberRouter implements Scheduler, Supervisor, WaitHost {
  readonly executionMode = "async";
  /** A supervisor that the game has given, in `services` or round a wait. It sees the same fibers. */
  private outer: Supervisor | undefined;

  constructor(private readonly home: Host) {}

  addTo(context: Context.Context<never>): Context.Context<never> {
    const outer = Context.getOrUndefined(context, SUPERVISOR);
    this.outer = isRouter(outer) ? outer.outer : outer;
    return context.pipe(Context.add(SCHEDULER, this), Context.add(SUPERVISOR, this), Context.add(CurrentHost, this));
  }

  shouldYield(fiber: AnyFiber): boolean {
    return !this.hostOf(fiber).admits(fiber);
  }

  makeDispatcher(): SchedulerDispatcher {
    const maker = this.hostOf(getCurrent());
    // A queue keeps the dispatcher of the fiber that made it, whose brain may be paused or gone when another uses it.
    const host = (): Host => {
      const user = getCurrent() && hosts.get(getCurrent()!);
      return user?.open ? user : maker;
    };
    return { scheduleTask: (task) => host().scheduleTask(task), flush: () => host().flush() };
  }

  await(wait: unknown, fiber: AnyFiber): Wait<unknown, unknown, unknown> {
    return this.hostOf(fiber).await(wait, fiber);
  }

  onStart(fiber: AnyFiber, parent: AnyFiber | undefined): void {
    this.outer?.onStart(fiber, parent);
    // Of the routers that are combined in one supervisor, the innermost is the fiber's scheduler too.
    if (fiber.cache.scheduler !== this && isRouter(fiber.cache.scheduler)) return;
    const forker = this.hostOf(getCurrent());
    const host = forker.open ? forker : this.home;
    hosts.set(fiber, host);
    const starter = host.forking ? undefined : recordOf(parent ?? getCurrent());
    host.fibers.set(fiber, new FiberRecord(fiber, !parent, starter));
  }

  onEnd(fiber: AnyFiber, exit: Exit<unknown, unknown>): void {
    this.outer?.onEnd(fiber, exit);
    if (recordOf(fiber)) this.hostOf(fiber).fiberEnded(fiber, exit);
  }

  onBlock(fiber: AnyFiber, blockedOn: object | undefined): void {
    this.outer?.onBlock(fiber, blockedOn);
    recordOf(fiber)?.blocked(blockedOn);
  }

  onUnblock(fiber: AnyFiber): void {
    this.outer?.onUnblock(fiber);
  }

  private hostOf(fiber: AnyFiber | undefined): Host {
    return (fiber && hosts.get(fiber)) ?? this.home;
  }
}
