import { createRuntime, defineBrain } from "watchword";
import {
  createMovement,
  createTileMap,
  flee,
  flock,
  holdFormation,
  intercept,
  keepDistance,
  shove,
  surround,
  wander,
} from "watchword/space";

const member = defineBrain({ name: "member", initial: "busy", states: { busy: { run: ({ host }) => host.run() } } });

/** Solid walkers with every steering wait, who meet at a door and in mud. */
export function throng() {
  const ai = createRuntime();
  const tileAt = (x, y) => (x === 12 && (y < 7 || y > 8) ? "#" : x > 14 && y < 5 ? "~" : ".");
  const rows = Array.from({ length: 16 }, (_, y) => Array.from({ length: 24 }, (_, x) => tileAt(x, y)));
  const walls = createTileMap(rows, { tiles: { "#": { solid: true }, "~": { cost: 3, speed: 0.5 } } });
  const movement = createMovement(ai, { walls, radius: 0.3, solid: true });
  const poses = Array.from({ length: 32 }, (_, n) => ({
    position: { x: 1.5 + (n % 8) * 2.9, y: 2 + 3.7 * (n >> 3) },
    facing: { x: 1, y: 0 },
  }));
  const prey = poses[0].position;
  const walks = [
    (legs) => legs.moveTo({ x: 22, y: 14 }),
    (legs) => surround(legs, prey, { radius: 1.5 }),
    (legs) => flee(legs, prey),
    (legs) => wander(legs),
    (legs) => flock(legs, { group: "pack" }),
    (legs) => holdFormation(legs, poses[0]),
    (legs) => keepDistance(legs, prey, { min: 3, max: 5 }),
    (legs) => intercept(legs, prey, { within: 1 }),
  ];
  const brains = poses.map((pose, n) =>
    ai.spawn(member, {
      host(brain) {
        const legs = movement.add(brain, {
          pose,
          speed: 2 + (n % 3),
          mass: 1 + (n % 4),
          acceleration: n % 2 ? 9 : Infinity,
        });
        return { legs, run: () => walks[n % 8](legs) };
      },
    }),
  );
  for (let n = 0; n < 20; n++) {
    shove(brains[n].host.legs, { x: 0.7, y: -0.4 });
    ai.step(30);
  }
  return { running: brains.filter(({ status }) => status === "running").length, save: ai.save() };
}
