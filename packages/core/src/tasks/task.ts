import type { Position } from "./position.ts";
import type { ResumePoint } from "./resume-point.ts";
import type { TaskTree } from "./task-tree.ts";

/** The indices of the arms that lead from a body down to one of its tasks. */
export type Path = readonly number[];

/** The tasks of one body that have outlived the wait that started them. */
export interface Background extends Task {
  /** Takes a running task from its parent, to run until the body ends. If it is `vital`, its failure is the body's. */
  add(task: Task, path: Path, vital: boolean): void;
  /** Told of each arm of the body that starts while they are being restored. */
  armStarted(path: Path, arm: unknown): void;
  /** Whether one still runs that was started at or beneath `path`. */
  hasUnder(path: Path): boolean;
  /** The body's resume point, given that of its main task. */
  saveWith(main: ResumePoint): ResumePoint;
}

/** A body, as the tasks inside it know it. */
export interface Scope extends Parent {
  background: Background | undefined;
  fail(error: unknown): void;
}

/** One call of a generator, and where it waits. */
export interface StackFrame {
  /** The function's name. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** The text of the `yield*`. Only Vite's development server and Vitest keep it. */
  readonly code?: string;
  /** Its variables that are in scope there, but for constants and functions. The values are its own, not copies. */
  readonly locals: { readonly [name: string]: unknown };
}

/** What an inspection shows of a task, besides its arms. */
export interface Details {
  readonly wait?: string;
  readonly label?: string;
  readonly left?: number;
  readonly listens?: readonly string[];
  readonly scores?: { readonly [option: string]: number };
  readonly data?: unknown;
  readonly stack?: readonly StackFrame[];
}

/** What a task reports to and asks of: the task that it is an arm of, or its tree. A task passes each question up. */
export interface Parent extends Position {
  readonly tree: TaskTree;
  /** How deep it was when it started. */
  readonly depth: number;
  /** A transition that would cancel its arms waits for a `hold`. */
  readonly transitionHeld: boolean;
  /** Called for a task that ends after its start. One that ends during its start is found ended by its starter. */
  armEnded(arm: Task): void;
  /** Whether it would run more of the body's code on getting this result of an arm's, rather than hand it up. */
  runsOn(arm: Task, failed: boolean, value: unknown): boolean;
  /** Whether it lies in `ancestor`, with no `hold` in between. */
  isExposedTo(ancestor: Parent): boolean;
  /** What a task above has provided for the raw Effects in arm `index`. */
  servicesFor(index: number): unknown;
}

/** The kind of a task that has ended with a hold, and waits for the transition that another hold keeps back. */
export const PARKED = "parked";

/** The kind of a task through which an Effect fiber waits. */
export const BRIDGE = "bridge";

export const STARTING = 0;
export const RUNNING = 1;
export const ENDED = 2;
export const CANCELLED = 3;

/**
 * One run of a wait. The tasks of a body form a tree, and three things keep that tree simple:
 *
 * - A result travels up it only from the tree's queue, never from inside a user's code.
 * - So a task is never cancelled while it is on the call stack. Whatever must stop it then *halts* the tree: nothing
 *   more starts or ends, the stack unwinds, and the owner cancels the tree from the top.
 * - A bug is not a result. It goes straight to the owner, which halts the tree.
 */
export abstract class Task implements Parent {
  status: typeof STARTING | typeof RUNNING | typeof ENDED | typeof CANCELLED = STARTING;
  failed = false;
  /** Once it has ended: its value, or its error. */
  value: unknown = undefined;
  readonly tree: TaskTree;
  private parked = false;

  /** `parent` and `index` change if it becomes a background task. */
  constructor(
    public parent: Parent,
    public index: number,
    readonly depth = parent.depth + 1,
  ) {
    this.tree = parent.tree;
  }

  /** Names the kind of wait, in saves. */
  abstract get kind(): string;

  /** Starts from the top, or from a resume point that a task of the same kind saved. */
  protected abstract begin(point: ResumePoint | undefined): void;

  /** Lets go of all that it holds. Runs once, and only if it has not ended. */
  protected abstract abort(): void;

  protected abstract resumePoint(): ResumePoint;

  get ended(): boolean {
    return this.status === ENDED;
  }

  /** Whether its failure can be thrown into the generator that waits for it. */
  get catchable(): boolean {
    return true;
  }

  start(point?: ResumePoint | null): this {
    if (point?.wait === PARKED && this.parent.transitionHeld) this.parked = true;
    else if (point && point.wait !== this.kind) this.tree.mismatch();
    else this.begin(point ?? undefined);
    if (this.status === STARTING) this.status = RUNNING;
    return this;
  }

  cancel(): void {
    if (this.status !== RUNNING) return;
    this.status = CANCELLED;
    this.abort();
  }

  save(): ResumePoint {
    return this.parked ? { wait: PARKED } : this.resumePoint();
  }

  /** What an inspection shows of it. Null is for a task that only joins others together, and shows only those. */
  describe?(): Details | null;

  /** The arms that an inspection shows. Those that are not running are passed over. */
  running?(): readonly (Task | undefined)[];

  get transitionHeld(): boolean {
    return this.parent.transitionHeld;
  }

  armEnded(arm: Task): void {
    this.end(arm.failed, arm.value);
  }

  runsOn(arm: Task, failed: boolean, value: unknown): boolean;
  runsOn(): boolean {
    return false;
  }

  /** Told when a `hold` beneath it begins (1) or ends (-1). */
  holdsChanged?(change: number): void;

  isExposedTo(ancestor: Parent): boolean {
    return this === ancestor || this.parent.isExposedTo(ancestor);
  }

  servicesFor(index: number): unknown;
  servicesFor(): unknown {
    return this.parent.servicesFor(this.index);
  }

  /** For arms that it has taken over: the path at which arm `index` was started. */
  originOf?(index: number): Path;

  protected end(failed: boolean, value: unknown): void {
    const started = this.status === RUNNING;
    if (this.tree.halted) return;
    this.parked = this.tree.stalls(this.parent) && this.parent.runsOn(this, failed, value);
    if (this.parked) return;
    this.status = ENDED;
    this.failed = failed;
    this.value = value;
    if (started) this.parent.armEnded(this);
  }
}
