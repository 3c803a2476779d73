import * as Duration from "effect/Duration";
import { expect, it } from "vitest";
import { createRuntime, defineBrain, sleep, timeout, toMillis } from "watchword";
import { cooldown } from "watchword/decide";
import { toMermaid } from "watchword/devtools";
import { runScenario } from "watchword/guard";
import { checkSaves, testBrain } from "watchword/testing";

const lamp = (time) =>
  defineBrain({
    name: "lamp",
    initial: "off",
    states: {
      off: { after: { delay: time(300), to: "warm" } },
      warm: { after: { delay: () => time(200), to: "on" } },
      on: { run: cooldown("glow", time(900), sleep(time(100))), done: "out" },
      out: {},
    },
  });

it.each([
  Duration.zero,
  Duration.seconds(2),
  Duration.millis(0.25),
  Duration.nanos(1_500_000n),
  Duration.weeks(1),
  Duration.infinity,
])("reads %s as Effect does", (duration) => {
  expect(toMillis(duration)).toBe(Duration.toMillis(duration));
});

it("refuses a negative one, and other objects", () => {
  expect(() => sleep(Duration.millis(-5))).toThrow("-5");
  for (const wrong of [Duration.negativeInfinity, { value: { _tag: "Millis", millis: 1 } }, null])
    expect(() => sleep(wrong)).toThrow("sleep: the duration");
});

it("runs, saves and draws a brain just as with milliseconds", () => {
  const [plain, effectful] = [Number, Duration.millis].map((time) => {
    const ai = createRuntime({ maxFrame: time(100) });
    ai.spawn(lamp(time));
    const saves = [1, 2, 3, 4].map(() => (ai.advance(time(180)), ai.save()));
    return [saves, toMermaid(lamp(time))];
  });
  expect(effectful).toEqual(plain);
  checkSaves(() => testBrain(lamp(Duration.millis), { tickRate: 10 }), { duration: Duration.seconds(1) });
});

it("is a limit of the harness", () => {
  expect(() => testBrain(lamp(Number)).until("out", Duration.millis(100))).toThrow("100 ms");
});

it("is taken in a scenario", () => {
  const [plain, effectful] = [Number, Duration.millis].map((time) =>
    runScenario({
      ticks: 60,
      senseInterval: time(200),
      guards: [{ id: "g", brain: "guard", position: { x: 0, y: 0 } }],
      targets: [{ id: "t", track: [{ tick: 1, position: { x: 3, y: 0 } }] }],
    }),
  );
  expect(effectful.events).toEqual(plain.events);
  expect(plain.events.length).toBeGreaterThan(1);
});

it("keeps a generator exact", () => {
  const warnings = [];
  const laps = [];
  const runner = defineBrain({
    name: "runner",
    exact: true,
    initial: "run",
    states: {
      run: {
        *run() {
          yield* sleep(Duration.millis(100));
          laps.push(1);
          yield* timeout(Duration.seconds(9), sleep(Duration.millis(300)));
          laps.push(2);
          const rest = Duration.millis(200);
          yield* sleep(rest);
          yield* sleep(Duration.times(rest, 2));
          laps.push(ai.tick);
        },
      },
    },
  });
  const ai = createRuntime({ tickRate: 10, onWarning: ({ message }) => warnings.push(message) });
  ai.spawn(runner);
  for (let tick = 0; tick < 12; tick++) {
    ai.step();
    ai.load(JSON.stringify(ai.save()));
  }
  expect([laps, warnings]).toEqual([[1, 2, 10], []]);
});
