import type { Brain, System } from "@watchword/core";
import type { Sampler } from "./loop/sampler.ts";
import type { StimulusQueue } from "./loop/stimulus-queue.ts";
import type { Occlusion } from "./occlusion.ts";
import type { Perceivers } from "./perceivers/perceivers.ts";
import type { SavedPerception } from "./save/format.ts";
import type { Sensors } from "./sensors/sensors.ts";
import type { Targets } from "./targets/targets.ts";

/** The parts that `createPerception` puts together. None of them knows of this list. */
export interface PerceptionParts {
  readonly occlusion: Occlusion;
  readonly targets: Targets;
  readonly perceivers: Perceivers;
  readonly sensors: Sensors;
  readonly stimuli: StimulusQueue;
  readonly sampler: Sampler;
}

type Persistence = Pick<System<SavedPerception>, "save" | "digestState" | "check" | "load" | "inputs" | "luggage">;

/**
 * Perception as the runtime sees it. Tools find it in `ai.systems()` by this class. It imports only types, so that a tool
 * does not bring all of perception into the bundle of a game that has none.
 */
export class PerceptionSystem implements System<SavedPerception> {
  readonly name = "perception";

  constructor(
    readonly parts: PerceptionParts,
    persistence: Persistence,
  ) {
    Object.assign(this, persistence);
  }

  sense(): void {
    const { stimuli, sampler } = this.parts;
    if (stimuli.pending.length > 0) stimuli.deliver();
    sampler.sample();
  }

  remove(brain: Brain): void {
    const { perceivers, sampler, sensors } = this.parts;
    const perceiver = perceivers.byBrain.get(brain);
    if (!perceiver) return;
    perceivers.byBrain.delete(brain);
    sampler.schedule.delete(perceiver);
    sampler.queue.delete(perceiver);
    sensors.release(perceiver);
    perceiver.memory.load([]);
  }
}
