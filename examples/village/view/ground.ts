import type { Texture } from "pixi.js";
import type { Vec } from "watchword/space";
import { COLUMNS, FURNITURE, groundAt, hash, HOUSES, MUD, ROAD, ROWS, TILES, TREE } from "../rules/map.ts";
import { blob, paint, stroke, type Brush } from "./art.ts";

function paintHouse(brush: Brush, { x, y }: Vec): void {
  brush.fillStyle = "#0006";
  brush.fillRect(x + 0.15, y + 0.2, 4, 3);
  for (let row = 0; row < 10; row++) {
    for (let column = 0; column < 10; column++) {
      brush.fillStyle = `hsl(12 44% ${(row < 5 ? 42 : 31) + 6 * hash(x, y, row, column)}%)`;
      brush.fillRect(x + 0.4 * column, y + 0.3 * row, 0.41, 0.31);
    }
    stroke(brush, "#0003", 0.03, x, y + 0.3 * row, x + 4, y + 0.3 * row);
  }
  stroke(brush, "#45231b", 0.14, x + 0.07, y + 1.5, x + 3.93, y + 1.5);
  brush.fillStyle = "#858585";
  brush.fillRect(x + 2.8, y + 0.5, 0.55, 0.55);
  blob(brush, "#222", x + 3.075, y + 0.775, 0.15);
}

const FURNISH: Record<string, (brush: Brush, at: Vec) => void> = {
  fire(brush, { x, y }) {
    blob(brush, "#2a211b", x, y, 0.5);
    for (let stone = 0; stone < 10; stone++)
      blob(brush, "#8d8d92", x + 0.55 * Math.cos(stone * 0.63), y + 0.55 * Math.sin(stone * 0.63), 0.14);
  },
  woodpile(brush, { x, y }) {
    for (const log of [-0.24, 0, 0.24]) {
      stroke(brush, "#6e4724", 0.21, x - 0.4, y + log, x + 0.4, y + log);
      blob(brush, "#dcb77d", x + 0.42, y + log, 0.09);
    }
  },
  bed(brush, { x, y }) {
    stroke(brush, "#5a6f9c", 0.55, x - 0.25, y, x + 0.3, y);
    blob(brush, "#e6e2d6", x - 0.3, y, 0.14, 0.2);
  },
};

/** All that never changes, as one picture. */
export function paintGround(seed: number): Texture {
  const tiles = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    return { x, y, ground: groundAt(seed, x, y), roll: (which: number) => hash(seed, x, y, which) };
  });
  const tilesOf = (kind: keyof typeof TILES) => tiles.filter(({ ground }) => ground === kind);
  return paint(COLUMNS, ROWS, (brush) => {
    for (const { x, y, roll } of tiles) {
      brush.fillStyle = `hsl(108 27% ${30 + 1.5 * roll(0)}%)`;
      brush.fillRect(x, y, 1, 1);
      const [left, top] = [x + 0.1 + 0.7 * roll(1), y + 0.2 + 0.7 * roll(2)];
      for (const lean of [-0.06, 0.07]) stroke(brush, "#63894f", 0.035, left, top, left + lean, top - 0.16);
    }
    for (const { x, y } of tilesOf(MUD)) blob(brush, "#4c3a29", x + 0.5, y + 0.5, 0.74);
    for (const { x, y, roll } of tilesOf(MUD))
      blob(brush, roll(3) < 0.3 ? "#55606688" : "#3c2d20", x + roll(1), y + roll(2), 0.26, 0.12);
    for (const { x, y } of tilesOf(ROAD)) blob(brush, "#857a63", x + 0.5, y + 0.5, 0.72);
    for (const { x, y, roll } of tilesOf(ROAD))
      for (const stone of [1, 3, 5])
        blob(brush, stone > 1 ? "#978c75" : "#736952", x + roll(stone), y + roll(stone + 1), 0.14, 0.1);
    for (const { x, y, roll } of tilesOf(TREE)) {
      blob(brush, "#0005", x + 0.65, y + 0.7, 0.75);
      for (let bough = 0; bough < 7; bough++)
        blob(
          brush,
          "#1f4a2c",
          x + 0.5 + 0.4 * Math.cos(bough * 0.9 + roll(1)),
          y + 0.5 + 0.4 * Math.sin(bough * 0.9 + roll(1)),
          0.35,
        );
      blob(brush, "#2c6239", x + 0.45, y + 0.44, 0.45);
      blob(brush, "#3c7a47", x + 0.38, y + 0.36, 0.22);
    }
    for (const house of HOUSES) paintHouse(brush, house);
    for (const { kind, position } of FURNITURE) FURNISH[kind]!(brush, position);
  });
}
