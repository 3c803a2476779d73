import { checkFinite, checkObject, checkOptions, refuse } from "@watchword/checks";
import type { NavMesh } from "navcat";
import { generateSoloNavMesh } from "navcat/blocks";

/** A level's geometry, in world space with y up. A floor's triangles run anticlockwise, seen from above. */
export interface Triangles {
  /** The x, y and z of each vertex in turn. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. */
  readonly indices: ArrayLike<number>;
}

/** The options of `bakeNavMesh`: the size of those who will walk on it. The defaults suit a person, in metres. */
export interface BakeOptions {
  /** How far the navmesh keeps from walls and ledges. Default 0.4. */
  readonly radius?: number | undefined;
  /** The lowest ceiling to walk under. Default 1.8. */
  readonly height?: number | undefined;
  /** The highest step to walk up. Default 0.3. */
  readonly climb?: number | undefined;
  /** The steepest slope to walk up, in radians. Default 45°. */
  readonly slope?: number | undefined;
  /** The width of a voxel. Default: a quarter of `radius`. */
  readonly cellSize?: number | undefined;
}

/** The most voxels that the level may cover, seen from above. */
const MAX_COLUMNS = 4_194_304;

function checkSize(name: string, size: unknown): number {
  const what = `bakeNavMesh: ${name}`;
  return checkFinite(what, size) > 0 ? (size as number) : refuse(what, size, "above 0");
}

function checkTriples(name: string, list: ArrayLike<number>): number[] {
  const what = `bakeNavMesh: ${name}`;
  if (!(list?.length > 0 && list.length % 3 === 0)) refuse(what, list, "a list of numbers, in threes");
  return Array.from(list, (value, at) => (Number.isFinite(value) ? value : checkFinite(`${what}[${at}]`, value)));
}

function checkTriangles(triangles: Triangles, cellSize: number): void {
  checkObject("bakeNavMesh: the triangles", triangles);
  const positions = checkTriples("positions", triangles.positions);
  const indices = checkTriples("indices", triangles.indices);
  const stray = indices.findIndex((vertex) => positions[3 * vertex] === undefined);
  if (stray >= 0) refuse(`bakeNavMesh: indices[${stray}]`, indices[stray], "the number of a vertex");
  function cellsAlong(axis: number): number {
    const values = indices.map((vertex) => positions[3 * vertex + axis]!);
    return Math.ceil((values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b))) / cellSize);
  }
  const [columns, rows] = [cellsAlong(0), cellsAlong(2)];
  if (columns * rows <= MAX_COLUMNS) return;
  throw new RangeError(
    `bakeNavMesh: the level is ${columns} × ${rows} cells, past the limit of ${MAX_COLUMNS}. Raise cellSize, or use navcat's generateTiledNavMesh.`,
  );
}

/**
 * Bakes the navmesh of a level, with navcat. For tiles, areas or finer control, use navcat's own generators instead.
 * Walks are the same in every JavaScript engine, but baking tests slopes with `Math.cos`, so a triangle right at the
 * limit may differ. For lockstep, bake once and send the navmesh, which is plain data.
 *
 * @example
 * ```ts
 * import { bakeNavMesh } from "watchword/navcat";
 *
 * const floor = { positions: [0, 0, 0, 0, 0, 9, 9, 0, 9, 9, 0, 0], indices: [0, 1, 2, 0, 2, 3] };
 * const navMesh = bakeNavMesh(floor, { radius: 0.5 });
 * ```
 */
export function bakeNavMesh(triangles: Triangles, options: BakeOptions = {}): NavMesh {
  checkOptions("bakeNavMesh: options", options, ["radius", "height", "climb", "slope", "cellSize"]);
  const { radius = 0.4, height = 1.8, climb = 0.3, slope = Math.PI / 4, cellSize = radius / 4 } = options;
  for (const [name, size] of Object.entries({ radius, height, climb, slope, cellSize })) checkSize(name, size);
  if (slope > Math.PI / 2)
    refuse("bakeNavMesh: slope", slope, "at most π/2 radians", `For degrees, write degrees(${slope}).`);
  checkTriangles(triangles, cellSize);
  const cellHeight = cellSize / 2;
  const { navMesh } = generateSoloNavMesh(triangles, {
    cellSize,
    cellHeight,
    walkableRadiusWorld: radius,
    walkableRadiusVoxels: Math.round(radius / cellSize),
    walkableHeightWorld: height,
    walkableHeightVoxels: Math.round(height / cellHeight),
    walkableClimbWorld: climb,
    walkableClimbVoxels: Math.round(climb / cellHeight),
    walkableSlopeAngleDegrees: (slope * 180) / Math.PI,
    borderSize: 0,
    minRegionArea: 8,
    mergeRegionArea: 20,
    maxSimplificationError: 1.1,
    maxEdgeLength: 40,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 5 * cellSize,
    detailSampleMaxError: cellHeight,
  });
  if (navMesh.nodes.length > 0) return navMesh;
  throw new Error("bakeNavMesh: there is no floor to stand on. Check that y is up, and that floors face upwards.");
}
