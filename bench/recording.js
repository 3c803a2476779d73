// What recording costs, with a trace and without: the time of a tick of 1,000 guards, and the memory of an hour of 20.
import { execFileSync } from "node:child_process";
import console from "node:console";
import process from "node:process";
import { createRuntime, record, replay } from "watchword";
import { createSquad, spawnGuard, spawnStealthGuard } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement } from "watchword/space";
import { heap, rounded, timed } from "./measure.js";

const HOUR = 216_000;
const poseAt = (x, y) => ({ position: { x, y }, facing: { x: 1, y: 0 } });

/** Guards who patrol in rows of 40, and `players` who run in circles among them. `run` moves those, and `ai` ticks. */
function scene({ guards, players, stealth }) {
  const ai = createRuntime();
  const world = { ai, perception: createPerception(ai), movement: createMovement(ai) };
  for (let index = 0; index < guards; index++) {
    const [x, y] = [(index % 40) * 8, Math.floor(index / 40) * 12];
    const route = [{ x: x + 3.3, y: y + 6 + (index % 7) / 2 }, poseAt(x, y).position];
    const post = { id: `guard ${index}`, pose: poseAt(x, y), route, say() {} };
    if (stealth && index % 10 === 0) world.squad = createSquad(ai, { name: `${index}` });
    (stealth ? spawnStealthGuard : spawnGuard)(world, post);
  }
  const poses = Array.from({ length: players }, () => poseAt(0, 0));
  function run() {
    for (const [index, { position }] of poses.entries()) {
      position.x = 30 + (index % 5) * 60 + 20 * Math.cos(ai.tick / 300);
      position.y = 10 + Math.floor(index / 5) * 60 + 20 * Math.sin(ai.tick / 300);
    }
  }
  run();
  poses.forEach((pose, index) => world.perception.addTarget({ id: `player ${index}`, pose }));
  return { ai, run };
}

/** Two copies of a scene take turns, 60 ticks each, and one is being recorded. */
function time({ trace, ticks, ...options }) {
  const sides = [scene(options), scene(options)].map((side) => ({ ...side, times: [] }));
  const recorder = record(sides[1].ai, { trace });
  for (let turn = 0; turn < (1.5 * ticks) / 60; turn++) {
    for (const { ai, run, times } of sides) {
      for (let tick = 0; tick < 60; tick++) times.push((run(), timed(() => ai.step())));
    }
  }
  if (JSON.stringify(sides[0].ai.save()) !== JSON.stringify(sides[1].ai.save())) throw new Error("The runs differ.");
  const difference = trace ? undefined : replay(scene(options).ai, recorder.stop()).play();
  if (difference && !options.stealth) throw new Error(`The replay differs: ${JSON.stringify(difference)}`);
  const [plain, recorded] = sides.map(({ times }) => times.slice(-ticks));
  const mean = (times) => times.reduce((sum, ms) => sum + ms) / ticks;
  return {
    "plain ms": rounded(mean(plain)),
    "recorded ms": rounded(mean(recorded)),
    "×": rounded(mean(recorded) / mean(plain)),
    "worst plain ms": rounded(Math.max(...plain)),
    "worst recorded ms": rounded(Math.max(...recorded)),
  };
}

/** The memory counts typed arrays too. With fewer `ticks` than an hour's, it is scaled up. */
function memory({ trace, ticks, players }) {
  const { ai, run } = scene({ guards: 20, players });
  const recorder = record(ai, { trace });
  const play = (count) => Array.from({ length: count }).forEach(() => (run(), ai.step()));
  play(1200);
  const [before, size] = [heap(), recorder.size];
  play(ticks);
  const perHour = (bytes) => rounded((bytes * HOUR) / ticks / 1e6);
  return { "MB an hour": perHour(heap() - before), "as JSON": perHour(recorder.size - size) };
}

const TIMES = {
  "1,000 guards patrol": { guards: 1000, players: 0, trace: false, ticks: 6000 },
  "and chase 25 players": { guards: 1000, players: 25, trace: false, ticks: 3600 },
  "1,000 stealth guards, 25 players": { guards: 1000, players: 25, stealth: true, trace: false, ticks: 1200 },
  "1,000 guards patrol, with a trace": { guards: 1000, players: 0, trace: true, ticks: 240 },
};
const MEMORIES = {
  "20 guards patrol": { players: 0, trace: false, ticks: HOUR },
  "and chase a player": { players: 1, trace: false, ticks: HOUR },
  "20 guards patrol, with a trace": { players: 0, trace: true, ticks: 7200 },
};

// Each row has a process of its own, so that none warms or litters another.
const alone = (name) => JSON.parse(execFileSync(process.execPath, ["--expose-gc", import.meta.filename, name]));
const [, , name] = process.argv;
if (name) console.log(JSON.stringify(name in TIMES ? time(TIMES[name]) : memory(MEMORIES[name])));
else
  for (const rows of [TIMES, MEMORIES])
    console.table(Object.fromEntries(Object.keys(rows).map((row) => [row, alone(row)])));
