import { anything } from "@watchword/checks";
import type { Brain } from "../../brain/brain.ts";
import type { Input as GateInput } from "../../brain/environment.ts";
import type { BrainEvent } from "../../brain/events.ts";
import { runnerOf } from "../../brain/runner.ts";
import { CallTask } from "../../waits/call.ts";
import { setTap, type PersistentEngine } from "../persistent-engine.ts";
import type { Json } from "../save/codec.ts";
import { firstMismatch, viewOf } from "../save/compare.ts";
import { openDocument } from "../save/document.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "../save/format.ts";
import type { Tap } from "../tap.ts";
import { BaseTap } from "./base-tap.ts";
import { Chapters, type SavePoint } from "./chapters.ts";
import { RECORDING_FORMAT, RECORDING_VERSION, type Input, type Recording, type Setting, type Step } from "./format.ts";
import { inexactBrains, waitsOf } from "./monitor.ts";
import { diff } from "./patch.ts";

/** Notes a runtime's inputs, events and changes of state, tick by tick, for a `Player` to play. */
export class RecordingTap extends BaseTap implements Tap {
  readonly replaying = false;
  readonly chapters = new Chapters();
  private savePoints: SavePoint[] = [];
  private inputs: Input[] = [];
  private events: Json[] = [];
  /** The state and the settings as the recording has them so far. */
  private view: Json = null;
  private known = new Map<string, Setting>();
  /** The brain that the game is spawning, and the moment at which it asked. */
  private spawning: { readonly brain: Brain; readonly at: number } | undefined;
  private last: Step | undefined;

  constructor(
    engine: PersistentEngine,
    private readonly ticks: { readonly keep: number; readonly saveEvery: number },
    private readonly notes: Json | undefined,
    earlier: Recording | undefined,
  ) {
    super(engine);
    const save = this.monitor.save();
    const needsLoad = earlier !== undefined && !this.chapters.adopt(earlier.chapters, save);
    this.beginChapter(save, needsLoad);
    // A replay that plays into this chapter does not open it, and so must be told all the settings.
    if (earlier) this.inputs.push({ at: 0, type: "settings", settings: [...this.known.values()] });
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
    const save = this.monitor.save();
    this.chapters.add({ tick: save.tick, ...this.step(save) }, this.savePoints);
    if (save.tick - this.chapters.latestSave >= this.ticks.saveEvery) this.beginChapter(save, false);
    else this.beginStep(save);
    this.chapters.trim(save.tick - this.ticks.keep);
  }

  admitsEvent(event: BrainEvent): boolean {
    this.events.push(this.monitor.event(event));
    return true;
  }

  saved(save: Save): void {
    this.noteSettings(0);
    if (this.inputs.length > 0) this.savePoints.push({ save, step: this.step(save) });
  }

  /** A load back into the recorded time, as in a rollback, undoes what came after its save. Any other begins afresh. */
  loaded(source: unknown): void {
    const save = this.monitor.save();
    this.chapters.add({}, this.savePoints);
    this.chapters.rewindTo({
      ...openDocument<Save>(source, SAVE_FORMAT, SAVE_VERSION, anything),
      tick: save.tick,
    });
    this.beginChapter(save, true);
  }

  /** A hand-over ends the chapter, and a replay loads what it has left. */
  interrupt(): () => void {
    const step = this.lastStep();
    return () => {
      this.chapters.add(step, this.savePoints);
      this.beginChapter(this.monitor.save(), true);
    };
  }

  callGame(run: () => void, changesInputs = false): void {
    if (changesInputs) this.known = this.monitor.settings();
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
    const settings = this.changedSettings();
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
      ...(this.notes !== undefined && { notes: this.notes }),
      warnings,
      chapters,
    };
  }

  private lastStep(): Step {
    this.noteSettings(0);
    return this.step(this.monitor.save());
  }

  private step(save: Save): Step {
    const changes = diff(this.view, viewOf(save) as unknown as Json);
    return {
      ...(this.inputs.length > 0 && { inputs: [...this.inputs] }),
      ...(this.events.length > 0 && { events: [...this.events] }),
      ...(changes !== undefined && { changes }),
    };
  }

  private beginStep(save: Save): void {
    this.view = viewOf(save) as unknown as Json;
    this.known = this.monitor.settings();
    this.inputs = [];
    this.events = [];
    this.savePoints = [];
    this.monitor.beginStep();
  }

  private beginChapter(save: Save, loaded: boolean): void {
    this.beginStep(save);
    this.chapters.begin({ save, settings: [...this.known.values()], ...(loaded && { loaded }) });
  }

  private changedSettings(): Setting[] {
    const { known } = this;
    const now = this.monitor.settings();
    this.known = now;
    const gone = [...known].filter(([key]) => !now.has(key)).map(([, [system, key]]): Setting => [system, key]);
    const changed = [...now].filter(([key, setting]) => firstMismatch(known.get(key)?.[2], setting[2]));
    return [...gone, ...changed.map(([, setting]) => setting)];
  }

  private noteSettings(at: number): void {
    const settings = this.changedSettings();
    if (settings.length > 0) this.inputs.push({ at, type: "settings", settings });
  }
}
