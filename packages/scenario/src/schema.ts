import { toMillis, type Duration } from "@watchword/core";
import * as Schema from "effect/Schema";
import { LIMITS } from "./scenario.ts";

/** The figures that each ready brain takes, beyond those that all do. */
export const OWN_FIGURES = {
  guard: ["lookAround", "flinch", "shrug"],
  sentry: ["health", "fleeHealth", "sightings", "attackRange", "searchTime"],
  drone: ["searchTime"],
  lookout: ["lookAround"],
  stealthGuard: [
    "runSpeed",
    "hearing",
    "earshot",
    "attackRange",
    "pause",
    "hesitation",
    "lookAround",
    "grace",
    "searchTime",
    "wariness",
  ],
};
export const COMMON_FIGURES = ["speed", "radius", "turnRate", "range", "halfAngle", "loseRange", "memory"];

/** Coordinates beyond this would overflow when they are squared. */
const MAX_COORDINATE = 1e15;

function isDuration(value: unknown): boolean {
  try {
    return toMillis(value as Duration) < Infinity;
  } catch {
    return false;
  }
}

/**
 * The shape of a scenario. `expected` words the errors, and `description` is what editors show. It is built on demand,
 * so that a bundle that runs no scenario can drop `effect/Schema`.
 */
export function scenarioSchema(): Schema.Codec<unknown> {
  const is = <S extends Schema.Top>(schema: S, expected: string): S["Rebuild"] => schema.annotate({ expected });
  const key = <S extends Schema.Top>(schema: S, description: string): S["Rebuild"] => schema.annotate({ description });
  const maybe = <S extends Schema.Top>(schema: S, description: string): Schema.optionalKey<S["Rebuild"]> =>
    Schema.optionalKey(key(schema, description));
  const between = (minimum: number, maximum: number, expected: string): Schema.Finite =>
    is(Schema.Finite.check(Schema.isBetween({ minimum, maximum })), expected);
  const whole = (minimum: number, maximum: number): Schema.Int =>
    is(Schema.Int.check(Schema.isBetween({ minimum, maximum })), `a whole number from ${minimum} to ${maximum}`);
  const list = <S extends Schema.Top>(item: S, what: string): Schema.$Array<S> =>
    is(Schema.Array(item), `a list of ${what}`);

  const coordinate = between(-MAX_COORDINATE, MAX_COORDINATE, "a number between -1e15 and 1e15");
  const amount = is(Schema.Finite.check(Schema.isGreaterThanOrEqualTo(0)), "a number, 0 or more");
  const flag = is(Schema.Boolean, "true or false");
  const text = is(Schema.String, "a string");
  const name = is(
    Schema.NonEmptyString.check(Schema.isMaxLength(LIMITS.idLength)),
    `a name of 1 to ${LIMITS.idLength} characters`,
  );
  const duration = is(
    Schema.Union([amount, Schema.String.check(Schema.makeFilter(isDuration))]),
    'milliseconds (0 or more), or a string such as "2 seconds"',
  );
  const vec = is(
    Schema.Struct({ x: coordinate, y: coordinate, z: Schema.optionalKey(coordinate) }),
    'a vector such as { "x": 0, "y": 0 }',
  );

  const options = Schema.Struct({
    speed: maybe(amount, "Units per second."),
    radius: maybe(amount, "How far it keeps from walls and from others."),
    turnRate: maybe(amount, "Radians per second."),
    range: maybe(amount, "How far it sees."),
    halfAngle: maybe(
      between(0, Math.PI + 1e-9, "radians from 0 to π, not degrees (60° is 1.0472)"),
      "Radians to either side of its facing.",
    ),
    loseRange: maybe(amount, "How far it keeps a target that it has in view."),
    memory: maybe(duration, "How long its senses remember a target."),
    lookAround: maybe(duration, "guard, lookout, stealthGuard: one turn on the spot."),
    flinch: maybe(duration, "guard: its reaction to damaged."),
    shrug: maybe(duration, "guard: its reaction to lostInterest."),
    health: maybe(amount, "sentry: its health at the start."),
    fleeHealth: maybe(amount, "sentry: it flees at this health or less."),
    sightings: maybe(whole(1, LIMITS.ticks), "sentry: how many sightings in a row start a chase."),
    attackRange: maybe(amount, "sentry, stealthGuard: it attacks within this distance."),
    searchTime: maybe(duration, "sentry, drone, stealthGuard: how long it searches."),
    runSpeed: maybe(amount, "stealthGuard: units per second, in a chase or a search."),
    hearing: maybe(amount, "stealthGuard: how far it hears."),
    earshot: maybe(amount, "stealthGuard: how far its call carries."),
    pause: maybe(duration, "stealthGuard: its stop at each waypoint."),
    hesitation: maybe(duration, "stealthGuard: how long it listens to a noise before anyone goes."),
    grace: maybe(duration, "stealthGuard: how long it chases on with no news."),
    wariness: maybe(duration, "stealthGuard: for how long after a search a suspicion starts a chase."),
  });
  const guard = Schema.Struct({
    id: name,
    brain: key(is(Schema.Literals(Object.keys(OWN_FIGURES)), "the name of a ready brain"), "Which ready brain it has."),
    position: vec,
    facing: maybe(vec, "The way it looks at the start. Default: along x."),
    route: maybe(list(vec, "points"), "Walked in a loop. With none, it stands."),
    team: maybe(name, "Targets of the same team are friendly."),
    options: maybe(is(options, "an object"), "That brain's figures."),
  });
  const wall = Schema.Struct({
    min: Schema.optionalKey(vec),
    max: Schema.optionalKey(vec),
    polygon: Schema.optionalKey(list(vec, "points")),
    glass: maybe(flag, "It blocks walking, but not sight."),
  });
  const trackKey = Schema.Struct({
    tick: whole(0, 1e9),
    position: vec,
    glide: maybe(flag, "Move here evenly from the key before, rather than jump."),
  });
  const target = Schema.Struct({
    id: name,
    team: maybe(name, "Guards of the same team leave it alone."),
    track: key(
      list(is(trackKey, "a key: { tick, position }"), "keys"),
      "It appears at the first key, and holds each key's position until the next.",
    ),
  });
  const signal = Schema.Struct({
    tick: key(whole(0, 1e9), "It arrives just before this tick."),
    brain: key(name, "A guard's id."),
    trigger: key(name, "damaged, or for a guard also lostInterest."),
    payload: maybe(Schema.Unknown, "For damaged, the amount."),
  });
  const upTo = <S extends Schema.Top>(limit: number, item: S, what: string): Schema.$Array<S> =>
    is(Schema.Array(item).check(Schema.isMaxLength(limit)), `a list of ${what}`);

  const scenario = Schema.Struct({
    $schema: Schema.optionalKey(text),
    description: maybe(text, "A note for whoever reads the file."),
    tickRate: maybe(
      between(0.001, 100_000, "ticks per second, above 0 and at most 100000"),
      "Ticks per second. Default 60.",
    ),
    level: maybe(text, "A Tiled, LDtk or MovingAI file, relative to this one. It adds its walls and guards."),
    levelOptions: maybe(Schema.Unknown, 'What loadLevel takes, such as { "walls": { "layers": ["Solid"] } }.'),
    ticks: maybe(whole(0, LIMITS.ticks), "How many ticks to play. Needed, unless there is a level."),
    seed: maybe(is(Schema.Finite, "a number"), "Seeds the brains' random streams. Default 0."),
    senseInterval: maybe(duration, "How often each guard is sampled; 0 is every tick. Default 100 ms."),
    paths: maybe(flag, "False lets guards walk through walls, which still block sight."),
    walls: maybe(
      upTo(LIMITS.walls, is(wall, "a wall: { min, max } or { polygon }"), "walls"),
      "Closed boxes and polygons.",
    ),
    guards: maybe(
      upTo(LIMITS.guards, is(guard, "a guard: { id, brain, position }"), "guards"),
      "Needed, unless there is a level.",
    ),
    targets: Schema.optionalKey(upTo(LIMITS.targets, is(target, "a target: { id, track }"), "targets")),
    signals: Schema.optionalKey(list(is(signal, "a signal: { tick, brain, trigger }"), "signals")),
  });
  return is(scenario, "an object with ticks and guards").annotate({ title: "Watchword scenario" });
}
