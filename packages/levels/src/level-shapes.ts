import { checkVec } from "@watchword/checks";
import type { Box, TerrainArea, Vec, Wall } from "@watchword/space";
import { Cells } from "./cells.ts";
import type { LevelBudget } from "./limits.ts";
import { boundsOf, centreOf, plus, rectangle, toWalls, transformed, type Outline } from "./outline.ts";
import type { Ground } from "./terrain.ts";
import type { FoundWalls, WallSource } from "./wall-evidence.ts";
import type { WallTraits } from "./wall-traits.ts";

/** What fills a cell or a shape: a wall from some source, or else costed ground. */
export interface Filling {
  readonly source?: WallSource;
  readonly traits?: WallTraits | undefined;
  readonly ground?: Ground;
}

export type AddCell = (column: number, row: number, filling: Filling) => void;

interface WallShape {
  outline: Outline;
  readonly source: WallSource;
  readonly traits: WallTraits | undefined;
}

/** The walls and the terrain that have been found in a level, as cells and shapes. */
export class LevelShapes implements FoundWalls {
  readonly #grids = new Map<string, Cells<WallSource>>();
  readonly #shapes: WallShape[] = [];
  /** In the order in which they are drawn. */
  readonly #terrain: { readonly ground: Ground; readonly areas: Cells<Ground> | Outline }[] = [];

  constructor(private readonly budget: LevelBudget) {}

  /** Gives a function that fills the cells of a layer. Walls on the same grid merge, unless they have traits. */
  cellAdder(origin: Vec, size: Vec): AddCell {
    const key = [origin.x, origin.y, size.x, size.y].join();
    const walls = this.#grids.get(key) ?? new Cells(origin, size, this.budget);
    this.#grids.set(key, walls);
    const grounds = new Map<Ground, Cells<Ground>>();
    return (column, row, filling) => {
      const { source, traits, ground } = filling;
      if (ground) {
        if (!grounds.has(ground)) {
          grounds.set(ground, new Cells(origin, size, this.budget));
          this.#terrain.push({ ground, areas: grounds.get(ground)! });
        }
        grounds.get(ground)!.add(column, row, ground);
      } else if (traits) {
        const corner = plus(origin, { x: column * size.x, y: row * size.y });
        this.add(
          transformed(rectangle(size), (point) => plus(point, corner)),
          filling,
        );
      } else if (source) walls.add(column, row, source);
    };
  }

  add(outline: Outline, { source, traits, ground }: Filling): void {
    this.budget.spend("pieces", outline.points.length);
    for (const corner of outline.points) checkVec("a corner", corner);
    if (source) this.#shapes.push({ outline, source, traits });
    else if (ground && outline.closed && outline.points.length > 2) this.#terrain.push({ ground, areas: outline });
  }

  /** Makes a fence of each closed shape that passes a test, and returns their sources. */
  hollow(test: (wall: Wall, bounds: Box) => boolean): WallSource[] {
    const found = this.#shapes.filter(
      ({ outline }) =>
        outline.closed && outline.points.length > 2 && test(toWalls(outline)[0]!, boundsOf(outline.points)),
    );
    for (const shape of found)
      shape.outline = { points: [...shape.outline.points, shape.outline.points[0]!], closed: false };
    return found.map(({ source }) => source);
  }

  wallsOf(sources: ReadonlySet<WallSource>): Wall[] {
    return [
      ...[...this.#grids.values()].flatMap((cells) => cells.merge(sources)),
      ...this.#shapes
        .filter(({ source }) => sources.has(source))
        .flatMap(({ outline, traits }) => toWalls(outline).map((wall) => ({ ...wall, ...traits }))),
    ];
  }

  eachCentre(visit: (source: WallSource, centre: Vec) => void): void {
    for (const cells of this.#grids.values()) cells.eachCentre(visit);
    for (const { source, outline } of this.#shapes) visit(source, centreOf(boundsOf(outline.points)));
  }

  terrain(): TerrainArea[] {
    return this.#terrain.flatMap(({ ground, areas }) =>
      (areas instanceof Cells ? areas.merge(new Set([ground])) : toWalls(areas)).map((area) => ({
        ...area,
        ...ground,
      })),
    );
  }
}
