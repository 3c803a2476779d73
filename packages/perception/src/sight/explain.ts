import { show } from "@watchword/checks";
import { cos, distance, type Vec, type Wall } from "@watchword/space";
import type { Occlusion } from "../occlusion.ts";
import type { TrackedTarget } from "../targets/targets.ts";
import { covers, onEye, type Eye, type SightSensor, type SightWorld, type Viewer } from "./look.ts";
import type { Cone } from "./sight.ts";

/** From the earliest test that an eye can fail to the latest. One with a bad pose comes before them all. */
const REASONS: readonly Explanation["reason"][] = ["out of range", "outside the cone", "too dark", "blocked", "seen"];

/** Why a target is or is not in view at this moment. */
export interface Explanation {
  /** Whether the target is in view. */
  readonly seen: boolean;
  /** The test that the target fails, or `"seen"`. */
  readonly reason:
    | "no such target"
    | "itself"
    | "unsensable"
    | "bad pose"
    | "no eyes"
    | "out of range"
    | "outside the cone"
    | "too dark"
    | "blocked"
    | "seen";
  /** The explanation as a sentence. */
  readonly text: string;
  /** The id of the sensor that sees it, or comes nearest to that. */
  readonly sensor?: string;
  /** By how much it misses: units if it is out of range or too dark, radians if it is outside the cone. */
  readonly by?: number;
  /** The wall that blocks the line of sight, as it was given. Missing if the option `blocked` is what blocks it. */
  readonly wall?: Wall;
}

const round = (value: number): number => Number(value.toPrecision(3));
const best = (a: Explanation, b: Explanation): number =>
  REASONS.indexOf(b.reason) - REASONS.indexOf(a.reason) || (a.by ?? 0) - (b.by ?? 0);
const miss = (reason: Explanation["reason"], text: string, more?: Partial<Explanation>): Explanation => ({
  seen: false,
  reason,
  text,
  ...more,
});

/** The angle between an eye's facing and a point, found by halving, since `Math.acos` differs between engines. */
function angleTo({ at, facing }: Eye, point: Vec): number {
  const ahead = (point.x - at.x) * facing.x + (point.y - at.y) * facing.y + ((point.z ?? 0) - (at.z ?? 0)) * facing.z;
  const cosine = ahead / distance(at, point);
  let angle = 0;
  for (let step = Math.PI / 2; step > 1e-12; step /= 2) if (cos(angle + step) >= cosine) angle += step;
  return angle;
}

function explainLineOfSight({ walls, blocked }: Occlusion, eye: Eye, point: Vec): Explanation {
  if (onEye(eye, point) || !blocked(eye.at, point)) return { seen: true, reason: "seen", text: "is in view" };
  const wall = walls.between(eye.at, point).find(({ glass }) => !glass);
  if (!wall) return miss("blocked", "is behind something, by the game's own test");
  const corner = JSON.stringify("polygon" in wall ? wall.polygon[0] : wall.min, ["x", "y", "z"]);
  const obstacle = wall.door === undefined ? `the wall at ${corner}` : `the door ${show(wall.door)}`;
  return miss("blocked", `is behind ${obstacle}`, { wall });
}

/** Explains a point that is in none of an eye's vision cones. */
function explainCones(eye: Eye, point: Vec, visibility: number, kept: boolean): Explanation {
  const away = distance(eye.at, point);
  const rangeOf = (cones: readonly Cone[]): number =>
    Math.max(...cones.map((cone) => (kept ? cone.loseRange! : cone.range)));
  const reaching = eye.sight.cones.filter((cone) => away <= (kept ? cone.keep : cone.gain));
  if (reaching.length === 0) {
    const by = away - rangeOf(eye.sight.cones);
    return miss("out of range", `is out of range by ${round(by)}`, { by });
  }
  const covering = reaching.filter((cone) =>
    covers({ ...eye, sight: { ...eye.sight, cones: [cone] } }, point, { visibility: 1 }, kept),
  );
  if (covering.length === 0) {
    const by = angleTo(eye, point) - Math.max(...reaching.map(({ halfAngle }) => halfAngle));
    return miss("outside the cone", `is outside the cone by ${round((by / Math.PI) * 180)}°`, { by });
  }
  const limit = visibility && rangeOf(covering) * visibility;
  return miss(
    "too dark",
    `is too dark: at visibility ${round(visibility)} it shows within ${round(limit)}, and it is ${round(away)} away`,
    { by: away - limit },
  );
}

/** Of a target's points, the one that decides: the last that it needs, if the best come first. */
function explainEye(occlusion: Occlusion, eye: Eye | undefined, target: TrackedTarget, kept: boolean): Explanation {
  if (!eye) return miss("bad pose", "cannot be seen from a pose that is not valid");
  const points = target.worldPoints
    .map((point) =>
      covers(eye, point, target, kept)
        ? explainLineOfSight(occlusion, eye, point)
        : explainCones(eye, point, target.visibility, kept),
    )
    .sort(best);
  const decisive = points[target.required - 1]!;
  if (decisive.seen || points.length === 1) return decisive;
  const count = points.filter(({ seen }) => seen).length;
  return {
    ...decisive,
    text: `shows ${count} of the ${target.required} points that it must, and the next ${decisive.text}`,
  };
}

function explainTarget(
  world: SightWorld,
  sensors: readonly SightSensor[],
  viewer: Viewer | undefined,
  id: string,
): Explanation {
  const target = world.targets.byId.get(id);
  if (!target) return miss("no such target", "is not a target");
  if (id === viewer?.brain.id) return miss("itself", "is the brain itself");
  if (!target.sensable) return miss("unsensable", "has been made unsensable");
  if (!target.locate()) return miss("bad pose", "has a pose that is not finite");
  const views = sensors
    .filter(({ sight }) => sight)
    .map((sensor) => ({
      ...explainEye(world.occlusion, sensor.eye(), target, !!viewer?.memory.sees(id)),
      sensor: sensor.id,
    }));
  return views.sort(best)[0] ?? miss("no eyes", "cannot be seen without a sensor that has sight");
}

/** Returns why `sensors` do or do not see a target. `viewer` is the brain that they sense for, if any. */
export function explain(
  world: SightWorld,
  sensors: readonly SightSensor[],
  viewer: Viewer | undefined,
  id: string,
): Explanation {
  const explanation = explainTarget(world, sensors, viewer, id);
  return { ...explanation, text: `${show(id)} ${explanation.text}.` };
}
