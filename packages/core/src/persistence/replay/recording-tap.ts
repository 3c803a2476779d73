import { anything } from "@watchword/checks";
import type { Brain } from "../../brain/brain.ts";
import type { Input as GateInput } from "../../brain/environment.ts";
import type { BrainEvent } from "../../brain/events.ts";
import { runnerOf } from "../../brain/runner.ts";
import { CallTask } from "../../waits/call.ts";
import { setTap, type PersistentEngine } from "../persistent-engine.ts";
import type { Json } from "../save/codec.ts";
import { viewOf } from "../save/compare.ts";
import { openDocument } from "../save/document.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "../save/format.ts";
import type { Tap } from "../tap.ts";
import { BaseTap } from "./base-tap.ts";
import { Chapters, type SavePoint } from "./chapters.ts";
import { Digester } from "./digester.ts";
import { followsOn } from "./follows-on.ts";
import { RECORDING_FORMAT, RECORDING_VERSION, type Input, type Recording, type Step } from "./format.ts";
import { hashOf } from "./hash.ts";
import { inexactBrains, waitsOf } from "./monitor.ts";
import { diff } from "./patch.ts";

/** The size past which it warns. As objects, so much takes some 600 MB, and no engine's text can be much over 500. */
const LARGE = 100e6;

/** The options of `record`, checked. Times are in ticks. */
interface RecordingConfig {
  readonly keep: number;
  readonly saveEvery: number;
  readonly trace: boolean;
  readonly notes: Json | undefined;
}

/** Notes a runtime's inputs tick by tick, with a trace or a digest of what came of them, for a `Player` to play. */
export class RecordingTap extends BaseTap implements Tap {
  readonly replaying = false;
  readonly chapters = new Chapters();
  private savePoints: SavePoint[] = [];
  private inputs: Input[] = [];
  private events: Json[] = [];
  /** The state as the trace has it so far. */
  private view: Json | undefined;
  private warned = false;
  /** The brain that the game is spawning, and the moment at which it asked. */
  private spawning: { readonly brain: Brain; readonly at: number } | undefined;
  private last: Step | undefined;

  constructor(
    engine: PersistentEngine,
    private readonly config: RecordingConfig,
    earlier: Recording | undefined,
  ) {
    super(engine);
    const save = this.monitor.save();
    const last = earlier && this.chapters.adopt(earlier.chapters, save);
    this.beginChapter(
      save,
      last && (followsOn(earlier, last, save, () => new Digester(engine, this.monitor)) ? "resumed" : "loaded"),
    );
    // A replay that plays into this chapter does not open it, and so must be told all the settings.
    if (earlier) this.inputs.push({ at: 0, type: "settings", settings: this.monitor.settings() });
    // A promise may have answered since the last tick. The save holds its call as pending.
    for (const runner of engine.roster.values()) {
      for (const wait of waitsOf(runner)) {
        if (wait instanceof CallTask && wait.answer)
          this.admits({ type: "answer", brain: runner.brain, wait, result: wait.answer });
      }
    }
  }

  beforeTick(): void {
    this.noteSettings(0);
  }

  afterTick(): void {
    const { chapters, monitor, digester, inputs, config } = this;
    const { tick, carry } = this.engine.clock;
    const save = digester ? undefined : monitor.save();
    monitor.inputs.accept();
    const step: Step = digester
      ? { ...(inputs.length > 0 && { inputs }), digest: digester.digest(this.events), ...(carry !== 0 && { carry }) }
      : this.step(save);
    chapters.add({ tick, ...step }, this.savePoints);
    if (tick - chapters.latestSave >= config.saveEvery) this.beginChapter(save ?? monitor.save());
    else this.beginStep(save);
    chapters.trim(tick - config.keep);
    if (chapters.size > LARGE && !this.warned) this.warnOfSize();
  }

  admitsEvent(event: BrainEvent): boolean {
    this.events.push(this.monitor.event(event));
    return true;
  }

  saved(save: Save): void {
    this.noteSettings(0);
    if (this.inputs.length > 0)
      this.savePoints.push({ save: hashOf(save), step: this.step(this.config.trace ? save : undefined) });
  }

  /** A load back into the recorded time, as in a rollback, undoes what came after its save. Any other begins afresh. */
  loaded(source: unknown): void {
    const save = this.monitor.save();
    this.chapters.add({}, this.savePoints);
    this.chapters.rewindTo({
      ...openDocument<Save>(source, SAVE_FORMAT, SAVE_VERSION, anything),
      tick: save.tick,
    });
    this.beginChapter(save, "loaded");
  }

  /** A hand-over ends the chapter, and a replay loads what it has left. */
  interrupt(): () => void {
    const step = this.lastStep();
    return () => {
      this.chapters.add(step, this.savePoints);
      this.beginChapter(this.monitor.save(), "loaded");
    };
  }

  callGame(run: () => void, changesInputs = false): void {
    if (changesInputs) this.monitor.inputs.accept();
    this.monitor.callGame(() => {
      run();
      if (changesInputs) this.noteSettings(this.monitor.at!);
    }, changesInputs);
  }

  admits(input: GateInput): boolean {
    const { at } = this.monitor;
    if (at === undefined || input.type === "request") return true;
    if (this.monitor.changesInputs) this.noteSettings(at);
    if (input.type === "spawn") this.spawning = { brain: input.brain, at };
    else this.inputs.push({ at, ...this.monitor.action(input) });
    return true;
  }

  buildHost(brain: Brain, build: () => void): void {
    if (this.spawning?.brain !== brain) return build();
    const { at } = this.spawning;
    const position = this.inputs.length;
    try {
      this.monitor.callGame(build, false);
    } catch (error) {
      this.inputs.length = position;
      throw error;
    }
    const blackboard = this.monitor.encode(`Brain "${brain.id}": blackboard`, { ...brain.blackboard });
    const settings = this.monitor.inputs.changes();
    this.inputs.splice(position, 0, {
      at,
      type: "spawn",
      brain: brain.id,
      name: runnerOf("spawn", brain).chart.name,
      blackboard,
      settings,
    });
  }

  close(): void {
    if (this.engine.tap !== this) return;
    // In mid-tick there is no state to end on, so the recording ends with the tick before.
    this.last = this.engine.idle ? this.lastStep() : {};
    setTap(this.engine, undefined);
  }

  recording(): Recording {
    const last = this.last ?? (this.engine.idle ? this.lastStep() : {});
    const chapters = this.chapters.endingWith(last);
    const starts = chapters.filter(({ loaded }, index) => loaded || index === 0);
    const inexact = starts.flatMap(({ save }) =>
      inexactBrains(save).map(
        ({ id, mood }) =>
          `Brain "${id}" in "${mood}" was past its first wait on tick ${save.tick}, and starts from its top.`,
      ),
    );
    const warnings = [...this.monitor.warnings, ...inexact];
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      ...(this.config.notes !== undefined && { notes: this.config.notes }),
      warnings,
      chapters,
    };
  }

  private lastStep(): Step {
    this.noteSettings(0);
    return this.step(this.monitor.save());
  }

  /** The step so far, with the changes that lead to `save`. */
  private step(save: Save | undefined): Step {
    const changes = save && diff(this.view ?? this.chapters.latestView(), viewOf(save) as unknown as Json);
    return {
      ...(this.inputs.length > 0 && { inputs: [...this.inputs] }),
      ...(this.events.length > 0 && { events: [...this.events] }),
      ...(changes !== undefined && { changes }),
    };
  }

  private beginStep(save: Save | undefined): void {
    this.view = save && this.config.trace ? (viewOf(save) as unknown as Json) : undefined;
    this.inputs = [];
    this.events = [];
    this.savePoints = [];
    this.monitor.beginStep();
  }

  private beginChapter(save: Save, cause?: "loaded" | "resumed"): void {
    const { trace } = this.config;
    this.beginStep(save);
    this.beginDigests(trace);
    this.monitor.inputs.accept();
    const settings = this.monitor.settings();
    this.chapters.begin({ save, settings, ...(cause && { [cause]: true }), ...(!trace && { trace }) });
  }

  private noteSettings(at: number): void {
    const settings = this.monitor.inputs.changes();
    if (settings.length > 0) this.inputs.push({ at, type: "settings", settings });
  }

  private warnOfSize(): void {
    this.warned = true;
    const remedy = this.config.trace
      ? "keep, for only the latest time, or trace: false"
      : "keep, for only the latest time";
    this.engine.warn({
      code: "large-recording",
      message:
        `record: the recording has passed ${LARGE / 1e6} MB of JSON, and takes several times that in memory when it is ` +
        `stopped. Give record the option ${remedy}.`,
    });
  }
}
