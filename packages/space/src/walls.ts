import {
  checkAmount,
  checkArray,
  checkBoolean,
  checkObject,
  checkOptions,
  checkWhole,
  listNames,
  oneOf,
  show,
} from "@watchword/checks";
import type { Area } from "./box-grid.ts";
import { copy, type Up, type Vec } from "./vec.ts";
import { areaOf, byOrder, plainWall, readBox, readWall, type Box, type Solid, type Wall, type WallId } from "./wall.ts";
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
  /** Adds a wall, for sight, sound and pathfinding, and returns its id. Throws if it brings an `id` that is taken. */
  add(wall: Wall): WallId;
  /** Takes a wall away, and returns whether there was one with that id. */
  remove(id: WallId): boolean;
  /** Goes up at each change, a load's included. It is not saved, so use it only to tell that what you have cached is stale. */
  readonly version: number;
  /** Returns what has changed since a version, in order, or undefined if that is too long ago to tell. */
  changesSince(version: number): readonly WallChange[] | undefined;
}

/** One change to the walls, with the area on the ground that it covers. */
export interface WallChange extends Readonly<Area> {
  /** A door has opened or closed, a wall has come or gone, or a tile has been set. */
  readonly kind: "door" | "wall" | "tile";
}

/** The options of `createWalls`. */
export interface WallsOptions {
  /** The axis that points up. Default `"z"`. */
  readonly up?: Up | undefined;
  /** Paths and walkers stay inside this box on the ground, by their radius. It blocks neither sight nor sound. */
  readonly bounds?: Box | undefined;
}

/** How many changes `changesSince` can tell, at least. */
const REMEMBERED_CHANGES = 4096;
/** A level with no more doors than this has all of them in each save, and not only those that have been used. */
const FEW_DOORS = 32;

/** An edit's key is its kind, a space, and what it is about. */
const partsOf = (key: string): string[] => key.split(/ (.*)/s);

export class IndexedWalls implements Walls {
  readonly bounds: Box | undefined;
  version = 0;
  /** The walls that it was made with, removed or not. */
  readonly level: readonly Solid[];
  /** Whether each of the level's doors starts open. */
  readonly levelDoors = new Map<string, boolean>();
  /**
   * All that differs from the level, as plain data: it is what saves and recordings hold. The keys are `door NAME`,
   * `removed ID`, `added NUMBER` and `count`. A subclass adds kinds of its own, by overriding `edit` and `checkEdit`.
   */
  readonly edits = new Map<string, unknown>();
  readonly #index: WallIndex;
  readonly #byId = new Map<WallId | undefined, Solid>();
  /** The wall that a key of `edits` adds or removes. */
  readonly #byKey = new Map<string, Solid>();
  readonly #present = new Set<Solid>();
  readonly #doorParts = new Map<string, Set<Solid>>();
  readonly #changes: (readonly [WallChange, Solid | undefined])[] = [];
  /** What is worked out on first need, until a wall comes or goes. */
  #listed: { solids?: Solid[]; list?: Wall[]; doors?: string[] } = {};

  constructor(
    walls: readonly Wall[],
    readonly up: Up,
    bounds?: Box,
  ) {
    if (bounds !== undefined) readBox("bounds", checkObject("bounds", bounds), up);
    this.bounds = bounds && { min: copy(bounds.min), max: copy(bounds.max) };
    const { levelDoors } = this;
    this.level = Array.from(checkArray("walls", walls), (wall, index) => readWall(`walls[${index}]`, wall, up));
    for (const solid of this.level) {
      const { id, door, source } = solid;
      if (id === undefined || this.#byId.has(id)) solid.id = undefined;
      else this.#byId.set(id, solid);
      if (door !== undefined) levelDoors.set(door, levelDoors.get(door) === true || source.open === true);
    }
    if (levelDoors.size <= FEW_DOORS) for (const [door, open] of levelDoors) this.edits.set(`door ${door}`, open);
    this.level.forEach((solid, order) => {
      solid.order = order;
      if (solid.id === undefined) for (solid.id = `wall-${order}`; this.#byId.has(solid.id);) solid.id += "'";
      this.#byKey.set(`removed ${JSON.stringify(solid.id)}`, solid);
      this.#place(solid, true);
    });
    this.#index = new WallIndex(this.level, up);
  }

  /** The plain walls that are there, open doors too, in their order. */
  get solids(): readonly Solid[] {
    return (this.#listed.solids ??= [...this.#present].sort(byOrder));
  }

  get list(): readonly Wall[] {
    return (this.#listed.list ??= this.solids.map(({ source }) => source));
  }

  get doors(): readonly string[] {
    return (this.#listed.doors ??= [...new Set(this.solids.flatMap(({ door }) => door ?? []))]);
  }

  /** The walls that stand and whose bounds touch an area, in their order. */
  solidsIn(area: Area): Solid[] {
    return this.#index.within(area);
  }

  blocked(from: Vec, to: Vec): boolean {
    return this.#index.blocked(from, to);
  }

  carry(from: Vec, to: Vec): number {
    return this.#index.touched(from, to).reduce((share, { muffle }) => share * (1 - muffle), 1);
  }

  between(from: Vec, to: Vec): Wall[] {
    return this.#index.touched(from, to).map(({ source }) => source);
  }

  isOpen(door: string): boolean {
    if (this.#doorParts.has(door)) return this.#isOpen(door);
    throw new Error(`There is no door ${show(door)}. ${listNames(door, "doors", this.doors)}`);
  }

  setOpen(door: string, open: boolean): void {
    if (checkBoolean(`setOpen: the state of ${show(door)}`, open) !== this.isOpen(door))
      this.edit(`door ${door}`, open);
  }

  add(wall: Wall): WallId {
    const { id, door } = readWall("add: wall", wall, this.up);
    if (typeof wall.breach === "number") checkAmount("add: wall.breach", wall.breach);
    if (this.#byId.has(id)) throw new Error(`add: there is a wall with the id ${show(id)} already. Remove that first.`);
    let count = (this.edits.get("count") ?? 0) as number;
    do count++;
    while (this.#byId.has(`added-${count}`));
    this.edit("count", count);
    if (door !== undefined && !this.#doorParts.has(door)) this.edit(`door ${door}`, wall.open === true);
    this.edits.set(`added ${count}`, plainWall(wall));
    return this.#build(`added ${count}`, wall);
  }

  remove(id: WallId): boolean {
    const solid = this.#byId.get(id);
    if (!solid) return false;
    const { door, order } = solid;
    if (order < this.level.length) this.edit(`removed ${JSON.stringify(id)}`, true);
    else this.edit(`added ${order - this.level.length}`, undefined);
    if (door !== undefined && !this.#doorParts.has(door)) this.edit(`door ${door}`, undefined);
    return true;
  }

  changesSince(version: number): readonly WallChange[] | undefined {
    return this.#since(version)?.map(([change]) => change);
  }

  /** The plain walls that have come, gone, opened or closed since a version, or undefined if that is too long ago. */
  solidsSince(version: number): Solid[] | undefined {
    return this.#since(version)?.flatMap(([, solid]) => solid ?? []);
  }

  /** Throws if an entry of a save is not one that `edit` can take. */
  checkEdit(key: string, value: unknown): void {
    const [kind, number] = partsOf(key);
    oneOf("door", "removed", "added", "count")("the kind of a change to the walls", kind);
    if (kind === "added") readWall(key, value, this.up);
    if (kind === "added" || kind === "count") checkWhole(key, kind === "count" ? value : Number(number), 1);
    else checkBoolean(key, value);
  }

  /** Sets one entry of `edits`, or with undefined deletes it, and makes the walls match. Any order gives the same walls. */
  edit(key: string, value: unknown): void {
    if (value === undefined) this.edits.delete(key);
    else this.edits.set(key, value);
    const [kind, door] = partsOf(key);
    const solid = this.#byKey.get(key);
    if (kind === "door") {
      const open = this.#isOpen(door!);
      for (const part of this.#doorParts.get(door!) ?? []) {
        if (part.stands !== open) continue;
        part.stands = !open;
        this.changed({ kind, ...areaOf(part) }, part);
      }
    } else if (solid) this.#move(solid, kind === "removed" && !value);
    if (kind !== "added") return;
    if (solid) this.#index.remove(solid);
    this.#byKey.delete(key);
    if (value) this.#build(key, plainWall(value as Wall));
  }

  protected changed(change: WallChange, solid?: Solid): void {
    this.version++;
    if (this.#changes.push([change, solid]) === 2 * REMEMBERED_CHANGES) this.#changes.splice(0, REMEMBERED_CHANGES);
  }

  #since(version: number): (readonly [WallChange, Solid | undefined])[] | undefined {
    const from = this.#changes.length - (this.version - version);
    return from < 0 ? undefined : this.#changes.slice(from);
  }

  #isOpen(door: string): boolean {
    return (this.edits.get(`door ${door}`) ?? this.levelDoors.get(door)) === true;
  }

  #build(key: string, wall: Wall): WallId {
    const solid = readWall(key, wall, this.up);
    const number = Number(partsOf(key)[1]);
    solid.order = this.level.length + number;
    solid.id ??= `added-${number}`;
    this.#byKey.set(key, solid);
    this.#index.add(solid);
    this.#move(solid, true);
    return solid.id;
  }

  #move(solid: Solid, present: boolean): void {
    if (present === this.#present.has(solid)) return;
    this.#place(solid, present);
    this.#listed = {};
    this.changed({ kind: "wall", ...areaOf(solid) }, solid);
  }

  #place(solid: Solid, present: boolean): void {
    const { id, door } = solid;
    const verb = present ? "add" : "delete";
    this.#present[verb](solid);
    if (present) this.#byId.set(id, solid);
    else if (this.#byId.get(id) === solid) this.#byId.delete(id);
    solid.stands = present && (door === undefined || !this.#isOpen(door));
    if (door === undefined) return;
    const parts = this.#doorParts.get(door) ?? new Set();
    parts[verb](solid);
    if (parts.size > 0) this.#doorParts.set(door, parts);
    else this.#doorParts.delete(door);
  }
}

/** The state of all doors, as version 1 of the save format has it. */
export const doorState = (walls: Walls): string => walls.doors.map((door) => (walls.isOpen(door) ? "o" : "x")).join("");
export const solidsOf = (walls: Walls): readonly Solid[] => (walls as IndexedWalls).solids;
/** The walls whose bounds hold a place on the ground, or come within `reach` of it, open doors aside. */
export const solidsAt = (walls: Walls, x: number, y: number, reach = 0): Solid[] =>
  (walls as IndexedWalls).solidsIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });

/**
 * Creates a spatial index of walls, which it checks and copies. Given its own result, it returns that as it is.
 *
 * @example
 * ```ts
 * import { createWalls } from "watchword/space";
 *
 * const walls = createWalls([{ min: { x: 4, y: -1 }, max: { x: 5, y: 1 }, door: "gate" }]);
 * walls.blocked({ x: 0, y: 0 }, { x: 9, y: 0 }); // true
 * walls.setOpen("gate", true);
 * walls.blocked({ x: 0, y: 0 }, { x: 9, y: 0 }); // false
 * ```
 */
export function createWalls(walls: readonly Wall[] | Walls, options: WallsOptions = {}): Walls {
  const { up, bounds } = checkOptions("createWalls: options", options, ["up", "bounds"]) as typeof options;
  if (up !== undefined) oneOf("z", "y")("up", up);
  if (!(walls instanceof IndexedWalls)) return new IndexedWalls(walls as readonly Wall[], up ?? "z", bounds);
  if (up !== undefined && up !== walls.up)
    throw new Error(`up is "${up}", but these walls were made with "${walls.up}" up. Leave the option out.`);
  if (bounds !== undefined) throw new Error("These walls have been made already, so cannot take bounds. Give a list.");
  return walls;
}
