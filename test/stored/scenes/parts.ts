// What the scenes are made of.
import { defineBrain, fail, sequence, sleep, TimedOut, trigger } from "watchword";
import { Declined } from "watchword/decide";
import { Superseded, Unreachable } from "watchword/space";

export const at = (x, y = 0) => ({ x, y });
export const poseAt = (x, y = 0, facing = at(1)) => ({ position: at(x, y), facing });
export const box = (left, bottom, right, top, traits) => ({ min: at(left, bottom), max: at(right, top), ...traits });

export const go = trigger("go");
export const hit = trigger("hit");
export const bell = trigger("bell");
export const ready = trigger("ready");

/** An error of the game's own. */
export class Jammed extends Error {
  name = "Jammed";
}

const CLASSES = { TimedOut, Declined, Superseded, Unreachable, Jammed, RangeError };
export const classOf = (error) => Object.keys(CLASSES).find((name) => error instanceof CLASSES[name]) ?? String(error);

/** Arms that tell when they begin, and after `ms` succeed or fail. */
export function armsOf(tell) {
  const step = (name, ms) => sequence(() => tell(name, "begins"), sleep(ms));
  return { step, flop: (name, ms) => sequence(step(name, ms), fail(name)) };
}

/** The entry of a track `{ ms: value }` that holds at a time. */
export const during = (track, ms) => Object.entries(track).findLast(([from]) => Number(from) <= ms)[1];

/**
 * A cast of brains that each have one thing to do, and keep how it ended on their blackboards. A role is a body, or
 * else the state "busy" together with the `host` and the rest of the `brain`.
 */
export function castOf(roles) {
  const entries = Object.entries(roles).map(([name, role]) => {
    const { host, brain, ...busy } = Object.getPrototypeOf(role) === Object.prototype ? role : { run: role };
    const done = { do: ({ blackboard }, value) => (blackboard.value = value), to: "done" };
    const failed = { do: ({ blackboard }, error) => (blackboard.error = classOf(error)), to: "failed" };
    const definition = defineBrain({
      name,
      triggers: { go, hit, bell, ready },
      initial: "busy",
      ...brain,
      states: { busy: { done, failed, ...busy }, done: {}, failed: {}, away: {}, ...brain?.states },
    });
    return [name, { definition, host }];
  });
  return Object.fromEntries(entries);
}
