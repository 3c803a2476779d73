import { checkArray, checkBoolean, checkFinite, checkName, checkObject, checkVec, refuse } from "@watchword/checks";
import type { Area } from "./box-grid.ts";
import { touchesBox } from "./segment-box.ts";
import { touchesPolygon } from "./segment-polygon.ts";
import { across, copy, type Up, type Vec } from "./vec.ts";

/** A closed box along the axes. On the xy plane it can go without `z`, and is then infinitely tall. */
export interface Box {
  readonly min: Vec;
  readonly max: Vec;
}

/** A closed polygon on the ground, convex or not, and infinitely tall. */
export interface Polygon {
  readonly polygon: readonly Vec[];
}

/**
 * Something that blocks a ray that so much as touches it. It can have more keys, of the game's own. The test of a ray
 * has no rounding error, so no ray passes between two walls that share a corner.
 */
export type Wall = (Box | Polygon) & {
  /** It blocks walking and muffles sound, but does not block sight. */
  readonly glass?: boolean | undefined;
  /** The share of a noise's reach that it takes away, from 0 to 1. Default 0.5. */
  readonly muffle?: number | undefined;
  /** Makes it a door of this name, or a part of one. While that is open it blocks nothing. */
  readonly door?: string | undefined;
  /** That door starts open. */
  readonly open?: boolean | undefined;
  /** A string or a number here is what `remove` and `Blocked` know it by. Anything else is the game's own affair. */
  readonly id?: unknown;
  /** A number here, 0 or more, is the extra cost of a path that may breach it. Anything else is the game's own affair. */
  readonly breach?: unknown;
};

/** What a wall is known by. */
export type WallId = string | number;

/** A wall that has been checked and copied. */
export interface Solid {
  readonly source: Wall;
  id: WallId | undefined;
  /** Its rank in the list of walls. */
  order: number;
  /** False once it has been removed, and while it is an open door. */
  stands: boolean;
  /** What it costs to go through. Infinity if nothing can. */
  readonly breach: number;
  readonly glass: boolean;
  readonly muffle: number;
  readonly door: string | undefined;
  /** On the ground: least x, least across, greatest x, greatest across. */
  readonly bounds: readonly [number, number, number, number];
  /** It is a box with no height of its own, so whatever touches its bounds touches it. */
  readonly fillsBounds?: boolean;
  /** A polygon's corners on the ground, as x and across in turn. */
  readonly outline?: readonly number[];
  touches(from: Vec, to: Vec): boolean;
}

type Shape = Pick<Solid, "bounds" | "fillsBounds" | "outline" | "touches">;

export function readBox(what: string, source: Record<string, unknown>, up: Up): Shape {
  if (source.min === undefined && source.width !== undefined) {
    throw new TypeError(
      `${what} has a width, but no corners. Write { min: { x, y }, max: { x: x + width, y: y + height } }.`,
    );
  }
  const min = copy(checkVec(`${what}.min`, source.min));
  const max = copy(checkVec(`${what}.max`, source.max));
  if (up === "y") checkFinite(`${what}.min.z, with y up,`, min.z);
  if ((min.z === undefined) !== (max.z === undefined)) {
    throw new TypeError(`${what} has a z in only one of min and max. Give it in both.`);
  }
  for (const axis of ["x", "y", "z"] as const) {
    if (min[axis]! > max[axis]!)
      refuse(`${what}.min.${axis}`, min[axis], `at most max.${axis}, ${max[axis]}`, "Swap the two.");
  }
  return {
    bounds: [min.x, across(min, up), max.x, across(max, up)],
    fillsBounds: min.z === undefined,
    touches: (a, b) => touchesBox(a, b, min, max),
  };
}

function readPolygon(what: string, polygon: unknown, up: Up): Shape {
  const points = Array.from(checkArray(what, polygon), (point, index) => {
    const vec = checkVec(`${what}[${index}]`, point);
    return [vec.x, up === "y" ? checkFinite(`${what}[${index}].z, with y up,`, vec.z) : vec.y] as const;
  });
  if (points.length < 2) throw new RangeError(`${what} has ${points.length} points, but needs at least 2.`);
  const extreme = (pick: (a: number, b: number) => number, axis: 0 | 1): number =>
    points.reduce((best, point) => pick(best, point[axis]), points[0]![axis]);
  const corners = points.flat();
  return {
    bounds: [extreme(Math.min, 0), extreme(Math.min, 1), extreme(Math.max, 0), extreme(Math.max, 1)],
    outline: corners,
    touches: (a, b) => touchesPolygon(a.x, across(a, up), b.x, across(b, up), corners),
  };
}

export function readWall(what: string, wall: unknown, up: Up): Solid {
  const source = checkObject(what, wall);
  const { polygon, glass = false, muffle = 0.5, door, open, id, breach } = source;
  if (!(typeof muffle === "number" && muffle >= 0 && muffle <= 1)) refuse(`${what}.muffle`, muffle, "from 0 to 1");
  if (open !== undefined && checkBoolean(`${what}.open`, open) && door === undefined) {
    throw new TypeError(`${what} is open, but is not a door. Give it a name, with door: "…".`);
  }
  return {
    ...(polygon === undefined ? readBox(what, source, up) : readPolygon(`${what}.polygon`, polygon, up)),
    source: wall as Wall,
    id: typeof id === "string" || Number.isFinite(id) ? (id as WallId) : undefined,
    order: 0,
    stands: true,
    breach: typeof breach === "number" && breach >= 0 ? breach : Infinity,
    glass: checkBoolean(`${what}.glass`, glass),
    muffle,
    door: door === undefined ? undefined : checkName(`${what}.door`, door),
  };
}

const isPlain = (value: unknown): boolean =>
  typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);

/** A wall as a save holds it: its shape, and those of its other keys that are strings, booleans or finite numbers. */
export function plainWall(wall: Wall): Wall {
  // They are named, since those of a class's instance may be getters.
  const { polygon, min, max, glass, muffle, door, open, id, breach } = wall as Wall & Box & Partial<Polygon>;
  const keys = Object.entries({ ...wall, glass, muffle, door, open, id, breach }).filter(([, value]) => isPlain(value));
  const shape = polygon ? { polygon: polygon.map((point) => copy(point)) } : { min: copy(min), max: copy(max) };
  return { ...Object.fromEntries(keys), ...shape };
}

export const areaOf = ({ bounds: [left, top, right, bottom] }: Solid): Area => ({ left, top, right, bottom });

export const byOrder = (a: { readonly order: number }, b: { readonly order: number }): number => a.order - b.order;

/** Gives each wall of a level an id that no other has. The first to bring one keeps it. */
export function nameWalls(level: readonly Solid[]): void {
  const ids = new Set<WallId | undefined>([undefined]);
  for (const solid of level) {
    if (ids.has(solid.id)) solid.id = undefined;
    ids.add(solid.id);
  }
  for (const solid of level) {
    if (solid.id === undefined) for (solid.id = `wall-${solid.order}`; ids.has(solid.id);) solid.id += "'";
  }
}
