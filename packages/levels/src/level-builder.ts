import { checkName, checkVec, show } from "@watchword/checks";
import { copy, createWalls, type Box, type Vec, type Wall, type Walls } from "@watchword/space";
import { Cells } from "./cells.ts";
import { describe } from "./level-error.ts";
import type { Level, LevelGuard, LevelObject, LevelTarget } from "./level.ts";
import type { LevelBudget } from "./limits.ts";
import { sameName } from "./options.ts";
import { boundsOf, centreOf, toWalls, type Outline } from "./outline.ts";
import type { Json } from "./values.ts";
import { traitsOf, type WallTraits } from "./wall-traits.ts";

/** Takes a name, with a number added if it is taken already. */
function unique(name: string, taken: Map<string, number>): string {
  let id = name;
  let number = taken.get(name) ?? 1;
  while (taken.has(id)) id = `${name}-${++number}`;
  taken.set(id, 1).set(name, number);
  return id;
}

/** A level while it is being read. The reader of every format fills one in. */
export class LevelBuilder {
  readonly #grids = new Map<string, Cells>();
  readonly #shapes: Wall[] = [];
  readonly #guards: LevelGuard[] = [];
  readonly #targets: LevelTarget[] = [];
  readonly #objects: LevelObject[] = [];
  readonly #sources = new Set<string>();
  readonly #warnings = new Set<string>();
  /** Each id that is taken, and the last number that was tried after it. */
  readonly #ids = new Map<string, number>();
  /** The same for the doors that are named after their objects. */
  readonly #doors = new Map<string, number>();

  constructor(
    private readonly file: string,
    readonly budget: LevelBudget,
  ) {}

  /** Layers on the same grid share their cells, and so merge with each other. */
  cells(origin: Vec, size: Vec): Cells {
    const key = [origin.x, origin.y, size.x, size.y].join();
    if (!this.#grids.has(key)) this.#grids.set(key, new Cells(origin, size, this.budget));
    return this.#grids.get(key)!;
  }

  addWall(outline: Outline, traits: WallTraits = {}): void {
    this.budget.spend("pieces", outline.points.length);
    for (const wall of toWalls(outline)) this.#shapes.push({ ...wall, ...traits });
  }

  /** What the custom properties of something in a layer make of its walls. */
  wallTraits(layer: string, name: string, properties: Json): WallTraits {
    const nameDoor = (): string => unique(name || "door", this.#doors);
    return traitsOf(properties, nameDoor, (problem) => this.warn(layer, problem));
  }

  addGuard(name: string, route: readonly Vec[], properties: Json): void {
    this.budget.spend("pieces", route.length);
    const entries = Object.entries(properties);
    const brain = entries.findLast(([key]) => sameName(key, "brain"))?.[1] ?? "";
    const points = route.map((point) => copy(checkVec(`a point of ${show(name)}`, point)));
    this.#guards.push({
      id: unique(name, this.#ids),
      brain: brain === "" ? "guard" : checkName(`the brain of ${show(name)}`, brain),
      position: copy(checkVec(`the first point of ${show(name)}`, points[0])),
      route: points,
      options: structuredClone(Object.fromEntries(entries.filter(([key]) => !sameName(key, "brain")))),
    });
  }

  addTarget(name: string, position: Vec): void {
    this.#targets.push({ id: unique(name, this.#ids), position: checkVec(show(name), position) });
  }

  addObject(object: Omit<LevelObject, "position" | "bounds" | "points">, { points }: Outline): void {
    this.budget.spend("pieces", points.length);
    const corners = points.map((point) => copy(checkVec(`a point of ${show(object.name)}`, point)));
    if (corners.length === 0) return;
    const bounds = boundsOf(corners);
    const properties = structuredClone(object.properties);
    this.#objects.push({ ...object, position: centreOf(bounds), bounds, points: corners, properties });
  }

  /** Records that something in a layer was taken for walls, and why. */
  noteWallSource(layer: string, reason: string): void {
    this.#sources.add(`layer ${show(layer)}: ${reason}`);
  }

  warn(layer: string | undefined, problem: string): void {
    this.#warnings.add(describe({ file: this.file, layer }, problem));
  }

  finish(bounds: Box, tileSize: number, layers: readonly string[]): Level {
    const walls: Wall[] = [...[...this.#grids.values()].flatMap((cells) => cells.merge()), ...this.#shapes];
    // Numbers that are finite in the file can still overflow when they are multiplied.
    for (const wall of [bounds, ...walls]) {
      for (const corner of "polygon" in wall ? wall.polygon : [wall.min, wall.max]) checkVec("a corner", corner);
    }
    if (walls.length === 0) {
      const listed = layers.length > 0 ? `Its layers are ${layers.map(show).join(", ")}.` : "It has no layers.";
      this.warn(undefined, `no walls were found. ${listed} Call a layer "Walls", or name one in walls.layers.`);
    }
    let index: Walls | undefined;
    return {
      walls,
      bounds,
      guards: this.#guards,
      targets: this.#targets,
      objects: this.#objects,
      tileSize,
      wallSources: [...this.#sources],
      warnings: [...this.#warnings],
      solidAt(point) {
        checkVec("solidAt: the point", point);
        index ??= createWalls(walls);
        return index.between(point, point).length > 0;
      },
    };
  }
}
