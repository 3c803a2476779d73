import { createRuntime, record, replay } from "@watchword/core";
import { expect, it } from "vitest";
import { createPerception, inspectPerception } from "./index.ts";
import { at, box, facing, yard } from "./yard.fixture.ts";

it("finds nothing in a runtime without perception", () => {
  expect(inspectPerception(createRuntime())).toBeUndefined();
});

it("takes no other system of the same name for perception", () => {
  const ai = createRuntime();
  ai.use({ name: "perception", sense() {} });
  expect(inspectPerception(ai)).toBeUndefined();
});

it("finds nothing in a runtime that has been disposed", () => {
  const { ai } = yard();
  ai.dispose();
  expect(inspectPerception(ai)).toBeUndefined();
});

const deepProxy = (value) =>
  typeof value === "object" && value !== null
    ? new Proxy(value, { get: (...read) => deepProxy(Reflect.get(...read)) })
    : value;

it.each([
  ["a Proxy", (ai) => new Proxy(ai, {})],
  ["a deep Proxy", deepProxy],
])("finds perception through %s, whichever side of it perception was added on", (_, wrap) => {
  const { ai, watcher, target } = yard();
  const { brain } = watcher();
  target("thief", at(5));
  ai.step();
  const view = inspectPerception(wrap(ai));
  expect(view.perceptsOf(brain)).toMatchObject([{ id: "thief", sense: "sight" }]);
  expect(view.explain(brain, "thief").reason).toBe("seen");

  const other = createRuntime();
  createPerception(wrap(other)).addTarget({ id: "cat", pose: { position: at(1) } });
  expect(inspectPerception(other).targets()).toMatchObject([{ id: "cat" }]);
});

it("shows a ray to each target in a zone, and the first wall that stops it", () => {
  const [far, near] = [box(6, -1, 7, 1), box(4, -1, 5, 1)];
  const { ai, watcher, target } = yard({ walls: [far, near] });
  const { brain } = watcher({ id: "gate" });
  target("hidden", at(8));
  target("seen", at(3, 3));
  target("behind", at(-3));
  const [hidden, seen, ...rest] = inspectPerception(ai).raysOf(brain);
  expect([hidden.target, hidden.stop.x.toFixed(2), hidden.wall, rest]).toEqual(["hidden", "4.00", near, []]);
  expect(seen).toEqual({ sensor: expect.any(String), target: "seen", from: at(0), to: at(3, 3) });
});

it("shows eyes where their offsets put them, and zones as the game's own test leaves them", () => {
  const { ai, perception, watcher } = yard({ blocked: (_from, to) => to.x > 4 });
  const { brain } = watcher({ sight: { offset: at(1), loseRange: 12 } });
  perception.addSensor({ id: "camera", pose: facing(at(5, 5)), sight: { range: 3, halfAngle: 1 } });
  const view = inspectPerception(ai);
  const [eye] = view.eyesOf(brain);
  expect([eye.position, eye.zones]).toEqual([
    at(1),
    [{ range: 10, loseRange: 12, halfAngle: Math.PI / 3, strength: 1 }],
  ]);
  expect(Math.max(...view.outline(eye, eye.zones[0]).map(({ x }) => x))).toBeCloseTo(4);
  expect(view.eyesOf(undefined).map(({ sensor }) => sensor)).toEqual(["camera"]);
});

it("shows memory, suspicion and noises, and changes nothing", () => {
  const { ai, perception, watcher, target } = yard();
  const { brain, senses } = watcher({ hearing: { range: 9 }, suspicion: true });
  target("thief", at(5));
  const view = inspectPerception(ai);
  const noises = [];
  const stop = view.onNoise((noise) => noises.push(noise));
  perception.noise({ source: "thief", position: at(2) });
  ai.step();
  stop();
  perception.noise({ source: "coin", position: at(50) });
  ai.step();
  const before = ai.save();
  expect(noises).toEqual([{ source: "thief", position: at(2), loudness: 1 }]);
  expect(view.perceptsOf(brain).map(({ sense }) => sense)).toEqual(["hearing", "sight"]);
  expect([...view.suspicionsOf(brain)]).toEqual([["thief", senses.suspicion()]]);
  expect(view.explain(brain, "thief")).toEqual(senses.explain("thief"));
  expect(view.targets()).toEqual([{ id: "thief", visibility: 1, sensable: true, position: at(5) }]);
  expect([view.positionOf(brain), ai.save()]).toEqual([at(0), before]);
});

it("leaves the game its target, after a replay has gone back to before that was added", () => {
  const { ai, target } = yard();
  const recorder = record(ai);
  ai.step();
  const { handle } = target("thief", at(5));
  ai.step();
  const tape = replay(ai, recorder.stop());
  expect(inspectPerception(ai).targets()).toEqual([]);
  tape.play();
  tape.stop();
  handle.visibility = 0.5;
  expect(inspectPerception(ai).targets()).toMatchObject([{ id: "thief", visibility: 0.5 }]);
});
