import { createTileMap, type TileMap, type Vec } from "watchword/space";

export const [COLUMNS, ROWS] = [61, 47];
const [MIDDLE_X, MIDDLE_Y] = [30, 23];
export const CENTRE: Vec = { x: MIDDLE_X + 0.5, y: MIDDLE_Y + 0.5 };
/** How far the fence is from the middle. */
const [FENCE_X, FENCE_Y] = [11, 8];

export const [GRASS, ROAD, MUD, TREE, HOUSE, BARRICADE] = [".", "=", "~", "T", "H", "B"];
export const TILES = {
  [ROAD]: { cost: 0.7, speed: 1.15 },
  [MUD]: { cost: 2.5, speed: 0.5 },
  [TREE]: { solid: true, muffle: 0 },
  [HOUSE]: { solid: true, muffle: 0 },
  [BARRICADE]: { solid: true, glass: true, breach: 9, muffle: 0 },
};

/** Each is 4 by 3 tiles, from this corner. */
export const HOUSES = [-8, 5].flatMap((x) => [-6, 4].map((y) => ({ x: MIDDLE_X + x, y: MIDDLE_Y + y })));

/** A number from 0 up to 1 that is always the same for the same whole numbers. */
export function hash(...numbers: number[]): number {
  let bits = 0x2545f491;
  for (const number of numbers) {
    bits = Math.imul(bits ^ number, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  }
  return ((bits ^ (bits >>> 13)) >>> 0) / 0x1_0000_0000;
}

/** Rises and falls smoothly over some five tiles. */
function swell(seed: number, column: number, row: number): number {
  const [x, y] = [Math.floor(column / 5), Math.floor(row / 5)];
  const [u, v] = [(column % 5) / 5, (row % 5) / 5];
  const along = (y: number): number => hash(seed, x, y) * (1 - u) + hash(seed, x + 1, y) * u;
  return along(y) * (1 - v) + along(y + 1) * v;
}

/** What lies on a tile before anything is built there. */
export function groundAt(seed: number, column: number, row: number): string {
  const [x, y] = [Math.abs(column - MIDDLE_X), Math.abs(row - MIDDLE_Y)];
  if (HOUSES.some(({ x, y }) => column >= x && column < x + 4 && row >= y && row < y + 3)) return HOUSE;
  if (x <= 1 || y <= 1 || x * x + y * y < 14) return ROAD;
  if (x <= FENCE_X + 1 && y <= FENCE_Y + 1) return GRASS;
  // Trees stand apart and away from the edge, so that they shut nobody in.
  const mayGrow = column % 2 === 0 && row % 2 === 0 && x < MIDDLE_X - 3 && y < MIDDLE_Y - 3;
  if (swell(seed, column, row) > 0.66) return MUD;
  return mayGrow && hash(seed, column, row, 1) < 0.3 ? TREE : GRASS;
}

/** A village in a fence with four open gates, among woods and mud that differ with the seed. */
export function generateMap(seed: number): TileMap {
  function tileAt(column: number, row: number): string {
    const [x, y] = [Math.abs(column - MIDDLE_X), Math.abs(row - MIDDLE_Y)];
    const ground = groundAt(seed, column, row);
    const isFence = (x === FENCE_X && y <= FENCE_Y) || (y === FENCE_Y && x <= FENCE_X);
    return isFence && ground !== ROAD ? BARRICADE : ground;
  }
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => tileAt(column, row)),
  );
  return createTileMap(rows, { tiles: TILES });
}

/** The village's smart objects. */
export const FURNITURE = [
  { kind: "fire", position: CENTRE },
  ...[
    [-4, -4],
    [4, 4],
    [-4, 4],
  ].map(([x, y]) => ({ kind: "woodpile", position: { x: CENTRE.x + 0.8 * x!, y: CENTRE.y + y! } })),
  ...HOUSES.flatMap(({ x, y }) =>
    [1, 3].map((along) => ({ kind: "bed", position: { x: x + along, y: y < MIDDLE_Y ? y + 3.7 : y - 0.7 } })),
  ),
];

/** A place in the open strip along an edge of the map. */
export function atEdge(edge: number, along: number, inward: number): Vec {
  const depth = 0.5 + 3 * inward;
  if (edge % 2 === 0) return { x: 6 + along * (COLUMNS - 12), y: edge === 0 ? depth : ROWS - depth };
  return { x: edge === 3 ? depth : COLUMNS - depth, y: 6 + along * (ROWS - 12) };
}
