// Expressions that give a wait, and the arms that those take.
import { number, object } from "./expressions.ts";
import { inFunction, nesting, using, variable } from "./scope.ts";
import { block } from "./statements.ts";

/** A generator that has been called can be waited for, but is no arm. */
export const wait = (w, s, isArm = false) => w.write(WAITS, { ...s, isArm }, "sleep(100)");
export const pause = (w, s) => `sleep(host.delay(${w.mark()}, ${number(w, { ...s, room: Math.min(s.room, 1) })}))`;
export const helperCall = (w, s) => `${w.oneOf(...s.helpers)}(${s.npc}, ${number(w, s)}, ${object(w, s, "record")})`;
export const generatorBody = (w, s) => `{\n${block(w, inFunction(s, { room: s.room }))}\n}`;

export const arm = (w, s) => w.write(ARMS, s, "sleep(100)");
const arms = (w, s) => w.several(2, 3, () => arm(w, s)).join(", ");
/** A condition with no effect, since a tree may evaluate it at any time. */
const test = (w, s) => `() => ${variable(w, s, "number", "counter") ?? "blackboard.score"} % 2 === 0`;

export const ARMS = {
  "wait as an arm": [3, (w, s) => wait(w, s, true)],
  "generator as an arm": [5, (w, s) => `function* () ${generatorBody(w, s)}`],
  "arm that acts": [1, (w, s) => `() => void host.note(${number(w, inFunction(s, { waits: false }))})`],
  "arm that calls a helper": [
    2,
    (w, s) => s.helpers.length > 0 && `() => ${w.oneOf(...s.helpers)}(${s.npc}, 2, { n: 0 })`,
  ],
  "arm that gives a wait": [1, () => "() => sleep(random() * 300)"],
};

export const WAITS = {
  sleep: [10, pause],
  trigger: [1, (w) => w.oneOf("ping", "race(ping, sleep(200))")],
  "failed wait": [1, (w, s) => s.throws && w.oneOf('fail("jam")', 'fail(new Error("jam"))', "timeout(100, forever)")],
  "wait in a variable": [20, using("wait", (w, s, name) => name)],
  ...nesting({
    helper: [4, (w, s) => !s.isArm && s.helpers.length > 0 && helperCall(w, s)],
    "local generator": [20, using("generator", (w, s, name) => !s.isArm && `${name}(${number(w, s)})`)],
    "choice of waits": [1, (w, s) => `(${number(w, s)} % 2 ? ${wait(w, s, s.isArm)} : ${wait(w, s, s.isArm)})`],
    race: [2, (w, s) => `race(${arms(w, s)})`],
    all: [2, (w, s) => `all(${arms(w, s)})`],
    sequence: [1, (w, s) => `sequence(${arms(w, s)})`],
    repeat: [1, (w, s) => `race(repeat(${arm(w, s)}), sleep(500))`],
    timeout: [1, (w, s) => `timeout(${s.throws ? 200 : 900}, ${arm(w, s)})`],
    hold: [1, (w, s) => `hold(${arm(w, s)})`],
    lock: [1, (w, s) => `host.lock.use(${arm(w, s)})`],
    select: [1, (w, s) => `select(when(${test(w, s)}, [ping], ${arm(w, s)}), ${arm(w, s)})`],
    fallback: [1, (w, s) => `fallback(sequence(${arm(w, s)}, fail("next")), ${arm(w, s)})`],
    times: [1, (w, s) => `times(2, ${arm(w, s)})`],
    machine: [
      1,
      (w, s) => `machine({ name: "${w.name("machine")}", initial: "first", states: {
        first: { *run() ${generatorBody(w, s)}, exit: () => host.note("exit"), on: { ping: "last" }, done: "last" },
        last: { final: true, run: ${arm(w, s)} },
      } })`,
    ],
  }),
};
