import { freeze, sequence, sleep } from "watchword";
import { createMovement, createWalls } from "watchword/space";
import { createSmartObjects, createTactics, soonest } from "watchword/tactics";
import { at, box, castOf, poseAt } from "./parts.ts";

/**
 * After a second, one walks to a door, one goes round a wall to a bed, and one to a place of a list. Two are frozen: the
 * turret of one has been replaced, and a shorter way has opened for the other.
 */
export function openings({ ai, tell }) {
  const walls = createWalls([box(4, -2, 4.2, 2), { ...box(4, 10, 5, 20), id: "rubble" }]);
  const movement = createMovement(ai, { walls, radius: 0.4 });
  const tactics = createTactics(ai);
  const objects = createSmartObjects(ai);
  const turret = { id: "turret", tags: ["turret"], position: at(0, -5) };
  objects.add(turret);
  objects.add({ tags: ["door"], position: at(4.1, 1) });
  objects.add({ tags: ["bed"], position: at(4.7), within: 2 });
  const walker = (x, y, run) => ({
    host(brain) {
      const pose = poseAt(x, y);
      return { pose, legs: movement.add(brain, { pose, speed: 2 }) };
    },
    run: ({ host }) => run(host.legs),
  });
  const use = (tag) => (legs) => objects.use(legs, tag, { run: () => sequence(() => tell("uses", tag), sleep(3000)) });
  const post = (legs) =>
    tactics
      .find(legs, [at(-9), at(-4)], soonest())
      .reserve(({ position, index }) => sequence(legs.moveTo(position), () => tell("is at", index)));
  return {
    cast: castOf({
      porter: walker(9, 0, use("door")),
      sleeper: walker(3, 0, use("bed")),
      gunner: walker(0, -5, use("turret")),
      scout: walker(0, 0, post),
      runner: walker(0, 15, (legs) => legs.moveTo(at(8, 15))),
    }),
    script: {
      600: () => ["gunner", "runner"].forEach((id) => freeze(ai.get(id), 900)),
      800: () => {
        objects.remove("turret");
        objects.add(turret);
        walls.remove("rubble");
      },
      // A wall that is only tried out leaves no edit behind.
      900: () => walls.remove(walls.add(box(1, 14, 2, 15))),
    },
  };
}
