// The map is painted once, with the museum's brushes: a garden in the west, and a paved yard in the east.
import type { Box, Vec } from "watchword/space";
import { createBrush, eachCell, grain, type Brush } from "../../../stealth/view/art/brush.ts";
import { FLOORS } from "../../../stealth/view/art/floors.ts";
import { BORDER, BOUNDS, box, COVER, RAMPARTS } from "../../map.ts";

/** The brushes' units to a metre. */
export const UNIT = 36;

const scaled = ({ min, max }: Box): Box => ({
  min: { x: min.x * UNIT, y: min.y * UNIT },
  max: { x: max.x * UNIT, y: max.y * UNIT },
});

const LANTERNS: readonly Vec[] = [
  ...[6.2, 9.8].map((y) => ({ x: BORDER, y })),
  ...[7.5, 24.5].flatMap((x) => [0.25, 15.75].map((y) => ({ x, y }))),
  ...[0.25, 31.75].map((x) => ({ x, y: 8 })),
];

function masonry(brush: Brush, area: Box): void {
  brush.inset("#3d4460", area);
  eachCell(area, 18, 18, (x, y, shade) =>
    brush.box(`hsl(226 17% ${46 + shade * 9}%)`, x + 0.6, y + 0.6, 16.8, 16.8, 2),
  );
}

const PAINTERS: Record<keyof typeof COVER, (brush: Brush, area: Box) => void> = {
  hedges(brush, area) {
    brush.inset("#173627", area, 0, 7);
    eachCell({ min: area.min, max: { x: area.max.x - 9, y: area.max.y - 9 } }, 7, 7, (x, y, shade) =>
      brush.oval(
        `hsl(${130 + shade * 25} 38% ${20 + shade * 13}%)`,
        x + 4.5 + shade * 2,
        y + 5 + ((shade * 31) % 2),
        4.8,
      ),
    );
  },
  houses(brush, area) {
    const { min, max } = area;
    const ridge = (min.y + max.y) / 2;
    brush.inset("#3a1f1c", area);
    eachCell(area, 12, 9, (x, y, shade) =>
      brush.box(`hsl(12 42% ${(y < ridge ? 38 : 28) + shade * 6}%)`, x + 0.4, y + 0.4, 11.2, 8.2, 1.5),
    );
    brush.box("#2c1715", min.x, ridge - 2, max.x - min.x, 4);
    brush.box("#7b8092", max.x - 30, min.y + 10, 16, 16, 2);
    brush.box("#14161f", max.x - 26, min.y + 14, 8, 8, 1);
  },
  crates(brush, area) {
    eachCell(area, UNIT, UNIT, (x, y, shade) => {
      const wood = `hsl(32 34% ${36 + shade * 10}%)`;
      brush.box("#241a10", x, y, UNIT, UNIT);
      brush.box(wood, x + 0.7, y + 0.7, UNIT - 1.4, UNIT - 1.4, 2);
      brush.box("#00000055", x + 5, y + 5, UNIT - 10, UNIT - 10);
      brush.line(wood, 3.5, `M${x + 5} ${y + 5}l26 26m0-26l-26 26`);
    });
  },
};

function ground(brush: Brush): void {
  const { x: width, y: height } = BOUNDS.max;
  FLOORS.grass!(brush, scaled(box(0, 0, BORDER, height)));
  eachCell(scaled(box(1, 1, BORDER - 2, height - 2)), 30, 30, (x, y, chance) => {
    if (chance > 0.9) brush.oval(chance > 0.95 ? "#ffe9a8" : "#f6c9ec", x + 30 * grain(y, x), y, 1.8);
  });
  FLOORS.cobbles!(brush, scaled(box(0, 7, BORDER, 2)));
  FLOORS.cobbles!(brush, scaled(box(BORDER, 0, width - BORDER, height)));
  brush.with({ globalCompositeOperation: "multiply" }, () => brush.inset("#56639a", scaled(BOUNDS)));
  brush.with({ globalCompositeOperation: "color-dodge" }, () => {
    for (const lantern of LANTERNS) {
      const [x, y, reach] = [lantern.x * UNIT, lantern.y * UNIT, 4.5 * UNIT];
      const glow = (brush.context.fillStyle = brush.context.createRadialGradient(x, y, 0, x, y, reach));
      glow.addColorStop(0, "#a07830");
      glow.addColorStop(1, "#000000");
      brush.context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
    }
  });
  brush.with({}, () => {
    brush.context.setLineDash([5, 7]);
    brush.line("#ffffffa0", 1.5, `M${BORDER * UNIT} 0V${height * UNIT}`);
  });
}

/** Paints all that never moves, on a canvas with so many pixels to a unit. */
export function paintScenery(scale: number): HTMLCanvasElement {
  const brush = createBrush(scaled(BOUNDS).max, scale);
  ground(brush);
  brush.with({ shadowColor: "#000000c0", shadowBlur: 8 * scale, shadowOffsetY: 3 * scale }, () => {
    for (const wall of [...RAMPARTS, ...Object.values(COVER).flat()]) brush.inset("#10141f", scaled(wall), 1);
  });
  for (const kind of Object.keys(COVER) as (keyof typeof COVER)[])
    for (const area of COVER[kind]) PAINTERS[kind](brush, scaled(area));
  for (const wall of RAMPARTS) masonry(brush, scaled(wall));
  for (const { x, y } of LANTERNS) {
    brush.oval("#241a10", x * UNIT, y * UNIT, 7);
    brush.oval("#ffdf8e", x * UNIT, y * UNIT, 4.5);
  }
  return brush.context.canvas;
}
