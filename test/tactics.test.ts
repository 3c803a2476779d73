// Position queries and smart objects in saves, parcels and recordings, on a navmesh, and in the test kit.
import fc from "fast-check";
import { expect, it } from "vitest";
import { adopt, compareSaves, createRuntime, defineBrain, findRestarts, forever, freeze, record } from "watchword";
import { release, replay, saveWithFallback, sequence, sleep } from "watchword";
import { bakeNavMesh, createNavMovement } from "watchword/navcat";
import { alongWalls, coverFrom, createSmartObjects, createTactics, distanceFrom } from "watchword/tactics";
import { inspectTactics, NoSpot, ring, soonest, where } from "watchword/tactics";
import { checkSaves, testBrain } from "watchword/testing";
import { asker, at, box, dismissed, field, hit } from "../packages/tactics/src/field.fixture.ts";
import { settings } from "./effort.ts";

/** Two raiders whose queries span ticks, and three guests at an inn whose beds come and go. */
function village() {
  const kinds = {
    bed: {
      *use(claim, user) {
        yield* sleep(200);
        objects.set(claim.object.id, { data: { last: user.brain.id } });
        yield* user.legs.moveTo(at(claim.position.x, claim.position.y + 1));
        return claim.object.data;
      },
    },
    bench: { slots: 2, use: () => sleep(300) },
  };
  const world = field({ budget: 250, kinds, walls: [box(4, -1, 5, 1), box(4, 3, 5, 5)] });
  const { tactics, objects, spawn } = world;
  const shooter = at(12);
  function* raid(legs) {
    const near = distanceFrom(shooter, { min: 6, max: 11 });
    const tests = [coverFrom(shooter), soonest()];
    const query = tactics.find(legs, alongWalls({ radius: 9 }), near, ...tests);
    yield* query.reserve(
      function* (spot) {
        yield* legs.moveTo(spot.position);
        yield* legs.moveTo(spot.peek);
      },
      { among: 2 },
    );
    try {
      yield* tactics
        .find(
          legs,
          ring({ radius: 2, count: 4 }),
          where("never", () => false),
        )
        .best();
    } catch (error) {
      yield* sleep(100);
      if (!(error instanceof NoSpot)) throw error;
    }
    return yield* tactics.find(legs, [at(0), at(1)], soonest()).all();
  }
  function* lodge(legs) {
    yield* objects.use(legs, "bench", { queue: "3 seconds" });
    return yield* objects.use(legs, "bed", { queue: true });
  }
  objects.add({ kind: "bench", position: at(-3) });
  const brains = [
    spawn("r1", at(2), raid),
    spawn("r2", at(2, 3), raid),
    ...[0, 1, 2].map((y) => spawn(`g${y}`, at(-5, y), lodge)),
  ];
  const script = {
    2: () => brains[0].signal(hit),
    3: () => (shooter.y = 2),
    12: () => objects.add({ id: "cot", kind: "bed", position: at(-4, -2) }),
    15: () => freeze(brains[2], 400),
    16: () => objects.remove("cot"),
    18: () => objects.add({ kind: "bed", position: at(-4, 2) }),
  };
  return { ...world, brains, beforeTick: (tick) => script[tick]?.() };
}

function play({ ai, beforeTick }, ticks, each = () => {}) {
  while (ai.tick < ticks) {
    beforeTick(ai.tick + 1);
    ai.step();
    each();
  }
}

it("carries on exactly from a save at any tick, with no warning", () => {
  const first = village();
  play(first, 45, () => expect(findRestarts(first.ai)).toEqual([]));
  expect(first.brains.map(({ mood }) => mood)).toEqual(["done", "done", "failed", "done", "done"]);
  const scenes = [];
  checkSaves(() => scenes[scenes.push(village()) - 1], { duration: 4500 });
  expect([first, ...scenes].flatMap(({ warnings, errors }) => [...warnings, ...errors])).toEqual([]);
});

it.each(["reserve", "use"])(
  "saves the same after a load, wherever a brain keeps parts of what %s gave it",
  (method) => {
    function scene() {
      const world = field({ kinds: { bed: {} } });
      world.objects.add({ kind: "bed", position: at(2) });
      world.spawn("a", at(0), function* (legs, blackboard) {
        function* visit(place) {
          blackboard.goal = place.position;
          yield* legs.moveTo(place.position);
          place.position.x += 1;
          yield* legs.moveTo(place.position);
          yield* sleep(300);
          return blackboard.goal === place.position;
        }
        if (method === "use") return yield* world.objects.use(legs, "bed", { run: visit });
        return yield* world.tactics.find(legs, [at(2)]).reserve(visit);
      });
      return world;
    }
    const whole = scene();
    const saves = Array.from({ length: 30 }, () => (whole.ai.step(), whole.ai.save()));
    expect(whole.ai.get("a").mood).toBe("done");
    for (const [index, saved] of saves.entries()) {
      const { ai, warnings } = scene();
      ai.load(JSON.stringify(saved));
      for (const later of saves.slice(index)) {
        expect(compareSaves(later, ai.save())).toBeUndefined();
        ai.step();
      }
      expect(warnings).toEqual([]);
    }
  },
);

it("has the same future however often it is loaded, whatever the game does, and leaks nothing", () => {
  const change =
    (changes) =>
    ({ objects }, number) =>
      objects.get(`o${number}`) && objects.set(`o${number}`, changes(number));
  const DEEDS = [
    ({ objects }, number) =>
      objects.get(`o${number}`) ??
      objects.add({ id: `o${number}`, kind: number % 2 ? "bed" : "bench", position: at(-9 * number, 1) }),
    ({ objects }, number) => objects.remove(`o${number}`),
    ({ objects }, number) =>
      objects.remove(`o${number}`) && objects.add({ id: `o${number}`, kind: "bed", position: at(-4, number) }),
    change((number) => ({ position: at(number, -3) })),
    change((number) => ({ slots: number % 2 ? [at(0, 1), at(0, -1)] : 1 })),
    change(() => ({ enabled: false })),
    change(() => ({ enabled: true, within: 1 })),
    ({ brains }, number) => brains[number].signal(hit),
    ({ brains }, number) => freeze(brains[number], 300),
    ({ brains }, number) => (brains[number].timeScale = number / 2),
    ({ walls }, number) =>
      walls.remove(`w${number}`) || walls.add(box(-2 - number, -2, -1.5 - number, 3, { id: `w${number}` })),
  ];
  const stateOf = ({ ai, brains }) => [ai.save().systems, brains.map(({ blackboard }) => ({ ...blackboard }))];
  const move = fc.tuple(fc.nat(DEEDS.length - 1), fc.nat(4), fc.nat(4));
  const property = fc.property(fc.array(move, { minLength: 15, maxLength: 30 }), (moves) => {
    const [steady, loaded] = [village(), village()];
    for (const [deed, number, ticks] of [[0, 1, 0], [0, 2, 0], ...moves]) {
      for (const world of [steady, loaded]) {
        DEEDS[deed](world, number);
        if (world === loaded) world.ai.load(JSON.stringify(world.ai.save()));
        world.ai.step(ticks);
      }
      expect(stateOf(loaded)).toEqual(stateOf(steady));
    }
    const { ai, brains, objects, errors, warnings } = loaded;
    for (const brain of brains) brain.despawn();
    const users = objects.list().flatMap(({ id }) => objects.usersOf(id).filter(Boolean));
    expect([...users, ...inspectTactics(ai).reservations(), ...errors, ...warnings]).toEqual([]);
  });
  fc.assert(property, settings(150, 5));
});

it("replays objects that the game has added and removed", () => {
  const live = village();
  const recorder = record(live.ai);
  play(live, 45);
  const { ai } = village();
  const again = replay(ai, JSON.parse(JSON.stringify(recorder.stop())));
  again.seek(45);
  expect(compareSaves(ai.save(), live.ai.save())).toBeUndefined();
});

it("tells a user that its object has gone though another takes the id at once, in a load and a replay too", () => {
  function scene() {
    const world = field({ kinds: { turret: { use: () => forever } } });
    world.objects.add({ id: "t", kind: "turret", position: at(1) });
    for (const id of ["a", "b"]) world.spawn(id, at(0), (legs) => world.objects.use(legs, "turret", { queue: true }));
    return world;
  }
  const [live, loaded, replayed] = [scene(), scene(), scene()];
  const recorder = record(live.ai);
  live.ai.step(9);
  live.objects.remove("t");
  live.objects.add({ id: "t", kind: "turret", position: at(1) });
  loaded.ai.load(JSON.stringify(live.ai.save()));
  for (const { ai } of [live, loaded]) ai.step(5);
  expect(replay(replayed.ai, JSON.stringify(recorder.stop())).play()).toBeUndefined();
  for (const { ai, objects } of [live, loaded, replayed]) {
    expect(ai.get("a").blackboard.error).toBe('ObjectGone: Brain "a": the object "t" has been removed.');
    expect(objects.usersOf("t")).toEqual(["b"]);
  }
});

it("saves exactly on the way to a door, and round a wall", () => {
  function scene() {
    const world = field({ walls: [box(4, -2, 4.2, 2)] });
    world.objects.add({ tags: ["door"], position: at(4.1, 1) });
    world.objects.add({ tags: ["cot"], position: at(4.7), within: 2 });
    const go = (tag, start) => world.spawn(tag, start, (legs) => world.objects.use(legs, tag));
    return { ...world, brains: [go("door", at(8)), go("cot", at(3))] };
  }
  const { ai, brains } = scene();
  ai.step(14);
  expect(brains.map(({ mood }) => mood)).toEqual(["done", "done"]);
  checkSaves(scene, { duration: 1400 });
});

it("brings back objects that were made in play, and makes none twice", () => {
  const { ai, objects } = field();
  const build = () => (objects.add({ tags: ["camp"], position: at(1), data: [1] }), forever);
  ai.spawn(defineBrain({ name: "builder", initial: "build", states: { build: { run: build } } }));
  const [save, before] = [JSON.stringify(ai.save()), objects.list()];
  objects.remove("camp-1");
  ai.load(save);
  expect([objects.list(), objects.add({ tags: ["camp"], position: at(2) })]).toEqual([before, "camp-2"]);
});

it("refuses a save with an unknown kind or a spoilt query, and changes nothing", () => {
  const { ai, objects } = village();
  const save = JSON.stringify(ai.save());
  expect(() => ai.load(save.replace('"kind":"bench"', '"kind":"sofa"'))).toThrow(/"sofa"/);
  expect(() => ai.load(save.replace('"ranked":false', '"ranked":7'))).toThrow(/The query of "r1".*ranked/);
  expect(objects.list()).toHaveLength(1);
});

/** A world with one bed and one spot, and the wait that holds both. */
function camp(x) {
  const world = field();
  world.objects.add({ id: "cot", tags: ["bed"], position: at(x) });
  const hide = (legs) => world.tactics.find(legs, [at(x)]).reserve(() => forever);
  const sleepIn = (legs) => world.objects.use(legs, "bed", { run: () => forever });
  const holders = () => [
    ...world.objects.usersOf("cot"),
    ...inspectTactics(world.ai)
      .reservations()
      .map(({ brain, position }) => `${brain.id} at ${position.x}`),
  ];
  return { ...world, hide, sleepIn, holders };
}

it.each([
  ["keeps what is free there", 1, false, ["ada", "bo at 1"], ["ada", "bo at 1"]],
  ["asks again for an object that is another there", 7, false, [undefined, "bo at 1"], ["ada", "bo at 1"]],
  ["takes nothing that others have there", 1, true, ["cy", "di at 1"], ["cy", "di at 1"]],
])("lets go in the runtime that a brain leaves, and in the next %s", (_, x, crowded, atOnce, later) => {
  const [west, east] = [camp(1), camp(x)];
  const brains = { sleepIn: west.spawn("ada", at(0), west.sleepIn), hide: west.spawn("bo", at(0), west.hide) };
  if (crowded)
    for (const [id, run] of [
      ["cy", east.sleepIn],
      ["di", east.hide],
    ])
      east.spawn(id, at(0), run);
  for (const { ai } of [west, east]) ai.step(9);
  for (const [run, brain] of Object.entries(brains))
    adopt(east.ai, release(brain), { spawn: () => ({ definition: asker, host: east.hostOf(at(0), east[run]) }) });
  expect(east.holders()).toEqual(atOnce);
  east.ai.step();
  expect([west.holders(), east.holders(), east.errors]).toEqual([[undefined], later, []]);
});

it("gives nothing twice when a brain is saved as it was earlier", () => {
  const { ai, spawn, hide, sleepIn, holders } = camp(1);
  const early = [spawn("ada", at(0), sleepIn), spawn("bo", at(0), hide)];
  ai.step(9);
  const { tickRate, tick, brains } = ai.save();
  for (const brain of early) {
    brain.signal(dismissed);
    brain.blackboard.value = () => {};
  }
  spawn("cy", at(0), sleepIn);
  spawn("di", at(0), hide);
  ai.step();
  ai.load(saveWithFallback(ai, ({ id }) => ({ tickRate, tick, brain: brains.find((brain) => brain.id === id) })));
  ai.step();
  expect([holders(), early.map(({ mood }) => mood)]).toEqual([
    ["cy", "di at 1"],
    ["failed", "failed"],
  ]);
});

it("goes by the walk on a navmesh", () => {
  const ai = createRuntime({ tickRate: 10 });
  const square = (y) => [0, y, 0, 0, y, 8, 8, y, 8, 8, y, 0];
  const navMesh = bakeNavMesh({ positions: [0, 3].flatMap(square), indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7] });
  const [movement, objects, tactics] = [createNavMovement(ai, { navMesh }), createSmartObjects(ai), createTactics(ai)];
  objects.add({ id: "upstairs", tags: ["bed"], position: { x: 1, y: 3, z: 1 } });
  objects.add({ id: "across", tags: ["bed"], position: { x: 6, y: 0, z: 6 } });
  const pose = { position: { x: 1, y: 0, z: 1 }, facing: { x: 1, y: 0, z: 0 } };
  const spawn = (run) =>
    ai.spawn(asker, {
      host: (brain) => ({ run, legs: movement.add(brain, { pose: structuredClone(pose), speed: 4 }) }),
    });
  const guest = spawn((legs) => objects.use(legs, "bed", { run: ({ object }) => object.id }));
  const scout = spawn((legs) => tactics.find(legs, ring({ radius: 4, count: 4 }), soonest()).all());
  ai.advance("4 seconds");
  expect(guest.blackboard.value).toBe("across");
  expect(scout.blackboard.value.map(({ position }) => [position.x, position.z].map(Math.round).join()).sort()).toEqual([
    "1,5",
    "5,1",
  ]);
});

it("is at home in testBrain", () => {
  const run = ({ host }) =>
    sequence(host.objects.use(host.legs, "bed"), host.tactics.find(host.legs, [at(1)], soonest()).best());
  const lodger = defineBrain({ name: "lodger", initial: "tired", states: { tired: { run, done: "up" }, up: {} } });
  const scene = testBrain(lodger, {
    host: (_, ai) => ({ objects: createSmartObjects(ai), tactics: createTactics(ai) }),
  });
  scene.host.objects.add({ tags: ["bed"], position: at(3) });
  scene.until("up");
  expect(scene.host.pose.position).toEqual(at(3));
});
