import { checkAmount, checkOptions, checkVec, readEach, refuse } from "@watchword/checks";
import type { Duration } from "@watchword/core";
import { copy, cos, type Vec } from "@watchword/space";
import { padded } from "../ranges.ts";

/** The rounding error of a cosine, for cones so narrow or so wide that the tolerance is lost in it. */
const COSINE_ERROR = 1e-15;

/**
 * A vision cone. In 3D it is round. Range and angle are inclusive, within a relative 1e-9, a target on the eye is seen,
 * and a missing `z` counts as 0. A sighting's strength is that of its best cone, times the target's `visibility`, times
 * its nearness: 1 up close, falling evenly to 0.25 at the range.
 */
export interface SightZone {
  /** How far away a target can first be seen. */
  readonly range: number;
  /** Radians to either side of the facing, from 0 to π. */
  readonly halfAngle: number;
  /** How far away a target that is in view stays so. Default: `range`. The angle and walls apply all the same. */
  readonly loseRange?: number | undefined;
  /** How fast suspicion rises in it, as a factor. Default 1. */
  readonly strength?: number | undefined;
}

/** The options of sight: one vision cone, a list of them in `zones`, or both. */
export type SightOptions = (
  | (SightZone & { readonly zones?: readonly SightZone[] | undefined })
  | ({ readonly [Key in keyof SightZone]?: undefined } & { readonly zones: readonly SightZone[] })
) & {
  /** Where the eye is, on a character that stands at the origin and faces along x. It turns with the character. */
  readonly offset?: Vec | undefined;
  /** How long the brain remembers what it has seen. Only `perception.add` reads this, since sensors have no memory. */
  readonly memory?: Duration | undefined;
};

/** A zone as the loop needs it, with its limits padded for rounding. */
export interface Cone extends SightZone {
  readonly strength: number;
  readonly gain: number;
  readonly keep: number;
  readonly minCos: number;
}

export interface Sight {
  /** A plain copy of what it was made from. */
  readonly options: SightOptions;
  readonly cones: readonly Cone[];
  /** The farthest that any cone keeps a target. */
  readonly reach: number;
  /** That of the widest cone. */
  readonly minCos: number;
  /** Some cone keeps a target farther than it gains one. */
  readonly sticky: boolean;
}

const ZONE_KEYS = ["range", "halfAngle", "loseRange", "strength"];

function readCone(what: string, zone: SightZone): Cone {
  const range = checkAmount(`${what}.range`, zone.range);
  const { halfAngle, loseRange = range, strength = 1 } = zone;
  if (!(typeof halfAngle === "number" && halfAngle >= 0 && halfAngle <= padded(Math.PI))) {
    const remedy = halfAngle > 0 && halfAngle <= 360 ? `For degrees, write degrees(${halfAngle}).` : undefined;
    refuse(`${what}.halfAngle`, halfAngle, "between 0 and π radians", remedy);
  }
  if (!(typeof loseRange === "number" && loseRange >= range))
    refuse(`${what}.loseRange`, loseRange, `at least the range, ${range}`);
  if (!(Number.isFinite(strength) && strength > 0)) refuse(`${what}.strength`, strength, "a finite number above 0");
  return {
    range,
    halfAngle,
    loseRange,
    strength,
    gain: padded(range),
    keep: padded(loseRange),
    minCos: cos(Math.min(Math.PI, padded(halfAngle))) - COSINE_ERROR,
  };
}

function ownKeys(source: object): SightZone {
  return Object.fromEntries(
    Object.entries(source).filter(([key, value]) => ZONE_KEYS.includes(key) && value !== undefined),
  ) as SightZone;
}

/** The sight that was read last. A crowd with the same figures shares one, which then stays in the processor's cache. */
let latest: { readonly key: string; readonly sight: Sight } | undefined;

export function readSight(what: string, given: unknown): Sight {
  const { zones, offset } = checkOptions(what, given, [...ZONE_KEYS, "zones", "offset", "memory"]);
  const main = ownKeys(given as object);
  const more = readEach(`${what}.zones`, zones ?? [], (what, zone) => ownKeys(checkOptions(what, zone, ZONE_KEYS)));
  const cones = [
    ...(more.length === 0 || Object.keys(main).length > 0 ? [readCone(what, main)] : []),
    ...more.map((zone, index) => readCone(`${what}.zones[${index}]`, zone)),
  ];
  const options = {
    ...main,
    ...(more.length > 0 && { zones: more }),
    ...(offset !== undefined && { offset: copy(checkVec(`${what}.offset`, offset)) }),
  };
  const key = JSON.stringify(options);
  if (latest?.key !== key) {
    const reach = Math.max(...cones.map(({ keep }) => keep));
    const minCos = Math.min(...cones.map((cone) => cone.minCos));
    latest = { key, sight: { options, cones, reach, minCos, sticky: cones.some(({ gain, keep }) => keep > gain) } };
  }
  return latest.sight;
}
