// The frame of rollback netcode in which late inputs arrive: a load, and then 8 ticks again, each with a save.
import console from "node:console";
import { compareSaves, createRuntime } from "watchword";
import { createSquad, spawnStealthGuard } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls } from "watchword/space";
import { quantile, rounded, timed } from "./measure.js";
import { seeded } from "./seeded.js";

await import("watchword/register");
const { duellist, parried } = await import("./rollback-brains.js");

const BRAINS = 100;
const LATE = 8;
const [WARM_UP, FRAMES] = [100, 300];
const FRAME_MS = 1000 / 60;

/** The level has so many rooms to a side, each so wide, with a door in each wall and a pillar in the middle. */
const [ROOMS, ROOM] = [5, 20];
const cornerOf = (room) => ({ x: ROOM * (room % ROOMS), y: ROOM * Math.floor(room / ROOMS) });
const level = Array.from({ length: ROOMS ** 2 }, (_, room) => {
  const { x, y } = cornerOf(room);
  const box = ([left, top, right, bottom]) => ({
    min: { x: x + left, y: y + top },
    max: { x: x + right, y: y + bottom },
  });
  return [
    [0, 0, 8, 1],
    [12, 0, 20, 1],
    [0, 1, 1, 8],
    [0, 12, 1, 20],
    [8, 8, 12, 12],
  ].map(box);
}).flat();

/** Any warning is an error, so that a body that falls back is never measured. */
const strictRuntime = () =>
  createRuntime({
    onWarning({ message }) {
      throw new Error(message);
    },
  });

/** Ten squads patrol. Four thieves each run round a pillar for 4 seconds, hide for 12, and turn up in another room. */
function guards() {
  const random = seeded(1);
  const ai = strictRuntime();
  const bounds = { min: { x: 0, y: 0 }, max: { x: ROOMS * ROOM, y: ROOMS * ROOM } };
  const walls = createWalls(level);
  const perception = createPerception(ai, { walls });
  const world = { ai, perception, movement: createMovement(ai, { walls, radius: 0.3 }) };
  const squads = Array.from({ length: 10 }, (_, index) => createSquad(ai, { walls, bounds, name: `${index}` }));
  for (let index = 0; index < BRAINS; index++) {
    const { x, y } = cornerOf(Math.floor((index * ROOMS ** 2) / BRAINS));
    const route = Array.from({ length: 3 }, () => ({ x: x + 2 + 16 * random(), y: y + (random() < 0.5 ? 4 : 16) }));
    const pose = { position: { ...route[0] }, facing: { x: 1, y: 0 } };
    spawnStealthGuard({ ...world, squad: squads[Math.floor(index / 10)] }, { pose, route });
  }
  const thieves = Array.from({ length: 4 }, (_, index) => {
    const pose = { position: { x: -1000, y: -1000 } };
    perception.addTarget({ id: `thief ${index}`, pose });
    return pose.position;
  });
  const input = (tick) =>
    thieves.forEach((position, index) => {
      const seconds = tick / 60 + 4 * index;
      const { x, y } = cornerOf((7 * index + 3 * Math.floor(seconds / 16)) % ROOMS ** 2);
      const away = seconds % 16 < 4 ? 0 : 1000;
      Object.assign(position, { x: x + 10 + 6 * Math.cos(seconds) + away, y: y + 10 + 6 * Math.sin(seconds) });
    });
  return { ai, input };
}

/** Each has three of the game's fighters for foes. Two in each tick are parried. */
function duellists() {
  const ai = strictRuntime();
  const fighters = Array.from({ length: BRAINS }, (_, id) => ({ id: `fighter ${id}`, position: { x: id, y: 0 } }));
  const brains = fighters.map((fighter, index) => {
    const foes = [1, 2, 3].map((offset) => fighters[(index + offset) % BRAINS]);
    return ai.spawn(duellist, { host: { fighter, foes } });
  });
  const input = (tick) => [7, 13].forEach((stride) => brains[(stride * tick) % BRAINS].signal(parried));
  return { ai, input };
}

/** One game has its inputs on time, and never loads. The other runs ahead without them, and must come to the same end. */
function measure(createGame) {
  const [straight, late] = [createGame(), createGame()];
  const frames = [];
  let saved = late.ai.save();
  for (let index = 0; index < WARM_UP + FRAMES; index++) {
    const frame = { save: 0 };
    frame.plain = timed(() => {
      for (let tick = 0; tick < LATE; tick++) {
        straight.input(straight.ai.tick);
        straight.ai.step();
      }
    });
    late.ai.step(LATE);
    frame.whole = timed(() => {
      frame.load = timed(() => late.ai.load(saved));
      for (let tick = 0; tick < LATE; tick++) {
        late.input(late.ai.tick);
        late.ai.step();
        frame.save += timed(() => (saved = late.ai.save())) / LATE;
      }
    });
    const difference = compareSaves(straight.ai.save(), saved);
    if (difference) throw new Error(`The rollback differs from the straight run: ${JSON.stringify(difference)}`);
    if (saved.brains.some(({ status }) => status !== "running")) throw new Error("A brain has faulted.");
    for (const mood of ["chase", "search"]) frame[mood] = saved.brains.filter((brain) => brain.mood === mood).length;
    if (index >= WARM_UP) frames.push({ ...frame, bytes: JSON.stringify(saved).length });
  }
  const of = (key, share = 0.5) =>
    quantile(
      frames.map((frame) => frame[key]),
      share,
    );
  return {
    "frame, ms": rounded(of("whole")),
    "95th percentile, ms": rounded(of("whole", 0.95)),
    "share of 16.7 ms": rounded(of("whole") / FRAME_MS),
    "× 8 plain ticks": rounded(of("whole") / of("plain")),
    "a plain tick, ms": rounded(of("plain") / LATE),
    "a save, ms": rounded(of("save")),
    "a load, ms": rounded(of("load")),
    "a save, kB": rounded(of("bytes") / 1000),
    chasing: of("chase"),
    searching: of("search"),
  };
}

console.table({ "100 stealth guards": measure(guards), "100 exact brains": measure(duellists) });
