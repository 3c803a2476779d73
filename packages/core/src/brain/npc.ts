import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import type { Npc } from "./definition.ts";
import { RUNNER } from "./runner-key.ts";
import type { Runner } from "./runner.ts";

/** The runner's face towards the definition. Its functions are its own, so that it can be destructured. */
export class NpcHandle implements Npc {
  readonly id: string;
  /** These two are built once there is a brain to give to the host's function. */
  blackboard: Npc["blackboard"] = undefined!;
  host: unknown = undefined;
  readonly now: Npc["now"];
  readonly random: Npc["random"];
  readonly signal: Npc["signal"];
  readonly [RUNNER]: () => Runner;

  constructor(runner: Runner) {
    this[RUNNER] = runner.brain[RUNNER];
    this.id = runner.brain.id;
    this.now = runner.engine.now;
    this.random = () => uniformFloat64(runner.random);
    this.signal = (trigger, payload?: unknown) => runner.brain.signal(trigger, payload);
  }
}
