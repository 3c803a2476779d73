import { isObject, messageOf, show } from "@watchword/checks";
import { refill } from "../../brain/blackboard.ts";
import type { Brain } from "../../brain/brain.ts";
import type { Input as GateInput } from "../../brain/environment.ts";
import type { BrainEvent } from "../../brain/events.ts";
import { requestFreeze } from "../../brain/freeze.ts";
import { spawnChart } from "../../engine/spawn.ts";
import { CallTask } from "../../waits/call.ts";
import { setTap, type PersistentEngine } from "../persistent-engine.ts";
import { askSpawner, type Spawner } from "../resolve-brains.ts";
import { decode, type Json } from "../save/codec.ts";
import { compareViews, firstMismatch, viewOf, type Difference, type View } from "../save/compare.ts";
import { LoadError } from "../save/document.ts";
import { SAVE_VERSION } from "../save/format.ts";
import { load } from "../save/load.ts";
import type { Tap } from "../tap.ts";
import { BaseTap } from "./base-tap.ts";
import type { Chapter, Digest, Input, Setting, Step } from "./format.ts";
import { waitsOf } from "./monitor.ts";
import { patched } from "./patch.ts";

/** Feeds a runtime the inputs of a recording, drops all others, and compares each tick with what was recorded. */
export class Player extends BaseTap implements Tap {
  readonly replaying = true;
  difference: Difference | undefined;
  /** The number of the chapter that it last loaded. */
  origin = 0;
  /** It has played the last step, or has been taken off the recording by a load. */
  finished = false;
  private chapter = 0;
  private stepNumber = 0;
  private inputNumber = 0;
  private events: Json[] = [];
  /** The state as the recording has it so far: with no trace, as of the chapter's save. */
  private expected: Json | undefined;
  private carry: unknown;
  /** The input that is being played, until the runtime has asked about it. */
  private playing: Input | undefined;
  private spawning: { readonly brain: Brain; readonly input: Input & { type: "spawn" } } | undefined;

  constructor(
    engine: PersistentEngine,
    private readonly chapters: readonly Chapter[],
    private readonly spawn: Spawner | undefined,
  ) {
    super(engine);
  }

  private get step(): Step | undefined {
    return this.finished ? undefined : this.chapters[this.chapter]?.steps[this.stepNumber];
  }

  /** Loads a chapter's save, and plays on from there. */
  open(number: number): void {
    const { save, settings } = this.chapters[number]!;
    // Before the load, so that it finds the world that it was saved in; and after, for the brains that it makes.
    this.writeAll(settings, new Set(save.brains.map(({ id }) => id).filter((id) => !this.engine.roster.has(id))));
    load(this.engine, save, { spawn: this.spawn });
    this.writeAll(settings);
    this.origin = number;
    this.inputNumber = 0;
    this.finished = false;
    this.events = [];
    this.carry = save.carry;
    this.monitor.beginStep();
    this.enter(number);
  }

  /** Plays the steps that have no tick: what came before a load, or after the last tick. */
  playOpenSteps(): void {
    while (this.step && this.step.tick === undefined) {
      this.playInputs(0);
      this.endStep();
      this.stepNumber++;
      if (this.chapter === this.chapters.length - 1) this.finished = true;
      else this.turnPage();
    }
  }

  /** Ticks are stepped here, so the remainder of `advance` is taken from the recording rather than compared. */
  adoptCarry(): void {
    const { carry } = this;
    if (typeof carry === "number" && carry >= 0 && carry < 1000) this.engine.clock.carry = carry;
  }

  beforeTick(): void {
    this.playOpenSteps();
    this.playInputs(0);
  }

  afterTick(): void {
    if (!this.step) return;
    this.engine.ticking = true; // What is played late must still take effect in this tick.
    try {
      this.endStep();
    } finally {
      this.engine.ticking = false;
    }
    this.stepNumber++;
    this.turnPage();
  }

  admitsEvent(event: BrainEvent): boolean {
    if (this.step) this.events.push(this.monitor.event(event));
    return true;
  }

  loaded(): void {
    this.finished = true;
  }

  callGame(run: () => void): void {
    this.monitor.callGame(() => {
      run();
      this.playInputs(this.monitor.at);
    }, false);
  }

  admits({ type, brain }: GateInput): boolean {
    if (type === "request") return false;
    const { playing } = this;
    this.playing = undefined;
    if (type === "spawn" && playing?.type === "spawn") this.spawning = { brain, input: playing };
    return playing !== undefined || this.monitor.at === undefined;
  }

  buildHost(brain: Brain, build: () => void): void {
    if (this.spawning?.brain !== brain) return build();
    const { input } = this.spawning;
    this.callGame(build);
    refill(brain.blackboard, this.decode(input.blackboard) as Record<string, unknown>);
    this.write(input.settings);
  }

  close(): void {
    if (this.engine.tap === this) setTap(this.engine, undefined);
  }

  private turnPage(): void {
    if (this.step) return;
    const next = this.chapter + 1;
    if (this.chapters[next]!.loaded) this.open(next);
    else this.enter(next);
  }

  private enter(number: number): void {
    const { save, trace } = this.chapters[number]!;
    this.chapter = number;
    this.stepNumber = 0;
    this.expected = viewOf(save) as unknown as Json;
    // A digest is of the saved form of things, so one of an older format says nothing. Its saves are still compared.
    this.beginDigests(trace !== false || save.version !== SAVE_VERSION);
    this.turnPage();
  }

  private endStep(): void {
    const step = this.step!;
    // In changed code an input's moment may never come. It is played late rather than lost.
    while (this.inputNumber < (step.inputs?.length ?? 0)) this.play(step.inputs![this.inputNumber++]!);
    this.expected = patched(this.expected, step.changes);
    this.carry = step.digest ? (step.carry ?? 0) : isObject(this.expected) && this.expected.carry;
    this.difference ??= step.digest ? this.compareDigest(step.digest) : this.compareTrace(step);
    this.inputNumber = 0;
    this.events = [];
    this.monitor.beginStep();
  }

  private compareState(expected: View & { readonly carry?: number }): Difference | undefined {
    const difference = compareViews(expected, viewOf({ ...this.monitor.save(), carry: expected.carry! }));
    return difference && { ...difference, tick: this.engine.clock.tick };
  }

  /** A tick that ends with a save is held to that first, which says more. */
  private compareDigest(expected: Digest): Difference | undefined {
    const { chapters, chapter, digester } = this;
    const next = this.stepNumber === chapters[chapter]!.steps.length - 1 ? chapters[chapter + 1] : undefined;
    const inState = next && !next.loaded && !next.resumed ? this.compareState(viewOf(next.save)) : undefined;
    if (inState || !digester) return inState;
    this.monitor.inputs.accept();
    const difference = digester.compare(expected, digester.digest(this.events));
    return difference && { tick: this.engine.clock.tick, ...difference };
  }

  private compareTrace({ events = [], changes }: Step): Difference | undefined {
    const { tick } = this.engine.clock;
    const hasState = changes !== undefined || this.chapters[this.chapter]!.trace !== false;
    const inState = hasState ? this.compareState(this.expected as unknown as View) : undefined;
    if (inState) return inState;
    const index = firstMismatch(events, this.events)?.path[0] as number | undefined;
    if (index === undefined) return undefined;
    const { brain } = (events[index] ?? this.events[index]) as { brain: string };
    return { tick, brain, field: "events", expected: events[index], found: this.events[index] };
  }

  private playInputs(at: number | undefined): void {
    for (;;) {
      const input = this.step?.inputs?.[this.inputNumber];
      if (!input || input.at !== at) return;
      this.inputNumber++;
      this.play(input);
    }
  }

  private play(input: Input): void {
    if (input.type === "settings" && input.brain === undefined) return this.write(input.settings);
    const runner = this.engine.roster.get(input.brain!);
    const idIsFree = !runner || runner.leaving;
    const maker = input.type === "spawn" && idIsFree && askSpawner(this.spawn, input.brain, input.name);
    this.playing = input;
    if (maker) spawnChart(this.engine, maker.chart, input.brain, maker.host);
    else if (input.type === "signal") runner?.brain.signal(input.trigger, this.decode(input.payload));
    else if (input.type === "despawn") runner?.brain.despawn();
    else if (input.type === "settings") {
      if (input.timeScale !== undefined) runner?.setTimeScale(input.timeScale);
      else if (runner) requestFreeze(runner, this.decode(input.freeze ?? null) as number | null);
    } else if (input.type !== "spawn") {
      const wait = runner && waitsOf(runner)[input.wait];
      const result = { failed: input.failed, value: this.decode(input.value) };
      if (wait instanceof CallTask) wait.answered(result);
      else wait?.settle(result.failed, result.value);
    }
    this.playing = undefined;
  }

  /** An input that is missing, and whose key is a kind and one of the ids in `unbuilt`, is left for that brain's host to add. */
  private writeAll(settings: readonly Setting[], unbuilt?: ReadonlySet<string>): void {
    const present = new Set<string>();
    const recorded = new Set(settings.map(([system, key]) => JSON.stringify([system, key])));
    for (const [system, key] of this.monitor.settings()) {
      if (recorded.has(JSON.stringify([system, key]))) present.add(key);
      else this.write([[system, key]]);
    }
    this.write(settings.filter(([, key]) => present.has(key) || !unbuilt?.has(/ (.*)/s.exec(key)?.[1] ?? "")));
  }

  private write(settings: readonly Setting[]): void {
    for (const [name, key, value] of settings) {
      const { inputs } = this.engine.systems.find((system) => system.name === name) ?? {};
      try {
        inputs?.write(key, value === undefined ? undefined : this.decode(value));
      } catch (cause) {
        const input = `input ${show(key)} for the system ${show(name)}, on tick ${this.engine.clock.tick},`;
        this.engine.report(new LoadError(`The recording's ${input} cannot be played. ${messageOf(cause)}`, { cause }));
      }
    }
  }

  private decode(json: Json): unknown {
    return decode(json, [], this.engine.errorClasses());
  }
}
