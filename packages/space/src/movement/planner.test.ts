import { createRuntime } from "@watchword/core";
import { expect, it, vi } from "vitest";
import { createMovement } from "../index.ts";
import { Planner } from "./planner.ts";

const at = (x, y = 0) => ({ x, y });

it("keeps the path data of a radius for just as long as a walker has it", () => {
  const asked = vi.spyOn(Planner.prototype, "navigatorFor");
  const ai = createRuntime();
  const movement = createMovement(ai, { walls: [{ min: at(2, -1), max: at(3, 1) }], radius: 0.5 });
  const host = (brain) => movement.add(brain, { pose: { position: at(0), facing: at(1) }, speed: 1 });
  const [first, second] = [1, 2].map(() => ai.spawn({ name: "idle", initial: "a", states: { a: {} } }, { host }));
  const path = first.host.pathTo(at(5));
  const searcherUsed = () => {
    expect(first.host.pathTo(at(5))).toEqual(path);
    return asked.mock.results.at(-1).value;
  };
  const shared = searcherUsed();
  first.despawn();
  expect(searcherUsed()).toBe(shared);
  second.despawn();
  expect(new Set([shared, searcherUsed(), searcherUsed()]).size).toBe(3);
  asked.mockRestore();
});
