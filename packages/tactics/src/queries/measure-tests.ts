import {
  checkAmount,
  checkFunction,
  checkName,
  checkOptions,
  isObject,
  readEach,
  refuse,
  show,
} from "@watchword/checks";
import type { Curve } from "@watchword/core/decide";
import type { Senses } from "@watchword/perception";
import { atan2, copy, distance, type Vec } from "@watchword/space";
import { checkLength, readPlace, stepBetween, type Place } from "../ground.ts";
import { testOf, type SpotTest } from "./rule.ts";
import type { Candidate } from "./spot.ts";
import type { Survey } from "./survey.ts";

/** What a test does with the number that it measures: it refuses spots outside the limits, and scores the rest. */
export interface Limits {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  /** Turns the number into a score, as `curves.linear(20, 5)` does. 0 refuses the spot, and more than 1 counts as 1. */
  readonly score?: Curve | undefined;
}

/** Limits are inclusive, within this relative error. */
const TOLERANCE = 1e-9;

function readScore(name: string, score: unknown): number {
  if (typeof score === "boolean") return Number(score);
  if (typeof score === "number" && !Number.isNaN(score)) return Math.max(0, Math.min(1, score));
  return refuse(`The score from the test ${show(name)}`, score, "a number from 0 to 1, true or false");
}

/** Returns the function that scores a measure. */
function readLimits(name: string, limits: Limits): Curve {
  checkOptions(`${name}: limits`, limits, ["min", "max", "score"]);
  const { min = 0, max = Infinity, score } = limits;
  if (checkAmount(`${name}: min`, min) > checkAmount(`${name}: max`, max))
    refuse(`${name}: min`, min, `at most max, ${max}`);
  if (score !== undefined) checkFunction(`${name}: score`, score);
  return (value) =>
    value < min * (1 - TOLERANCE) || value > max * (1 + TOLERANCE) ? 0 : readScore(name, score ? score(value) : 1);
}

/** Filters or scores spots by their straight distance from a place. */
export function distanceFrom(place: Place, limits: Limits): SpotTest {
  const judge = readLimits("distanceFrom", limits);
  return testOf({
    name: "distanceFrom",
    price: 1,
    points: [readPlace("distanceFrom: the place", place)],
    score: ({ position }, _, [point]) => judge(distance(position, point!)),
  });
}

/**
 * Filters or scores spots by the angle, as a target sees it, between them and its `front`: the place that it faces, or
 * that its attention is on. It is in radians: 0 in front, π/2 on a flank, and π behind.
 */
export function flanking(target: Place, front: Place, limits: Limits): SpotTest {
  const judge = readLimits("flanking", limits);
  const { min = 0, max = Infinity } = limits;
  if (min > Math.PI) refuse("flanking: min", min, "at most π radians", `For degrees, write degrees(${min}).`);
  if (max > 2 * Math.PI && max < Infinity)
    refuse("flanking: max", max, "in radians", `For degrees, write degrees(${max}).`);
  return testOf({
    name: "flanking",
    price: 2,
    points: [readPlace("flanking: the target", target), readPlace("flanking: the front", front)],
    score({ position }, { up }, [from, ahead]) {
      const [[ax, ay], [bx, by]] = [stepBetween(from!, ahead!, up), stepBetween(from!, position, up)];
      return judge(atan2(Math.abs(ax * by - ay * bx), ax * bx + ay * by));
    },
  });
}

/** Filters or scores spots by their distance from the nearest of some places. Given senses, those are the allies that the brain knows of. */
export function apartFrom(allies: readonly Place[] | Pick<Senses, "known">, limits: Limits): SpotTest {
  const judge = readLimits("apartFrom", limits);
  const places: unknown =
    isObject(allies) && typeof allies.known === "function"
      ? (allies as Senses).known().filter(({ attitude }) => attitude === "friendly")
      : allies;
  const points = readEach("apartFrom: the allies", places, readPlace);
  return testOf({
    name: "apartFrom",
    price: 4,
    points,
    score({ position }, survey, points) {
      survey.work += points.length >> 3;
      return judge(points.reduce((least, point) => Math.min(least, distance(position, point)), Infinity));
    },
  });
}

/** Keeps the spots that are this far from every wall. Default: the asker's radius, which all but the game's own lists get anyway. */
export function roomToStand(radius?: number): SpotTest {
  if (radius !== undefined) checkLength("roomToStand: the radius", radius);
  return testOf({
    name: "roomToStand",
    price: 40,
    points: [],
    score: ({ position }, survey) => (survey.fits(position, radius ?? survey.radius) ? 1 : 0),
  });
}

/**
 * Makes a test of the game's own function, which returns true, false, or a score from 0 to 1. `work` is what one call counts
 * as in the budget, where a line of sight is 3, and tests with less run first.
 */
export function where(name: string, test: (position: Vec) => boolean | number, work = 5): SpotTest {
  checkName("where: the name", name);
  checkFunction("where: the test", test);
  checkLength("where: the work", work);
  return testOf({
    name,
    price: work,
    points: [],
    score(candidate, survey) {
      survey.work += work;
      const score = test(copy(candidate.position));
      if (Number(score) > 1)
        survey.warn(
          "score-above-1",
          `The test ${show(name)} gives scores above 1, which all count as 1. Scale them, as with a curve.`,
        );
      return readScore(name, score);
    },
  });
}

/** `best` gives the highest score that any cost from some least one on can have. */
function walkingTest(name: string, judge: (cost: number, survey: Survey) => number, best = judge): SpotTest {
  const costOf = (candidate: Candidate, survey: Survey): number =>
    candidate.cost ?? survey.costTo(candidate.position, candidate.within ?? 0);
  return testOf({
    name,
    price: Infinity,
    points: [],
    bound: ({ position, within = 0 }, survey) => best(survey.leastCostTo(position, within) * (1 - TOLERANCE), survey),
    score(candidate, survey) {
      const cost = costOf(candidate, survey);
      return cost < Infinity ? judge((candidate.cost = cost), survey) : 0;
    },
  });
}

/** Filters or scores spots by the cost of the walk there, and refuses those that there is no way to. */
export function walkingCost(limits: Limits = {}): SpotTest {
  const judge = readLimits("walkingCost", limits);
  return walkingTest("walkingCost", judge, (least) => (least > (limits.max ?? Infinity) ? 0 : 1));
}

/** A walk of so many of the asker's radii halves the score that `soonest` gives. */
const HALVING = 40;

/** Prefers the spot with the cheapest walk, and refuses those that there is no way to. A walk of 20 body widths halves a score. */
export function soonest(): SpotTest {
  return walkingTest("soonest", (cost, { radius }) => 1 / (1 + cost / (HALVING * radius)));
}
