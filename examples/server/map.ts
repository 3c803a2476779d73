import { degrees, type Box, type Vec } from "watchword/space";

/** The zones, from left to right. They share their walls and coordinates, so a position means the same in both. */
export const ZONES = ["west", "east"] as const;
/** The name of a zone, and of its room. */
export type ZoneName = (typeof ZONES)[number];

/** A box by its top left corner and its size. */
export const box = (x: number, y: number, width: number, height: number): Box => ({
  min: { x, y },
  max: { x: x + width, y: y + height },
});

/** The whole map, in metres. */
export const BOUNDS = box(0, 0, 32, 16);
/** The x at which the zones meet. */
export const BORDER = 16;
/** Where a new player stands, unless another is there. */
export const START: Vec = { x: 2.5, y: 8 };
/** Of guards and players alike. */
export const RADIUS = 0.35;
/** What a guard can see. */
export const SIGHT = { range: 10, halfAngle: degrees(50) };

/** The outer wall, and the border with its gate. */
export const RAMPARTS: readonly Box[] = [
  ...[box(0, 0, 32, 0.5), box(0, 15.5, 32, 0.5), box(0, 0, 0.5, 16), box(31.5, 0, 0.5, 16)],
  ...[box(15.5, 0, 1, 6.5), box(15.5, 9.5, 1, 6.5)],
];
/** What there is to hide behind. */
export const COVER = {
  hedges: [box(0, 10, 6, 1), box(9, 10, 4, 1)],
  houses: [box(3, 3, 3, 3), box(9, 3, 4, 2)],
  crates: [box(19, 5, 4, 1), box(26, 4, 3, 2), box(19, 10, 2, 3), box(24, 10, 5, 1)],
};
/** All that stops legs and eyes. */
export const WALLS: readonly Box[] = [...RAMPARTS, ...Object.values(COVER).flat()];

/** Whether one can stand at a point. */
export const isFree = ({ x, y }: Vec): boolean =>
  WALLS.every(
    ({ min, max }) => x <= min.x - RADIUS || x >= max.x + RADIUS || y <= min.y - RADIUS || y >= max.y + RADIUS,
  );

const across = (y: number, ...xs: number[]): Vec[] => xs.map((x) => ({ x, y }));

/** Each guard's route. One with a single point keeps that post, facing east. */
export const ROUTES: Readonly<Record<string, readonly Vec[]>> = {
  Ada: across(8, 8),
  Bo: across(13.5, 2, 14),
  Cy: across(2, 18, 30),
  Di: across(14.2, 30, 18),
};

/** The zone that a point lies in. */
export const zoneAt = ({ x }: Vec): ZoneName => (x < BORDER ? "west" : "east");
