import { checkAmount, checkFunction, checkName, checkObject, checkOptions, checkVec } from "@watchword/checks";
import type { Brain, Duration } from "@watchword/core";
import { copy, type Vec } from "@watchword/space";
import type { Seen } from "../triggers.ts";

/** Something that a sense has picked up. */
export interface Stimulus {
  /** A target's id, or any other. */
  readonly id: string;
  /** Where the brain takes it to be. */
  readonly position: Vec;
  /** How strongly it is sensed. Default 1. */
  readonly strength?: number | undefined;
}

/** A custom sense, such as smell. It is sustained: what it returns in one sample and not in the next is `lost`. */
export interface Sense {
  /** The name of the sense in percepts and signals. */
  readonly name: string;
  /** How long its percepts are remembered. Default 5 seconds. */
  readonly memory?: Duration | undefined;
  /** Returns what a brain senses, and is called in each of its samples. `near` returns the targets within a range of that brain. */
  sample(perceiver: { readonly brain: Brain; readonly position: Vec; near(range: number): Seen[] }): Iterable<Stimulus>;
}

export const BUILT_IN = ["sight", "hearing", "touch", "damage", "shared"];

export function checkSense(what: string, sense: Sense): Sense {
  const name = checkName(`${what}.name`, checkObject(what, sense).name);
  if (BUILT_IN.includes(name)) throw new TypeError(`${what}.name is "${name}", which is a built-in sense.`);
  checkFunction(`${what}.sample`, sense.sample);
  return sense;
}

/** A checked copy. It may have come from `near`, so a distance is let through. */
export function readStimulus(what: string, stimulus: Stimulus): Stimulus & { readonly strength: number } {
  const { id, position, strength = 1 } = checkOptions(what, stimulus, ["id", "position", "strength", "distance"]);
  return {
    id: checkName(`${what}.id`, id),
    position: copy(checkVec(`${what}.position`, position)),
    strength: checkAmount(`${what}.strength`, strength),
  };
}
