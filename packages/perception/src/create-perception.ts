import {
  checkAmount,
  checkBrain,
  checkName,
  checkOptions,
  checkRuntime,
  checkVec,
  checkWhole,
  refuse,
} from "@watchword/checks";
import { spoiltPosesIn } from "@watchword/checks/parts";
import { toMillis, type Runtime } from "@watchword/core";
import { copy, wallsIn } from "@watchword/space";
import { BrainSenses } from "./brain-senses.ts";
import { Sampler } from "./loop/sampler.ts";
import { StimulusQueue } from "./loop/stimulus-queue.ts";
import { createOcclusion, guardTest } from "./occlusion.ts";
import { Perceiver } from "./perceivers/perceiver.ts";
import { Perceivers } from "./perceivers/perceivers.ts";
import type { Perception, PerceptionOptions } from "./perception.ts";
import { perceptionShape } from "./save/format.ts";
import { readInputs, writeInput } from "./save/inputs.ts";
import { luggageOf } from "./save/luggage.ts";
import { loadPerception, savePerception, sumOfKnowledge } from "./save/save.ts";
import { readSensesOptions } from "./senses-options.ts";
import { Sensors } from "./sensors/sensors.ts";
import { SightScanner } from "./sight/scanner.ts";
import { PerceptionSystem, type PerceptionParts } from "./system.ts";
import { Targets } from "./targets/targets.ts";

function createParts(ai: Runtime, options: PerceptionOptions): PerceptionParts {
  checkOptions("createPerception: options", options, ["walls", "blocked", "up", "interval", "rayBudget"]);
  const { rayBudget = Infinity } = options;
  const interval = toMillis(options.interval ?? 100, "createPerception: interval");
  if (interval === Infinity) refuse("createPerception: interval", interval, "finite");
  if (rayBudget !== Infinity) checkWhole("createPerception: rayBudget", rayBudget, 1);
  const customTest = options.blocked === undefined ? undefined : guardTest(ai, options.blocked);

  const walls = wallsIn(ai, options.walls, options.up);
  const occlusion = createOcclusion(walls, customTest);
  const targets = new Targets(spoiltPosesIn(ai), walls.up, rayBudget);
  const perceivers = new Perceivers(ai);
  const scanner = new SightScanner(ai, targets, occlusion.blocked, rayBudget);
  return {
    occlusion,
    targets,
    perceivers,
    sensors: new Sensors(ai, targets, occlusion, perceivers, targets.spoilt),
    stimuli: new StimulusQueue(ai, targets, occlusion, perceivers),
    sampler: new Sampler(ai, scanner, ai.ticksIn(interval)),
  };
}

/**
 * Adds perception to a runtime: vision cones with line of sight, hearing, memory and suspicion. Returns the object through
 * which the game gives brains senses, adds targets and makes noises.
 *
 * Brains are spread evenly over the ticks of `interval`, and each keeps its tick. A sample brings memory up to date,
 * and signals in this order: `noticed`, `lost`, `forgotten`, the triggers of suspicion, and one of `sighted` and
 * `lostSight`. So a state that begins with a target in view hears of it at the next sample.
 *
 * With `rayBudget`, a brain that needs more rays waits in a queue, first come first served, and its sample can span
 * several ticks, so none starves. One that needs no ray keeps its turn. A hidden target still costs a ray, and so can
 * delay samples, but affects brains in no other way. No target can have more points than the budget. Rays for noises,
 * `explain` and `read` are not counted.
 *
 * A save holds memory, suspicion, attitudes, the schedule of samples, noises and news on their way, and each sensor's
 * owner and tuning. The game restores its targets and its own poses, before or after the load; a recording holds those
 * too.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain } from "watchword";
 * import { createPerception, lostSight, sighted } from "watchword/perception";
 * import { degrees, type Pose, type Wall } from "watchword/space";
 *
 * declare const walls: Wall[];
 * declare const player: Pose;
 * declare const pose: Pose;
 *
 * const sentry = defineBrain({
 *   name: "sentry",
 *   triggers: { sighted, lostSight },
 *   initial: "watch",
 *   states: { watch: { on: { sighted: "aim" } }, aim: { on: { lostSight: "watch" } } },
 * });
 *
 * const ai = createRuntime();
 * const perception = createPerception(ai, { walls });
 * perception.addTarget({ id: "player", pose: player });
 * perception.add(ai.spawn(sentry), { pose, sight: { range: 12, halfAngle: degrees(60) } });
 * ```
 */
export function createPerception(ai: Runtime, options: PerceptionOptions = {}): Perception {
  checkRuntime("createPerception", ai);
  const parts = createParts(ai, options);
  const { targets, perceivers, sensors, stimuli, sampler } = parts;
  const perceiverContext = { ai, targets, sensors, sampler };
  ai.use(
    new PerceptionSystem(parts, {
      save: () => savePerception(parts),
      digestState: () => sumOfKnowledge(sampler, ai.tick),
      check: (saved) => perceptionShape()("saved", saved),
      load: (saved, convertTick) => loadPerception(ai, parts, saved, convertTick),
      inputs: { read: (...tests) => readInputs(parts, ...tests), write: (key, value) => writeInput(parts, key, value) },
      luggage: luggageOf(ai, parts),
    }),
  );

  return {
    add(brain, sensesOptions) {
      const who = checkBrain("perception.add", brain, ai);
      if (perceivers.byBrain.has(brain)) throw new Error(`${who} it has senses already. Use those.`);
      const perceiver = new Perceiver(perceiverContext, brain, readSensesOptions(ai, who, sensesOptions));
      sampler.schedule.assign(perceiver, sampler.schedule.emptiest());
      perceivers.byBrain.set(brain, perceiver);
      return new BrainSenses(perceiver, sensors, stimuli);
    },
    addTarget: (target) => targets.add(target),
    addSensor: (sensor) => sensors.add(sensor, undefined),
    sensor: (id) => sensors.get(id),
    noise(noise) {
      const { source, position, loudness = 1 } = checkOptions("noise", noise, ["source", "position", "loudness"]);
      const at = copy(checkVec("noise: position", position));
      stimuli.add({
        type: "noise",
        source: checkName("noise: source", source),
        at,
        loudness: checkAmount("noise: loudness", loudness),
      });
    },
  };
}
