import { checkAmount, checkOptions, checkWhole, readEach, refuse } from "@watchword/checks";
import { cos, sin, type Vec } from "@watchword/space";
import {
  checkLength,
  lengthOf,
  moved,
  readPlace,
  stepBetween,
  turned,
  unit,
  type Place,
  type Step,
} from "../ground.ts";
import { partOfWait, type Candidates, type Source } from "./rule.ts";
import type { Survey } from "./survey.ts";

export const MAX_CANDIDATES = 10_000;

/** The options that all kinds of candidates have. */
interface Centred {
  /** The centre. Default: where the asker stands. */
  readonly around?: Place | undefined;
}

/** The options of `ring`. */
export interface RingOptions extends Centred {
  /** How far from the centre, or a list of distances for several rings. */
  readonly radius: number | readonly number[];
  /** How many on each ring. Default 16. */
  readonly count?: number | undefined;
}

/** The options of `fan`. */
export interface FanOptions extends RingOptions {
  /** The middle of the fan points at this. */
  readonly towards: Place;
  /** Radians to either side, from 0 to π. */
  readonly halfAngle: number;
}

/** The options of `grid` and `alongWalls`. */
export interface AreaOptions extends Centred {
  /** How far from the centre. */
  readonly radius: number;
  /** How far apart. Default: for `grid`, a fifth of the radius; along walls, three times the asker's radius. */
  readonly spacing?: number | undefined;
}

export function checkCount(what: string, count: number): void {
  if (count > MAX_CANDIDATES) refuse(`${what}: the number of candidates`, count, `at most ${MAX_CANDIDATES}`);
}

/** Candidates that lie at `steps` from a centre. */
export function around(
  name: string,
  options: Centred,
  steps: (survey: Survey, centre: Vec, others: readonly Vec[]) => Step[],
  others: readonly Vec[] = [],
): Candidates {
  const source: Source = {
    kind: "candidates",
    name,
    points: options.around === undefined ? others : [...others, readPlace(`${name}: around`, options.around)],
    generate(survey, points) {
      const centre = points[others.length] ?? survey.origin;
      // They lie at the asker's height, even round something that flies.
      const floor = moved(survey.origin, stepBetween(survey.origin, centre, survey.up), 1, survey.up);
      return steps(survey, floor, points).map((step) => ({
        position: survey.footing(moved(floor, step, 1, survey.up)),
        score: 1,
      }));
    },
  };
  return partOfWait(source);
}

/** Checks the options of rings, and returns the function that lays their points at the angles that it is given. */
function readArcs(name: string, { radius, count = 16 }: RingOptions): (angle: (index: number) => number) => Step[] {
  const radii =
    typeof radius === "object"
      ? readEach(`${name}: radius`, radius, checkLength)
      : [checkLength(`${name}: radius`, radius)];
  checkCount(name, radii.length * checkWhole(`${name}: count`, count, 1));
  return (angle) => {
    const ways = Array.from({ length: count }, (_, index): Step => [cos(angle(index)), sin(angle(index))]);
    return radii.flatMap((length) => ways.map(([x, y]): Step => [x * length, y * length]));
  };
}

/** Candidates on a circle, or on several. */
export function ring(options: RingOptions): Candidates {
  const { count = 16 } = checkOptions("ring: options", options, ["around", "radius", "count"]) as Partial<RingOptions>;
  const arcs = readArcs("ring", options);
  return around("ring", options, () => arcs((index) => (2 * Math.PI * index) / count));
}

/** Candidates on an arc that faces a place, or on several. */
export function fan(options: FanOptions): Candidates {
  checkOptions("fan: options", options, ["around", "radius", "count", "towards", "halfAngle"]);
  const { count = 16, halfAngle } = options;
  if (checkAmount("fan: halfAngle", halfAngle) > Math.PI)
    refuse("fan: halfAngle", halfAngle, "between 0 and π radians", `For degrees, write degrees(${halfAngle}).`);
  const arcs = readArcs("fan", options);
  function steps({ up }: Survey, centre: Vec, [towards]: readonly Vec[]): Step[] {
    const middle = unit(stepBetween(centre, towards!, up));
    return arcs((index) => halfAngle * (count > 1 ? (2 * index) / (count - 1) - 1 : 0)).map((step) =>
      turned(step, middle),
    );
  }
  return around("fan", options, steps, [readPlace("fan: towards", options.towards)]);
}

/** Candidates in rows and columns that fill a circle. */
export function grid(options: AreaOptions): Candidates {
  checkOptions("grid: options", options, ["around", "radius", "spacing"]);
  const radius = checkLength("grid: radius", options.radius);
  const spacing = checkLength("grid: spacing", options.spacing ?? radius / 5);
  const reach = (radius / spacing) * (1 + 1e-9);
  checkCount("grid", Math.round(Math.PI * reach * reach));
  return around("grid", options, () => {
    const steps: Step[] = [];
    for (let row = -Math.floor(reach); row <= reach; row++)
      for (let column = -Math.floor(reach); column <= reach; column++)
        if (lengthOf([column, row]) <= reach) steps.push([column * spacing, row * spacing]);
    return steps;
  });
}

export function readCandidates(what: string, given: unknown): Source {
  if ((given as Partial<Candidates> | undefined)?.kind === "candidates") return given as Source;
  if (!Array.isArray(given)) refuse(what, given, "a list of points, or made by ring, grid, fan or alongWalls");
  checkCount(what, given.length);
  return {
    kind: "candidates",
    name: "list",
    points: readEach(what, given, readPlace),
    generate: (_, points) => points.map((position, index) => ({ position, score: 1, index })),
  };
}
