// What each steering wait costs for 1,000 walkers, beside a plain follow, among pillars and on a tile map with costs.
import console from "node:console";
import { createRuntime, defineBrain } from "watchword";
import * as space from "watchword/space";
import { quantile, rounded, timed } from "./measure.js";
import { seeded } from "./seeded.js";

const [WALKERS, SIDE, TICKS] = [1000, 128, 480];
const isPillar = (x, y) => x % 8 > 5 && y % 8 > 5;
const GROUNDS = {
  pillars: () =>
    Array.from({ length: (SIDE / 8) ** 2 }, (_, index) => {
      const [x, y] = [8 * (index % (SIDE / 8)) + 6, 8 * Math.floor(index / (SIDE / 8)) + 6];
      return { min: { x, y }, max: { x: x + 2, y: y + 2 } };
    }),
  tiles() {
    const tile = (x, y) => (isPillar(x, y) ? "#" : (x * 7 + y * 3) % 23 === 0 ? "~" : ".");
    const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => tile(x, y)).join(""));
    return space.createTileMap(rows, { tiles: { "#": { solid: true }, "~": { cost: 3 } } });
  },
};
/** `near` is the leader of a walker's ten. */
const WAITS = {
  follow: (legs, player) => legs.follow(() => player.position),
  flee: (legs, player) => space.flee(legs, player.position),
  wander: (legs) => space.wander(legs),
  keepDistance: (legs, player) => space.keepDistance(legs, player.position, { min: 20, max: 30 }),
  intercept: (legs, player) => space.intercept(legs, player.position, { within: 1 }),
  surround: (legs, player) => space.surround(legs, player.position, { radius: 3 }),
  holdFormation: (legs, _, near) => space.holdFormation(legs, near),
  flock: (legs, _, near) => space.flock(legs, { group: near.id }),
};
const definition = defineBrain({
  name: "walker",
  initial: "go",
  states: { go: { run: ({ host }) => host.run(host.legs) } },
});

function play(ground, wait) {
  const random = seeded(1);
  const ai = createRuntime();
  const movement = space.createMovement(ai, { walls: ground(), radius: 0.3 });
  const poseAt = (x, y) => ({ position: { x, y }, facing: { x: 1, y: 0 } });
  const player = poseAt(SIDE / 2, SIDE / 2 + 3);
  const leaders = Array.from({ length: WALKERS / 10 }, (_, index) => ({
    ...poseAt(8 + random() * (SIDE - 32), 8 * Math.floor(random() * (SIDE / 8)) + 3),
    id: `${index}`,
  }));
  for (let index = 0; index < WALKERS; index++) {
    const near = leaders[index % leaders.length];
    const pose = poseAt(near.position.x - 6 * random(), near.position.y + 4 * random() - 2);
    const run = (legs) => wait(legs, player, near);
    ai.spawn(definition, { host: (brain) => ({ run, legs: movement.add(brain, { pose, speed: 3 }) }) });
  }
  const ticks = Array.from({ length: TICKS }, () => {
    for (const { position } of [player, ...leaders]) position.x += 2 / 60;
    return timed(() => ai.step());
  });
  if (ai.brains().some(({ status }) => status !== "running")) throw new Error("A walker has faulted.");
  return { mean: ticks.reduce((sum, ms) => sum + ms) / TICKS, slow: quantile(ticks, 0.99) };
}

for (const [name, ground] of Object.entries(GROUNDS)) {
  play(ground, WAITS.follow);
  const results = Object.entries(WAITS).map(([wait, run]) => [wait, play(ground, run)]);
  const row = ({ mean, slow }) => ({
    "mean ms": rounded(mean),
    "× follow": rounded(mean / results[0][1].mean),
    "99th percentile ms": rounded(slow),
  });
  console.log(name);
  console.table(Object.fromEntries(results.map(([wait, result]) => [wait, row(result)])));
}
