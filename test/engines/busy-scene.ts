import * as Effect from "effect/Effect";
import * as Random from "effect/Random";
import { createRuntime, defineBrain, race, record, repeat, sleep } from "watchword";
import { damaged, spawnDrone, spawnGuard, spawnSentry } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { cos, createMovement, degrees, sin } from "watchword/space";
import { addLink, at, house, UPSTAIRS } from "../../packages/navcat/src/house.fixture.ts";
import { throng } from "./throng.ts";

const TICKS = 1800;

function* peal(host, strokes) {
  for (let stroke = 1; stroke <= strokes; stroke++) {
    host.ring(stroke);
    yield* sleep(130 * stroke);
  }
  return strokes;
}

const ringer = defineBrain({
  name: "ringer",
  exact: true,
  initial: "ring",
  states: {
    ring: {
      *run({ host, random }) {
        let rung = 0;
        const changes = new Set([2, 3]);
        for (const strokes of changes) {
          try {
            rung += random() + (yield* race(() => peal(host, strokes), sleep(9000)));
          } finally {
            yield* sleep(random() * 400);
            changes.add(strokes + 2);
            host.ring(rung);
          }
        }
      },
    },
  },
});

/** Ten seconds of an exact brain. Gives its calls on the host and its last save. It can be loaded after every tick. */
function belfry({ reloads }) {
  const ai = createRuntime({ seed: 5 });
  const rings = [];
  ai.spawn(ringer, { host: { ring: (value) => rings.push([ai.tick, value]) } });
  while (ai.tick < 600) {
    ai.step();
    if (reloads) ai.load(JSON.stringify(ai.save()));
  }
  return { rings, save: ai.save() };
}

/** The save after 20 seconds in which 20 walkers change floors, by a ramp and a ladder, on a navmesh that this engine has baked. */
function twoFloors() {
  const { ai, navMesh, walker } = house();
  addLink(navMesh, [3, 0, 4.4], [3, UPSTAIRS, 4.4]);
  for (let n = 0; n < 20; n++) {
    const stops = [at(19 - 0.9 * n, UPSTAIRS, 2), at(1 + 0.7 * n, 0, 19)];
    const rounds = (legs) => repeat(...stops.map((stop) => legs.moveTo(stop)));
    walker(at(1 + 0.9 * n, 0, 3), rounds, { turnRate: 3 });
  }
  ai.advance("20 seconds");
  return ai.save();
}

/**
 * Half a minute of 60 ready brains after 12 wandering thieves among 40 walls. Gives its events and its last save, and
 * the belfry with and without loads, and the two floors.
 */
export function busyScene() {
  const ai = createRuntime({ seed: 11 });
  const events = [];
  ai.events$.subscribe((event) => events.push(event));
  const spiral = (n, step) => ({
    x: cos(n * 2.39996) * Math.sqrt(n) * step,
    y: sin(n * 2.39996) * Math.sqrt(n) * step,
  });
  const walls = Array.from({ length: 40 }, (_, n) => spiral(n + 0.5, 6.1)).map((min) => ({
    min,
    max: { x: min.x + 1.7, y: min.y + 0.9 },
  }));
  const world = {
    ai,
    movement: createMovement(ai, { walls, radius: 0.3, searchBudget: 300 }),
    perception: createPerception(ai, { walls }),
  };

  const guards = Array.from({ length: 60 }, (_, n) =>
    [spawnGuard, spawnSentry, spawnDrone][n % 3](world, {
      pose: { position: spiral(n, 5), facing: spiral(n + 1, 1) },
      route: [spiral(n + 8, 5), spiral(n + 13, 5), spiral(n, 5)],
      speed: 2 + n / 30,
      turnRate: 3 + n,
      halfAngle: degrees(20 + n),
    }),
  );
  const thief = defineBrain({
    name: "thief",
    initial: "roam",
    states: {
      roam: {
        run: ({ host, random }) =>
          repeat(
            () => host.moveTo(spiral(random() * 60, 5), { nearest: true }),
            Effect.flatMap(Random.nextBetween(0, 900), Effect.sleep),
          ),
      },
    },
  });
  for (let n = 0; n < 12; n++) {
    const pose = { position: spiral(n, 11), facing: { x: 1, y: 0 } };
    world.perception.addTarget({ id: `thief ${n}`, pose, points: [spiral(0, 1), spiral(n, 0.2)] });
    const brain = ai.spawn(thief, { host: (brain) => world.movement.add(brain, { pose, speed: 7 }) });
    const sight = { range: 15, halfAngle: degrees(70), offset: spiral(n, 0.1) };
    world.perception.add(brain, {
      pose,
      sight,
      hearing: { range: 30 },
      suspicion: { rise: 9000, jumps: { hearing: 0.01 } },
    });
  }

  const recorder = record(ai, { trace: false });
  while (ai.tick < TICKS) {
    if (ai.update(1000 / 144) > 0 && ai.tick % 17 === 0) {
      guards[ai.tick % 60].signal(damaged, 40);
      world.perception.noise({ source: "bell", position: spiral(ai.tick, 1) });
    }
  }
  const belfries = [false, true].map((reloads) => belfry({ reloads }));
  const digests = recorder.stop().chapters.flatMap(({ steps }) => steps.map(({ digest }) => digest));
  return JSON.stringify({ events, save: ai.save(), digests, belfries, twoFloors: twoFloors(), throng: throng() });
}
