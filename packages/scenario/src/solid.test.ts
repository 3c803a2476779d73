import { distance } from "@watchword/space";
import { expect, it } from "vitest";
import { openScenario, recordScenario, replayScenario, runScenario } from "./index.ts";

const at = (x, y = 0) => ({ x, y });
const guard = (id, y, options) => ({ id, brain: "guard", position: at(0, y), options: { radius: 0.4, ...options } });
const track = [
  { tick: 130, position: at(6) },
  { tick: 300, position: at(6) },
  { tick: 340, position: at(2), glide: true },
];
const thief = { id: "thief", radius: 0.4, track };
const scenario = { tickRate: 20, ticks: 400, solid: true, guards: [guard("a", 0), guard("b", 2)], targets: [thief] };
const gapAt = ({ frames }, tick) => distance(frames[tick - 1].guards[0].position, at(6));

it("stops solid guards at a target with a radius, which is no part of the story", () => {
  const run = runScenario(scenario);
  expect(gapAt(run, 299)).toBeCloseTo(0.8, 1);
  expect(new Set(run.events.map(({ brain }) => brain))).toEqual(new Set(["a", "b"]));
  expect(gapAt(runScenario({ ...scenario, guards: [guard("a", 0)], targets: [{ id: "thief", track }] }), 299)).toBe(0);
});

it("replays it, and seeks to before and after it appears", () => {
  const { recording, frames } = recordScenario(scenario);
  expect(replayScenario(JSON.parse(JSON.stringify(recording)))).toMatchObject({ difference: undefined, frames });
  const { ai, seek } = openScenario(scenario);
  for (const tick of [400, 20, 330, 135, 400]) {
    seek(tick);
    expect(ai.get("a").host.pose.position).toEqual(frames[tick - 1].guards[0].position);
  }
});

it.each([
  [{ targets: [{ ...thief, id: "a" }] }, 'targets[0].id is "a", as is a guard\'s'],
  [{ guards: [guard("a", 0, { mass: 0 })] }, "guards[0].options.mass is 0, but must be a number above 0"],
  [{ solid: 1 }, "solid is 1, but must be true or false"],
])("refuses %j", (change, message) => {
  expect(() => runScenario({ ...scenario, ...change })).toThrow(message);
});
