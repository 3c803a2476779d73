import { checkArray, listNames, oneOf, show } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import type { Area } from "./box-grid.ts";
import type { Up, Vec } from "./vec.ts";
import { readWall, type Box, type Solid, type Wall, type WallId } from "./wall.ts";
import { WallIndex } from "./wall-index.ts";

/** Walls in a spatial index, and the state of their doors. Give the same one to movement and to perception. */
export interface Walls {
  readonly up: Up;
  /** The box that paths and walkers stay inside, if there is one. */
  readonly bounds: Box | undefined;
  /** Every wall, as it was given: those that it was made with, and then those that have been added. */
  readonly list: readonly Wall[];
  /** The names of its doors. */
  readonly doors: readonly string[];
  /**
   * Tests line of sight: returns whether the line between two points touches a wall that is not glass. It is exact, and
   * the same both ways.
   */
  blocked(from: Vec, to: Vec): boolean;
  /** Returns the share of a noise's reach that is left after all the walls between two points. */
  carry(from: Vec, to: Vec): number;
  /** Returns the walls that the line between two points touches, glass too, as they were given and in that order. */
  between(from: Vec, to: Vec): Wall[];
  /** Returns whether a door is open. Throws if there is no door of that name. */
  isOpen(door: string): boolean;
  /** Opens or closes a door, for sight, sound and pathfinding. Throws if there is no door of that name. */
  setOpen(door: string, open: boolean): void;
  /**
   * Adds a wall, for sight, sound and pathfinding, and returns its id. Throws if it brings an `id` that is taken.
   *
   * A wall with no `id` gets `"added-N"`, or in the first list `"wall-N"` by its index; there, the first wall to have
   * an id keeps it. Of an added wall's own keys, a save keeps strings, booleans and finite numbers. The cost of a
   * change depends on what lies near it.
   */
  add(wall: Wall): WallId;
  /** Takes a wall away, and returns whether there was one with that id. */
  remove(id: WallId): boolean;
  /** Goes up at each change, a load's included. It is not saved, so use it only to tell that what you have cached is stale. */
  readonly version: number;
  /** Returns what has changed since a version, in order, or undefined if that is too long ago to tell. */
  changesSince(version: number): readonly WallChange[] | undefined;
}

/** What walls have besides, if their ground is not one plane. y is up. */
export interface Floors {
  /** Returns the height of the ground at any x and z, as it spreads from an origin. */
  readonly floorsFrom?: (origin: Vec) => (x: number, z: number) => number;
}

/** One change to the walls, with the area on the ground that it covers. */
export interface WallChange extends Readonly<Area> {
  /** A door has opened or closed, a wall has come or gone, or a tile has been set. */
  readonly kind: "door" | "wall" | "tile";
  /** A wall has gone, or a tile has become easier to pass. */
  readonly opens?: true;
}

/** Walls that change must be the same for all systems. */
export function refuseUnshared(which: string): never {
  throw new TypeError(`${which} must be shared. Make them once, with createWalls(list).`);
}

/** The walls that a system makes of a plain list. They never change, so a game that has no others carries no code for that. */
export class FixedWalls implements Walls {
  readonly bounds: Box | undefined = undefined;
  version = 0;
  /** The walls that it was made with, removed or not. */
  readonly level: readonly Solid[];
  protected readonly index: WallIndex;
  private readonly given: readonly Wall[];

  constructor(
    walls: readonly Wall[],
    readonly up: Up,
    Index = WallIndex,
  ) {
    oneOf("z", "y")("up", up);
    this.level = Array.from(checkArray("walls", walls), (wall, index) => readWall(`walls[${index}]`, wall, up));
    this.given = [...walls];
    this.level.forEach((solid, order) => (solid.order = order));
    this.index = new Index(this.level, up);
  }

  /** The plain walls that are there, open doors too, in their order. */
  get solids(): readonly Solid[] {
    return this.level;
  }

  get list(): readonly Wall[] {
    return this.given;
  }

  get doors(): readonly string[] {
    return [];
  }

  /** The walls that stand and whose bounds touch an area, in their order. */
  solidsIn(area: Area): Solid[] {
    return this.index.within(area);
  }

  blocked(from: Vec, to: Vec): boolean {
    return this.index.blocked(from, to);
  }

  carry(from: Vec, to: Vec): number {
    return this.index.touched(from, to).reduce((share, { muffle }) => share * (1 - muffle), 1);
  }

  between(from: Vec, to: Vec): Wall[] {
    return this.index.touched(from, to).map(({ source }) => source);
  }

  isOpen(door: string): boolean {
    throw new Error(`There is no door ${show(door)}. ${listNames(door, "doors", this.doors)}`);
  }

  setOpen(door: string, open: boolean): void;
  setOpen(door: string): void {
    this.isOpen(door);
  }

  add(wall: Wall): WallId;
  add(): WallId {
    return refuseUnshared("Walls that change");
  }

  remove(id: WallId): boolean;
  remove(): boolean {
    return refuseUnshared("Walls that change");
  }

  changesSince(version: number): readonly WallChange[] | undefined;
  changesSince(): readonly WallChange[] {
    return [];
  }

  /** Sees that what changes in them is in the saves and recordings of a runtime. */
  join(ai: Runtime): void;
  join(): void {
    if (this.level.some(({ door }) => door !== undefined)) refuseUnshared("Walls with doors");
  }
}

/** Returns walls that have been made already, once it has checked that `up` is theirs. */
export function withUp<Made extends Walls>(walls: Made, up: Up | undefined): Made {
  if (up === undefined || up === walls.up) return walls;
  oneOf("z", "y")("up", up);
  throw new Error(`up is "${up}", but these walls were made with "${walls.up}" up. Leave the option out.`);
}

export const solidsOf = (walls: Walls): readonly Solid[] => (walls as FixedWalls).solids;
/** The walls whose bounds hold a place on the ground, or come within `reach` of it, open doors aside. */
export const solidsAt = (walls: Walls, x: number, y: number, reach = 0): Solid[] =>
  (walls as FixedWalls).solidsIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });
