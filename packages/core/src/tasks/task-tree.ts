import type { GeneratorSource, Owner } from "./owner.ts";
import { leftToRight } from "./position.ts";
import type { ResumePoint } from "./resume-point.ts";
import { RUNNING, Task, type Parent } from "./task.ts";

/** Why a tree has stopped. */
const HALTED = 1;
const MISMATCHED = 2;
const CLOSED = 3;

/** Something that is ready to run on, once its tree may. */
export interface Resumable {
  resume(): void;
}

/** A task that waits for something other than its arms, as its tree knows it. */
export interface Waiter extends Task, Resumable {
  /** Its neighbours in the tree's list of them. */
  previous: Waiter | undefined;
  next: Waiter | undefined;
  /** It has begun to wait, and has no result yet. */
  readonly waiting: boolean;
  pause(): void;
  unpause(): void;
  /** Its owner has had the time scale `before` until now. */
  rescale?(before: number): void;
  settle(failed: boolean, value: unknown): void;
}

/** A running body or reaction: tasks that are paused and cancelled as one, and the queue from which they run on. */
export class TaskTree implements Parent {
  root: Task | undefined = undefined;
  paused = false;
  /** How many of its tasks are holds. */
  holds = 0;
  /** One of its bodies has had a background task. */
  hasBackground = false;
  /** Told of each arm that starts, while background tasks are being restored. */
  tracer: ((parent: Parent, index: number, arm: unknown) => void) | undefined = undefined;
  /** What its tasks have acquired for as long as it lives. */
  resources: { close(): void } | undefined = undefined;
  /** The head of the list of its waiters, in no order. */
  private waiters: Waiter | undefined = undefined;
  ready: Resumable[] | undefined = undefined;
  /** What is to be made ready at the start of the next tick. */
  private landing: Resumable[] | undefined = undefined;
  private restored: [Waiter, ResumePoint][] | undefined = undefined;
  stalling: Parent | undefined = undefined;
  stopped: false | typeof HALTED | typeof MISMATCHED | typeof CLOSED = false;

  /** `index` tells an owner's trees apart. `admit` is asked once, before its first wait. If it says no, the tree halts there. */
  constructor(
    readonly owner: Owner,
    readonly index = 0,
    private admit?: () => boolean,
  ) {}

  get tree(): this {
    return this;
  }

  get parent(): undefined {
    return undefined;
  }

  get depth(): number {
    return 0;
  }

  get transitionHeld(): boolean {
    return this.owner.transitionHeld;
  }

  /** What keeps its generators exact, if anything does. */
  get exact(): GeneratorSource | undefined {
    return this.owner.exact;
  }

  /** The owner looks at `root` after each step, so there is nobody to tell. */
  armEnded(): void {}

  runsOn(): boolean {
    return false;
  }

  isExposedTo(ancestor: Parent): boolean {
    return this === ancestor;
  }

  servicesFor(): unknown {
    return undefined;
  }

  /** None of its code may run any more, cleanup aside. */
  get halted(): boolean {
    return this.stopped !== false || this.ownerCrashed;
  }

  protected get ownerCrashed(): boolean {
    return this.owner.crashed;
  }

  get closed(): boolean {
    return this.stopped === CLOSED;
  }

  /** It was started from a resume point that its waits do not fit. */
  get mismatched(): boolean {
    return this.stopped === MISMATCHED;
  }

  /** It has ended, or has something to run on with. */
  get restless(): boolean {
    return this.root?.ended === true || !!this.ready?.length;
  }

  halt(): void {
    this.stopped ||= HALTED;
  }

  mismatch(): void {
    this.stopped ||= MISMATCHED;
  }

  /** Whether `task` is being handed the result of a hold that has stalled, and must stay where it is until the transition. */
  stalls(task: Parent): boolean {
    return this.stalling !== undefined && task.isExposedTo(this.stalling);
  }

  start(root: Task, point?: ResumePoint | null): void {
    const { active } = this.owner;
    this.owner.active = this;
    this.root = root.start(point);
    this.owner.active = active;
    this.stalling = undefined;
    if (this.restored) this.requeue(this.restored);
  }

  /** Asked before anything in it begins to wait. */
  mayWait(): boolean {
    const { admit } = this;
    this.admit = undefined;
    if (admit && !this.halted && !admit()) this.halt();
    return !this.halted;
  }

  /** Queues `item` for its owner's turn: this one, the next in this tick, or the first of the next tick. */
  wake(item: Resumable, notBeforeNextTick = false): void {
    const { owner } = this;
    const { deliveries, ticking } = owner.env;
    if (deliveries.current?.recipient === owner) this.enqueue(item);
    else if (deliveries.current || (ticking && !notBeforeNextTick)) this.deliver(item);
    else this.land(item);
  }

  /** Takes back a result that was saved before the code after it had run. */
  restoreResult(waiter: Waiter, point: ResumePoint): void {
    (this.restored ??= []).push([waiter, point]);
  }

  /** Where a waiter that has its result stands in line. */
  orderOf(waiter: Waiter): Pick<ResumePoint, "kept" | "landing"> {
    const among = (line: Resumable[] = []): number =>
      line.filter((item) => item instanceof Task && item.status === RUNNING).indexOf(waiter);
    const kept = among(this.ready);
    return kept >= 0 ? { kept } : { landing: Math.max(0, among(this.landing)) };
  }

  /** Runs the next thing that is ready, and returns whether there was one. */
  runNext(): boolean {
    const item = this.halted ? undefined : this.ready?.shift();
    if (!item) return false;
    // An array keeps its room, which is more than a waiting brain should hold.
    if (this.ready!.length === 0) this.ready = undefined;
    this.owner.active = this;
    item.resume();
    this.stalling = undefined;
    this.owner.active = undefined;
    return true;
  }

  pause(): void {
    if (this.paused) return;
    this.paused = true;
    for (const waiter of this.waiting()) waiter.pause();
  }

  unpause(): void {
    if (!this.paused) return;
    this.paused = false;
    for (const waiter of this.waiting()) if (waiter.waiting) waiter.unpause();
  }

  /** Ends all that it started. Cleanup runs now, and takes no game time. */
  close(): void {
    this.stopped = CLOSED;
    this.root?.cancel();
    this.resources?.close();
    this.ready = undefined;
  }

  link(waiter: Waiter): void {
    waiter.next = this.waiters;
    if (this.waiters) this.waiters.previous = waiter;
    this.waiters = waiter;
  }

  unlink(waiter: Waiter): void {
    if (waiter.previous) waiter.previous.next = waiter.next;
    else if (this.waiters === waiter) this.waiters = waiter.next;
    if (waiter.next) waiter.next.previous = waiter.previous;
    waiter.previous = waiter.next = undefined;
  }

  isWaitingFor(kind: string): boolean {
    for (let waiter = this.waiters; waiter; waiter = waiter.next) {
      if (waiter.waiting && waiter.kind === kind) return true;
    }
    return false;
  }

  /** The waiters that have no result yet, of one kind or of all, from left to right. */
  waiting(kind?: string): Waiter[] {
    const found: Waiter[] = [];
    for (let waiter = this.waiters; waiter; waiter = waiter.next) {
      if (waiter.waiting && (kind === undefined || waiter.kind === kind)) found.push(waiter);
    }
    return found.length > 1 ? found.reverse().sort(leftToRight) : found;
  }

  private requeue(restored: [Waiter, ResumePoint][]): void {
    const orderOf = ({ kept, landing }: ResumePoint): number => kept ?? landing ?? 0;
    for (const [waiter, point] of restored.sort(([, a], [, b]) => orderOf(a) - orderOf(b))) {
      if (point.kept === undefined) this.land(waiter);
      else this.enqueue(waiter);
    }
    this.restored = undefined;
  }

  private enqueue(item: Resumable): void {
    if (!this.closed) (this.ready ??= []).push(item);
  }

  private land(item: Resumable): void {
    const landing = (this.landing ??= []);
    landing.push(item);
    this.owner.env.inbox.add(this.owner.serial, () => this.deliver(landing.shift()!));
  }

  private deliver(item: Resumable): void {
    if (!this.closed) this.owner.env.deliveries.post(this.owner, "a wait", () => this.enqueue(item));
  }
}

/** Runs `start` in a tree, and returns whether its resume point fitted. If not, `undo` cancels it, and the rest goes on. */
export function tryResume(tree: TaskTree, start: () => void, undo: () => void): boolean {
  const { halted, stalling } = tree;
  start();
  if (halted || !tree.mismatched) return true;
  undo();
  tree.stopped = false;
  tree.stalling = stalling;
  return false;
}

/** A hold has ended while a transition of `scope` is kept back. The code after it must not run; see `stalls`. */
export function stall(tree: TaskTree, scope: Parent): void {
  if (!tree.stalling || scope.depth < tree.stalling.depth) tree.stalling = scope;
}

/** Queues `item` before all else that is ready in a tree. */
export function wakeFirst(tree: TaskTree, item: Resumable): void {
  (tree.ready ??= []).unshift(item);
}
