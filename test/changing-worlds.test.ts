// What holds alike among plain walls and on a tile map, across recordings and hand-overs.
import { describe, expect, it } from "vitest";
import { adopt, createRuntime, defineBrain, record, release, replay } from "watchword";
import { createMovement, createPaths, createTileMap, createWalls, untilReachable } from "watchword/space";

const at = (x, y = 2.5) => ({ x, y });
const box = (left, top, right, bottom, more = {}) => ({ min: at(left, top), max: at(right, bottom), ...more });
const tiles = { "#": { solid: true }, "~": { cost: 3 } };
const plain = (list, rows = 5) => createWalls(list, { bounds: box(0, 0, 12, rows) });
const tiled = (walls, rows = 5) => createTileMap(Array(rows).fill("............"), { tiles, walls });

const errand = defineBrain({
  name: "errand",
  initial: "busy",
  states: {
    busy: {
      run: ({ host }) => host.run(host.legs),
      done: "done",
      failed: { to: "failed", do: ({ blackboard }, { name, by }) => (blackboard.error = { name, by }) },
    },
    done: {},
    failed: {},
  },
});

function world(walls, run) {
  const ai = createRuntime({ tickRate: 10 });
  const movement = createMovement(ai, { walls });
  const pose = { position: at(1), facing: at(1, 0) };
  const host = (brain) => ({ run, legs: movement.add(brain, { pose, speed: 2, radius: 0.3 }) });
  return {
    ai,
    position: pose.position,
    start: () => ai.spawn(errand, { id: "ada", host }),
    spawn: () => ({ definition: errand, host }),
  };
}

describe("a replay has the same walks after the game, between two ticks,", () => {
  const level = () => [box(5, 1, 6, 5), box(8, 0, 8.2, 5, { door: "gate", open: true })];
  const tryWall = (walls) => walls.remove(walls.add(box(3, 0, 4, 5)));
  const slamDoor = (walls) => [false, true].forEach((open) => walls.setOpen("gate", open));
  const tryTile = (map) => ["#", "."].forEach((value) => map.set(5, 0, value));

  it.each([
    ["has added and removed a wall", tryWall],
    ["has shut and opened a door", slamDoor],
    ["has set a tile and set it back", tryTile],
  ])("%s", (_, change) => {
    const walk = (legs) => legs.moveTo(at(20), { nearest: true });
    const walls = tiled(level());
    const [live, viewer] = [world(walls, walk), world(tiled(level()), walk)];
    const recorder = record(live.ai, { saveEvery: 500 });
    live.start();
    for (let tick = 0; tick < 20; tick++) {
      if (tick % 4 > 1) change(walls);
      live.ai.step();
    }
    const tape = replay(viewer.ai, JSON.stringify(recorder.stop()), { spawn: viewer.spawn });
    expect(tape.play()).toBeUndefined();
    tape.seek(11);
    expect([tape.play(), viewer.position]).toEqual([undefined, live.position]);
  });
});

describe.each([
  ["among plain walls", plain],
  ["on a tile map", tiled],
])("%s", (_, make) => {
  const keep = { id: "keep", breach: 2 };

  it.each([
    ["deep in a box", box(5, 0, 10, 5, keep), 7.5],
    ["just inside a box", box(5, 0, 10, 5, keep), 5.1],
    ["deep in a polygon", { polygon: [at(5, 0), at(10, 0), at(10, 5), at(5, 5)], ...keep }, 7.5],
  ])("a walk that may breach is blocked by the wall that its goal is in: %s", (_, wall, x) => {
    const { ai, start, position } = world(make([wall]), (legs) => legs.moveTo(at(x), { breach: true }));
    const brain = start();
    ai.step(40);
    expect([brain.blackboard.error, position.x]).toEqual([
      { name: "Blocked", by: { id: "keep" } },
      expect.closeTo(4.7),
    ]);
    const path = createPaths(make([wall]), { radius: 0.3 }).find(at(1), at(x), { breach: true });
    expect([path.status, path.cost]).toEqual(["found", expect.closeTo(x - 1 + 2)]);
  });

  it("a goal that is only beside such a wall needs no breach", () => {
    const { ai, start } = world(make([box(5, 0, 10, 5, keep)]), (legs) => legs.moveTo(at(4.9), { breach: true }));
    const brain = start();
    ai.step(40);
    expect(brain.mood).toBe("done");
  });

  const wait = (legs) => untilReachable(legs, at(11));

  it.each([false, true])("untilReachable ends within a second of a teleport (saved then: %s)", (saved) => {
    const { ai, start, position } = world(make([box(5, 0, 6, 5)]), wait);
    const brain = start();
    ai.step(23);
    position.x = 8;
    if (saved) ai.load(JSON.stringify(ai.save()));
    ai.step(6);
    expect(brain.mood).toBe("busy");
    ai.step();
    expect(brain.mood).toBe("done");
  });

  it("untilReachable ends after a hand-over to where there is a way", () => {
    const [shut, open] = [world(make([box(5, 0, 6, 5)]), wait), world(make([]), wait)];
    const brain = adopt(open.ai, release(shut.start()), { spawn: open.spawn });
    open.ai.step(10);
    expect(brain.mood).toBe("done");
  });

  it("a path that is handed over does not lead out of narrower bounds", () => {
    const walk = (legs) => legs.moveTo(at(11));
    const [wide, narrow] = [9, 5].map((rows) => world(make([box(5, -1, 6, 5)], rows), walk));
    const sent = wide.start();
    wide.ai.step(2);
    const brain = adopt(narrow.ai, release(sent), { spawn: narrow.spawn });
    narrow.ai.step(80);
    expect(brain.blackboard.error?.name).toBe("Unreachable");
  });
});
