// 200 brains ask at once, for cover or for a bed: the worst tick, and how long the last waits for its answer.
import console from "node:console";
import { createRuntime, defineBrain, forever, withSetup } from "watchword";
import { createMovement, createTileMap, createWalls } from "watchword/space";
import { alongWalls, coverFrom, createSmartObjects, createTactics, distanceFrom, soonest } from "watchword/tactics";
import { quantile, rounded, timed } from "./measure.js";
import { seeded } from "./seeded.js";

const [BRAINS, SIDE, ROUNDS] = [200, 128, 9];
const isPillar = (x, y) => x % 8 > 5 && y % 8 > 5;
const GROUNDS = {
  pillars() {
    const corners = Array.from({ length: SIDE / 8 }, (_, index) => 8 * index + 6);
    return createWalls(corners.flatMap((x) => corners.map((y) => ({ min: { x, y }, max: { x: x + 2, y: y + 2 } }))));
  },
  tiles() {
    const tile = (x, y) => (isPillar(x, y) ? "#" : (x * 7 + y * 3) % 23 === 0 ? "~" : ".");
    const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => tile(x, y)).join(""));
    return createTileMap(rows, { tiles: { "#": { solid: true }, "~": { cost: 3 } } });
  },
};

/** Each sets up a runtime, and returns a brain's wait, which calls `answered` once it has its spot or its bed. */
const QUESTIONS = {
  cover(_, tactics) {
    return (legs, answered) => {
      const shooter = { x: 8 * Math.floor(legs.pose.position.x / 8) + 7, y: legs.pose.position.y };
      const tests = [coverFrom(shooter), distanceFrom(shooter, { min: 5, max: 14 }), soonest()];
      return tactics.find(legs, alongWalls({ radius: 15 }), ...tests).reserve(() => (answered(), forever));
    };
  },
  bed(ai, _, place) {
    const objects = createSmartObjects(ai);
    for (let index = 0; index < 1.5 * BRAINS; index++) objects.add({ tags: ["bed"], position: place() });
    // What it does meanwhile is undone once it has its claim.
    return (legs, answered) => objects.use(legs, "bed", { meanwhile: withSetup(() => answered), run: () => forever });
  },
};

const definition = defineBrain({
  name: "asker",
  initial: "ask",
  states: { ask: { run: ({ host }) => host.run(host.legs) } },
});

function play(ground, question, budget) {
  const random = seeded(1);
  const place = () => ({ x: 16 + random() * (SIDE - 32), y: 8 * Math.floor(2 + random() * (SIDE / 8 - 4)) + 3 });
  const ai = createRuntime();
  const movement = createMovement(ai, { walls: ground(), radius: 0.4 });
  const ask = question(ai, createTactics(ai, { budget }), place);
  let answers = 0;
  const run = (legs) => ask(legs, () => answers++);
  for (let index = 0; index < BRAINS; index++) {
    const pose = { position: place(), facing: { x: 1, y: 0 } };
    ai.spawn(definition, { host: (brain) => ({ run, legs: movement.add(brain, { pose, speed: 3 }) }) });
  }
  const ticks = [];
  while (answers < BRAINS) {
    ticks.push(timed(() => ai.step()));
    if (ai.brains().some(({ status }) => status !== "running")) throw new Error("A brain has found nothing.");
  }
  return ticks;
}

const table = {};
for (const [question, setUp] of Object.entries(QUESTIONS)) {
  for (const [name, ground] of Object.entries(GROUNDS)) {
    const [first, ...rounds] = Array.from({ length: 1 + ROUNDS }, () => play(ground, setUp));
    // Every run does the same work on the same tick, so each tick's median leaves out what the machine adds.
    const worstOf = (runs) =>
      rounded(
        Math.max(
          ...runs[0].map((_, tick) =>
            quantile(
              runs.map((ticks) => ticks[tick]),
              0.5,
            ),
          ),
        ),
      );
    table[`${question}, ${name}`] = {
      ticks: first.length,
      "median ms": rounded(quantile(rounds.flat(), 0.5)),
      "worst ms": worstOf(rounds),
      "worst of the first run": worstOf([first]),
      "worst with no budget": worstOf([1, 2, 3].map(() => play(ground, setUp, 1e9))),
    };
  }
}
console.table(table);
