import { checkWhole, show } from "@watchword/checks";
import type { LevelBuilder } from "./level-builder.ts";
import type { Level } from "./level.ts";
import { checkLayersExist, refuseLdtkOptions, type LevelOptions } from "./options.ts";
import { plus, rectangle, transformed } from "./outline.ts";
import { certain } from "./wall-rules.ts";

const LAYER = "map";
/** Swamp can be entered from the ground, and water cannot. */
const FLOOR = ".GS";
const BLOCKED = "@OTW";
const REASON = "cells marked @, O, T or W, and a border just outside";

function addBorder(builder: LevelBuilder, width: number, height: number): void {
  const border = { source: builder.wallSource(LAYER, certain(REASON)) };
  for (const y of [-1, height]) {
    builder.shapes.add(
      transformed(rectangle({ x: width + 2, y: 1 }), (point) => plus(point, { x: -1, y })),
      border,
    );
  }
  for (const x of [-1, width]) {
    builder.shapes.add(
      transformed(rectangle({ x: 1, y: height }), (point) => plus(point, { x, y: 0 })),
      border,
    );
  }
}

/** A header of a key and a value to a line, the word "map", and then a character for each cell. */
export function readMovingAi(text: string, builder: LevelBuilder, options: LevelOptions): Level {
  refuseLdtkOptions(options, "MovingAI");
  checkLayersExist(options.walls?.layers, [LAYER]);
  const divider = /^map[ \t]*$/im.exec(text);
  if (!divider) throw new Error('it is cut short: the line "map" is missing.');
  const dimension = (key: string): number => {
    const value = new RegExp(`^${key}[ \\t]+(\\d+)[ \\t]*$`, "im").exec(text.slice(0, divider.index))?.[1];
    return checkWhole(key, value && Number(value), 1);
  };
  const [width, height] = [dimension("width"), dimension("height")];
  builder.budget.spend("cells", width * height);

  const addCell = builder.shapes.cellAdder({ x: 0, y: 0 }, { x: 1, y: 1 });
  const fillings = new Map(
    Array.from(FLOOR + BLOCKED, (mark) => {
      const verdict = BLOCKED.includes(mark) && certain(REASON);
      const tile = { kind: "tiles", names: [mark], properties: {} } as const;
      return [mark, builder.fillingOf(tile, { name: LAYER, verdict, properties: {} }, verdict)];
    }),
  );
  let y = 0;
  for (const [row] of text.slice(divider.index + divider[0].length).matchAll(/\S+/g)) {
    if (row.length !== width) throw new Error(`row ${y} has ${row.length} cells, but the width is ${width}.`);
    for (let x = 0; x < width; x++) {
      const filling = fillings.get(row[x]!);
      if (filling) addCell(x, y, filling);
      else if (!fillings.has(row[x]!)) {
        throw new Error(`cell (${x}, ${y}) is ${show(row[x])}, but must be one of ${FLOOR}${BLOCKED}.`);
      }
    }
    y++;
  }
  if (y !== height) throw new Error(`it has ${y} rows, but the height is ${height}.`);
  addBorder(builder, width, height);
  return builder.finish({ min: { x: 0, y: 0 }, max: { x: width, y: height } }, 1, [LAYER]);
}
