// The files in test/stored were written by a released Watchword. They are never written again, and must always open.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { replayScenario, runScenario } from "watchword/guard";
import { vault } from "./stored/vault.ts";

const stored = (name) => readFileSync(join(import.meta.dirname, "stored", name), "utf8");

it("opens a version 1 save whole, and gives it the future that it had", () => {
  const scene = vault();
  scene.ai.load(stored("save-1.json"), { spawn: scene.spawn });
  expect(scene.ai.save()).toMatchObject({ ...JSON.parse(stored("save-1.json")), version: 2 });
  expect(scene.playOn()).toEqual(JSON.parse(stored("save-1-future.json")));
});

it("replays a version 1 recording", () => {
  const { difference, frames } = replayScenario(JSON.parse(stored("recording-1.json")));
  expect([difference, frames.length, frames[6].guards[0].mood]).toEqual([undefined, 16, "attack"]);
});

it("plays a stored scenario", () => {
  const { events } = runScenario(JSON.parse(stored("scenario-1.json")));
  const changes = events.filter(({ type }) => type === "transition");
  expect(changes.map(({ tick, brain, to }) => `${tick} ${brain} ${to}`).join(", ")).toMatchInlineSnapshot(
    `"0 gate patrol, 0 tower patrol, 0 roof patrol, 115 gate investigate, 121 gate chase, 319 gate return, 488 tower chase, 590 tower attack, 634 gate patrol, 668 tower chase, 752 tower search, 776 tower chase, 963 roof tracking, 1040 tower attack, 1142 tower chase, 1161 roof searching, 1275 roof patrol, 1310 tower search, 1340 tower patrol"`,
  );
});
