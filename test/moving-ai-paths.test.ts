import { readFileSync } from "node:fs";
import { it, expect } from "vitest";
import { loadLevel } from "watchword/levels";
import { createPaths, createWalls, distance } from "watchword/space";
import { sampled } from "./effort.ts";
import { sharedData } from "./shared-data.ts";

// EVERY=1 checks every row.
const every = Number(process.env.EVERY ?? sampled(25, 200));

it.for(["32room_000", "maze512-32-0", ...sampled(["random512-10-0"], [])])(
  "%s: each path keeps clear, and is no longer than the published one",
  async (name, { skip }) => {
    const file = sharedData(skip, `movingai/${name}.map`);
    const { walls } = await loadLevel(file);
    const paths = createPaths(walls, { radius: 0.4 });
    const grow = ({ x, y }, by) => ({ x: x + by, y: y + by });
    const grown = createWalls(walls.map(({ min, max }) => ({ min: grow(min, -0.3999), max: grow(max, 0.3999) })));
    const rows = readFileSync(`${file}.scen`, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .filter((_, index) => index % every === 0);

    const wrong = rows.filter((row) => {
      const [x0, y0, x1, y1, optimum] = row.split(/\s+/).slice(4).map(Number);
      const [from, to] = [
        { x: x0 + 0.5, y: y0 + 0.5 },
        { x: x1 + 0.5, y: y1 + 0.5 },
      ];
      const { status, points } = paths.find(from, to);
      const legs = [...points, to].map((point, index) => [points[index - 1] ?? from, point]);
      const length = legs.reduce((sum, leg) => sum + distance(...leg), 0);
      return status !== "found" || length > optimum * (1 + 1e-5) || legs.some((leg) => grown.blocked(...leg));
    });
    expect([rows.length > sampled(60, 7), wrong]).toEqual([true, []]);
  },
);
