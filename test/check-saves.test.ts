// The five ways in which an exact generator can still go wrong: `checkSaves` tells of each, and passes its remedy.
import { expect, it } from "vitest";
import { createRuntime, defineBrain } from "watchword";
import { checkSaves, explore, InexactSave, testBrain } from "watchword/testing";
import { evaluate } from "./compiling.ts";

/** Checks an exact brain whose body a module exports as `run`. Its `game` gives the host and the runtime's `objects`. */
function check(source, beforeTick?) {
  const { run, game = () => ({ host: { say() {} } }) } = evaluate(source);
  const definition = defineBrain({ name: "imp", exact: true, initial: "act", states: { act: { run } } });
  const warnings = [];
  function build() {
    const { host, objects } = game();
    const ai = createRuntime({ tickRate: 10, objects, onWarning: ({ code }) => warnings.push(code) });
    ai.spawn(definition, { host });
    return { ai, beforeTick: (tick) => beforeTick?.(host, tick) };
  }
  try {
    checkSaves(build, { duration: 800 });
    return { warnings };
  } catch (error) {
    if (!(error instanceof InexactSave)) throw error;
    return { error: error.message, warnings };
  }
}

const CLEAN = { warnings: [] };
const found = (message, ...warnings) => ({ error: expect.stringMatching(message), warnings });

it("tells of a game object that a save copies", () => {
  const source = (objects) => `
    export function game() {
      const enemy = { id: 7, health: 3 };
      return { host: { find: () => enemy, show() {} }, objects: ${objects} };
    }
    export function* run({ host }) {
      const enemy = host.find();
      yield* sleep(300);
      enemy.health -= 1;
      host.show(host.find().health);
    }`;
  expect(check(source("undefined"))).toEqual(found(/host.show\(3\)/, "local-copied"));
  expect(check(source("{ idOf: ({ id }) => id, find: () => enemy }"))).toEqual(CLEAN);
});

it("tells of set-up that a new host lacks, even where a helper hides it from the compiler", () => {
  const source = (body) => `
    export const game = () => ({ host: { lit: false } });
    const light = (host) => { host.lit = true; return () => { host.lit = false } };
    export function* run({ host }) { yield* sleep(200); ${body} }`;
  const lacking = /host.lit of "imp-1" is false instead of true[^]*withSetup/;
  const inline = "host.lit = true; try { yield* forever } finally { host.lit = false }";
  expect(check(source(inline))).toEqual(found(lacking, "setup-lost"));
  expect(check(source("light(host); try { yield* forever } finally { host.lit = false }"))).toEqual(found(lacking));
  expect(check(source("yield* withSetup(() => light(host))"))).toEqual(CLEAN);
});

it("tells of a listener that stays with the run before the load", () => {
  const source = (body) => `
    export function game() {
      const listeners = new Set();
      const on = (listener) => (listeners.add(listener), () => listeners.delete(listener));
      return { host: { on, hit: () => listeners.forEach((listener) => listener()), say() {} } };
    }
    export function* run({ host }) { let hits = 0; ${body}; host.say(hits) }`;
  const hit = (host, tick) => tick === 3 && host.hit();
  expect(check(source("host.on(() => hits++); yield* sleep(500)"), hit)).toEqual(found(/host.say/, "setup-lost"));
  expect(check(source("yield* withSetup(() => host.on(() => hits++), sleep(500))"), hit)).toEqual(CLEAN);
});

it("tells of a time that a hand-over cannot convert", () => {
  const source = (time, read) =>
    `export function* run({ host, now }) { const end = ${time}; while (now() < ${read}) yield* sleep(100); host.say() }`;
  expect(check(source("{ at: now() + 500 }", "end.at"))).toEqual({ warnings: ["time-in-local"] });
  expect(check(source("now() + 500", "end"))).toEqual(CLEAN);
});

it("tells of a plain function that acts and returns a wait, the host's own too", () => {
  const source = (helper) => `${helper} export function* run({ host }) { yield* sleep(100); yield* shout(host) }`;
  const again = /on tick 1, host.say\("Halt"\) is called/;
  const plain = 'function shout(host) { host.say("Halt"); return sleep(300) }';
  expect(check(source(plain))).toEqual(found(again, "acts-again"));
  expect(check(source('function* shout(host) { host.say("Halt"); yield* sleep(300) }'))).toEqual(CLEAN);
  const method = `
    export const game = () => ({ host: { swings: 0, swing() { return sleep(300 + 0 * this.swings++) } } });
    export function* run({ host }) { yield* host.swing() }`;
  expect(check(method).error).toMatch(/host.swings of "imp-1" is 2 instead of 1/);
});

it("tells of a variable of the plain function round a generator", () => {
  const loop = "while (true) { yield* sleep(200); host.say(++laps) }";
  expect(check(`export const run = ({ host }) => { let laps = 0; return sequence(function* () { ${loop} }) }`)).toEqual(
    found(/host.say\(1\) is called instead of host.say\(2\)/, "outer-variable"),
  );
  expect(check(`export function* run({ host }) { let laps = 0; ${loop} }`)).toEqual(CLEAN);
});

it("tells once of an exact body that falls back", () => {
  const source = "export function* run() { for (const _ in [1]) yield* forever }";
  expect(check(source)).toEqual({ warnings: ["body-restarts"] });
});

it("gives objects and onWarning to a harness, and each warning once in all of explore's stories", async () => {
  const { run } = evaluate("export function* run() { yield* forever }", { plain: true });
  const definition = defineBrain({ name: "imp", exact: true, initial: "act", states: { act: { run } } });
  const warnings = [];
  const options = { objects: { idOf() {}, find() {} }, onWarning: ({ code }) => warnings.push(code) };
  testBrain(definition, options);
  await explore(definition, { ...options, runs: 5, maxDelay: 100 });
  expect(warnings).toEqual(["not-compiled", "not-compiled"]);
});
