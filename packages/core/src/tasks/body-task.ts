import type { ResumePoint } from "./resume-point.ts";
import { startArm } from "./start-arm.ts";
import { Task, type Parent, type Path, type Scope } from "./task.ts";

/** The kind of the resume point of a body that has background tasks. Its first arm is the main task's own point. */
const WITH_BACKGROUND = "with sides";

/** The tasks of one body that have outlived the wait that started them. */
export interface Background extends Task {
  readonly isEmpty: boolean;
  hasUnder(prefix: Path): boolean;
  add(task: Task, path: Path, vital: boolean): void;
  /** Starts the saved tasks again. `arms` has what each arm of the body has turned out to be, by its path. */
  restore(origins: unknown, points: readonly (ResumePoint | null)[], arms: Map<string, unknown>): void;
}

/** The waits that leave background tasks fill this in, so that a game without any carries none of it. */
export const backgroundSupport: { Tasks?: new (body: Parent, failBody: (error: unknown) => void) => Background } = {};

/** A state's body or a reaction: one main task, and the background tasks that end with it. */
export class BodyTask extends Task implements Scope {
  private main: Task | undefined = undefined;
  private background: Background | undefined = undefined;
  /** While background tasks are being restored: what each arm that has started was, by its path. */
  private arms: Map<string, unknown> | undefined = undefined;

  constructor(
    parent: Parent,
    private readonly source: unknown,
  ) {
    super(parent, 0, parent.depth);
  }

  get kind(): string {
    return "body";
  }

  /** It leaves no mark in a save, so the point is its main task's to match. */
  override start(point?: ResumePoint | null): this {
    this.begin(point ?? undefined);
    if (this.status === "starting") this.status = "running";
    return this;
  }

  /** Its background tasks outlast the main one, until this is called. */
  override cancel(): void {
    super.cancel();
    this.background?.cancel();
  }

  moveToBackground(task: Task, path: Path, vital: boolean): void {
    this.backgroundTasks().add(task, path, vital);
  }

  armStarted(path: Path, arm: unknown): void {
    this.arms?.set(String(path), arm);
  }

  runsInBackground(path: Path): boolean {
    return this.background?.hasUnder(path) === true;
  }

  override describe(): null {
    return null;
  }

  override running(): readonly (Task | undefined)[] {
    return [this.main, this.background];
  }

  override runsOn(_main: Task, failed: boolean, value: unknown): boolean {
    return this.parent.runsOn(this, failed, value);
  }

  override locate(index: number, below: Path): ReturnType<Parent["locate"]> {
    return { scope: this, path: [index, ...below] };
  }

  protected begin(point: ResumePoint | undefined): void {
    if (point?.wait === WITH_BACKGROUND) this.restoreWithBackground(point);
    else this.main = startArm(this, 0, this.source, point);
    if (this.main?.ended) this.armEnded(this.main);
  }

  protected abort(): void {
    this.main?.cancel();
  }

  protected resumePoint(): ResumePoint {
    const own = this.main!.save();
    if (!this.background || this.background.isEmpty) return own;
    const { arms = [], data } = this.background.save();
    return { wait: WITH_BACKGROUND, arms: [own, ...arms], data };
  }

  private restoreWithBackground({ arms: [own, ...others] = [], data }: ResumePoint): void {
    const { tree } = this;
    const { tracing } = tree;
    tree.tracing = true;
    this.arms = new Map();
    this.main = startArm(this, 0, this.source, own);
    if (backgroundSupport.Tasks) this.backgroundTasks().restore(data, others, this.arms);
    this.arms = undefined;
    tree.tracing = tracing;
  }

  private backgroundTasks(): Background {
    this.tree.hasBackground = true;
    return (this.background ??= new backgroundSupport.Tasks!(this, (error) => {
      this.abort();
      this.end(true, error);
    }));
  }
}
