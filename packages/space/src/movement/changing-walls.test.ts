import { createRuntime, defineBrain, race, record, repeat, replay, sequence, sleep } from "@watchword/core";
import { describe, expect, it, vi } from "vitest";
import { approach, Blocked, createMovement, createTileMap, createWalls, untilReachable } from "../index.ts";
import { CornerNavigator } from "../paths/corner-navigator.ts";

const at = (x, y = 0) => ({ x, y });
const box = (x1, y1, x2, y2, more = {}) => ({ min: at(x1, y1), max: at(x2, y2), ...more });
const CORRIDOR = { bounds: box(-1, -2, 11, 2) };

function world(list, { bounds = undefined, ...options } = {}) {
  const log = [];
  const ai = createRuntime({ tickRate: 10, onError: (error) => log.push(error) });
  const walls = Array.isArray(list) ? createWalls(list, { bounds }) : list;
  const movement = createMovement(ai, { walls, radius: 0.5, ...options });
  const note = (_, result) => log.push(result instanceof Blocked ? [ai.tick, result.by] : [ai.tick, result?.name]);
  /** Spawns a walker, and gives its position. */
  function walker(run, position = at(0)) {
    const go = { run: ({ host }) => run(host), done: { do: note }, failed: { to: "stuck", do: note } };
    const pose = { position, facing: at(1) };
    ai.spawn(defineBrain({ name: "walker", initial: "go", states: { go, stuck: {} } }), {
      host: (brain) => movement.add(brain, { pose, speed: 5 }),
    });
    return position;
  }
  return { ai, walls, walker, log };
}

/** Posts in rows, through which a search takes several ticks at a small budget. */
const wood = () =>
  Array.from({ length: 100 }, (_, n) => {
    const [x, y] = [3 + 4 * (n % 10), 4 * Math.floor(n / 10) + (n % 3) - 20];
    return box(x, y, x + 1, y + 2);
  });

it("plans again only the walks that a change cuts", () => {
  const searches = vi.spyOn(CornerNavigator.prototype, "search");
  const { ai, walls, walker, log } = world([box(4, -1, 5, 1), box(4, 49, 5, 51)]);
  for (const y of [0, 50]) walker((legs) => legs.moveTo(at(10, y)), at(0, y));
  ai.step(2);
  walls.add(box(7, -4, 8, 4));
  ai.step(60);
  expect(searches.mock.calls.map(([, { goal }]) => goal.y)).toEqual([0, 50, 0]);
  expect(log.map(([, error]) => error)).toEqual([undefined, undefined]);
  searches.mockRestore();
});

describe.each([
  [
    "a wall has gone",
    () => createWalls([box(4, -1, 5, 1, { id: 1 }), box(4, 1, 5, 20), box(4, -20, 5, -1)]),
    (walls) => walls.remove(1),
  ],
  [
    "a tile is cleared",
    () =>
      createTileMap([...Array(20).fill("....#......"), "..........."], {
        origin: at(0, -0.5),
        tiles: { "#": { solid: true } },
      }),
    (map) => map.set(4, 0, "."),
  ],
])("a walk takes a shorter way once %s", (_, makeWalls, open) => {
  function scene() {
    const made = world(makeWalls(), { radius: 0.4 });
    made.walker((legs) => legs.moveTo(at(10)), at(1));
    return made;
  }

  it.each([false, true])("also if it is loaded first: %s", (loads) => {
    const { ai, walls, log } = scene();
    ai.step(2);
    open(walls);
    if (loads) ai.load(JSON.stringify(ai.save()));
    ai.step(100);
    // The way round takes over 80 ticks.
    expect(log).toEqual([[expect.toBeOneOf([20, 21]), undefined]]);
  });

  it("also in a replay", () => {
    const { ai, walls } = scene();
    const recorder = record(ai);
    ai.step(2);
    open(walls);
    ai.step(30);
    expect(replay(scene().ai, recorder.stop()).play()).toBeUndefined();
  });
});

it("does not plan again for a wall that goes where no shorter way can lie", () => {
  const searches = vi.spyOn(CornerNavigator.prototype, "search");
  const { ai, walls, walker } = world([box(4, -1, 5, 1), box(4, 9, 5, 11, { id: "far" })]);
  walker((legs) => legs.moveTo(at(10)));
  ai.step(2);
  walls.remove("far");
  ai.step(30);
  expect(searches).toHaveBeenCalledOnce();
  searches.mockRestore();
});

it("walks on to the goal of a path that ended short, once a wall has gone", () => {
  const { ai, walls, walker } = world([box(6, -2, 7, 2, { id: "rubble" })], CORRIDOR);
  const position = walker((legs) => legs.moveTo(at(10), { nearest: true }));
  ai.step(3);
  walls.remove("rubble");
  ai.step(30);
  expect(position).toEqual(at(10));
});

it.each([false, true])("moves a walker out of a new wall, but not out of a door (saved first: %s)", (saved) => {
  const { ai, walls, walker } = world([box(19, -1, 21, 1, { door: "gate", open: true })]);
  const [buried, inDoor] = [0, 20].map((x) => walker(() => sleep(9000), at(x)));
  ai.step();
  walls.add(box(-0.2, -3, 2, 3));
  walls.setOpen("gate", false);
  if (saved) ai.load(JSON.stringify(ai.save()));
  ai.step();
  expect([buried, inDoor]).toEqual([at(expect.closeTo(-0.7), expect.closeTo(0)), at(20)]);
});

describe("a walk that may breach", () => {
  const fences = () => [box(3, -2, 4, 2, { id: "first", breach: 5 }), box(6, -2, 7, 2, { id: "second", breach: 5 })];

  it.each([
    ["moveTo", (legs) => legs.moveTo(at(10), { breach: true })],
    ["follow", (legs) => legs.follow(() => at(10), { breach: true })],
    ["approach", (legs) => approach(legs, at(10), { within: 1, breach: true })],
  ])("by %s stops at the first wall, and names it", (_, walk) => {
    const { ai, walker, log } = world(fences(), CORRIDOR);
    const position = walker(walk);
    ai.step(2);
    ai.load(JSON.stringify(ai.save()));
    ai.step(20);
    expect([log, position.x]).toEqual([[[5, { id: "first" }]], expect.closeTo(2.5)]);
  });

  it("goes on if that wall has gone meanwhile", () => {
    const { ai, walls, walker, log } = world(fences(), CORRIDOR);
    walker((legs) => legs.moveTo(at(10), { breach: true }));
    ai.step(4);
    walls.remove("first");
    ai.step(20);
    expect(log).toEqual([[11, { id: "second" }]]);
  });

  it("goes round a wall where that costs less, and is unreachable without the option", () => {
    const [open, shut] = [world(fences()), world(fences(), CORRIDOR)];
    open.walker((legs) => legs.moveTo(at(10), { breach: true }));
    shut.walker((legs) => legs.moveTo(at(10)));
    for (const { ai } of [open, shut]) ai.step(40);
    expect([open.log[0][1], shut.log[0][1]]).toEqual([undefined, "Unreachable"]);
  });
});

describe("untilReachable", () => {
  it("ends once there is a way, and looks only when the walls change", () => {
    const looks = vi.spyOn(CornerNavigator.prototype, "connects");
    const { ai, walls, walker, log } = world(
      [box(3, -2, 4, 2, { id: 1 }), box(6, -2, 7, 2, { door: "gate" })],
      CORRIDOR,
    );
    walker((legs) => untilReachable(legs, at(10)));
    ai.step(50);
    walls.remove(1);
    ai.step(50);
    expect([log, looks.mock.calls.length]).toEqual([[], 2]);
    walls.setOpen("gate", true);
    ai.load(JSON.stringify(ai.save()));
    ai.step(5);
    expect(log).toEqual([[101, undefined]]);
    looks.mockRestore();
  });

  it("ends at once if there is one, and asks the game's own legs once a second", () => {
    const { ai, walker, log } = world([]);
    walker((legs) => untilReachable(legs, at(10)));
    walker(() => untilReachable({ pathTo: () => ({ status: ai.tick < 15 ? "partial" : "found" }) }, at(10)));
    ai.step(30);
    expect(log.map(([tick]) => tick)).toEqual([0, 20]);
  });
});

describe("a long search", () => {
  /** The tick on which the last of `count` walkers sets off. */
  function setsOff(count, walk, everyTick = () => {}) {
    const { ai, walls, walker } = world([...wood(), box(5, 0, 6, 1, { door: "gate" })], { searchBudget: 40 });
    const positions = Array.from({ length: count }, (_, n) => walker((legs) => walk(legs, n, ai), at(0, n / 10)));
    while (positions.some(({ x }) => x === 0) && ai.tick < 1000) {
      everyTick(walls, ai);
      ai.step();
    }
    return ai.tick;
  }
  const once = (legs) => legs.moveTo(at(45, 3));
  const plain = () => setsOff(3, once);

  it("takes many ticks", () => expect(plain()).toBeGreaterThan(12));

  it("loses no work to a door in its way that never rests", () => {
    expect(setsOff(3, once, (walls, { tick }) => walls.setOpen("gate", tick % 2 === 0))).toBeLessThan(2 * plain());
  });

  it.each([
    ["the same goal", (legs) => repeat(race(once(legs), sleep(200)))],
    ["a new goal", (legs, _, ai) => repeat(() => race(legs.moveTo(at(45, 3 + ai.tick / 1000)), sleep(200)))],
    ["a rest in between", (legs) => repeat(sequence(race(once(legs), sleep(200)), sleep(100)))],
  ])("loses none to a walk that is renewed, with %s", (_, walk) => {
    expect(setsOff(3, walk)).toBeLessThan(3 * plain());
  });

  it.each([
    ["walk to", once],
    ["follow", (legs, _, ai) => legs.follow(() => at(45, 3 + ai.tick / 1000))],
  ])("is shared by those who %s one place, whenever the game is saved", (_, walk) => {
    const searches = vi.spyOn(CornerNavigator.prototype, "search");
    const tick = setsOff(40, walk);
    expect(searches.mock.calls.map(([starts]) => starts.length).slice(0, 2)).toEqual([1, 40]);
    expect(tick).toBeLessThan(7 * plain());
    searches.mockRestore();
    expect(setsOff(40, walk, (_, ai) => ai.load(ai.save()))).toBe(tick);
  });
});
