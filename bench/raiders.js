// Three raiders against a scripted shooter among crates, in 200 seeded fights: what they take and deal, with cover and without.
import console from "node:console";
import { createRuntime } from "watchword";
import { damaged, spawnRaider } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls, distance } from "watchword/space";
import { createTactics } from "watchword/tactics";
import { rounded } from "./measure.js";
import { seeded } from "./seeded.js";

const [FIGHTS, RAIDERS, CRATES, SECONDS, RATE] = [200, 3, 16, 30, 30];
/** Both sides hit as often and as hard. The shooter must have had its target in view for `AIM` seconds, and fires every `RELOAD`. */
const [HIT, DAMAGE, RANGE, AIM, RELOAD] = [0.5, 10, 16, 0.4, 0.4];

/** Crates of 2 by 2, on a lattice that leaves room to pass, and clear of the shooter's beat. */
function cratesOf(random) {
  const lines = [-12, -8, -4, 0, 4, 8, 12];
  const cells = lines
    .flatMap((x) => lines.map((y) => ({ x, y, order: random() })))
    .filter(({ x, y }) => x !== 0 || Math.abs(y) > 4);
  const crate = ({ x, y }) => ({ min: { x: x - 1, y: y - 1 }, max: { x: x + 1, y: y + 1 } });
  return cells
    .sort((a, b) => a.order - b.order)
    .slice(0, CRATES)
    .map(crate);
}

function fight(seed, cover, pace) {
  const random = seeded(seed);
  const walls = createWalls(cratesOf(random), { bounds: { min: { x: -30, y: -30 }, max: { x: 30, y: 30 } } });
  const ai = createRuntime({ seed, tickRate: RATE });
  const perception = createPerception(ai, { walls });
  const world = { ai, perception, movement: createMovement(ai, { walls, radius: 0.4 }), tactics: createTactics(ai) };
  const position = { x: 0, y: 0 };
  perception.addTarget({ id: "shooter", pose: { position } });
  const result = { taken: 0, dealt: 0, routed: 0 };
  const shoot = ({ position: at }) => (result.dealt += distance(at, position) < 0.5 && random() < HIT ? DAMAGE : 0);
  const raiders = Array.from({ length: RAIDERS }, (_, index) => {
    const pose = { position: { x: -15, y: 4 * (index - 1) + 2 * random() }, facing: { x: 1, y: 0 } };
    return spawnRaider(world, { pose, team: "raiders", cover, shoot });
  });
  perception.noise({ source: "shooter", position, loudness: 4 });

  const placeOf = (raider) => raider.host.pose.position;
  const shows = (raider) =>
    raider.blackboard.health > 0 &&
    distance(position, placeOf(raider)) <= RANGE &&
    !walls.blocked(position, placeOf(raider));
  let [target, wait] = [undefined, 0];
  for (let tick = 0; tick < SECONDS * RATE; tick++) {
    position.y = Math.abs((((pace * tick) / RATE + 12) % 16) - 8) - 4;
    if (!target || !shows(target)) {
      [target] = raiders.filter(shows).sort((a, b) => distance(position, placeOf(a)) - distance(position, placeOf(b)));
      wait = AIM * RATE;
    } else if (--wait <= 0) {
      wait = RELOAD * RATE;
      perception.noise({ source: "shooter", position, loudness: 1 });
      if (random() < HIT) {
        result.taken += DAMAGE;
        target.signal(damaged, DAMAGE);
        if (target.blackboard.health <= 0) target.despawn();
      }
    }
    ai.step();
  }
  if (raiders.some(({ status }) => status === "faulted")) throw new Error(`A raider has faulted in fight ${seed}.`);
  result.routed = raiders.filter(({ blackboard }) => blackboard.health <= 25).length;
  return result;
}

/** The mean, and the half-width of its 95% interval. */
function summary(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, text: `${rounded(mean)} ± ${(1.96 * Math.sqrt(variance / values.length)).toPrecision(2)}` };
}

const table = {};
for (const [shooter, pace] of Object.entries({ stands: 0, paces: 1.5 })) {
  for (const cover of [true, false]) {
    const fights = Array.from({ length: FIGHTS }, (_, seed) => fight(seed + 1, cover, pace));
    const [taken, dealt, routed] = ["taken", "dealt", "routed"].map((key) => summary(fights.map((one) => one[key])));
    table[`The shooter ${shooter}, ${cover ? "with" : "no"} cover`] = {
      taken: taken.text,
      dealt: dealt.text,
      "dealt for each taken": rounded(dealt.mean / taken.mean),
      "fled or dead": routed.text,
    };
  }
}
console.table(table);
