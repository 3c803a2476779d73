import { backgroundSupport, WITH_BACKGROUND } from "./body-task.ts";
import { isBug } from "./bugs.ts";
import { isRepeating } from "./generator-task.ts";
import { locate, reportArm } from "./location.ts";
import type { ResumePoint } from "./resume-point.ts";
import { resolveArm, startArm } from "./start-arm.ts";
import { isTaskSource } from "./task-source.ts";
import { RUNNING, Task, type Background, type Path, type Scope } from "./task.ts";

/** Where a background task was started. This much of it is saved. */
interface Origin {
  readonly path: Path;
  /** Whether its failure is the body's. */
  readonly vital: boolean;
}

interface Entry extends Origin {
  task?: Task;
  /** What was provided where it started. */
  readonly services?: unknown;
}

/**
 * The tasks of one body that have outlived the wait that started them. That wait may never run again after a load, so
 * each is saved with the path to it, along which its arm is found anew.
 */
class BackgroundTasks extends Task implements Background {
  /** By the index of each one's task. */
  private readonly entries = new Map<number, Entry>();
  private count = 0;
  /** While they are being restored: what each arm of the body that has started was, by its path. */
  private arms: Map<string, unknown> | undefined = undefined;

  constructor(private readonly body: Scope) {
    super(body, 1);
    this.status = RUNNING;
    body.background = this;
    body.tree.hasBackground = true;
  }

  get kind(): string {
    return "background";
  }

  armStarted(path: Path, arm: unknown): void {
    this.arms?.set(String(path), arm);
  }

  hasUnder(prefix: Path): boolean {
    return [...this.entries.values()].some(({ path }) => prefix.every((index, depth) => path[depth] === index));
  }

  add(task: Task, path: Path, vital: boolean): void {
    this.entries.set(this.count, { task, path, vital, services: task.parent.servicesFor(task.index) });
    task.parent = this;
    task.index = this.count++;
  }

  saveWith(main: ResumePoint): ResumePoint {
    if (this.entries.size === 0) return main;
    const { arms = [], data } = this.save();
    return { wait: WITH_BACKGROUND, arms: [main, ...arms], data };
  }

  /** Notes each arm that starts from now on, and returns a function that then starts the saved tasks again. */
  trace({ arms: [, ...points] = [], data }: ResumePoint): () => void {
    const { tree } = this;
    const { tracer } = tree;
    const arms = (this.arms = new Map<string, unknown>());
    tree.tracer = reportArm;
    return () => {
      this.restore(data, points, arms);
      this.arms = undefined;
      tree.tracer = tracer;
    };
  }

  override describe(): null {
    return null;
  }

  override running(): readonly Task[] {
    return Array.from(this.entries.values(), ({ task }) => task!);
  }

  override servicesFor(index: number): unknown {
    return this.entries.get(index)?.services ?? super.servicesFor(index);
  }

  override originOf(index: number): Path {
    return this.entries.get(index)?.path ?? [];
  }

  override runsOn(arm: Task, failed: boolean, value: unknown): boolean {
    return failed && (this.entries.get(arm.index)?.vital === true || isBug(value));
  }

  override armEnded(arm: Task): void {
    const fatal = this.runsOn(arm, arm.failed, arm.value);
    this.entries.delete(arm.index);
    if (fatal) this.body.fail(arm.value);
  }

  protected begin(): void {}

  protected abort(): void {
    for (const { task } of this.entries.values()) task?.cancel();
  }

  protected resumePoint(): ResumePoint {
    const data = Array.from(this.entries.values(), ({ path, vital }): Origin => ({ path, vital }));
    return { wait: this.kind, arms: this.running().map((task) => task.save()), data };
  }

  private restore(origins: unknown, points: readonly (ResumePoint | null)[], arms: Map<string, unknown>): void {
    const startedAfresh = new Set(Array.from(this.entries.values(), ({ path }) => String(path)));
    points.forEach((point, index) => {
      const { path, vital } = (origins as Partial<Origin>[] | undefined)?.[index] ?? {};
      if (!Array.isArray(path) || !path.every(Number.isInteger)) this.tree.mismatch();
      else if (!startedAfresh.has(String(path))) this.restoreOne({ path, vital: vital === true }, point, arms);
    });
  }

  private restoreOne(origin: Origin, point: ResumePoint | null, arms: Map<string, unknown>): void {
    const found = this.findArm(origin.path, arms);
    if (!found) return;
    const index = this.count++;
    const entry: Entry = { ...origin };
    this.entries.set(index, entry);
    entry.task = startArm(this, index, () => found.arm, point);
    // Those that it has started meanwhile come before it, as they did the first time.
    this.entries.delete(index);
    if (entry.task.ended) this.tree.mismatch();
    else this.entries.set(index, entry);
  }

  /** Follows a path through the arms that have started, and on through waits that have not. */
  private findArm(path: Path, arms: Map<string, unknown>): { readonly arm: unknown } | void {
    let arm: unknown;
    for (const [depth, index] of path.entries()) {
      const key = String(path.slice(0, depth + 1));
      if (!arms.has(key)) {
        // A generator that has started from its top will come to this background task again by itself.
        if (!isTaskSource(arm)) return;
        if (!arm.arms || index < 0) return this.tree.mismatch();
        const next = resolveArm(this.tree, arm.arms[Math.min(index, arm.arms.length - 1)]);
        // A generator or an Effect that has ended cannot be looked into.
        if (depth < path.length - 1 && !isTaskSource(next)) return this.tree.mismatch();
        arms.set(key, next);
      }
      arm = arms.get(key);
    }
    return { arm };
  }
}

function enable(): (task: Task, vital: boolean) => void {
  backgroundSupport.prepare = (body, point) => new BackgroundTasks(body).trace(point);
  return (task, vital) => {
    // In code that a restore repeats, the save says which background tasks still run, and where.
    if (isRepeating(task.parent)) return task.cancel();
    const { scope, path } = locate(task.parent, task.index)!;
    (scope.background ?? new BackgroundTasks(scope)).add(task, path, vital);
  };
}

/**
 * Has a task run on beyond the wait that started it, until the body ends. If it is `vital`, its failure is the body's. A load
 * may restore such tasks before this is ever called, so they are enabled as soon as a game has it in its bundle.
 */
export const sendToBackground = /* @__PURE__ */ enable();
