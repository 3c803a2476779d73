import { checkAmount, checkBoolean, checkObject, checkOptions, checkWhole, oneOf, show } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import { joinRuntime } from "./edit-system.ts";
import { FixedWalls, withUp, type WallChange, type Walls } from "./fixed-walls.ts";
import { tend, type Tended, type Tending } from "./movement/route-upkeep.ts";
import { ChangingNavigator } from "./paths/changing-navigator.ts";
import type { Navigator } from "./paths/navigator.ts";
import { copy, type Up, type Vec } from "./vec.ts";
import {
  areaOf,
  byOrder,
  nameWalls,
  plainWall,
  readBox,
  readWall,
  type Box,
  type Solid,
  type Wall,
  type WallId,
} from "./wall.ts";
import { GrowingIndex } from "./wall-index.ts";

export { solidsAt, solidsOf, type WallChange, type Walls } from "./fixed-walls.ts";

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

export class IndexedWalls extends FixedWalls implements Tending {
  override readonly bounds: Box | undefined;
  declare protected readonly index: GrowingIndex;
  /** Whether each of the level's doors starts open. */
  readonly levelDoors = new Map<string, boolean>();
  /**
   * All that differs from the level, as plain data: it is what saves and recordings hold. The keys are `door NAME`,
   * `removed ID`, `added NUMBER` and `count`. A subclass adds kinds of its own, by overriding `edit` and `checkEdit`.
   */
  readonly edits = new Map<string, unknown>();
  /** How often `edit` has been called. Not every edit makes a new version. */
  editCount = 0;
  readonly #byId = new Map<WallId | undefined, Solid>();
  /** The wall that a key of `edits` adds or removes. */
  readonly #byKey = new Map<string, Solid>();
  readonly #present = new Set<Solid>();
  readonly #doorParts = new Map<string, Set<Solid>>();
  readonly #changes: (readonly [WallChange, Solid | undefined])[] = [];
  /** What is worked out on first need, until a wall comes or goes. */
  #listed: { solids?: Solid[]; list?: Wall[]; doors?: string[] } = {};

  constructor(walls: readonly Wall[], up: Up, bounds?: Box) {
    super(walls, up, GrowingIndex);
    nameWalls(this.level);
    if (bounds !== undefined) readBox("bounds", checkObject("bounds", bounds), up);
    this.bounds = bounds && { min: copy(bounds.min), max: copy(bounds.max) };
    const { levelDoors } = this;
    for (const { door, source } of this.level) {
      if (door !== undefined) levelDoors.set(door, levelDoors.get(door) === true || source.open === true);
    }
    if (levelDoors.size <= FEW_DOORS) for (const [door, open] of levelDoors) this.edits.set(`door ${door}`, open);
    for (const solid of this.level) {
      this.#byKey.set(`removed ${JSON.stringify(solid.id)}`, solid);
      this.#place(solid, true);
    }
  }

  override get solids(): readonly Solid[] {
    return (this.#listed.solids ??= [...this.#present].sort(byOrder));
  }

  override get list(): readonly Wall[] {
    return (this.#listed.list ??= this.solids.map(({ source }) => source));
  }

  override get doors(): readonly string[] {
    return (this.#listed.doors ??= [...new Set(this.solids.flatMap(({ door }) => door ?? []))]);
  }

  override isOpen(door: string): boolean {
    return this.#doorParts.has(door) ? this.#isOpen(door) : super.isOpen(door);
  }

  override setOpen(door: string, open: boolean): void {
    if (checkBoolean(`setOpen: the state of ${show(door)}`, open) !== this.isOpen(door))
      this.edit(`door ${door}`, open);
  }

  override add(wall: Wall): WallId {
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

  override remove(id: WallId): boolean {
    const solid = this.#byId.get(id);
    if (!solid) return false;
    const { door, order } = solid;
    if (order < this.level.length) this.edit(`removed ${JSON.stringify(id)}`, true);
    else this.edit(`added ${order - this.level.length}`, undefined);
    if (door !== undefined && !this.#doorParts.has(door)) this.edit(`door ${door}`, undefined);
    return true;
  }

  override changesSince(version: number): readonly WallChange[] | undefined {
    return this.#since(version)?.map(([change]) => change);
  }

  /** The plain walls that have come, gone, opened or closed since a version, or undefined if that is too long ago. */
  solidsSince(version: number): Solid[] | undefined {
    return this.#since(version)?.flatMap(([, solid]) => solid ?? []);
  }

  tend(route: Tended, at: Vec | undefined, target?: Vec): void {
    tend(this, route, at, target);
  }

  createNavigator(radius: number): Navigator {
    return new ChangingNavigator(this, radius);
  }

  override join(ai: Runtime): void {
    joinRuntime(this, ai);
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
    this.editCount++;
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
    if (solid) this.index.remove(solid);
    this.#byKey.delete(key);
    if (value) this.#build(key, plainWall(value as Wall));
  }

  changed(change: WallChange, solid?: Solid): void {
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
    this.index.add(solid);
    this.#move(solid, true);
    return solid.id;
  }

  #move(solid: Solid, present: boolean): void {
    if (present === this.#present.has(solid)) return;
    this.#place(solid, present);
    this.#listed = {};
    this.changed({ kind: "wall", ...areaOf(solid), ...(!present && { opens: true }) }, solid);
  }

  #place(solid: Solid, present: boolean): void {
    const { id, door } = solid;
    const verb = present ? "add" : "delete";
    this.#present[verb](solid);
    if (present) this.#byId.set(id, solid);
    else if (this.#byId.get(id) === solid) this.#byId.delete(id);
    this.index.intact &&= present;
    solid.stands = present && (door === undefined || !this.#isOpen(door));
    if (door === undefined) return;
    const parts = this.#doorParts.get(door) ?? new Set();
    parts[verb](solid);
    if (parts.size > 0) this.#doorParts.set(door, parts);
    else this.#doorParts.delete(door);
  }
}

/**
 * Creates a spatial index of walls, which it checks and copies. Given its own result, it returns that as it is.
 * Movement and perception also take a plain list, if it has no doors and never changes. Saves and recordings hold what
 * has changed, and a load undoes later changes, so load into walls made from the same list.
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
  if (!(walls instanceof FixedWalls)) return new IndexedWalls(walls as readonly Wall[], up ?? "z", bounds);
  if (bounds !== undefined) throw new Error("These walls have been made already, so cannot take bounds. Give a list.");
  return withUp(walls, up);
}
