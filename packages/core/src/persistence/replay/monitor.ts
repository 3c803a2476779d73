import { isError, isObject } from "@watchword/checks";
import type { Input } from "../../brain/environment.ts";
import { runnerOf, type Runner } from "../../brain/runner.ts";
import type { PersistentEngine } from "../persistent-engine.ts";
import type { BrainEvent } from "../../brain/events.ts";
import { Encoder, keepsClass, type Json, type Unsavable } from "../save/codec.ts";
import { resumePointsOf, startsOver, type Save, type SavedBrain, type Snapshot } from "../save/format.ts";
import { encodeSnapshot, save, snapshotOf } from "../save/save.ts";
import type { Waiter } from "../../tasks/task-tree.ts";
import type { Action, Setting } from "./format.ts";
import { InputWatcher } from "./input-watcher.ts";
import { plainFieldsOf } from "./plain-fields.ts";

const MAX_WARNINGS = 20;

/** A brain's waits in a fixed order, which is how a recording names one. */
export function waitsOf({ driver }: Runner): Waiter[] {
  return driver.trees().flatMap((tree) => tree.waiting());
}

/** The brains that would start something from its top if this save were loaded. */
export function inexactBrains({ brains }: Save): Save["brains"] {
  return brains.filter((brain) => resumePointsOf(brain as unknown as Snapshot).some(startsOver));
}

/**
 * What a recorder and a replay share: they must number moments and encode values alike. Watching a game must not break
 * it, so a value that cannot be saved is reduced to its plain fields, with a warning.
 */
export class Monitor {
  readonly warnings = new Set<string>();
  readonly inputs: InputWatcher;
  /** How often the runtime has called the game's code since the last tick. */
  private calls = 0;
  /** The innermost such call that is still running, with the delivery that it interrupts. */
  private call: { readonly number: number; readonly delivery: unknown; readonly changesInputs: boolean } | undefined;

  constructor(private readonly engine: PersistentEngine) {
    this.inputs = new InputWatcher(engine.systems, (name, value) => this.encodeInput(name, value));
  }

  /** The number of the call that the game is acting from, 0 between ticks, or undefined if the simulation is acting. */
  get at(): number | undefined {
    const { deliveries, ticking } = this.engine;
    if (this.call) return this.call.delivery === deliveries.current ? this.call.number : undefined;
    return deliveries.current || ticking ? undefined : 0;
  }

  /** Whether the game may have changed a system's inputs, such as a pose, since they were last read. */
  get changesInputs(): boolean {
    return this.call?.changesInputs ?? true;
  }

  /** Runs the game's code. A call that throws, which only a host's function does, leaves the count as it was. */
  callGame(run: () => void, changesInputs: boolean): void {
    const { call, calls } = this;
    this.call = { number: ++this.calls, delivery: this.engine.deliveries.current, changesInputs };
    try {
      run();
    } catch (error) {
      this.calls = calls;
      throw error;
    } finally {
      this.call = call;
    }
  }

  beginStep(): void {
    this.calls = 0;
  }

  encode(name: string, value: unknown): Json {
    if (isError(value) && !keepsClass(this.engine.errorClasses(), value)) {
      this.warn(`${name} is of the class ${value.constructor.name}, and loses it. List it in a system's errors.`);
    }
    return new Encoder(this.reduce).encode(name, value, { errors: true });
  }

  /** An error's text can differ between engines, so a fault is compared without it. */
  event(event: BrainEvent): Json {
    return event.type === "fault"
      ? { type: event.type, tick: event.tick, brain: event.brain, mood: event.mood }
      : { ...event };
  }

  /** What the game has done to a brain, as a recording holds it. */
  action(input: Input): Action {
    const brain = input.brain.id;
    if (input.type === "signal") {
      const { trigger, payload } = input;
      return { type: "signal", brain, trigger, payload: this.encode(`The payload of ${trigger}`, payload) };
    }
    if (input.type === "timeScale") return { type: "settings", settings: [], brain, timeScale: input.scale };
    if (input.type === "freeze")
      return { type: "settings", settings: [], brain, freeze: this.encode("freeze", input.ms) };
    if (!("result" in input)) return { type: "despawn", brain };
    const { type, wait, result } = input;
    const index = waitsOf(runnerOf("record", input.brain)).findIndex((other) => other === wait);
    const value = this.encode(`The result of ${wait.kind}`, result.value);
    return { type, brain, wait: index, failed: result.failed, value };
  }

  save(): Save {
    return save(this.engine, this.reduce);
  }

  /** One brain's part of a save. */
  saveBrain(runner: Runner): SavedBrain {
    const encoder = new Encoder((path, what, value) => this.reduce(`Brain "${runner.id}": ${path}`, what, value));
    return encodeSnapshot(snapshotOf(runner, this.engine.parts), encoder);
  }

  /** Every system's inputs. */
  settings(): Setting[] {
    const settings: Setting[] = [];
    for (const { name, inputs } of this.engine.systems) {
      for (const [key, value] of inputs?.read() ?? []) settings.push([name, key, this.encodeInput(name, value)]);
    }
    return settings;
  }

  private encodeInput(system: string, value: unknown): Json {
    return new Encoder(this.reduce).encode(system, value, { errors: true });
  }

  private warn(warning: string): void {
    if (this.warnings.size < MAX_WARNINGS) this.warnings.add(warning);
  }

  private readonly reduce: Unsavable = (path, what, value) => {
    this.warn(`${path} is ${what}, and was not recorded whole.`);
    return isObject(value) ? plainFieldsOf(value) : null;
  };
}
