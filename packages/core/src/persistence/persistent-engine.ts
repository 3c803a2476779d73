import type { BrainPart } from "../brain/brain-part.ts";
import { Engine, type EngineSetup } from "../engine/engine.ts";
import { OPEN, type Gate } from "../engine/gate.ts";
import type { ErrorClass } from "./save/codec.ts";
import type { System } from "./system.ts";
import type { Tap } from "./tap.ts";

/** What higher layers add to the format of saves. */
export interface Extensions {
  readonly parts: readonly BrainPart[];
  /** The errors that their waits fail with. */
  readonly errors: readonly ErrorClass[];
}

/**
 * The gate during a restore (rule 18). The code that runs again has been heard the first time, so its signals, spawns
 * and despawns are dropped, and no recording sees it. Waits still get their results, and make requests if `outer` lets them.
 */
function loadingGate(outer: Gate<System>): Gate<System> {
  return {
    ...OPEN,
    loading: true,
    admits: (input) => (input.type === "request" ? outer.admits(input) : "result" in input),
    admitsEvent: ({ type }) => type !== "nested",
  };
}

/** An engine that can be saved, restored and recorded. Only this class changes the gate. */
export class PersistentEngine extends Engine<System> {
  readonly parts: readonly BrainPart[];
  /** The recorder or replay, if there is one. Change it with `setTap`. */
  tap: Tap | undefined = undefined;

  constructor(
    setup: EngineSetup,
    private readonly extensions: Extensions,
  ) {
    super(setup);
    this.parts = extensions.parts;
  }

  /** The classes of the errors that waits fail with. */
  errorClasses(): ErrorClass[] {
    return [...this.extensions.errors, ...this.systems.flatMap(({ errors = [] }) => errors)];
  }

  /** Runs `action` behind the loading gate. What `onError` throws meanwhile is left for `rethrow`. */
  whileLoading<T>(action: () => T): T {
    this.setGate(true);
    try {
      return action();
    } finally {
      this.setGate(false);
    }
  }

  setGate(loading: boolean): void {
    const gate = this.tap ?? OPEN;
    this.gate = loading ? loadingGate(gate) : gate;
  }
}

/** Puts a recorder or a replay at the gate, or takes it away. */
export function setTap(engine: PersistentEngine, tap: Tap | undefined): void {
  engine.tap = tap;
  engine.setGate(engine.gate.loading);
}

/** Throws unless a recorder or a replay can begin now. */
export function checkUntapped(engine: PersistentEngine, call: string): void {
  engine.checkIdle(call);
  engine.checkAlive(call);
  if (engine.tap) throw new Error(`${call}: this runtime is already being recorded or replayed. Stop that first.`);
}

/** Throws unless a brain can be released or adopted now. */
export function checkHandOver(engine: PersistentEngine, call: string): void {
  engine.checkIdle(call);
  engine.checkAlive(call);
  if (!engine.tap?.replaying) return;
  throw new Error(`${call}: this runtime is replaying, and the recording controls its brains. Stop the replay first.`);
}
