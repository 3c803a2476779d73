// The worst tick of 500 stealth guards among pillars, who all hear one noise, and later see a thief, fight him and search.
// Times are CPU time.
import console from "node:console";
import { createRuntime } from "watchword";
import { createSquad, spawnStealthGuard } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls } from "watchword/space";
import { cpuTimed, quantile, rounded } from "./measure.js";
import { seeded } from "./seeded.js";

const [GUARDS, SIDE] = [500, 80];
const pillars = Array.from({ length: (SIDE / 4) ** 2 }, (_, index) => {
  const [x, y] = [4 * (index % (SIDE / 4)), 4 * Math.floor(index / (SIDE / 4))];
  return { min: { x: x + 1, y: y + 1 }, max: { x: x + 3, y: y + 3 }, muffle: 0 };
});
const middle = { x: SIDE / 2, y: SIDE / 2 };

function play(squadCount) {
  const random = seeded(1);
  const ai = createRuntime();
  const walls = createWalls(pillars);
  const perception = createPerception(ai, { walls });
  const world = { ai, perception, movement: createMovement(ai, { walls, radius: 0.3 }) };
  const squads = Array.from({ length: squadCount }, (_, index) => createSquad(ai, { walls, name: `${index}` }));
  const guards = Array.from({ length: GUARDS }, (_, index) => {
    const pose = { position: { x: 4 * Math.floor(random() * 21), y: random() * SIDE }, facing: { x: 1, y: 0 } };
    return spawnStealthGuard({ ...world, squad: squads[index % squadCount] }, { pose, hearing: SIDE, say() {} });
  });
  const thief = { x: 1000, y: 1000 };
  perception.addTarget({ id: "thief", pose: { position: thief } });
  const ticks = (seconds) => Array.from({ length: 60 * seconds }, () => cpuTimed(() => ai.step()));

  ticks(2);
  perception.noise({ source: "coin", position: middle });
  const noise = ticks(4);
  const allPaths = cpuTimed(() => guards.forEach(({ host }) => host.legs.pathTo({ x: 4, y: 4 })));
  Object.assign(thief, middle);
  const fight = ticks(4);
  Object.assign(thief, { x: 1000, y: 1000 });
  const search = ticks(6);
  if (guards.some(({ status }) => status !== "running")) throw new Error("A guard has faulted.");
  return {
    "noise: worst ms": rounded(Math.max(...noise)),
    "× a path for each": rounded(Math.max(...noise) / allPaths),
    "fight: worst ms": rounded(Math.max(...fight)),
    "search: worst ms": rounded(Math.max(...search)),
    "median ms": rounded(quantile([...noise, ...fight, ...search], 0.5)),
    searching: guards.filter(({ mood }) => mood === "search").length,
  };
}

play(1);
console.table({ "one squad": play(1), "50 squads": play(50), "500 squads": play(500), "no squad": play(0) });
