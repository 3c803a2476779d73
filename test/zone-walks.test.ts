import { expect, it } from "vitest";
import { createRuntime, defineBrain } from "watchword";
import { createMemoryStore, openZone } from "watchword/server";
import { createMovement, createWalls } from "watchword/space";

const GOAL = { x: 10, y: 0 };
const walker = defineBrain({
  name: "walker",
  initial: "walk",
  states: { walk: { run: ({ host }) => host.moveTo(GOAL), done: "rest" }, rest: {} },
});

it("plans the walk of a last good state anew, from where the walker has got to", async () => {
  const store = createMemoryStore();
  async function open() {
    const ai = createRuntime({ tickRate: 10, onError() {} });
    const walls = createWalls([{ min: { x: 4, y: -3 }, max: { x: 5, y: 3 } }]);
    const movement = createMovement(ai, { walls });
    const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
    const host = (brain) => movement.add(brain, { pose, speed: 2 });
    const spawn = () => ({ definition: walker, host });
    const zone = await openZone(ai, { name: "west", store, spawn, populate: () => ai.spawn(walker, { host }) });
    return { ai, zone, pose, brain: ai.brains()[0] };
  }
  const first = await open();
  first.zone.update(100);
  first.brain.blackboard.bag = NaN;
  first.ai.advance("4 seconds");
  await first.zone.close();

  const { ai, pose, brain } = await open();
  expect(pose.position).toEqual(first.pose.position);
  ai.advance("2 seconds"); // Too short to go back to the first corner of the old path.
  expect([brain.mood, pose.position]).toEqual(["rest", GOAL]);
});
