import { sequence, sleep } from "watchword";
import { createMovement } from "watchword/space";
import { alongWalls, coverFrom, createSmartObjects, createTactics, grid, hiddenFrom, soonest } from "watchword/tactics";
import { at, box, castOf, poseAt } from "./parts.ts";

function walkersIn(ai) {
  const movement = createMovement(ai, { walls: [box(4, -1, 5, 1), box(4, 3, 5, 5)], radius: 0.4 });
  return (x, y, run) => ({
    host(brain) {
      const pose = poseAt(x, y);
      return { pose, legs: movement.add(brain, { pose, speed: 2 }) };
    },
    run: ({ host }) => run(host.legs),
  });
}

/** After a second, two have reserved their cover, and one is in the middle of a great query. */
export function queries({ ai }) {
  const walker = walkersIn(ai);
  const tactics = createTactics(ai, { budget: 300 });
  const hide = (legs) =>
    tactics
      .find(legs, alongWalls({ radius: 9 }), coverFrom(at(12)), soonest())
      .reserve(({ position, peek }) => sequence(legs.moveTo(position), legs.moveTo(peek)), { among: 2 });
  const scout = (legs) =>
    tactics.find(legs, grid({ radius: 9, spacing: 0.9 }), hiddenFrom(at(12, 2)), soonest()).best();
  return { cast: castOf({ ada: walker(0, 0, hide), bo: walker(0, 2, hide), scout: walker(0, 5, scout) }) };
}

/** After a second, one is in bed, one walks to a bench, one queues, and one waits for an object that is to its liking. */
export function smartObjects({ ai, tell }) {
  const walker = walkersIn(ai);
  const use = ({ object, slot }, { brain }) => sequence(() => tell(brain.id, "uses", object.id, slot), sleep(1500));
  const objects = createSmartObjects(ai, { kinds: { bed: { use }, bench: { slots: [at(1), at(-1)], use } } });
  objects.add({ id: "cot", kind: "bed", position: at(1), within: 0.5 });
  objects.add({ id: "seat", kind: "bench", position: at(7, 2), facing: at(0, 1) });
  const ask = (tag, options) => (legs) => objects.use(legs, tag, options);
  return {
    cast: castOf({
      sleeper: walker(0, 0, ask("bed")),
      next: walker(0, 2, ask("bed", { queue: "4 seconds" })),
      sitter: walker(0, 4, ask("bench")),
      choosy: walker(0, 6, ask("bench", { queue: true, where: ({ data }) => data?.soft })),
    }),
    script: {
      500: () => objects.add({ kind: "bench", position: at(-2, 9), data: { soft: false } }),
      1500: () => objects.set("bench-1", { data: { soft: true } }),
      2500: () => objects.remove("seat"),
    },
  };
}
