// Each body is played as written, and then compiled and restored on every tick. The host must get the same calls.
import { describe, expect, it } from "vitest";
import { adopt, createRuntime, defineBrain, release } from "watchword";
import { evaluate } from "./compiling.ts";

const BODIES = {
  "a loop": `for (let wave = 1; wave <= 3; wave++) { say(wave); yield* sleep(200); }`,
  "while, do and labels": `let n = 0;
    outer: while (n < 9) { do { say(n++); yield* sleep(100); if (n % 3 === 0) continue outer; if (n === 7) break outer; } while (true) }
    say("out")`,
  "waits in a loop's head": `const more = function* (n) { yield* sleep(100); return n < 3 };
    for (let n = yield* sequence(sleep(100), () => 0); yield* more(n); n += yield* sequence(sleep(100), () => 1)) say(n);`,
  "if and switch": `for (const n of [0, 1, 2, 3]) {
      if (random() < 2 && n % 2) yield* sleep(100); else { say("even"); yield* sleep(200) }
      switch (n) { case 0: say("zero"); case 1: const m = n * 2; yield* sleep(100); say(m); break; default: yield* sleep(100); say("other") }
    }`,
  "effects in an operand": `const left = [100, 300, 200]; while (left.length) { yield* sleep(left.shift()! + random() * 100); say(left.length) }`,
  "waits in expressions": `let score = 1; const o = { n: 1 };
    const swing = function* (n) { say("swing"); yield* sleep(200); score += 100; return n };
    score += yield* swing(2); o.n *= yield* swing(3); say(score, o.n);
    say(score++, \`\${score++} \${yield* swing(yield* swing(4))}\`, score > 0 ? yield* swing(5) : 0, { score, b: yield* swing(6) });
    say((say("left"), true) && (yield* swing(7)));`,
  "spreads before a wait": `const list = [1, 2, 3], stats = { hp: 5 }, naps = [sleep(100), sleep(300)];
    function* spend() { list.shift(); stats.hp--; yield* sleep(100); return 200 }
    say(...list, yield* spend()); say({ ...stats, cost: yield* spend() }, [...list.values(), yield* spend()]);
    yield* all(...naps, sleep(yield* spend()));`,
  "collections that change": `const set = new Set([1, 2, 3]), map = new Map([["a", 1], ["b", 2]]), list = [1, 2];
    for (const n of set) { set.delete(n); if (n === 1) set.add(9); yield* sleep(100); say(n) }
    for (const [key, n] of map.entries()) { yield* sleep(100); say(key, n) }
    for (const [i, n] of list.entries()) { if (n < 4) list.push(n + 2); yield* sleep(100); say(i, n) }
    for (const letter of "h🙂") { yield* sleep(100); say(letter) }`,
  "try, catch and finally": `try {
      try { say("try"); yield* timeout(100, forever) } catch (error) { yield* sleep(200); say(error instanceof TimedOut); throw error }
      finally { say("finally"); yield* sleep(200); say("tidied") }
    } catch ({ name }) { yield* sleep(100); say(name) }
    try { yield* sleep(100) } finally { yield* sleep(100); say("again") }
    try { yield* fail("no") } finally { yield* sleep(200) }`,
  "patterns, var and shadows": `const { a, b: [c = random()] } = { a: random(), b: [] }; let d!: number; var e = 5; d = a;
    { const a = 7 + d; for (const d of [1, 2]) { let e = d; yield* sleep(100); say(a, d, e) } }
    yield* sleep(100); say(a, c, d, e);`,
  "rest elements and parameters": `const [first, ...others] = [1, 2, 3], { a, ...more } = { a: 1, b: 2 };
    function* bump(box) { box.n++; yield* sleep(200); box.n++ }
    function* forward(...given) { yield* bump(...given); say(given) }
    while (others.length) { yield* sleep(100); say(others.shift(), more.b++) }
    yield* hold(() => forward({ n: 0 }));`,
  "sharing and cycles": `const a = { n: 0, self: null }; a.self = a; const b = [a, NaN, -0, 2n]; blackboard.box = { n: 0 }; const box = blackboard.box;
    yield* sleep(100); b[0].self.n++; box.n++; yield* sleep(100); say(a.n, blackboard.box.n, b[1], 1 / b[2], String(b[3]));`,
  "arms that change captured variables": `let hits = 0; const seen = [];
    yield* race(function* () { for (;;) { yield* sleep(100); seen.push(hits++) } }, sleep(450)); say(hits, seen);`,
  "waits in variables": `const nap = sleep(100 + random() * 200); const both = all(nap, sleep(100)); const moves = [() => sleep(200), () => nap];
    yield* both; say(1); yield* nap; for (const n of [0, 1]) { yield* moves[n](); say(n) }`,
  "methods and recursion": `class Foe { *#inner(n) { yield* sleep(100); say(n) } static *count(n) { if (n > 0) yield* Foe.count(n - 1); yield* sleep(100); say(n) } }
    const moves = { *jab(n) { n *= 2; yield* sleep(100); say(n); yield* sleep(100); return n } };
    yield* Foe.count(2); say(yield* moves.jab(random()));`,
  "background tasks": `let n = 0;
    function* start() { const step = 1 + random(); yield* branch(function* () { for (;;) { yield* sleep(100); n += step } }); return step }
    yield* sleep(100); const step = yield* start();
    if (n >= 0) { const word = "b" + n; yield* branch(sequence(sleep(300), () => say(word))) }
    const first = yield* rush(sequence(sleep(100), () => "quick"), sequence(sleep(500), () => say("slow")));
    for (const lap of [1, 2, 3]) { yield* sleep(200); say(n, step, first, lap) }`,
  "background tasks from try, catch and finally": `const later = (word) => branch(sequence(sleep(900), () => say(word)));
    try {
      try { yield* later("try"); yield* fail("first") }
      catch (error) { yield* later("catch"); yield* sleep(200); say(error); yield* fail("second") }
      finally { yield* later("finally"); yield* sleep(200) }
    } catch (error) { yield* sleep(200); say(error) }
    yield* sleep(500);`,
  "holds, machines and trees": `yield* hold(function* () { yield* sleep(100); say("a"); yield* sleep(100) });
    const states = { a: { *run() { yield* sleep(100); say("in"); yield* sleep(100) }, done: "b" }, b: { final: true } };
    yield* machine({ name: "m", initial: "a", states });
    yield* fallback(function* () { yield* sleep(100); say("tries"); yield* fail(1) }, function* () { yield* sleep(100); say("b"); yield* sleep(100) });`,
  "a time in a local": `const end = now() + 450; while (now() < end) { say("on"); yield* sleep(100) }`,
  "a set-up": `yield* sleep(100); yield* withSetup(() => { host.lit = true; return () => (host.lit = false) }, function* () { yield* sleep(100); say(host.lit); yield* sleep(100) }); say(host.lit)`,
};

const RESTORES = {
  "a load into a new runtime"(world) {
    const text = JSON.stringify(world.ai.save());
    world.renew().load(text, { spawn: world.spawn });
    expect(JSON.stringify(world.ai.save())).toBe(text);
  },
  "a rollback": ({ ai }) => ai.load(ai.save()),
  "a hand-over"(world) {
    const parcel = JSON.stringify(release(world.ai.get("x")));
    const { tick } = world.ai;
    world.renew().step(tick + 7);
    adopt(world.ai, parcel, { spawn: world.spawn });
  },
  "a hot reload": ({ ai, definition }) => ai.redefine({ ...definition }),
};

function play(body, restore) {
  const { run } = evaluate(
    `export function* run({ host, blackboard, random, now }) { const { say } = host; ${body} }`,
    { plain: !restore },
  );
  const definition = defineBrain({
    name: "test",
    exact: !!restore,
    initial: "a",
    states: { a: { run, done: "b", failed: "c" }, b: {}, c: {} },
  });
  const log = [];
  let tick = 0;
  const note = (...parts) => void log.push(`${tick} ${JSON.stringify(parts)}`);
  const world = {
    definition,
    spawn: () => ({ definition, host: { say: note } }),
    renew: () => (world.ai = createRuntime({ tickRate: 10, onError: (error) => note(String(error)), onWarning: note })),
  };
  world.renew().spawn(definition, { id: "x", host: { say: note } });
  while (tick < 25) {
    restore?.(world);
    tick++;
    world.ai.step();
  }
  return [...log, world.ai.get("x").mood];
}

describe.each(Object.entries(BODIES))("a body with %s", (_, body) => {
  it.each(Object.entries(RESTORES))("is exact through %s", (_, restore) => {
    const expected = play(body);
    expect(expected.length).toBeGreaterThan(1);
    expect(expected.at(-1)).not.toBe("a");
    expect(play(body, restore)).toEqual(expected);
  });
});
