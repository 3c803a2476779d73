// Paths beside the A* of the `pathfinding` package, on rows of the MovingAI scenario files. Times are CPU time.
// An argument, "tiles" or "walls", runs only that kind of map; a second takes one row in so many.
import console from "node:console";
import { readFileSync } from "node:fs";
import process from "node:process";
import PF from "pathfinding";
import { loadLevel } from "watchword/levels";
import { createPaths, createTileMap } from "watchword/space";
import { dataFile } from "./data.js";
import { cpuTimed, heap, rounded } from "./measure.js";
import { lengthOf } from "./path-length.js";

const [only, every = 20] = process.argv.slice(2);
const radius = 0.4;

/** Calls `run`, and adds its milliseconds to `times[key]`. */
function tally(times, key, run) {
  let result;
  times[key] = (times[key] ?? 0) + cpuTimed(() => (result = run()));
  return result;
}

const lines = (path) => readFileSync(path, "utf8").trim().split(/\r?\n/);
const finder = new PF.AStarFinder({
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
});

function find(paths, [x0, y0, x1, y1], optimum) {
  const { status, points } = paths.find({ x: x0 + 0.5, y: y0 + 0.5 }, { x: x1 + 0.5, y: y1 + 0.5 });
  if (status !== "found" || lengthOf(points) > optimum * (1 + 1e-5)) throw new Error(`A wrong path from ${x0}, ${y0}.`);
}

/** The peer's path. A search spoils its grid, so each needs a copy, which is not timed. */
function peerPath(times, grid, [x0, y0, x1, y1]) {
  const fresh = grid.clone();
  return tally(times, "peer", () => finder.findPath(x0, y0, x1, y1, fresh));
}

const table = {};
for (const name of ["32room_000", "maze512-32-0", "random512-10-0"]) {
  const file = dataFile(`movingai/${name}.map`);
  const cells = lines(file)
    .slice(4)
    .map((line) => [...line].map((cell) => (".G".includes(cell) ? 0 : 1)));
  const grid = new PF.Grid(cells);
  const rows = lines(`${file}.scen`)
    .filter((_, index) => index > 0 && (index - 1) % Number(every) === 0)
    .map((line) => line.split(/\s+/).slice(4).map(Number));
  const each = (time) => rounded(time / rows.length);

  const peer = {};
  const middles = rows.map((row) => {
    const path = peerPath(peer, grid, row);
    if (Math.abs(PF.Util.pathLength(path) - row[4]) > row[4] * 1e-5) throw new Error(`${name}: the peer is wrong.`);
    return path.length > 2 ? path[path.length >> 1] : undefined;
  });

  const { walls } = await loadLevel(file);
  const tileMap = () => createTileMap(cells, { tiles: { 1: { solid: true } } });
  for (const [kind, make] of Object.entries({ tiles: tileMap, walls: () => walls })) {
    if (only && only !== kind) continue;
    const times = {};
    heap(); // The peer's garbage is collected now, and not in our time.
    const paths = tally(times, "setUp", () => createPaths(make(), { radius }));
    for (const pass of ["cold", "warm"]) for (const row of rows) tally(times, pass, () => find(paths, row, row[4]));
    table[`${name}, ${kind}`] = {
      rows: rows.length,
      "set-up ms": Math.round(times.setUp),
      "cold ms": each(times.cold),
      "warm ms": each(times.warm),
      "peer ms": each(peer.peer),
      "cold ×": rounded(peer.peer / times.cold),
      "warm ×": rounded(peer.peer / times.warm),
    };
  }

  if (name !== "random512-10-0" || only === "walls") continue;
  // Before each search, the tile in the middle of its best path turns solid, and the last such tile is floor again.
  const times = {};
  const rounds = rows.map((row, index) => {
    const changes = [0, 1].flatMap((solid) =>
      middles[index - 1 + solid] ? [[...middles[index - 1 + solid], solid]] : [],
    );
    for (const [x, y, solid] of changes) grid.setWalkableAt(x, y, !solid);
    return { row, changes, path: peerPath(times, grid, row) };
  });
  const map = tileMap();
  const paths = createPaths(map, { radius });
  heap();
  tally(times, "cold", () => {
    for (const { row, changes, path } of rounds) {
      for (const change of changes) map.set(...change);
      if (path.length > 0) find(paths, row, PF.Util.pathLength(path));
    }
  });
  table[`${name}, a tile set before each`] = {
    rows: rows.length,
    "cold ms": each(times.cold),
    "peer ms": each(times.peer),
    "cold ×": rounded(times.peer / times.cold),
  };
}
console.table(table);
