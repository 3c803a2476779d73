import { createRuntime, defineBrain } from "@watchword/core";
import { expect, it } from "vitest";
import { createPerception, inspectPerception } from "../index.ts";

/** A guard who has "ann" and "bob" in view, and a wall to hide behind. */
function yard(options) {
  const errors = [];
  const ai = createRuntime({ onError: (error) => errors.push(error) });
  const walls = [{ min: { x: 2, y: 1 }, max: { x: 3, y: 3 } }];
  const perception = createPerception(ai, { interval: 0, walls, ...options });
  const [ann] = ["ann", "bob"].map((id) => {
    const position = { x: 4, y: 0 };
    perception.addTarget({ id, pose: { position } });
    return position;
  });
  const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
  const host = (brain) => perception.add(brain, { pose, sight: { range: 6, halfAngle: 1 } });
  ai.spawn(defineBrain({ name: "guard", initial: "watch", states: { watch: {} } }), { id: "gate", host });
  ai.step(4);
  const losses = [];
  const view = inspectPerception(ai);
  const stop = view.onSightLost((brain, last, why) =>
    losses.push([ai.tick, brain.id, last.id, last.position, why.reason]),
  );
  return { ai, ann, view, losses, stop, errors };
}

it("tells of each loss once, until it is stopped, and changes no save", () => {
  const [told, untold] = [yard(), yard()];
  untold.stop();
  for (const { ai, ann } of [told, untold]) {
    ann.y = 3;
    ai.step(3);
  }
  expect([told.losses, untold.losses]).toEqual([[[5, "gate", "ann", { x: 4, y: 0 }, "blocked"]], []]);
  expect(told.ai.save()).toEqual(untold.ai.save());
});

it("keeps what a sample found before it ran out of rays", () => {
  const { ai, ann, losses } = yard({ rayBudget: 1 });
  ann.y = 3;
  ai.step();
  ann.y = 0;
  ai.step();
  expect(losses).toEqual([[6, "gate", "ann", { x: 4, y: 0 }, "blocked"]]);
});

it("reports a listener's error, and goes on with the sample", () => {
  const { ai, ann, view, errors } = yard();
  view.onSightLost(() => {
    throw new Error("Broken tool.");
  });
  ann.y = 3;
  ai.step();
  expect([errors.map(String), view.perceptsOf(ai.get("gate"))[0].active]).toEqual([["Error: Broken tool."], false]);
});
