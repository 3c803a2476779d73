import { REPEATABLE } from "@watchword/checks";
import { PLUGIN_HINT } from "../brain/exactness.ts";
import type { Attachment, Runner } from "../brain/runner.ts";
import type { Warning } from "../engine/warnings.ts";
import type { Occasion } from "../persistence/frame-store.ts";
import { PersistentEngine } from "../persistence/persistent-engine.ts";
import { resumePointsOf, startsOver, type Snapshot } from "../persistence/save/format.ts";
import { GeneratorTask } from "../tasks/generator-task.ts";
import type { GeneratorSource } from "../tasks/owner.ts";
import type { Position } from "../tasks/position.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { ExactTask, type Keeper } from "./exact-task.ts";
import { TableReader } from "./table-reader.ts";
import { createSearches, TableWriter, type Searches } from "./table-writer.ts";
import type { Entry } from "./table.ts";

/**
 * The same text for a task and for the one that a restore starts in its place. Each above it has a prefix of that, and so
 * has the `direct` that is the `origin` of its tree.
 */
function addressOf({ parent, index, origin }: Position & { readonly origin?: Position }): string {
  const above = parent ?? origin;
  return `${above ? addressOf(above) : ""}${index}/`;
}

/** Saves and restores the frames of one exact brain. */
export class FrameKeeper implements Attachment, GeneratorSource, Keeper {
  writer: TableWriter | undefined = undefined;
  reader: TableReader | undefined = undefined;
  causes: string[] = [];
  private cancelling: "for a restore" | "for a release" | undefined = undefined;
  private restoring = false;
  /** The generators whose `finally` blocks have not run, innermost first. They run if their code starts from its top. */
  private aside: ExactTask[] = [];
  private lastMisfit: string | undefined = undefined;
  private readonly engine: PersistentEngine;

  constructor(private readonly runner: Runner) {
    if (!(runner.env instanceof PersistentEngine)) throw new TypeError("An exact brain needs a runtime.");
    this.engine = runner.env;
  }

  get trustsCopies(): boolean {
    return this.engine.objects !== undefined;
  }

  createTask(parent: Parent, index: number, generator: Generator): Task {
    if (REPEATABLE in generator) return new GeneratorTask(parent, index, generator);
    return new ExactTask(parent, index, generator, this);
  }

  snapshot(take: () => Snapshot, occasion: Occasion): Snapshot {
    const { runner, engine } = this;
    const searches = (occasion.searches ??= createSearches(runner)) as Searches;
    const { table } = (this.writer = new TableWriter(runner, () => engine.errorClasses(), !!occasion.live, searches));
    this.causes = [];
    try {
      const snapshot = take();
      if (resumePointsOf(snapshot).some((point) => point.wait === "effect" && startsOver(point))) {
        this.restarts("It is a raw Effect that is past its first wait. Write its steps as a generator.");
      }
      if (table.length > 0) snapshot.frames = table;
      return snapshot;
    } finally {
      this.writer = undefined;
    }
  }

  setAside(cancel: () => void, next: Snapshot | undefined): void {
    // Where all that is saved starts again by rule 17, the old generators' cleanup comes first, as in any brain.
    const fallsBack = next && !next.frames && resumePointsOf(next).some(({ wait }) => wait === "generator");
    this.aside = [];
    if (!fallsBack) this.cancelling = next ? "for a restore" : "for a release";
    cancel();
    this.cancelling = undefined;
  }

  resume(restart: () => void, { frames, reaction }: Snapshot, convertTime: ((ms: number) => number) | undefined): void {
    const { runner, engine } = this;
    const convert = convertTime?.(0) === 0 ? undefined : convertTime;
    this.reader = frames && new TableReader(frames as readonly Entry[], runner, engine, reaction?.payload, convert);
    this.restoring = true;
    restart();
    this.restoring = false;
    this.reader = this.lastMisfit = undefined;
    this.aside = [];
  }

  startsOver(parent: Parent): void {
    this.restarts(
      this.lastMisfit ?? "Its waits have changed since the save, or a generator that has ended left a background task.",
    );
    this.lastMisfit = undefined;
    this.finalizeUnder(`${addressOf(parent)}0/`);
  }

  stop(): void {}

  warn(warning: Warning): void {
    this.engine.warn(warning);
  }

  restarts(cause: string): void {
    const { chart, mood } = this.runner;
    const when = this.restoring ? "starts" : "will start";
    this.causes.push(cause);
    this.warn({
      code: "body-restarts",
      message: `"${chart.name}" in "${mood}": a generator ${when} from its top at a load. ${cause}`,
    });
  }

  uncompiled(): void {
    const { name } = this.runner.chart;
    const message = `"${name}" has exact: true, but runs a generator that the plugin has not compiled. ${PLUGIN_HINT}`;
    this.warn({ code: "not-compiled", message });
  }

  misfit(cause: string): void {
    this.lastMisfit ??= cause;
  }

  fromTop(task: Task): void {
    if (this.aside.length > 0) this.finalizeUnder(addressOf(task));
  }

  setsAside(task: ExactTask): boolean {
    if (this.cancelling === "for a release") {
      if (task.savedExactly) task.leave();
      return task.savedExactly;
    }
    if (this.cancelling) this.aside.push(task);
    // One that has only just been resumed, in a body that then did not fit, has done nothing to undo.
    return this.cancelling !== undefined || (this.restoring && task.resumed);
  }

  private finalizeUnder(address: string): void {
    const due = this.aside.filter((task) => addressOf(task).startsWith(address));
    this.aside = this.aside.filter((task) => !due.includes(task));
    for (const task of due) task.finalize();
  }
}
