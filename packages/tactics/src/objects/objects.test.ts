import { createRuntime, forever, freeze, repeat, sleep } from "@watchword/core";
import { createPaths, createTileMap, distance } from "@watchword/space";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settings } from "../../../../test/effort.ts";
import { at, box, cell, dismissed, field, hit, positionOf } from "../field.fixture.ts";
import { createSmartObjects } from "./create-smart-objects.ts";

function inn(options) {
  const log = [];
  const kinds = {
    bed: {
      tags: ["rest"],
      *use({ object }, { brain }) {
        log.push(`${brain.id} in ${object.id}`);
        try {
          yield* sleep(1000);
          return object.id;
        } finally {
          log.push(`${brain.id} up`);
        }
      },
    },
    bench: { tags: ["rest"], slots: 3, use: () => forever },
  };
  const world = field({ kinds, ...options });
  const guest = (id, start, more) => world.spawn(id, start, (legs) => world.objects.use(legs, "rest", more));
  const bed = (id, position, more) => world.objects.add({ id, kind: "bed", position, ...more });
  return { ...world, log, guest, bed };
}

describe("using an object", () => {
  it("takes the nearest on foot, walks there, and runs what its kind brings", () => {
    const { ai, guest, bed, objects, log } = inn({ walls: [box(1, -9, 2, 9), ...cell(-3, 0)] });
    for (const [id, position] of Object.entries({ behind: at(3), shut: at(-3), open: at(0, 6) })) bed(id, position);
    const ada = guest("ada", at(0));
    ai.step();
    expect(objects.usersOf("open")).toEqual(["ada"]);
    ai.advance("3 seconds");
    expect([log, positionOf(ada), ada.blackboard.value]).toEqual([["ada in open", "ada up"], at(0, 6), "open"]);
    expect(objects.usersOf("open")).toEqual([undefined]);
  });

  it.each([
    ["a long way round", [box(1, -40, 2, 40)]],
    ["shut in", cell(3, 0)],
  ])("looks further if the nearest is %s", (_, walls) => {
    const { bed, objects, answer } = inn({ walls });
    for (const x of [3, -30, -50]) bed(`at ${x}`, at(x));
    expect(answer((legs) => objects.use(legs, "bed"))).toBe("at -30");
  });

  it("takes the one that measuring every walk would", () => {
    const number = fc.integer({ min: -40, max: 40 });
    const points = (maxLength) => fc.array(fc.tuple(number, number), { minLength: 1, maxLength, size: "max" });
    const property = fc.property(points(6), points(30), (fences, places) => {
      const { walls, objects, answer } = field({
        walls: fences.map(([x, y]) => box(x + 0.45, y - 20, x + 0.55, y + 20)),
      });
      for (const [x, y] of places) objects.add({ tags: ["well"], position: at(x, y) });
      const costTo = ({ position }) => createPaths(walls, { radius: 0.4 }).find(at(0), position).cost;
      const chosen = answer((legs) => objects.use(legs, "well", { run: (claim) => claim }));
      expect(costTo(chosen)).toBeCloseTo(Math.min(...objects.list().map(costTo)), 6);
    });
    fc.assert(property, settings(200, 15));
  });

  it("gives each of those who ask at once a slot of its own, turned as the object is", () => {
    const { ai, guest, objects } = inn();
    objects.add({ kind: "bench", position: at(5), facing: at(0, 1), slots: [at(1), at(-1)] });
    const guests = [guest("ada", at(0, -3)), guest("bo", at(0, -4)), guest("cy", at(0, 3))];
    ai.advance("4 seconds");
    expect(guests.slice(0, 2).map(positionOf)).toEqual([at(5, -1), at(5, 1)]);
    expect(guests[2].blackboard.error).toBe(
      'NoneFree: Brain "cy": no "rest" that it can walk to is free. All are taken or disabled.',
    );
  });

  it.each([false, true])("has those who share a position stand round it, not behind a wall; solid: %s", (solid) => {
    const { ai, guest, objects } = inn({ solid, walls: [box(4.3, -3, 4.5, 3)] });
    objects.add({ id: "fire", kind: "bench", position: at(5) });
    const run = () => "there";
    const guests = [0, 1, 2].map((y) => guest(`g${y}`, at(3.5, y), { run }));
    ai.step();
    expect(objects.usersOf("fire")).toEqual(["g0", "g1", "g2"]);
    ai.advance("8 seconds");
    for (const brain of guests) expect([brain.blackboard.value, positionOf(brain).x > 4.5]).toEqual(["there", true]);
  });

  it.each([false, true])("gets to a slot on which its last user still stands; solid: %s", (solid) => {
    const { ai, guest, bed, log } = inn({ solid });
    bed("cot", at(2));
    for (const y of [0, 1]) guest(`g${y}`, at(0, y), { queue: true });
    ai.advance("6 seconds");
    expect(log).toEqual(["g0 in cot", "g0 up", "g1 in cot", "g1 up"]);
  });

  it.each([
    ["against a wall", at(3.9), undefined, 0.4],
    ["in a wall", at(4.5), 1.2, 1.2],
  ])("comes as near as it must to one that is %s", (_, position, within, gap) => {
    const { ai, guest, bed } = inn({ walls: [box(4, -9, 5, 9)] });
    bed("door", position, { within });
    const ada = guest("ada", at(0));
    ai.advance("3 seconds");
    expect([ada.blackboard, distance(positionOf(ada), position) <= gap]).toEqual([{ value: "door" }, true]);
  });

  it.each([
    ["a wall", () => [box(3.25, -99, 3.75, 99)]],
    ["a wall with a way round", () => [box(3.25, -4, 3.75, 7)]],
    ["tiles", () => createTileMap(["...#...", "...#...", "...#..."], { tiles: { "#": { solid: true } } })],
    [
      "tiles with a way round",
      () => createTileMap([...Array(5).fill("...#..."), "......."], { tiles: { "#": { solid: true } } }),
    ],
  ])("uses a door that is set in %s from its own side, with no within", (_, walls) => {
    for (const x of [0.5, 6.5]) {
      const { ai, guest, bed } = inn({ walls: walls() });
      bed("door", at(3.5, 1.5));
      const ada = guest("ada", at(x, 0.5));
      ai.advance("2 seconds");
      expect([ada.blackboard, positionOf(ada).x < 3.5]).toEqual([{ value: "door" }, x < 3.5]);
    }
  });

  it("does not reach through a wall, but goes round it", () => {
    for (const [walls, end] of [
      [cell(5.2, 0), { error: expect.stringMatching(/^NoneFree.*out of its reach/) }],
      [[box(4, -5, 4.2, 5)], { value: "cot" }],
    ]) {
      const { ai, guest, bed } = inn({ walls });
      bed("cot", at(4.7), { within: 2.5 });
      const ada = guest("ada", at(3));
      ai.advance("6 seconds");
      expect([ada.blackboard, positionOf(ada).x > 4.2]).toEqual([end, "value" in end]);
    }
  });

  it("says why none is free, and warns one who queues for a misspelt tag", () => {
    const { ai, objects, bed, answer, spawn, warnings } = inn();
    bed("cot", at(9));
    const ask = (tag, options) => (legs) => objects.use(legs, tag, options);
    expect(answer(ask("rset"))).toMatch(/No object has that tag. Did you mean "rest"\?$/);
    expect(answer(ask("rest", { maxCost: 3 }))).toMatch(/out of its reach, or beyond maxCost.$/);
    expect(answer(ask("rest", { run: sleep(100) }))).toBeUndefined();
    for (const tag of ["rset", "forge"]) spawn(tag, at(0), ask(tag, { queue: true }));
    ai.step(2);
    expect(warnings).toEqual(['A brain queues for "rset", but no object has that tag. Did you mean "rest"?']);
  });

  it("lays a level on the ground with y up, or warns", () => {
    const placed = [{ name: "cot", class: "bed", position: at(4, 9), rotation: Math.PI / 2 }];
    const told = createSmartObjects(createRuntime(), { up: "y", kinds: { bed: {} } });
    told.addFromLevel(placed);
    expect(told.get("cot")).toMatchObject({ position: { x: 4, y: 0, z: 9 }, facing: { y: 0, z: 1 } });
    const { objects, answer, warnings } = inn({ up: "y" });
    objects.addFromLevel(placed);
    answer((legs) => objects.use(legs, "bed"), { x: 0, y: 0, z: 0 });
    expect(warnings).toEqual([expect.stringMatching(/^With y up, a smart object has no z/)]);
  });

  it("passes over those that are disabled, unwanted or too far", () => {
    const { objects, bed, answer } = inn();
    bed("off", at(1), { enabled: false });
    bed("taken", at(2), { data: { owner: "bo" } });
    bed("far", at(9));
    const use = (maxCost) => (legs) => objects.use(legs, "bed", { where: ({ data }) => !data, maxCost });
    expect([answer(use(9)), answer(use(8))]).toEqual(["far", expect.stringMatching(/^NoneFree/)]);
  });

  it("follows one that is moved", () => {
    const { ai, guest, bed, objects } = inn();
    bed("cart", at(8));
    const ada = guest("ada", at(0));
    ai.step(5);
    objects.set("cart", { position: at(0, 5) });
    ai.advance("4 seconds");
    expect([ada.mood, positionOf(ada)]).toEqual(["done", at(0, 5)]);
  });
});

describe("a claim", () => {
  it.each([
    ["is cancelled", ({ ada }) => ada.signal(dismissed)],
    ["is despawned", ({ ada }) => ada.despawn()],
    ["is walled off", ({ walls }) => cell(9, 0).forEach((wall) => walls.add(wall))],
  ])("is released if the brain %s", (_, end) => {
    const world = inn();
    world.bed("cot", at(9));
    const ada = world.guest("ada", at(0));
    world.ai.step(3);
    expect(world.objects.usersOf("cot")).toEqual(["ada"]);
    end({ ...world, ada });
    world.ai.advance("4 seconds");
    expect([world.objects.usersOf("cot"), world.log]).toEqual([[undefined], []]);
  });

  it("is released if the behaviour throws, and a filter that throws harms no other brain", () => {
    const { ai, guest, bed, log, errors } = inn();
    const broken = () => JSON.parse("{");
    bed("cot", at(1));
    const guests = [{ where: broken }, { run: broken }, { queue: true }].map((more, y) =>
      guest(`g${y}`, at(0, y), more),
    );
    ai.advance("3 seconds");
    expect(guests.map(({ status }) => status)).toEqual(["faulted", "faulted", "running"]);
    expect([errors.length, log]).toEqual([2, ["g2 in cot", "g2 up"]]);
  });

  describe.each([
    ["been removed", (objects) => objects.remove("cot")],
    ["been disabled", (objects) => objects.set("cot", { enabled: false })],
  ])("on an object that has %s", (what, change) => {
    it.each([
      ["on its way", 2, []],
      ["using it", 14, ["ada in cot", "ada up"]],
    ])("fails for a brain that is %s", (_, ticks, expected) => {
      const { ai, guest, bed, objects, log } = inn();
      bed("cot", at(4));
      const ada = guest("ada", at(0));
      ai.step(ticks);
      change(objects);
      ai.step();
      expect([ada.blackboard.error, log]).toEqual([`ObjectGone: Brain "ada": the object "cot" has ${what}.`, expected]);
    });
  });

  it("is kept during a reaction, and its loss is told afterwards", () => {
    const { ai, guest, bed, objects } = inn();
    bed("cot", at(9));
    const ada = guest("ada", at(0));
    ai.step(2);
    ada.signal(hit);
    ai.step();
    expect(objects.usersOf("cot")).toEqual(["ada"]);
    objects.remove("cot");
    expect(Array.from({ length: 4 }, () => (ai.step(), ada.mood)).join()).toBe("busy,busy,busy,failed");
  });
});

describe("a queue", () => {
  const users = (log) => log.filter((line) => line.includes(" in ")).map((line) => line.split(" ")[0]);

  it("is served in order, before one who comes straight back", () => {
    const { ai, guest, bed, log, spawn, objects } = inn();
    bed("cot", at(1));
    spawn("hog", at(1), (legs) => repeat(objects.use(legs, "rest", { queue: true })));
    guest("far", at(5), { queue: true });
    guest("near", at(2), { queue: true });
    ai.advance("6 seconds");
    expect(users(log).slice(0, 4)).toEqual(["hog", "far", "near", "hog"]);
  });

  it("keeps its order while something is free that is of no use", () => {
    const { ai, guest, bed, log } = inn({ walls: cell(9, 0) });
    bed("cot", at(1));
    bed("shut", at(9));
    guest("first", at(0));
    guest("second", at(0, 1), { queue: true });
    while (log.length < 2) ai.step();
    guest("late", at(0, 2), { queue: true });
    ai.advance("4 seconds");
    expect(users(log)).toEqual(["first", "second", "late"]);
  });

  it("passes over one who is frozen, and serves those who wait for an object to be added", () => {
    const { ai, guest, bed, log } = inn();
    freeze(guest("ada", at(0), { queue: true }), 500);
    guest("bo", at(0, 1), { queue: true });
    ai.step(2);
    bed("cot", at(1));
    ai.advance("4 seconds");
    expect(users(log)).toEqual(["bo", "ada"]);
  });

  it("does something meanwhile, and gives up in time, but not once it has a claim", () => {
    const { ai, guest, bed } = inn();
    bed("cot", at(20));
    let sighs = 0;
    const ada = guest("ada", at(0), { queue: 500 });
    const bo = guest("bo", at(0, 1), { queue: 500, meanwhile: repeat(sleep(200), () => sighs++) });
    ai.step(4);
    expect(bo.mood).toBe("busy");
    ai.step();
    expect(bo.blackboard.error).toMatch(/^NoneFree/);
    ai.advance("7 seconds");
    expect([ada.blackboard.value, sighs]).toEqual(["cot", 2]);
  });
});

describe("the objects", () => {
  it("get ids and their kind's tags, and are copies", () => {
    const { objects, bed } = inn();
    const position = at(1);
    expect([bed("bed-1", at(0)), bed(undefined, position), objects.add({ tags: ["well"], position })]).toEqual([
      "bed-1",
      "bed-2",
      "well-3",
    ]);
    position.x = 5;
    objects.set("bed-2", { tags: ["soft"] });
    expect(objects.list("soft")).toEqual([
      { id: "bed-2", kind: "bed", tags: ["rest", "soft"], position: at(1), slots: 1, enabled: true },
    ]);
    expect([objects.remove("bed-2"), objects.remove("bed-2"), objects.list("rest").length]).toEqual([true, false, 1]);
  });

  it("are read from a level, all or none", () => {
    const { objects } = inn();
    const placed = [
      { name: "Bed", class: "Bed", position: at(1), properties: { slots: null, owner: "ada" } },
      { name: "pump", class: "", position: at(2), properties: { tags: "water, work", slots: 2 } },
      { name: "tree", class: "Tree", position: at(3), properties: {} },
    ];
    const wrong = { name: "cot", class: "bed", position: at(0), properties: { slots: 0 } };
    expect(() => objects.addFromLevel([...placed, wrong])).toThrow(/objects\[3\] \("cot"\).slots/);
    expect(objects.addFromLevel(placed)).toEqual(["bed-1", "pump"]);
    expect(objects.list()).toMatchObject([{ data: { owner: "ada" } }, { tags: ["water", "work"], slots: 2 }]);
  });

  it.each([
    [({ objects }) => objects.add({ kind: "bde", position: at(0) }), /no such kind.*bed/],
    [({ objects }) => objects.add({ position: at(0) }), /no kind and no tags/],
    [({ bed }) => bed("cot", at(NaN)), /position/],
    [({ bed }) => [bed("cot", at(0)), bed("cot", at(1))], /"cot" is taken/],
    [({ bed }) => bed("cot", at(0), { data: { since: new Map() } }), /data.since .*plain data/],
    [({ objects }) => objects.set("cot", {}), /no object "cot"/],
    [({ objects }) => objects.use({ pose: {} }, "rest"), /moveTo/],
    [({ objects }) => objects.use({ pose: {}, moveTo() {} }, "rest", { queue: "soon" }), /queue/],
    [() => inn({ kinds: { bed: { use: sleep(1) } } }), /kinds\["bed"\].use/],
  ])("refuse %s", (call, message) => expect(() => call(inn())).toThrow(message));
});
