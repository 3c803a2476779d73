// Scenes of walls and tiles that change, and of approaches. No walker has a radius.
import { sequence, sleep } from "watchword";
import { approach, Blocked, createMovement, createTileMap, createWalls, untilReachable } from "watchword/space";
import { at, box, castOf, hit, poseAt } from "./parts.ts";

/** Makes walkers who tell what has blocked them, and pause when they are hit. */
function walkersAmong({ ai, tell }, walls) {
  const movement = createMovement(ai, { walls });
  const report = ({ id }, error) =>
    tell(id, "fails:", error instanceof Blocked ? JSON.stringify(error.by) : error.name);
  return (pose, run) => ({
    host: (brain) => ({ pose, legs: movement.add(brain, { pose, speed: 2 }) }),
    run: ({ host }) => run(host.legs),
    failed: { do: report, to: "failed" },
    brain: { reactions: { hit: (_, ms) => sleep(ms) } },
  });
}

const to = (x, y, options) => (legs) => legs.moveTo(at(x, y), options);
const onceOpen = (x, y) => (legs) => sequence(untilReachable(legs, at(x, y)), legs.moveTo(at(x, y)));

/** Lanes that are 4 wide and lie one above the other, each with its own walker. */
export function builtWalls(game) {
  const lane = (number, traits) => box(4, 5 * number, 5, 5 * number + 4, traits);
  const dividers = [1, 2, 3, 4, 5].map((number) => box(0, 5 * number - 1, 10, 5 * number));
  const walls = createWalls([...dividers, lane(0, { id: "rubble" }), lane(1, { id: 7, breach: 3 }), lane(2)], {
    bounds: box(0, 0, 10, 29),
  });
  const walker = walkersAmong(game, walls);
  return {
    cast: castOf({
      freed: walker(poseAt(1, 2), onceOpen(8, 2)),
      breaching: walker(poseAt(1, 7), to(8, 7, { breach: true })),
      freedLater: walker(poseAt(3, 12), onceOpen(8, 12)),
      behindHatch: walker(poseAt(1, 17), (legs) => sequence(sleep(400), onceOpen(8, 17)(legs))),
      turned: walker(poseAt(1, 22), to(8, 22)),
      buried: walker(poseAt(2, 27), () => sleep(3000)),
    }),
    script: {
      200: () => walls.remove("rubble"),
      300: () => walls.add(lane(3, { door: "hatch", health: 20 })),
      600: () => walls.remove(walls.add(lane(4))),
      1000() {
        walls.add({ polygon: [at(5, 21.5), at(6, 24), at(4.5, 24)] });
        walls.add(box(1.5, 26, 4, 28, { id: "crate" }));
      },
      2000: () => walls.remove("wall-7"),
      2500: () => walls.setOpen("hatch", true),
      2600: () => game.tell("walls:", ...walls.list.map(({ id, health }) => id ?? health ?? "-")),
    },
  };
}

export function changedTiles(game) {
  const lanes = ["....B...", "........", "...#....", "..B.....", "........"];
  const map = createTileMap(
    lanes.flatMap((lane) => [lane, "########"]),
    { tiles: { "#": { solid: true }, "~": { cost: 3, speed: 0.5 }, B: { solid: true, breach: 4 } } },
  );
  const walker = walkersAmong(game, map);
  return {
    cast: castOf({
      breaching: walker(poseAt(0.5, 0.5), to(7.5, 0.5, { breach: true })),
      inMud: walker(poseAt(0.5, 2.5), to(7.5, 2.5)),
      freedLater: walker(poseAt(0.5, 4.5), onceOpen(7.5, 4.5)),
      unbarred: walker(poseAt(0.5, 6.5), to(7.5, 6.5, { breach: true })),
      cutOff: walker(poseAt(0.5, 8.5), to(7.5, 8.5)),
    }),
    script: {
      300: () => (map.set(2, 6, "."), map.set(3, 2, "~")),
      700: () => map.set(4, 2, "~"),
      1500: () => (map.set(3, 4, "."), map.set(6, 8, "#")),
      3000: () => map.set(4, 2, "."),
      3100: () => game.tell("tiles:", map.get(3, 2), map.get(4, 2), map.get(2, 6)),
    },
  };
}

export function approaches(game) {
  const walker = walkersAmong(game, [box(3, -1, 4, 2)]);
  const hare = at(0);
  const after = (within) => (legs) => approach(legs, hare, { within });
  return {
    cast: castOf({
      straight: walker(poseAt(14, 1), after(1)),
      roundBox: walker(poseAt(0), after(0.5)),
      paused: walker(poseAt(0, 6), after(2)),
      toThePoint: walker(poseAt(0, -5), (legs) => approach(legs, () => at(5, -5))),
    }),
    place: (ms) => Object.assign(hare, at(7, ms / 2000)),
    script: { 500: () => game.ai.get("paused").signal(hit, 1200) },
  };
}
