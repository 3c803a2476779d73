import { expect, it } from "vitest";
import { cooldown } from "../../decide/index.ts";
import { record, replay, sleep } from "../../index.ts";
import { stage } from "../../stage.fixture.ts";
import { begin, define, reload } from "./saving.fixture.ts";

it.each([
  ["an after of Infinity", { after: { delay: Infinity, to: "a" } }],
  ["an after of -0", { after: { delay: -0, to: "a" } }],
  ["the longest after", { after: { delay: Number.MAX_VALUE, to: "a" } }],
  ["the longest sleep", { run: sleep(Number.MAX_VALUE) }],
  ["the longest cooldown", { run: cooldown("once", Number.MAX_VALUE, sleep(100)) }],
])("saves, loads and replays %s", (_, a) => {
  const definition = define({ a });
  const { ai } = begin(() => definition);
  const recorder = record(ai);
  ai.step(3);
  const saved = ai.save();
  expect(JSON.parse(JSON.stringify(saved))).toEqual(saved);
  expect(reload(ai, () => definition).ai.save()).toEqual(saved);
  expect(replay(stage().ai, JSON.stringify(recorder.stop()), { spawn: () => ({ definition }) }).play()).toBeUndefined();
});
