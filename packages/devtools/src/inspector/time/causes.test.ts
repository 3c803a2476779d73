import { createRuntime, defineBrain, fail, freeze, sleep, trigger } from "@watchword/core";
import { machine } from "@watchword/core/decide";
import { createPerception, lost, lostSight, noticed, sighted, suspicious } from "@watchword/perception";
import { expect, it } from "vitest";
import { LiveTime } from "./live-time.ts";

const paid = trigger("paid");

/** A guard at the origin who looks along x, and is "alert" to a thief 4 away. `alert` is that state. */
function watching(alert, options = {}) {
  const ai = createRuntime({ tickRate: 10 });
  const time = new LiveTime(ai, { keep: 30_000, recordUpTo: 100 });
  const walls = [{ min: { x: 2, y: 1 }, max: { x: 3, y: 3 } }];
  const perception = createPerception(ai, { interval: 0, walls, ...options });
  const thief = { x: 4, y: 0 };
  const target = perception.addTarget({ id: "thief", pose: { position: thief } });
  const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
  const definition = defineBrain({
    name: "guard",
    triggers: { sighted, lostSight, lost, noticed, suspicious, paid },
    initial: "calm",
    states: { calm: { on: { sighted: "alert" } }, alert, after: {} },
  });
  const sight = { range: 5, loseRange: 8, halfAngle: 1 };
  const host = (brain) => ({ pose, senses: perception.add(brain, { pose, sight, hearing: { range: 9 } }) });
  const brain = ai.spawn(definition, { id: "gate", host });
  time.frame(0);
  ai.step(2);
  const cause = () => time.history.causes.get(time.history.of("gate").at(-1));
  return { ai, time, brain, perception, thief, target, cause };
}

const LOSES = { on: { lostSight: "after" } };
const WALL = '"thief" is behind the wall from (2, 1) to (3, 3).';
const hide = ({ thief }) => (thief.y = 3);

it.each([
  ["a wall", hide, WALL],
  ["the range at which it loses sight", ({ thief }) => (thief.x = 9), '"thief" is out of range by 1.'],
  ["a target that has gone", ({ target }) => target.remove(), '"thief" is not a target.'],
  ["a truce", ({ brain }) => brain.host.senses.setAttitude("thief", "neutral"), "No hostile is in view."],
])("puts a loss of sight down to %s, though the guard turns as he leaves the state", (_, change, text) => {
  const scene = watching({ ...LOSES, exit: ({ host }) => void (host.pose.facing.x = -1) });
  expect(scene.cause().text).toBe('"thief" is in view at (4, 0), 4.0 away.');
  change(scene);
  scene.ai.step();
  expect([scene.brain.mood, scene.cause().text]).toEqual(["after", text]);
});

it("keeps the cause of a change that is held back, though the thief is in view again by then", () => {
  const scene = watching(LOSES);
  freeze(scene.brain, "1 second");
  hide(scene);
  scene.ai.step(3);
  scene.thief.y = 0;
  scene.ai.step(8);
  expect(scene.cause().text).toBe(`0.90 s earlier: ${WALL}`);
});

it("does not take a cause from a future that was undone", () => {
  const isLate = ({ now }) => now() >= 2000;
  const scene = watching({ on: { lostSight: { if: isLate, to: "after" } } });
  hide(scene);
  scene.ai.step(3);
  scene.thief.y = 0;
  scene.ai.step(3);
  scene.thief.x = 9;
  scene.ai.step(3);
  scene.time.seek(4);
  scene.time.carryOn();
  scene.ai.step(16);
  expect(scene.cause()).toEqual({ text: `1.70 s earlier: ${WALL}`, condition: "isLate" });
});

it.each([
  ["lost", { on: { lost: "after" } }, hide, WALL],
  [
    "a noise",
    { on: { noticed: "after" } },
    ({ perception }) => perception.noise({ source: "coin", position: { x: -1, y: 0 } }),
    'It sensed "coin" at (-1, 0), by hearing.',
  ],
  [
    "a game's trigger",
    { on: { paid: "after" } },
    ({ brain }) => brain.signal(paid, { coins: 2 }),
    "It was signalled paid with {coins: 2}.",
  ],
  [
    "a payload of the wrong shape",
    { on: { suspicious: "after" } },
    ({ brain }) => brain.signal(suspicious),
    "It was signalled suspicious.",
  ],
  ["a delay", { after: { delay: 200, to: "after" } }, () => {}, "Its time in alert ran out."],
  [
    "a failure",
    {
      *run() {
        yield* sleep(200);
        yield* fail(new RangeError("Too far."));
      },
      failed: "after",
    },
    () => {},
    "RangeError: Too far.",
  ],
  [
    "a nested machine's change",
    { run: machine({ name: "inner", initial: "a", states: { a: { on: { lostSight: "b" } }, b: {} } }) },
    hide,
    WALL,
  ],
])("explains %s", (_, alert, change, text) => {
  const scene = watching(alert);
  change(scene);
  scene.ai.step();
  expect(scene.cause().text).toBe(text);
});
