import { checkArray, checkBoolean, checkOptions, listNames, oneOf, show } from "@watchword/checks";
import { BoxGrid, type Area } from "./box-grid.ts";
import { across, type Up, type Vec } from "./vec.ts";
import { readWall, type Solid, type Wall } from "./wall.ts";

/** Walls in a spatial index, and the state of their doors. Give the same one to movement and to perception. */
export interface Walls {
  readonly up: Up;
  /** Every wall, as it was given. */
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
}

/** How many changes `changesSince` can tell, at least. */
const REMEMBERED_CHANGES = 4096;

export class IndexedWalls implements Walls {
  readonly list: readonly Wall[];
  readonly doors: readonly string[];
  readonly #solids: readonly Solid[];
  readonly #index: BoxGrid;
  /** The line that is being tested, and its bounds. They are kept here so that a ray allocates nothing. */
  #from: Vec = { x: 0, y: 0 };
  #to: Vec = this.#from;
  readonly #area: Area = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly #open = new Map<string, boolean>();
  #state: string | undefined;
  version = 0;
  readonly #changes: WallChange[] = [];

  constructor(
    walls: readonly Wall[],
    readonly up: Up,
  ) {
    this.#solids = Array.from(checkArray("walls", walls), (wall, index) => readWall(`walls[${index}]`, wall, up));
    this.list = [...walls];
    this.#index = new BoxGrid(
      this.#solids.map(({ bounds: [left, top, right, bottom] }) => ({ left, top, right, bottom })),
    );
    for (const { door, source } of this.#solids) {
      if (door !== undefined) this.#open.set(door, this.#open.get(door) === true || source.open === true);
    }
    this.doors = [...this.#open.keys()];
  }

  static solidsOf(walls: Walls): readonly Solid[] {
    return (walls as IndexedWalls).#solids;
  }

  /** The state of all doors, as a text that is cheap to compare. */
  static doorState(walls: Walls): string {
    const indexed = walls as IndexedWalls;
    return (indexed.#state ??= Array.from(indexed.#open.values(), (open) => (open ? "o" : "x")).join(""));
  }

  /** The walls whose bounds hold a place on the ground, or come within `reach` of it, open doors aside. */
  static solidsAt(walls: Walls, x: number, y: number, reach: number): Solid[] {
    return (walls as IndexedWalls).#closedIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });
  }

  blocked(from: Vec, to: Vec): boolean {
    this.#from = from;
    this.#to = to;
    return this.#index.some(this.#boundsOf(from, to), this.#blocks);
  }

  carry(from: Vec, to: Vec): number {
    return this.#touched(from, to).reduce((share, { muffle }) => share * (1 - muffle), 1);
  }

  between(from: Vec, to: Vec): Wall[] {
    return this.#touched(from, to).map(({ source }) => source);
  }

  isOpen(door: string): boolean {
    const open = this.#open.get(door);
    if (open === undefined) throw new Error(`There is no door ${show(door)}. ${listNames(door, "doors", this.doors)}`);
    return open;
  }

  setOpen(door: string, open: boolean): void {
    if (checkBoolean(`setOpen: the state of ${show(door)}`, open) === this.isOpen(door)) return;
    this.#open.set(door, open);
    this.#state = undefined;
    for (const { bounds } of this.#solids.filter((solid) => solid.door === door)) {
      const [left, top, right, bottom] = bounds;
      this.changed({ kind: "door", left, top, right, bottom });
    }
  }

  changesSince(version: number): readonly WallChange[] | undefined {
    const from = this.#changes.length - (this.version - version);
    return from < 0 ? undefined : this.#changes.slice(from);
  }

  protected changed(change: WallChange): void {
    this.version++;
    if (this.#changes.push(change) === 2 * REMEMBERED_CHANGES) this.#changes.splice(0, REMEMBERED_CHANGES);
  }

  #touched(from: Vec, to: Vec): Solid[] {
    return this.#closedIn(this.#boundsOf(from, to)).filter((solid) => solid.touches(from, to));
  }

  /** The walls whose bounds touch an area, open doors aside, in their order. */
  #closedIn(area: Area): Solid[] {
    const found = new Set<number>();
    this.#index.some(area, (index) => !found.add(index));
    const solids = [...found].sort((a, b) => a - b).map((index) => this.#solids[index]!);
    return solids.filter((solid) => this.#stands(solid));
  }

  #stands({ door }: Solid): boolean {
    return door === undefined || !this.#open.get(door);
  }

  #boundsOf(from: Vec, to: Vec): Area {
    const area = this.#area;
    area.left = Math.min(from.x, to.x);
    area.right = Math.max(from.x, to.x);
    area.top = Math.min(across(from, this.up), across(to, this.up));
    area.bottom = Math.max(across(from, this.up), across(to, this.up));
    return area;
  }

  readonly #blocks = (index: number): boolean => {
    const solid = this.#solids[index]!;
    return !solid.glass && this.#stands(solid) && solid.touches(this.#from, this.#to);
  };
}

export const doorState = (walls: Walls): string => IndexedWalls.doorState(walls);
export const solidsOf = (walls: Walls): readonly Solid[] => IndexedWalls.solidsOf(walls);
export const solidsAt = (walls: Walls, x: number, y: number, reach = 0): Solid[] =>
  IndexedWalls.solidsAt(walls, x, y, reach);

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
  const { up } = checkOptions("createWalls: options", options, ["up"]) as typeof options;
  if (up !== undefined) oneOf("z", "y")("up", up);
  if (!(walls instanceof IndexedWalls)) return new IndexedWalls(walls as readonly Wall[], up ?? "z");
  if (up !== undefined && up !== walls.up)
    throw new Error(`up is "${up}", but these walls were made with "${walls.up}" up. Leave the option out.`);
  return walls;
}
