import { expect, it } from "vitest";
import { forever, record, replay, requestSave, sequence, sleep } from "../../index.ts";
import { bug, go, stage } from "../../stage.fixture.ts";

function checkpoints() {
  const scene = stage();
  const saves = [];
  const keep = (save) => saves.push(save);
  return { ...scene, saves, keep };
}

it("saves at the end of the very tick, with all that came later in it", () => {
  const { ai, play, spawn, saves, keep } = checkpoints();
  play((npc) => sequence(sleep(200), () => requestSave(npc, keep)));
  spawn({ a: { after: { delay: 200, to: "b" } }, b: {} });
  ai.advance(1000);
  expect(saves.map(({ tick, brains }) => [tick, brains[1].mood])).toEqual([[2, "b"]]);
});

it("between ticks, saves once the signal has settled; and not again when a load repeats the code", () => {
  const { ai, spawn, saves, keep } = checkpoints();
  const run = (npc) => (requestSave(npc, keep), forever);
  spawn({ a: { on: { go: "b" } }, b: { run } }).signal(go);
  ai.load(saves[0]);
  ai.step();
  expect(saves.map(({ brains }) => brains[0].mood)).toEqual(["b"]);
});

it("takes a runtime, from a system or from the game loop", () => {
  const { ai, saves, keep } = checkpoints();
  requestSave(ai, keep);
  ai.use({ name: "autosave", sense: () => requestSave(ai, keep) });
  ai.step(2);
  expect(saves.map(({ tick }) => tick)).toEqual([0, 1, 2]);
});

it("does not save in a replay", () => {
  const { ai, play, saves, keep } = checkpoints();
  play((npc) => sequence(sleep(100), () => requestSave(npc, keep)));
  const recorder = record(ai);
  ai.step(2);
  const player = replay(ai, recorder.stop());
  ai.step(2);
  expect([saves.length, ai.tick, player.difference]).toEqual([1, 2, undefined]);
});

it("reports an error to onError, and harms neither the brain nor another request", () => {
  const { play, saves, keep, errors } = checkpoints();
  const brain = play((npc) => [bug("disk full"), keep].forEach((onSave) => requestSave(npc, onSave)));
  expect([errors, saves.length, brain.status]).toEqual([["disk full"], 1, "running"]);
  expect(() => requestSave({}, keep)).toThrow("requestSave: the first argument");
  expect(() => requestSave(brain)).toThrow("requestSave: onSave");
});
