// The sentry must move as the reference sentry does: a separate program, in Rust, from which these runs were recorded.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { runScenario } from "watchword/guard";
import sixteenTicks from "../examples/scenarios/sentry-16-ticks.json";
import { slow } from "./effort.ts";
import { sharedData } from "./shared-data.ts";

it("plays the 16 ticks of the reference sentry", () => {
  const { frames } = runScenario(sixteenTicks);
  expect(frames.map(({ guards: [{ mood, position }] }) => `${mood} ${position.x}`).join(", ")).toBe(
    "patrol 0, patrol 0, chase 1, chase 2, chase 3, chase 4, attack 4, search 5, search 5, search 5, search 5, search 5, " +
      "patrol 4, patrol 3, patrol 2, patrol 1",
  );
});

slow("matches all 200 runs of the reference sentry, on every tick", ({ skip }) => {
  const lines = gunzipSync(readFileSync(sharedData(skip, "sentry-runs.jsonl.gz")))
    .toString()
    .trim()
    .split("\n");
  const differences = lines.flatMap((line, run) => {
    const { scenario, expect: expected } = JSON.parse(line);
    const found = runScenario(scenario).frames.map(({ guards: [{ mood, position, facing }] }) => [
      mood,
      position.x,
      position.y,
      facing.x,
      facing.y,
    ]);
    const close = (row, tick) =>
      row.every((value, column) => value === found[tick][column] || Math.abs(value - found[tick][column]) <= 1e-6);
    const tick = expected.findIndex((row, index) => !close(row, index));
    return tick < 0
      ? []
      : `run ${run}, tick ${tick + 1}: ${found[tick]} for ${expected[tick]}, after ${expected[tick - 1]}`;
  });
  expect([lines.length, differences]).toEqual([200, []]);
});
