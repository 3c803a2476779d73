import { checkName, checkObject, checkOptions, readEach } from "@watchword/checks";
import { toMillis, type Duration, type Runtime } from "@watchword/core";
import type { Pose } from "@watchword/space";
import { checkSense, type Sense } from "./perceivers/custom-sense.ts";
import type { PerceiverConfig } from "./perceivers/perceiver.ts";
import { Suspicion, type SuspicionOptions } from "./memory/suspicion.ts";
import { checkPartialPose } from "./targets/partial-pose.ts";
import type { HearingOptions } from "./sensors/sensor.ts";
import type { SightOptions } from "./sight/sight.ts";

/** The options of `perception.add`. */
export interface SensesOptions {
  /** Where the character is and which way it faces. `sight` and `hearing` need it. */
  readonly pose?: Pose | undefined;
  /** Targets of the same team are friendly. */
  readonly team?: string | undefined;
  /** Its vision cones. Default: it does not see. */
  readonly sight?: SightOptions | undefined;
  /** Its hearing. Default: it does not hear. */
  readonly hearing?: HearingOptions | undefined;
  /** Custom senses, which are sampled along with sight. */
  readonly senses?: readonly Sense[] | undefined;
  /**
   * How long a percept is remembered, by the name of its sense. Default: sight and shared 10 seconds, all others 5. It
   * counts from when the target was last sensed, so an active percept never fades.
   */
  readonly memory?: { readonly [sense: string]: Duration | undefined } | undefined;
  /** Turns suspicion on: `true` for the defaults. */
  readonly suspicion?: SuspicionOptions | boolean | undefined;
}

/** Checks the options, apart from `sight` and `hearing`, which the brain's own sensor checks. */
export function readSensesOptions(
  ai: Pick<Runtime, "tick" | "tickRate" | "ticksIn">,
  who: string,
  options: SensesOptions,
): PerceiverConfig {
  checkOptions(`${who} perception.add's options`, options, [
    "pose",
    "team",
    "sight",
    "hearing",
    "senses",
    "memory",
    "suspicion",
  ]);
  const { pose, team, sight, hearing, memory = {}, suspicion = false } = options;
  if (pose !== undefined) checkPartialPose(`${who} pose`, pose, false);
  const senses = readEach(`${who} senses`, options.senses ?? [], (what, sense) => checkSense(what, sense as Sense));

  const retentions = new Map<string, number>();
  function remember(sense: string, what: string, duration: unknown): void {
    if (duration !== undefined) retentions.set(sense, ai.ticksIn(toMillis(duration as Duration, `${who} ${what}`)));
  }
  senses.forEach(({ name, memory }, at) => remember(name, `senses[${at}].memory`, memory));
  remember("sight", "sight.memory", sight?.memory);
  remember("hearing", "hearing.memory", hearing?.memory);
  for (const [sense, duration] of Object.entries(checkObject(`${who} memory`, memory)))
    remember(sense, `memory.${sense}`, duration);
  return {
    pose,
    eyes: { sight, hearing },
    team: team === undefined ? undefined : checkName(`${who} team`, team),
    senses,
    retentions: retentions.size > 0 ? retentions : undefined,
    suspicion:
      suspicion === false
        ? undefined
        : new Suspicion(`${who} suspicion`, suspicion === true ? {} : suspicion, ai.tickRate, ai.tick),
  };
}
