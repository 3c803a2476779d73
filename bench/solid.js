// 10,000 solid walkers cross an open field, beside Detour's crowd; and a horde of 1,000 follows one point over a tile map.
import console from "node:console";
import { Crowd, init, NavMeshQuery } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { createRuntime, defineBrain } from "watchword";
import { createMovement, createTileMap, distance } from "watchword/space";
import { quantile, race, rounded, timed } from "./measure.js";
import { seeded } from "./seeded.js";

const [WALKERS, RADIUS, SPEED] = [10_000, 0.4, 3];
const SIDE = Math.sqrt(10 * WALKERS);
const TICKS = 10;
const random = seeded(1);
const anywhere = () => ({ x: SIDE * random(), y: SIDE * random() });
// Each has a square of the field to start in, and crosses to a point that it will not reach within the run.
const trips = Array.from({ length: WALKERS }, (_, index) => {
  const [column, row] = [index % 100, Math.floor(index / 100)];
  const from = { x: ((column + 0.7 * random()) * SIDE) / 100, y: ((row + 0.7 * random()) * SIDE) / 100 };
  let to = anywhere();
  while (distance(from, to) < 50) to = anywhere();
  return { from, to };
});

const errand = defineBrain({ name: "errand", initial: "go", states: { go: { run: ({ host }) => host.walk() } } });

function crowdOf(starts, walk, options) {
  const ai = createRuntime();
  const movement = createMovement(ai, { radius: RADIUS, solid: true, ...options });
  const positions = starts.map((start, index) => {
    const pose = { position: { x: start.x, y: start.y }, facing: { x: 1, y: 0 } };
    function host(brain) {
      const legs = movement.add(brain, { pose, speed: SPEED });
      return { walk: () => walk(legs, index, ai) };
    }
    ai.spawn(errand, { host });
    return pose.position;
  });
  return { ai, positions };
}

/** Detour's crowd with its default flags, on a navmesh of one flat square. Its positions stay inside WebAssembly. */
function detour() {
  const [low, high] = [-10, SIDE + 10];
  const corners = [low, 0, low, low, 0, high, high, 0, high, high, 0, low];
  const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: 2, maxEdgeLen: 0, detailSampleDist: 16 });
  const query = new NavMeshQuery(navMesh);
  const onMesh = ({ x, y }) => query.findClosestPoint({ x, y: 0, z: y }).point;
  const crowd = new Crowd(navMesh, { maxAgents: WALKERS, maxAgentRadius: RADIUS });
  const agents = trips.map(({ from, to }) => {
    const agent = crowd.addAgent(onMesh(from), { radius: RADIUS, height: 2, maxSpeed: SPEED, maxAcceleration: 20 });
    agent.requestMoveTarget(onMesh(to));
    return agent;
  });
  return { crowd, positions: () => agents.map((agent) => ({ x: agent.position().x, y: agent.position().z })) };
}

async function field() {
  await init();
  const ours = crowdOf(
    trips.map(({ from }) => from),
    (legs, index) => legs.moveTo(trips[index].to),
  );
  const peer = detour();
  const times = await race({
    Watchword: () => void ours.ai.step(TICKS),
    "Detour's crowd"() {
      for (let tick = 0; tick < TICKS; tick++) peer.crowd.update(1 / 60);
    },
  });
  const gain = (positions) =>
    positions.reduce(
      (sum, at, index) => sum + distance(trips[index].from, trips[index].to) - distance(at, trips[index].to),
      0,
    );
  const gains = { Watchword: gain(ours.positions), "Detour's crowd": gain(peer.positions()) };
  const row = (name) => ({
    "ms a tick": rounded(times[name] / TICKS),
    "× Detour's speed": rounded(times["Detour's crowd"] / times[name]),
    "mean gain on the goal": rounded(gains[name] / WALKERS),
  });
  console.table(Object.fromEntries(Object.keys(times).map((name) => [name, row(name)])));
}

function horde() {
  const tileAt = (x, y) => (x % 16 === 8 && y % 16 > 4 ? "#" : (x >> 3) % 3 === 1 && (y >> 3) % 3 === 1 ? "~" : ".");
  const rows = Array.from({ length: 128 }, (_, y) => Array.from({ length: 128 }, (_, x) => tileAt(x, y)));
  const walls = createTileMap(rows, { tiles: { "#": { solid: true }, "~": { cost: 3, speed: 0.5 } } });
  const starts = new Map();
  while (starts.size < 1000) {
    const [x, y] = [Math.floor(128 * random()), Math.floor(128 * random())];
    if (tileAt(x, y) !== "#") starts.set(`${x} ${y}`, { x: x + 0.5, y: y + 0.5 });
  }
  const places = [...starts.values()];
  const player = { x: 0, y: 66 };
  const { ai, positions } = crowdOf(places, (legs) => legs.follow(() => player), { walls });
  let setOff;
  const ticks = Array.from({ length: 3600 }, () => {
    player.x = 30 + Math.abs(((ai.tick / 30) % 120) - 60);
    const time = timed(() => ai.step());
    if (!setOff && positions.every((at, index) => distance(at, places[index]) > 0)) setOff = ai.tick;
    return time;
  });
  console.table({
    horde: {
      "all set off by tick": setOff,
      "median ms": rounded(quantile(ticks, 0.5)),
      "99th percentile": rounded(quantile(ticks, 0.99)),
      "median distance after a minute": rounded(
        quantile(
          positions.map((at) => distance(at, player)),
          0.5,
        ),
      ),
    },
  });
}

await field();
horde();
