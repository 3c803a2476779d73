import { inspectPerception } from "@watchword/perception";
import { expect, it } from "vitest";
import { openScenario, runScenario } from "./index.ts";

const at = (x, y = 0) => ({ x, y });
const scenario = {
  ticks: 600,
  guards: [
    { id: "gate", brain: "guard", position: at(0), route: [at(0), at(4)] },
    { id: "tower", brain: "stealthGuard", position: at(0, 3) },
  ],
  targets: [
    {
      id: "thief",
      track: [
        { tick: 130, position: at(6, 1) },
        { tick: 400, position: at(40), glide: true },
      ],
    },
  ],
  signals: [{ tick: 121, brain: "gate", trigger: "damaged" }],
};

it("is the same on a tick whichever way it has come there", () => {
  const { frames } = runScenario(scenario);
  const { ai, seek } = openScenario(scenario);
  for (const tick of [300, 100, 600, 121, 1, 480, 240, 239]) {
    seek(tick);
    const guards = ai.brains().map(({ id, mood, host }) => ({ id, mood, ...host.pose }));
    expect({ tick: ai.tick, guards }).toEqual(frames[tick - 1]);
    expect(inspectPerception(ai).targets()).toHaveLength(tick < 130 ? 0 : 1);
  }
  expect(() => seek(601)).toThrow("from 0 to 600");
});
