// What an exact brain does with references, patches and damaged saves, and with what it cannot keep.
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { adopt, createRuntime, defineBrain, findRestarts, LoadError, release } from "watchword";
import { guard, guardHost } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement } from "watchword/space";
import { evaluate } from "./compiling.ts";

/** A runtime with one brain, "x", whose state runs what `source` exports as `run`. */
function game(source, { host = () => ({}), exact = true, plain = false, spawned = true, ...options } = {}) {
  const [log, warnings] = [[], []];
  const ai = createRuntime({
    tickRate: 10,
    onError: (error) => log.push(`error: ${error.message}`),
    onWarning: ({ code, message }) => warnings.push(`${code}: ${message}`),
    ...options,
  });
  const module = evaluate(
    source.includes("export") ? source : `export function* run({ host, blackboard, now }) {\n${source} }`,
    { plain },
  );
  const definition = defineBrain({ name: "test", exact, initial: "a", states: { a: { run: module.run } } });
  const say = (line) => void log.push(`${ai.tick} ${line}`);
  const spawn = () => ({ definition, host: (brain) => ({ say, ...host(ai, brain) }) });
  const brain = spawned && ai.spawn(definition, { id: "x", host: spawn().host });
  return { ai, log, warnings, module, definition, brain, spawn };
}

/** Saves after two ticks, and plays on in a new runtime that has the code `patched`. */
function reload(source, patched = source, options = {}) {
  const first = game(source, options);
  first.ai.step(2);
  const text = JSON.stringify(first.ai.save());
  const second = game(patched, { ...options, exact: true, plain: false, spawned: false });
  second.ai.load(text, { spawn: second.spawn });
  second.ai.step(6);
  return { ...second, warnings: [...first.warnings, ...second.warnings], brain: second.ai.get("x") };
}

const PAST = "yield* sleep(100); yield* sleep(200);";

describe("a local that holds one of the game's objects", () => {
  const HURT = `const foe = host.find(); ${PAST} foe.hp -= 1;`;
  const foes = () => [
    { id: "a", hp: 5 },
    { id: "b", hp: 5 },
  ];

  it("is found again near the host, by its id if the order has changed", () => {
    let reverse = false;
    function host() {
      const list = foes();
      const b = list[1];
      if (reverse) list.reverse();
      reverse = true;
      return { world: { list }, find: () => b };
    }
    const { brain, warnings } = reload(HURT, HURT, { host });
    expect([brain.host.world.list, warnings]).toEqual([
      [
        { id: "b", hp: 4 },
        { id: "a", hp: 5 },
      ],
      [],
    ]);
  });

  it("is found through an outer variable, also in a helper that it is passed to", () => {
    const { module, warnings } = reload(`export const foes = new Map([["a", { hp: 5 }]]);
      function* hurt(foe) { ${PAST} foe.hp -= 1 }
      export function* run() { yield* hurt(foes.get("a")) }`);
    expect([module.foes.get("a"), warnings]).toEqual([{ hp: 4 }, []]);
  });

  it.each([
    ["another local", "const same = foe;", "same.stats.hp -= 1"],
    ["a local that holds a part", "const { stats } = foe;", "stats.hp -= 1"],
    ["a list", "const all = [foe.stats];", "all[0].hp -= 1"],
    ["an object", "const plan = { foe };", "plan.foe.stats.hp -= 1"],
    ["a Map", "const map = new Map([[foe, foe.stats]]);", "map.get(foe).hp -= 1"],
    ["a Set", "const set = new Set([foe.stats]);", "for (const stats of set) stats.hp -= 1"],
    ["a loop", "for (const limb of foe.limbs) {", "limb.hp -= 1 }"],
    ["a loop through a Set", "for (const stats of foe.wounds) {", "stats.hp -= 1 }"],
  ])("is the one that a caller passes again, also for %s", (_, before, after) => {
    const stats = { hp: 5 };
    const foe = { stats, limbs: [stats], wounds: new Set([stats]) };
    const source = `function* hurt(foe) { ${before} ${PAST} ${after}; foe.seen = true }
      export const run = ({ host }) => hurt(host.find());`;
    const { log } = reload(source, source, { host: () => ({ find: () => foe }) });
    expect([log, stats.hp, foe.seen]).toEqual([[], 4, true]);
  });

  it("is not one that a caller makes anew, whose Set has changed since", () => {
    const { log } = reload(`function* visit(host, notes) { notes.seen.add("well"); ${PAST} host.say([...notes.seen]) }
      export const run = ({ host }) => visit(host, { seen: new Set() });`);
    expect(log).toEqual(["3 well"]);
  });

  it("is found through this", () => {
    const { module, warnings } =
      reload(`class Foe { stats = { hp: 5 }; *bleed() { const { stats } = this; ${PAST} stats.hp -= 1 } }
      export const foe = new Foe();
      export const run = () => foe.bleed();`);
    expect([module.foe.stats, warnings]).toEqual([{ hp: 4 }, []]);
  });

  it("is found among the runtime's services", () => {
    const Radio = Context.Service("Radio");
    const source = `const radio = yield* host.Radio; ${PAST} host.say(radio.call())`;
    const options = { host: () => ({ Radio }), services: Context.make(Radio, { call: () => "over" }) };
    expect(reload(source, source, options)).toMatchObject({ log: ["3 over"], warnings: [] });
  });

  it("is warned of where no search finds it, and found by the option objects", () => {
    const hidden = foes();
    const host = () => ({ find: () => hidden[0] });
    expect(reload(HURT, HURT, { host }).warnings[0]).toMatch(
      /^local-copied: In run \(game.ts:2\), the local "foe".*option objects/,
    );
    expect(hidden[0].hp).toBe(5);
    const objects = { idOf: ({ id }) => id, find: (id) => hidden.find((foe) => foe.id === id) };
    expect([reload(HURT, HURT, { host, objects }).warnings, hidden[0].hp]).toEqual([[], 4]);
  });

  it("starts the body from its top if it is gone", () => {
    const lists = [foes(), []];
    const host = () => ((list) => ({ list, find: () => list[0] ?? { hp: 0 } }))(lists.shift());
    expect(reload(HURT, HURT, { host }).warnings).toEqual([
      expect.stringMatching(/starts from its top.*host.list\[0\], which is gone/),
    ]);
  });

  it("is never looked for inside legs or senses", () => {
    const host = (ai, brain) => {
      const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
      const perception = createPerception(ai);
      perception.addTarget({ id: "thief", pose: { position: { x: 3, y: 0 } } });
      return {
        legs: createMovement(ai).add(brain, { pose, speed: 10 }),
        senses: perception.add(brain, { pose, sight: { range: 9, halfAngle: 1 } }),
      };
    };
    const { ai, log, warnings } = game(
      `const { position } = host.legs.pose; yield* sleep(200); const seen = host.senses.recall("thief");
       const all = host.senses.visible(); yield* sleep(0); if (all.length !== 1) host.say("blind");
       for (const goal of [{ x: 2, y: 0 }, seen.position]) { yield* host.legs.moveTo(goal); host.say(position.x + seen.id) }`,
      { host },
    );
    const paths = new Set();
    for (let tick = 0; tick < 9; tick++, ai.step()) {
      const saved = ai.save();
      for (const [tag, steps] of saved.brains[0].frames?.[1] ?? []) if (tag === "path") paths.add(steps.join("."));
      ai.load(saved);
    }
    expect([...paths].sort()).toEqual(["host", "host.legs", "host.legs.pose.position"]);
    expect([log.map((line) => line.slice(2)), warnings]).toEqual([["2thief", "3thief"], []]);
  });
});

describe("a patch", () => {
  const BOSS = `for (let wave = 1; wave <= 2; wave++) { host.say(wave); yield* sleep(100); yield* sleep(200); }`;

  it.each([
    ["a number", BOSS.replace("<= 2", "<= 3").replace("200", "100"), ["3 2", "5 3"]],
    [
      "plain statements",
      `const base = 10; ${BOSS.replace("say(wave);", "say(base + wave); let unused = 0; unused++;")}`,
      ["3 12"],
    ],
    ["a block round a wait", BOSS.replace("yield* sleep(200);", "{ yield* sleep(200); }"), ["3 2"]],
  ])("keeps the place if it changes %s", (_, patched, log) => {
    expect(reload(BOSS, patched)).toMatchObject({ log, warnings: [] });
  });

  it.each([
    ["a wait", BOSS.replace("}", "yield* sleep(0); }")],
    ["a local's name", BOSS.replaceAll("wave", "round")],
  ])("starts from the top, with a warning, if it changes %s", (_, patched) => {
    const { log, warnings } = reload(BOSS, patched);
    expect([log[0], warnings]).toEqual([
      "2 1",
      [expect.stringMatching(/^body-restarts: .*game.ts:1.*changed since the save/)],
    ]);
  });

  it("runs no catch or finally of the callers of a helper that has changed", () => {
    const source = `function* helper() { ${PAST} }
      export function* run({ host }) { host.say("top"); try { yield* helper() } catch { host.say("catch") } finally { host.say("finally") } }`;
    expect(reload(source, source.replace(PAST, "yield* sleep(300);")).log).toEqual(["2 top", "5 finally"]);
  });

  it("runs the old generator's finally only if a hot reload starts it from its top", () => {
    const source = `host.say("top"); try { ${PAST} } finally { host.say("finally") }`;
    const { ai, log } = game(source);
    ai.step();
    ai.redefine(game(source.replace("200", "300"), { spawned: false }).definition);
    expect(log).toEqual(["0 top"]);
    ai.redefine(game(source.replace(PAST, "yield* forever;"), { spawned: false }).definition);
    expect(log).toEqual(["0 top", "1 finally", "1 top"]);
  });

  it("that makes a brain exact loads its old saves by rule 17", () => {
    const first = `host.say("top"); yield* sleep(300); host.say("end");`;
    expect(reload(first, first, { exact: false, plain: true })).toMatchObject({
      log: ["2 top", "3 end"],
      warnings: [],
    });
    const { log, warnings } = reload(BOSS, BOSS, { exact: false, plain: true });
    expect([log, warnings.length]).toEqual([["2 1", "5 2"], 1]);
  });
});

it("finds nothing to warn of in an exact variant of a ready brain", () => {
  const { ai, warnings } = game(PAST, { spawned: false });
  const world = { ai, movement: createMovement(ai), perception: createPerception(ai) };
  const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
  ai.spawn({ ...guard, exact: true }, { host: guardHost(world, { pose, route: [{ x: 9, y: 0 }] }) });
  ai.step(3);
  ai.load(ai.save());
  expect([JSON.stringify(ai.save()), warnings]).toEqual([expect.stringContaining('"generator"'), []]);
});

it("refuses frames that were cut short or edited, and changes nothing", () => {
  const { ai } = game(`const list = [1, { a: "b" }]; for (const n of list) { ${PAST} }`);
  ai.step();
  const saved = ai.save();
  ai.step();
  const before = ai.save();
  function* damaged(value) {
    if (!Array.isArray(value)) return yield typeof value === "number" ? value + 1 : 7;
    if (value.length > 0) yield value.slice(0, -1);
    for (const [index, part] of value.entries()) for (const other of damaged(part)) yield value.with(index, other);
  }
  const [brain] = saved.brains;
  const edits = [
    ...[undefined, ...damaged(brain.frames)].map((frames) => ({ frames })),
    ...[{ data: 0 }, { at: 3 }, { arms: [] }, { wait: "generator" }].map((edit) => ({
      body: { ...brain.body, ...edit },
    })),
  ];
  expect(edits.length).toBeGreaterThan(30);
  for (const edit of edits) expect(() => ai.load({ ...saved, brains: [{ ...brain, ...edit }] })).toThrow(LoadError);
  expect(ai.save()).toEqual(before);
});

describe("what cannot be kept", () => {
  it.each([
    [
      "a class instance",
      `const sword = new (class Sword {})(); ${PAST} host.say(sword)`,
      /the local "sword" holds an instance of Sword/,
    ],
    [
      "a function that a call returned",
      `const next = (() => () => 1)(); ${PAST} next()`,
      /the local "next" holds a function/,
    ],
    [
      "a wait that is assigned twice",
      `let nap = sleep(1); nap = sleep(2); ${PAST} yield* nap`,
      /the local "nap" holds a wait/,
    ],
    [
      "a loop over a generator",
      `for (const n of (function* () { yield 1 })()) { ${PAST} }`,
      /goes through a generator/,
    ],
    [
      "a branch in a loop",
      `for (const n of [1]) yield* branch(forever); ${PAST}`,
      /background task still runs that run \(game.ts:2\)/,
    ],
    ["a finally after a return", `try { return } finally { ${PAST} }`, /finally block that a return/],
    [
      "an error of an unlisted class",
      `try { yield* fail(new (class Odd extends Error {})()) } catch (e) { ${PAST} host.say(e) }`,
      /class Odd/,
    ],
    ["a forked fiber", `yield* host.Effect.forkChild(host.Effect.never); ${PAST}`, /has left a fiber or a finalizer/],
    [
      "a finalizer",
      `yield* host.Effect.addFinalizer(() => host.Effect.void); ${PAST}`,
      /has left a fiber or a finalizer/,
    ],
    [
      "an uncompiled helper",
      `yield* sleep(100); yield* host.helper(sleep(200))`,
      /helper that run \(game.ts:2\) waits for .* not compiled/,
    ],
    [
      "a for…in loop",
      `for (const key in { a: 1 }) { ${PAST} }`,
      /run \(game.ts:2\) cannot be kept exactly, since it waits in a for…in/,
    ],
  ])("falls back to rule 17, and says why: %s", (_, body, cause) => {
    const host = () => ({ Effect, helper: evaluate("export function* f(wait) { yield* wait }", { plain: true }).f });
    const source = `host.say("top"); ${body}`;
    const { log, warnings } = reload(source, source, { host });
    expect([log[0], warnings[0]]).toEqual(["2 top", expect.stringMatching(cause)]);
    const { ai } = game(source, { host });
    ai.step(2);
    expect(findRestarts(ai)).toEqual([{ brain: "x", mood: "a", cause: expect.stringMatching(cause) }]);
  });

  it("runs its finally at a load and at a release, unlike a body that is kept", () => {
    const body = `try { ${PAST} host.say(thing) } finally { host.say("finally") }`;
    for (const [thing, log] of [
      ["new Date(0)", ["2 finally", "4 finally"]],
      ["{}", []],
    ]) {
      const scene = game(`const thing = ${thing}; ${body}`.replace(PAST, "yield* sleep(100); yield* forever;"));
      scene.ai.step(2);
      scene.ai.load(scene.ai.save());
      scene.ai.step(2);
      release(scene.brain);
      expect(scene.log).toEqual(log);
    }
  });

  it("is told at build time where the source shows it", () => {
    const { buildWarnings } = evaluate(`export function* run(host) {\n host.x ??= yield* sleep(1) }`);
    expect(buildWarnings).toMatchObject([
      { file: "game.ts", line: 2, message: expect.stringContaining("logical assignment") },
    ]);
  });

  it("includes a body of a brain that is not exact, for findRestarts alone", () => {
    const { ai, warnings } = game(PAST, { exact: false });
    expect(findRestarts(ai)).toEqual([]);
    ai.step();
    expect([findRestarts(ai), warnings]).toEqual([
      [{ brain: "x", mood: "a", cause: expect.stringContaining("exact: true") }],
      [],
    ]);
  });

  it("includes a body that the plugin has not seen, which is told of at the spawn", () => {
    evaluate(PAST.replace(/.*/, "export function* other() { $& }"));
    expect(game(PAST, { plain: true }).warnings).toEqual([
      expect.stringMatching(/^not-compiled: .*watchword\.vite\(\)/),
    ]);
  });
});

describe("a save warns, once for all brains, of", () => {
  it.each([
    ["a flag on the host", `host.lit = true; try { ${PAST} } finally { host.lit = false }`, "setup-lost"],
    [
      "a pair of calls",
      `try { host.say.call(0); host.music.startLoop(); ${PAST} } finally { host.music.stopLoop() }`,
      "setup-lost",
    ],
    ["a listener", `let hits = 0; host.music.on("beat", () => hits++); ${PAST}`, "setup-lost"],
    ["a helper that acts", `const lunge = () => { host.say("ha"); return sleep(500) }; yield* lunge()`, "acts-again"],
    [
      "a helper that acts before a generator",
      `function* rest() { ${PAST} } const go = () => { host.say("ha"); return rest() }; yield* go()`,
      "acts-again",
    ],
    ["an arm that acts", `const left = [500]; yield* sequence(() => sleep(left.shift()))`, "acts-again"],
    [
      "an outer variable",
      `export const run = () => { let laps = 0; return sequence(function* () { while (laps++ < 3) yield* sleep(200) }) }`,
      "outer-variable",
    ],
    [
      "an outer list",
      `export const run = () => { const left = [300]; return sequence(function* () { yield* sleep(left.pop()) }) }`,
      "outer-variable",
    ],
  ])("%s", (_, source, code) => {
    const { ai, warnings, definition, spawn } = game(source, {
      host: () => ({ music: { startLoop() {}, stopLoop() {}, on() {} } }),
    });
    ai.spawn(definition, { host: spawn().host });
    ai.step(2);
    expect(warnings).toEqual([]);
    ai.save();
    ai.save();
    expect(warnings).toEqual([expect.stringMatching(new RegExp(`^${code}: .*game.ts:\\d`))]);
  });

  it.each([
    ["cleanup alone", `host.say("a"); try { ${PAST} } finally { host.say("b") }`],
    ["a flag on the blackboard", `blackboard.busy = true; try { ${PAST} } finally { blackboard.busy = false }`],
    [
      "a point that a call returned",
      `const spot = (() => JSON.parse('{"x":1,"y":2}'))(), other = host.spot(); ${PAST} host.say(spot.x + other.x)`,
    ],
    [
      "an outer count that it only adds to",
      `const make = () => { let laps = 0; return function* () { laps++; ${PAST} } }; export const run = make()`,
    ],
  ])("but not of %s", (_, source) => {
    expect(reload(source, source, { host: () => ({ spot: () => ({ x: 1, y: 2 }) }) }).warnings).toEqual([]);
  });
});

describe("a time in a local", () => {
  function handOver(source) {
    const [first, second] = [game(source), game(source, { spawned: false })];
    first.ai.step(2);
    second.ai.step(50);
    adopt(second.ai, release(first.brain), { spawn: second.spawn });
    second.ai.step(9);
    return second;
  }

  it("goes to the new clock, also through a helper, and a duration stays as it is", () => {
    const { log, warnings } = handOver(`function* till(end) { while (now() < end) yield* sleep(100) }
      const start = now(); yield* sleep(100); const took = now() - start; yield* till(start + 500); host.say([took, now() - start]);`);
    expect([log, warnings]).toEqual([["53 100,500"], []]);
  });

  it("is warned of if it is inside an object", () => {
    const { warnings } = handOver(`const plan = { end: now() + 500 }; while (now() < plan.end) yield* sleep(100)`);
    expect(warnings).toEqual([expect.stringMatching(/^time-in-local: .*"plan"/)]);
  });
});
