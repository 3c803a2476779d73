import type { Runner } from "../../brain/runner.ts";
import type { Phase } from "../../engine/gate.ts";
import type { PersistentEngine } from "../persistent-engine.ts";
import type { System } from "../system.ts";
import { Digester } from "./digester.ts";
import { Monitor } from "./monitor.ts";

/** What a recorder and a replay must agree on: which calls are the game's, since inputs are timed by their count. */
export abstract class BaseTap {
  readonly loading = false;
  protected readonly monitor: Monitor;
  /** There is one while the chapter has no trace. */
  protected digester: Digester | undefined;

  constructor(protected readonly engine: PersistentEngine) {
    this.monitor = new Monitor(engine);
  }

  /** Runs the game's code. `changesInputs` is whether that is of a kind that may change a system's inputs. */
  abstract callGame(run: () => void, changesInputs?: boolean): void;

  hasRun(runner: Runner): void {
    this.digester?.hasRun(runner);
  }

  /** A system that does not save is no part of the simulation. */
  callHook(system: System, phase: Phase, run: (system: System, phase: Phase) => void): void {
    if (system.save) run(system, phase);
    else this.callGame(() => run(system, phase), true);
  }

  protected beginDigests(trace: boolean): void {
    this.digester = trace ? undefined : new Digester(this.engine, this.monitor);
  }
}
