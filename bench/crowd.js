// Guards patrol the rooms of a real level at 60 Hz, sense at 10 Hz, and chase the intruders who run through them.
import { execFileSync } from "node:child_process";
import console from "node:console";
import process from "node:process";
import { createRuntime } from "watchword";
import { spawnGuard } from "watchword/guard";
import { loadLevel } from "watchword/levels";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls } from "watchword/space";
import { dataFile } from "./data.js";
import { flatSight } from "./flat-sight.js";
import { heap, quantile, rounded, timed } from "./measure.js";
import { seeded } from "./seeded.js";
import { makeScene, move, SIGHT } from "./sight-scene.js";

const [WARM_UP, TICKS] = [600, 1200];
/** The bare loop of the benchmark of sight is the yardstick. It takes one sample after every so many ticks. */
const TICKS_TO_A_SAMPLE = 6;
const level = await loadLevel(dataFile("movingai/32room_000.map"));

function play(guards, radius) {
  const random = seeded(1);
  /** A free cell's centre, within `reach` of a point. */
  function floorNear({ x, y }, reach) {
    for (;;) {
      const cell = (at) => Math.max(0, Math.min(511, Math.floor(at + (random() * 2 - 1) * reach))) + 0.5;
      const point = { x: cell(x), y: cell(y) };
      if (!level.solidAt(point)) return point;
    }
  }
  const anywhere = () => floorNear({ x: 256, y: 256 }, 256);

  const scene = makeScene(1);
  const sample = flatSight(scene, SIGHT);
  const ai = createRuntime();
  const walls = createWalls(level.walls);
  const world = { ai, movement: createMovement(ai, { walls, radius }), perception: createPerception(ai, { walls }) };
  const before = heap();
  const brains = Array.from({ length: guards }, () => {
    const position = anywhere();
    const route = Array.from({ length: 3 }, () => floorNear(position, 12));
    return spawnGuard(world, { pose: { position, facing: { x: 1, y: 0 } }, route, say() {} });
  });
  const intruders = Array.from({ length: 100 }, (_, index) => {
    const intruder = { position: anywhere(), angle: random() * 2 * Math.PI };
    world.perception.addTarget({ id: `intruder ${index}`, pose: intruder });
    return intruder;
  });
  function run(intruder) {
    const { position, angle } = intruder;
    const next = { x: position.x + Math.cos(angle) / 15, y: position.y + Math.sin(angle) / 15 };
    if (level.solidAt(next)) intruder.angle = random() * 2 * Math.PI;
    else Object.assign(position, next);
  }

  const [ticks, samples] = [[], []];
  for (let tick = -WARM_UP; tick < TICKS; tick++) {
    if (tick === 0) ticks.length = samples.length = 0;
    intruders.forEach(run);
    ticks.push(timed(() => ai.step()));
    if (tick % TICKS_TO_A_SAMPLE !== 0) continue;
    move(scene);
    samples.push(timed(sample));
  }
  const [median, worst] = [0.5, 0.99].map((share) => quantile(ticks, share));
  const bare = quantile(samples, 0.5);
  const bytes = (heap() - before) / guards;
  if (brains.some(({ status }) => status !== "running")) throw new Error("A guard has faulted.");
  sample(); // Its scene was on the heap before, and so must be now.
  move(scene);
  const chasing = brains.filter(({ mood }) => mood === "chase").length;
  return {
    chasing,
    "median ms": rounded(median),
    "bare loop, ms": rounded(bare),
    "× the bare loop": rounded(median / bare),
    "99th ms": rounded(worst),
    "× the median": rounded(worst / median),
    "bytes each": Math.round(bytes),
  };
}

// Each crowd has a process of its own, since compiled code keeps the last one's objects alive.
const CROWDS = { "1,000 guards": [1000, 0], "10,000 guards": [10_000, 0], "10,000 that keep apart": [10_000, 0.3] };
const alone = (name) => JSON.parse(execFileSync(process.execPath, ["--expose-gc", import.meta.filename, name]));
if (process.argv[2]) console.log(JSON.stringify(play(...CROWDS[process.argv[2]])));
else console.table(Object.fromEntries(Object.keys(CROWDS).map((name) => [name, alone(name)])));
