import type { Wait } from "@watchword/core";
import { atan2 } from "../angles.ts";
import { readTerms, type BlockedIf, type BreachOption, type Legs, type Superseded } from "../movement/legs.ts";
import { onGround } from "../paths/ground.ts";
import type { Vec } from "../vec.ts";
import { Cells } from "./cells.ts";
import { clamp, turnBetween } from "./feelers.ts";
import { Groups, type Member, type Membership } from "./groups.ts";
import { fillRing, type Claimant, type Ring, type RingPlace } from "./ring.ts";
import { checkLegs, checkLength, readPoint, readSpacing, steer, type Pilot } from "./steer.ts";

/** The default spacing, in radii of the legs. */
const ROOM = 2.3;
/** A walker goes round the ring by aiming this many radians ahead. */
const ARC = 0.7;
/** It makes for its own place from this many times as far out as that is, and keeps to it until it is twice as far again. */
const NEAR = 2.5;
/** The decisions for which one that has been held up further off makes for its own place all the same. */
const ALONE = 20;
/** The decisions for which places hold. */
const HOLDS = 3;

/** The options of `surround`. */
export interface SurroundOptions extends BreachOption {
  /** How far from the point the ring is. */
  readonly radius: number;
  /** The least distance between two places, centre to centre. Default: a little over twice the legs' radius. */
  readonly spacing?: number | undefined;
}

interface Surrounding extends Membership {
  place: RingPlace | undefined;
  near: true | undefined;
  alone: number | undefined;
}

type Terms = Pick<Ring, "radius" | "spacing">;

/** Those whose points are within the radius of one another, and who want the same radius, share a ring. */
function arrange(members: readonly Member<Surrounding, Terms>[]): void {
  type Party = Omit<Ring, "spacing"> & { spacing: number; readonly claimants: Claimant[] };
  const parties: Party[] = [];
  const byRadius = new Map<number, Cells<Party>>();
  for (const { pilot, terms } of members) {
    const { feelers, memory } = pilot;
    const { radius, spacing } = terms;
    const centre = pilot.peek();
    if (!centre) continue;
    const cells = byRadius.get(radius) ?? new Cells<Party>(radius);
    const spot = onGround(centre, feelers.up);
    let party = cells.near(spot, Infinity).find((other) => feelers.gap(other.centre, centre) <= radius);
    if (!party) {
      parties.push((party = { centre, radius, spacing, feelers, claimants: [] }));
      byRadius.set(radius, cells);
      cells.add(spot, party);
    }
    party.spacing = Math.max(party.spacing, spacing);
    const position = pilot.locate();
    const now = position && { bearing: feelers.bearing(centre, position), radius: feelers.gap(centre, position) };
    const { bearing, radius: out } = now ?? memory.place ?? { bearing: 0, radius: Number.MAX_VALUE };
    // One who passes further in, on the way to its place, does not take another's row by that.
    party.claimants.push({
      bearing,
      radius: Math.max(out, memory.place?.radius ?? 0),
      take: (place) => (memory.place = place),
    });
  }
  for (const party of parties) fillRing(party, party.claimants);
}

const rings = /* @__PURE__ */ new Groups(arrange, HOLDS);

/** Where to go next for a place: round the ring rather than through it. */
function wayTo(pilot: Pilot<Surrounding>, centre: Vec, { bearing, radius }: RingPlace): Vec {
  const { feelers, position, memory, legs } = pilot;
  const place = feelers.along(centre, bearing, radius);
  if (!legs.pose) return place;
  const out = feelers.gap(centre, position);
  // From afar, all make for the centre itself, and so share one search.
  memory.near = out < (memory.near ? 2 : 1) * NEAR * radius || undefined;
  // Followers of one point wait for one another, so one that is held up goes its own way for a while.
  memory.alone = (pilot.stuck ? ALONE : memory.alone && memory.alone - 1) || undefined;
  if (!memory.near) return memory.alone ? place : centre;
  const own = feelers.bearing(centre, position);
  const turn = turnBetween(own, bearing);
  const inView = ARC + atan2(Math.sqrt(Math.max(0, out * out - radius * radius)), radius);
  if (Math.abs(turn) <= inView) return place;
  const next = feelers.along(centre, own + clamp(turn, inView), radius);
  return feelers.clear(position, next) && feelers.clear(next, feelers.free(centre)) ? next : place;
}

/**
 * Takes a place of its own on a ring round a point that may move. All who surround one point at one radius spread evenly round it,
 * with nothing to set up. Places in walls are left out, and those who do not fit form rows behind. It never ends, and its place is
 * free as soon as it is cancelled.
 *
 * Points within `radius` of each other count as one. Each goes the shortest way round, and they spread again as others
 * come and go. Places behind walls are left out too, while there are others. A solid walker that cannot get to its
 * place stands where it is, and tries again every few seconds.
 *
 * @example
 * ```ts
 * import { race } from "watchword";
 * import { surround, type Legs, type Vec } from "watchword/space";
 *
 * function* closeIn(legs: Legs, player: { position: Vec }) {
 *   const target = () => player.position;
 *   yield* race(surround(legs, target, { radius: 2 }), legs.watch(target));
 * }
 * ```
 *
 * @param point - A function that gives the point, or a vector that the game moves in place. It is read on each tick.
 */
export function surround<Options extends SurroundOptions>(
  legs: Legs,
  point: Vec | (() => Vec),
  options: Options,
): Wait<never, Superseded | BlockedIf<Options>> {
  checkLegs("surround", legs, false);
  const read = readPoint("surround: the point", point);
  const { breach } = readTerms("surround", options, ["radius", "spacing", "breach"]);
  const radius = checkLength("surround: radius", options?.radius);
  const spacing = readSpacing("surround", legs, options.spacing, ROOM);
  return steer<Surrounding>(legs, {
    name: "surround",
    point: read,
    breach,
    join: (pilot) => rings.join("", pilot, { radius, spacing }),
    decide(pilot, centre) {
      rings.consult("", pilot);
      const { place, near } = pilot.memory;
      if (near && pilot.bides(centre)) return;
      pilot.go(place ? wayTo(pilot, centre, place) : centre, centre);
    },
  }) as Wait<never, Superseded>;
}
