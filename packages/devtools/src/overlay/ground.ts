import type { PerceptionView } from "@watchword/perception";
import type { Vec, Wall, Walls } from "@watchword/space";
import { COLOURS } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { drawTerrain, isTileMap } from "./terrain.ts";

/** Where a search thinks that its quarry is: the centres of square cells, with likelihoods that sum to 1. */
export interface SearchMap {
  readonly cellSize: number;
  readonly cells: readonly { readonly position: Vec; readonly likelihood: number }[];
}

export type TargetView = ReturnType<PerceptionView["targets"]>[number];

export function cornersOf(pen: Pen, wall: Wall): readonly Vec[] {
  return "polygon" in wall
    ? wall.polygon
    : pen.rectangle(wall.min.x, pen.across(wall.min), wall.max.x, pen.across(wall.max));
}

/** Walls are solid, glass is hollow, an open door is dashed, and what can be breached is dotted. The bounds are a frame. */
export function drawWalls(pen: Pen, walls: Walls): void {
  if (isTileMap(walls)) drawTerrain(pen, walls);
  if (walls.bounds) pen.polygon(cornersOf(pen, walls.bounds), { stroke: COLOURS.muted, width: 2, dash: [12, 6] });
  for (const wall of walls.list) {
    const open = wall.door !== undefined && walls.isOpen(wall.door);
    const breachable = typeof wall.breach === "number";
    const plain = breachable ? COLOURS.memory : "#7483a6";
    const colour = wall.door !== undefined ? COLOURS.accent : wall.glass ? COLOURS.noise : plain;
    pen.polygon(cornersOf(pen, wall), {
      stroke: colour,
      alpha: 0.7,
      fill: open || wall.glass ? undefined : colour,
      wash: 0.3,
      dash: open ? [3, 4] : breachable ? [1, 3] : undefined,
    });
  }
}

/** The likeliest cell is the strongest, however thinly the search is spread. */
export function drawSearch(pen: Pen, { cellSize, cells }: SearchMap): void {
  const most = cells.reduce((most, { likelihood }) => Math.max(most, likelihood), 0);
  const half = cellSize / 2;
  for (const { position, likelihood } of cells) {
    if (!(likelihood > 0) || !pen.shows(position, cellSize)) continue;
    const [x, y] = [position.x, pen.across(position)];
    const wash = 0.35 * Math.sqrt(likelihood / most);
    pen.polygon(pen.rectangle(x - half, y - half, x + half, y + half), { fill: "#ff9a4d", wash });
  }
}

export function drawTarget(pen: Pen, { id, position, visibility, sensable }: TargetView, named: boolean): void {
  pen.mark("diamond", position, named ? 6 : 3, { stroke: COLOURS.text, fill: sensable ? COLOURS.text : undefined });
  const note = !sensable ? " · unsensable" : visibility < 1 ? ` · ${Math.round(visibility * 100)}% visible` : "";
  if (named) pen.label(id + note, position, 18, COLOURS.text);
}
