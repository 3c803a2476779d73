import { checkFinite, checkOptions, checkPose, oneOf, refuse, soundVec } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import type { Legs, Superseded } from "../movement/legs.ts";
import type { Pose, Vec } from "../vec.ts";
import { clamp, TURN } from "./feelers.ts";
import { Groups, type Member, type Membership } from "./groups.ts";
import { checkLegs, readSpacing, steer, type Pilot } from "./steer.ts";
import { extend, pointOn } from "./trail.ts";

/** A trail has about so many points at most. */
const CRUMBS = 16;
/** The shares of its full width that a formation tries, before single file. */
const WIDTHS = [1, 0.75, 0.5, 0.25];
/** The share of its width by which it closes up or opens out in a second. */
const CLOSING = 1.5;
/** A free place goes to the nearest of so many who have none. */
const CANDIDATES = 8;
/** The decisions for which places hold. */
const HOLDS = 5;

/** A place in a formation, measured from the leader. */
export interface FormationPlace {
  /** How far behind it, along the way that it has come. Below 0 is ahead. Default 0. */
  readonly behind?: number | undefined;
  /** How far to its right, as on a screen whose y goes down, or with y up. Below 0 is left. Default 0. */
  readonly right?: number | undefined;
}

/** The options of `holdFormation`. All who follow one leader should give the same. */
export interface FormationOptions {
  /** A shape, or a list of places. Those for whom a list has none fall in behind its last. Default `"wedge"`. */
  readonly shape?: "wedge" | "line" | "column" | readonly FormationPlace[] | undefined;
  /** The distance between a shape's ranks and files. Default: four times the legs' radius, or 1 with none. */
  readonly spacing?: number | undefined;
}

interface Marching extends Membership {
  /** The number of its place, from 0. */
  place: number | undefined;
  trail: readonly Vec[];
  /** The share of its full width that the formation has here. */
  width: number;
}

interface Offset {
  readonly behind: number;
  readonly right: number;
}

interface Terms {
  readonly leader: () => Pose;
  readonly spacing: number;
  offsetOf(place: number): Offset;
}

type Follower = Member<Marching, Terms>;

function readShape(shape: FormationOptions["shape"] = "wedge", spacing: number): Terms["offsetOf"] {
  const what = "holdFormation: shape";
  if (!Array.isArray(shape)) {
    oneOf("wedge", "line", "column")(what, shape);
    return (place) => {
      if (shape === "column") return { behind: (place + 1) * spacing, right: 0 };
      const out = (Math.floor(place / 2) + 1) * spacing;
      return { behind: shape === "wedge" ? out : 0, right: place % 2 ? -out : out };
    };
  }
  if (shape.length === 0) refuse(what, shape, "a list with a place in it");
  const offsets = Array.from(shape, (given, index): Offset => {
    const { behind = 0, right = 0 } = checkOptions(`${what}[${index}]`, given, ["behind", "right"]);
    return {
      behind: checkFinite(`${what}[${index}].behind`, behind),
      right: checkFinite(`${what}[${index}].right`, right),
    };
  });
  const last = offsets.reduce((most, { behind }) => Math.max(most, behind), 0);
  return (place) => offsets[place] ?? { behind: last + (place + 1 - offsets.length) * spacing, right: 0 };
}

function facingOf({ pilot, terms }: Follower): number {
  const facing = soundVec(terms.leader(), "facing");
  return facing ? pilot.feelers.headingOf(facing) : 0;
}

const away = ({ pilot }: Follower, from: Vec): number => pilot.feelers.gap(pilot.locate() ?? from, from);

/** Each keeps its place. Those with none, and those at the rear once others have left, fill the gaps. */
function closeRanks(followers: readonly Follower[], leader: Vec): void {
  const taken = new Set<number>();
  const waiting = followers.filter(({ pilot }) => {
    const { place = Infinity } = pilot.memory;
    return place >= followers.length || taken.has(place) || !taken.add(place);
  });
  waiting.sort((a, b) => away(b, leader) - away(a, leader));
  for (let place = 0; waiting.length > 0; place++) {
    if (taken.has(place)) continue;
    const candidates = waiting.slice(-CANDIDATES);
    const { pilot, terms } = candidates.at(-1)!;
    const { behind, right } = terms.offsetOf(place);
    const heading = facingOf(candidates.at(-1)!);
    const spot = pilot.feelers.along(pilot.feelers.along(leader, heading, -behind), heading + TURN / 4, right);
    const nearest = candidates.reduceRight((best, other) => (away(other, spot) < away(best, spot) ? other : best));
    nearest.pilot.memory.place = place;
    waiting.splice(waiting.lastIndexOf(nearest), 1);
  }
}

/** One who cannot get past another to a place further forward changes places with it. */
function swapBlocked(followers: readonly Follower[], leader: Vec): void {
  for (const blocked of followers.filter(({ pilot }) => pilot.memory.blocked).slice(0, CANDIDATES)) {
    const { memory, feelers } = blocked.pilot;
    const position = blocked.pilot.locate() ?? leader;
    const ahead = followers.find(
      (other) =>
        other.pilot.memory.place! > memory.place! &&
        away(other, position) < 3 * feelers.radius &&
        away(other, leader) < away(blocked, leader),
    )?.pilot.memory;
    if (ahead) [memory.place, ahead.place, memory.blocked] = [ahead.place, memory.place, undefined];
  }
}

/** Those whose leaders stand on one spot are one formation. */
function arrange(members: readonly Follower[]): void {
  const formations = new Map<string, { readonly leader: Vec; readonly followers: Follower[] }>();
  for (const member of members) {
    const leader = member.pilot.peek();
    if (!leader) continue;
    const key = `${leader.x} ${leader.y} ${leader.z}`;
    if (!formations.get(key)?.followers.push(member)) formations.set(key, { leader, followers: [member] });
  }
  for (const { leader, followers } of formations.values()) {
    closeRanks(followers, leader);
    swapBlocked(followers, leader);
  }
}

const formations = /* @__PURE__ */ new Groups(arrange, HOLDS);

/** Where a walker's place is: beside the leader's trail, and as the walls close in, nearer to its place in single file on that. */
function locatePlace(pilot: Pilot<Marching>, terms: Terms, at: Vec, place: number): Vec {
  const { feelers, memory } = pilot;
  const { spacing } = terms;
  const { behind, right } = terms.offsetOf(place);
  const inFile = (place + 1.5) * Math.max(spacing / 2, 2.3 * feelers.radius);
  const length = Math.max(behind, inFile) + 2 * spacing;
  const step = Math.max(spacing / 2, length / CRUMBS);
  const leader = feelers.free(at);
  // A leader that has been put somewhere else has left no trail.
  const known = memory.trail && feelers.gap(memory.trail[0]!, leader) < length + 10 * pilot.speed * pilot.seconds;
  const start = (): Vec[] => [leader, pointOn(feelers, [], leader, facingOf({ pilot, terms }), step)];
  const trail = (memory.trail = known ? extend(feelers, memory.trail!, leader, step, length) : start());
  const last = pointOn(feelers, trail, leader, 0, step);
  const heading = feelers.gap(last, leader) > 0 ? feelers.bearing(last, leader) : facingOf({ pilot, terms });
  const spine = (back: number): Vec => pointOn(feelers, trail, leader, heading, back);

  /** The trail at and either side of a distance behind, and the bearing of its right there. */
  function section(back: number): [Vec, Vec, Vec, number] {
    const [ahead, astern] = [spine(back - spacing), spine(back + spacing)];
    const course = back > 0 && feelers.gap(astern, ahead) > 0 ? feelers.bearing(astern, ahead) : heading;
    return [spine(back), ahead, astern, course + TURN / 4];
  }

  const [middle, ahead, astern, side] = section(behind);
  const fits = (width: number): boolean => {
    const beside = (point: Vec): Vec => feelers.along(point, side, width * right);
    const spot = beside(middle);
    return [middle, beside(ahead), beside(astern)].every((point) => feelers.clear(spot, point));
  };
  const wanted = right === 0 ? 1 : (WIDTHS.find(fits) ?? 0);
  const { width: was = wanted } = memory;
  const width = (memory.width = was + clamp(wanted - was, CLOSING * pilot.seconds));
  if (width === 1) return feelers.along(middle, side, right);
  const [base, , , across] = section(inFile + width * (behind - inFile));
  const outward = right < 0 ? across + TURN / 2 : across;
  return feelers.along(base, outward, feelers.reach(base, outward, width * Math.abs(right)));
}

/**
 * Holds a place in a formation behind a leader, who may be the player or another walker. All who follow one leader get a place of
 * their own, with nothing to set up. The formation bends along the leader's trail, closes up to single file through a door, and
 * opens out again. It never ends, and its place is free as soon as it is cancelled.
 *
 * The leader is a pose, or a function that gives one. The formation does not swing when the leader only turns. When one
 * leaves, the last takes its place.
 *
 * @example
 * ```ts
 * import { holdFormation, type Legs, type Pose } from "watchword/space";
 *
 * function* heel(legs: Legs, player: Pose) {
 *   yield* holdFormation(legs, player, { shape: [{ behind: 1, right: 1.5 }] });
 * }
 * ```
 *
 * @param leader - A pose that the game moves in place, or a function that gives one. It is read on each tick.
 */
export function holdFormation(
  legs: Legs,
  leader: Pose | (() => Pose),
  options: FormationOptions = {},
): Wait<never, Superseded> {
  checkLegs("holdFormation", legs, false);
  if (typeof leader !== "function") checkPose("holdFormation: the leader", leader);
  checkOptions("holdFormation: options", options, ["shape", "spacing"]);
  const spacing = readSpacing("holdFormation", legs, options.spacing, 4) || 1;
  const read = typeof leader === "function" ? leader : () => leader;
  const terms = { leader: read, spacing, offsetOf: readShape(options.shape, spacing) };
  return steer<Marching>(legs, {
    name: "holdFormation",
    point: () => read().position,
    join: (pilot) => formations.join("", pilot, terms),
    decide(pilot, at) {
      formations.consult("", pilot);
      const { feelers, position, memory } = pilot;
      if (memory.place === undefined) return;
      const place = locatePlace(pilot, terms, at, memory.place);
      // A leader with its back to a wall has no room behind it. One who is near keeps its distance then.
      const cramped = feelers.gap(place, at) < 2 * feelers.radius && feelers.gap(position, at) < spacing;
      if (cramped) pilot.stand();
      else if (!pilot.bides(at)) pilot.go(place, at);
    },
  }) as Wait<never, Superseded>;
}
