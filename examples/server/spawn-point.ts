import { distance, type Vec } from "watchword/space";
import { BORDER, BOUNDS, isFree, START } from "./map.ts";

/** In metres: how far a new player is put from other players and from guards, while there is so much room. */
const FROM_PLAYERS = 1.5;
const FROM_GUARDS = 5;
const STEP = 0.5;

/** Behind Ada's back, and out of Bo's sight. */
const isSheltered = ({ x, y }: Vec): boolean => x < 7 && y < 10;
const steps = (length: number): number[] => Array.from({ length: length / STEP }, (_, index) => index * STEP);

/** The open ground of the west: the sheltered part first, and each part outwards from the start. */
const SPOTS: readonly Vec[] = steps(BOUNDS.max.y)
  .flatMap((y) => steps(BORDER).map((x) => ({ x, y })))
  .filter(isFree)
  .sort((a, b) => Number(isSheltered(b)) - Number(isSheltered(a)) || distance(a, START) - distance(b, START));

/** The first spot that has room enough, or else the one with the most. */
export function spawnPoint(players: readonly Vec[], guards: readonly Vec[]): Vec {
  const shares = SPOTS.map((spot) =>
    Math.min(
      1,
      ...players.map((player) => distance(spot, player) / FROM_PLAYERS),
      ...guards.map((guard) => distance(spot, guard) / FROM_GUARDS),
    ),
  );
  return SPOTS[shares.indexOf(Math.max(...shares))]!;
}
