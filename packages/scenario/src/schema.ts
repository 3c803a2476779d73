// The shape of a scenario. Its parts are built by functions, so that importing this file does no work.
import { toMillis, type Duration } from "@watchword/core";
import { OWN_FIGURES } from "./figures.ts";
import { LIMITS } from "./scenario.ts";
import { anyValue, choice, described, list, numberBetween, object, scalar, wholeBetween, type Shape } from "./shape.ts";

/** Coordinates beyond this would overflow when they are squared. */
const MAX_COORDINATE = 1e15;
const MAX_TICK = 1e9;

function isAmount(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

function isDuration(value: unknown): boolean {
  if (typeof value === "number") return isAmount(value);
  try {
    return toMillis(value as Duration) < Infinity;
  } catch {
    return false;
  }
}

function flag(): Shape {
  return scalar("true or false", { type: "boolean" }, (value) => typeof value === "boolean");
}

function text(): Shape {
  return scalar("a string", { type: "string" }, (value) => typeof value === "string");
}

function name(): Shape {
  return scalar(
    `a name of 1 to ${LIMITS.idLength} characters`,
    { type: "string", minLength: 1, maxLength: LIMITS.idLength },
    (value) => typeof value === "string" && value !== "" && value.length <= LIMITS.idLength,
  );
}

function amount(): Shape {
  return scalar("a number, 0 or more", { type: "number", minimum: 0 }, isAmount);
}

function duration(): Shape {
  const anyOf = [amount().jsonSchema, text().jsonSchema];
  return scalar('milliseconds (0 or more), or a string such as "2 seconds"', { anyOf }, isDuration);
}

function vector(): Shape {
  const coordinate = numberBetween("a number between -1e15 and 1e15", -MAX_COORDINATE, MAX_COORDINATE);
  return object('a vector such as { "x": 0, "y": 0 }', { x: coordinate, y: coordinate, "z?": coordinate });
}

function figures(): Shape {
  return object("an object", {
    "speed?": described(amount(), "Units per second."),
    "radius?": described(amount(), "How far it keeps from walls and from others."),
    "solid?": described(
      flag(),
      "With a radius, it does not pass through others that are solid. Default: the scenario's.",
    ),
    "mass?": described(
      scalar("a number above 0", { type: "number", exclusiveMinimum: 0 }, (value) => isAmount(value) && value !== 0),
      "A solid guard is nudged in inverse proportion to this. Default 1.",
    ),
    "turnRate?": described(amount(), "Radians per second."),
    "range?": described(amount(), "How far it sees."),
    "halfAngle?": described(
      numberBetween("radians from 0 to π, not degrees (60° is 1.0472)", 0, Math.PI + 1e-9),
      "Radians to either side of its facing.",
    ),
    "loseRange?": described(amount(), "How far it keeps a target that it has in view."),
    "memory?": described(duration(), "How long its senses remember a target."),
    "lookAround?": described(duration(), "guard, lookout, stealthGuard: one turn on the spot."),
    "flinch?": described(duration(), "guard: its reaction to damaged."),
    "shrug?": described(duration(), "guard: its reaction to lostInterest."),
    "health?": described(amount(), "sentry: its health at the start."),
    "fleeHealth?": described(amount(), "sentry: it flees at this health or less."),
    "sightings?": described(wholeBetween(1, LIMITS.ticks), "sentry: how many sightings in a row start a chase."),
    "attackRange?": described(amount(), "sentry, stealthGuard: it attacks within this distance."),
    "searchTime?": described(duration(), "sentry, drone, stealthGuard: how long it searches."),
    "runSpeed?": described(amount(), "stealthGuard: units per second, in a chase or a search."),
    "hearing?": described(amount(), "stealthGuard: how far it hears."),
    "earshot?": described(amount(), "stealthGuard: how far its call carries."),
    "pause?": described(duration(), "stealthGuard: its stop at each waypoint."),
    "hesitation?": described(duration(), "stealthGuard: how long it listens to a noise before anyone goes."),
    "grace?": described(duration(), "stealthGuard: how long it chases on with no news."),
    "wariness?": described(duration(), "stealthGuard: for how long after a search a suspicion starts a chase."),
  });
}

function guard(): Shape {
  return object("a guard: { id, brain, position }", {
    id: name(),
    brain: described(choice("the name of a ready brain", Object.keys(OWN_FIGURES)), "Which ready brain it has."),
    position: vector(),
    "facing?": described(vector(), "The way it looks at the start. Default: along x."),
    "route?": described(list("points", vector()), "Walked in a loop. With none, it stands."),
    "team?": described(name(), "Targets of the same team are friendly."),
    "options?": described(figures(), "That brain's figures."),
  });
}

function wall(): Shape {
  return object("a wall: { min, max } or { polygon }", {
    "min?": vector(),
    "max?": vector(),
    "polygon?": list("points", vector()),
    "glass?": described(flag(), "It blocks walking, but not sight."),
  });
}

function target(): Shape {
  const keyframe = object("a key: { tick, position }", {
    tick: wholeBetween(0, MAX_TICK),
    position: vector(),
    "glide?": described(flag(), "Move here evenly from the key before, rather than jump."),
  });
  return object("a target: { id, track }", {
    id: name(),
    "team?": described(name(), "Guards of the same team leave it alone."),
    "radius?": described(amount(), "Gives it a solid body, which keeps to its track and pushes solid guards aside."),
    track: described(
      list("keys", keyframe),
      "It appears at the first key, and holds each key's position until the next.",
    ),
  });
}

function signal(): Shape {
  return object("a signal: { tick, brain, trigger }", {
    tick: described(wholeBetween(0, MAX_TICK), "It arrives just before this tick."),
    brain: described(name(), "A guard's id."),
    trigger: described(name(), "damaged, or for a guard also lostInterest."),
    "payload?": described(anyValue, "For damaged, the amount."),
  });
}

/** Returns the shape of a whole scenario. */
export function scenarioShape(): Shape {
  const tickRate = numberBetween("ticks per second, above 0 and at most 100000", 0.001, 100_000);
  const seed = scalar("a number", { type: "number" }, Number.isFinite);
  return object("an object with ticks and guards", {
    "$schema?": text(),
    "description?": described(text(), "A note for whoever reads the file."),
    "tickRate?": described(tickRate, "Ticks per second. Default 60."),
    "level?": described(text(), "A Tiled, LDtk or MovingAI file, relative to this one. It adds its walls and guards."),
    "levelOptions?": described(anyValue, 'What loadLevel takes, such as { "walls": { "layers": ["Solid"] } }.'),
    "ticks?": described(wholeBetween(0, LIMITS.ticks), "How many ticks to play. Needed, unless there is a level."),
    "seed?": described(seed, "Seeds the brains' random streams. Default 0."),
    "senseInterval?": described(duration(), "How often each guard is sampled; 0 is every tick. Default 100 ms."),
    "paths?": described(flag(), "False lets guards walk through walls, which still block sight."),
    "solid?": described(flag(), "Guards that have a radius do not pass through one another. Default false."),
    "walls?": described(list("walls", wall(), LIMITS.walls), "Closed boxes and polygons."),
    "bounds?": described(
      object("a box: { min, max }", { min: vector(), max: vector() }),
      "Guards stay inside it. Default: the level's bounds.",
    ),
    "guards?": described(list("guards", guard(), LIMITS.guards), "Needed, unless there is a level."),
    "targets?": list("targets", target(), LIMITS.targets),
    "signals?": list("signals", signal()),
  });
}
