import { expect, it } from "vitest";
import { adopt, createRuntime, release } from "watchword";
import { createMovement } from "watchword/space";
import { at, poseAt } from "./spoilt-world.ts";

const definition = { name: "walker", initial: "a", states: { a: { run: ({ host }) => host.moveTo(at(9)) } } };

it.each([
  ["no goal", (place) => delete place.data.goal],
  ["an undefined goal", (place) => (place.data.goal = { $: "undefined" })],
  ["no data", (place) => delete place.data],
])("refuses a save and a parcel whose moveTo has %s", (_, damage) => {
  const ai = createRuntime();
  const movement = createMovement(ai);
  const host = (brain) => movement.add(brain, { pose: poseAt(0), speed: 1 });
  const brain = ai.spawn(definition, { id: "gate", host });
  ai.step();
  const [save, parcel] = [ai.save(), release(brain)];
  for (const { body } of [save.brains[0], parcel.brain]) damage(body);
  const options = { spawn: () => ({ definition, host }) };
  const message = 'the movement.moveTo of "gate".goal is missing';
  expect(() => ai.load(save, options)).toThrow(message);
  expect(() => adopt(ai, parcel, options)).toThrow(message);
  expect(ai.get("gate")).toBeUndefined();
});
