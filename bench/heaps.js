// How set-up and a first search grow from 100 walls to 1,000, where those lie on one another or line up. Times are CPU time.
import console from "node:console";
import { createPaths } from "watchword/space";
import { cpuTimed, quantile, rounded } from "./measure.js";

const at = (x, y) => ({ x, y });
const box = (x0, y0, x1, y1) => ({ min: at(x0, y0), max: at(x1, y1) });

/** Each makes the wall at a share of the way through them. */
const kinds = {
  identical: () => box(0, 0, 5, 5),
  nested: (t) => box(-t, -t, 5 + t, 5 + t),
  staggered: (t) => box(t, 0, 5 + t, 5),
  slanted: (t) => ({ polygon: [at(t, 0), at(5 + t, 5)] }),
  polygons: (t) => ({ polygon: [at(t - 1, 2.5), at(t + 2, -0.5), at(t + 5, 2.5), at(t + 2, 5.5)] }),
  aligned: (t, count) => box(3 * t * count, -30, 3 * t * count + 0.1, 30),
};

function play(kind, count) {
  const walls = Array.from({ length: count }, (_, index) => kinds[kind](index / count, count));
  const goal = at(kind === "aligned" ? 3 * count : 14, 3);
  let paths;
  const setUp = cpuTimed(() => (paths = createPaths(walls, { radius: 0.3 })));
  const search = cpuTimed(() => {
    if (paths.find(at(-8, 2), goal).status !== "found") throw new Error(`There is no way round ${kind} walls.`);
  });
  return { setUp, search };
}

const table = {};
for (const kind of Object.keys(kinds)) {
  const rounds = Array.from({ length: 3 }, () => [play(kind, 100), play(kind, 1000)]);
  table[kind] = {};
  for (const part of ["setUp", "search"]) {
    const [few, many] = [0, 1].map((side) =>
      quantile(
        rounds.map((round) => round[side][part]),
        0.5,
      ),
    );
    Object.assign(table[kind], { [`${part}: ms for 1,000`]: rounded(many), [`${part}: ×`]: rounded(many / few) });
  }
}
console.table(table);
