import type { Level } from "@watchword/levels";
import type { Floor } from "./floor.ts";

/** In spots, of which a tile has about four. A smaller region is a pocket, unless the player starts in it. */
const ROOM = 49;
const CLOSET = 9;
/** A region with more than this share of the map's rim may be the void round the rooms. */
const OUTER_SHARE = 0.2;

/** The part of a level in which the game is played. */
export interface PlayArea {
  readonly spots: readonly number[];
  /** The player's start, if it is in there. */
  readonly start: number | undefined;
  readonly isSideOn: boolean;
  isPainted(spot: number): boolean;
}

/** Open sky above and ground below is seen from the side, whatever its layers are called. */
function looksSideOn(floor: Floor): boolean {
  const freeShare = (row: number): number =>
    Array.from({ length: floor.width }, (_, column) => floor.beside(0, column, row)).filter((it) => it !== undefined)
      .length / floor.width;
  return freeShare(0) > 0.75 && freeShare(floor.height - 1) < 0.25;
}

/**
 * Finds the region where the player starts. Failing that, it is the one with most painted floor and most objects, rather
 * than a sealed pocket or the void outside the rooms. Returns undefined if there is no floor at all.
 */
export function findPlayArea(floor: Floor, level: Level): PlayArea | undefined {
  const isSideOn = level.sideOn === true || looksSideOn(floor);
  const isPainted = (spot: number): boolean => level.paintedAt?.(floor.pointOf(spot)) ?? false;
  const regions = floor.regions();
  const start = level.targets[0] && floor.near(level.targets[0].position);
  const home = regions.find((spots) => start !== undefined && spots.length >= CLOSET && spots.includes(start));
  if (home) return { spots: home, start, isSideOn, isPainted };

  const objects = new Set(
    level.objects.flatMap(({ position }) => (level.solidAt(position) ? [] : floor.near(position))),
  );
  const rim = 2 * (floor.width + floor.height);
  const counted = regions.map((spots) => ({ spots, painted: spots.filter(isPainted).length }));
  const hasPaint = counted.some(({ painted }) => painted >= CLOSET);
  const scored = counted.map(({ spots, painted }) => {
    const isOuter = spots.filter((spot) => floor.isOnRim(spot)).length > OUTER_SHARE * rim;
    let score: number;
    if (isSideOn) score = spots.length + 2 * painted;
    else if (hasPaint) score = painted * (isOuter ? 0.25 : 1);
    else score = spots.length * (isOuter || spots.length < ROOM ? 0.05 : 1);
    return { spots, score: score * Math.sqrt(1 + spots.filter((spot) => objects.has(spot)).length) };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && { spots: best.spots, start: undefined, isSideOn, isPainted };
}
