import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { createRuntime, record, replay } from "watchword";
import { createSquad, lookout, runScenario, stealthGuard, stealthGuardHost } from "watchword/guard";
import { loadLevel } from "watchword/levels";
import { createPerception } from "watchword/perception";
import { createMovement } from "watchword/space";
import { checkSaves, explore, testBrain, trackCoverage } from "watchword/testing";
import { hideAndSeek } from "../bench/hide-and-seek.js";
import { root } from "./compile.ts";
import { IS_LONG, sampled, slow } from "./effort.ts";

const at = (x, y = 0) => ({ x, y });
const keep = await loadLevel(join(root, "examples/levels/keep.tmx"));

slow("finds a hidden intruder at least 1.5 times as often as a guard that only looks round the last seen spot", () => {
  const { searching, looking } = hideAndSeek(keep, { runs: 60 });
  expect(looking).toBeGreaterThan(0);
  expect(searching / looking).toBeGreaterThanOrEqual(1.5);
});

it.each([stealthGuard, lookout])("$name passes explore, in silence", async (definition) => {
  const coverage = trackCoverage(definition);
  const warn = vi.spyOn(console, "warn");
  await explore(coverage.definition, { tickRate: 10, runs: 60 });
  expect(warn).not.toHaveBeenCalled();
  expect(coverage.missed().states).toEqual(definition === lookout ? [] : ["watch"]);
});

it("has its complaint kept by the test kit, unless its host can speak", () => {
  const heard = [];
  const scenes = [undefined, { say: (line) => heard.push(line) }].map((host) => testBrain(stealthGuard, { host }));
  for (const scene of scenes) scene.signal("stuck");
  const line = "I cannot get there, so I will stand here.";
  expect([scenes[0].said, scenes[1].said, heard]).toEqual([[line], [], [line]]);
});

/** Three guards meet a noise, a thief and a body, in 14 seconds. */
function heist(definition = stealthGuard, up = "z") {
  const ground = (x, y) => (up === "y" ? { x, y: 0, z: y } : at(x, y));
  const ai = createRuntime({ tickRate: 5 });
  const walls = [{ min: ground(5, 1), max: ground(9, 2) }];
  const perception = createPerception(ai, { walls, up, interval: 400 });
  const bounds = { min: ground(-4, -4), max: ground(12, 8) };
  const world = {
    ai,
    perception,
    movement: createMovement(ai, { walls, up, radius: 0.3 }),
    squad: createSquad(ai, { walls, up, bounds, attackers: 1 }),
  };
  const [thief, body] = [{ position: ground(99, 0) }, { position: ground(99, 0) }];
  perception.addTarget({ id: "thief", pose: thief });
  perception.addTarget({ id: "body", team: "guards", pose: body });
  const spawn = ({ id }) => ({
    definition,
    host: stealthGuardHost(world, {
      pose: { position: ground(0, id.length - 1), facing: ground(1, 0) },
      route: id === "a" ? [ground(1, 0), ground(0, 0)] : [],
      ...{ hesitation: 400, lookAround: 800, grace: 600, searchTime: 1600, pause: 400, halfAngle: 3 },
      isBody: (target) => target === "body",
    }),
  });
  for (const id of ["a", "bb", "ccc"]) ai.spawn(definition, { id, host: spawn({ id }).host });
  function beforeTick(tick) {
    if (tick === 3) perception.noise({ source: "coin", position: ground(2, 0) });
    thief.position = tick >= 18 && tick < 36 ? ground(4, 0) : ground(99, 0);
    body.position = tick >= 54 ? ground(3, 3) : ground(99, 0);
  }
  return { ai, spawn, beforeTick };
}

it.each(sampled(["z", "y"], ["y"]))("passes checkSaves in every state, with %s up", (up) => {
  const coverage = trackCoverage(stealthGuard);
  checkSaves(() => heist(coverage.definition, up), { duration: sampled("14 seconds", "5 seconds") });
  if (IS_LONG) expect(coverage.missed().states).toEqual([]);
});

it("lookout passes checkSaves", () => {
  checkSaves(
    () => {
      const scene = testBrain(lookout, { tickRate: 4, host: { route: [at(2), at(0)] } });
      return { ...scene, beforeTick: (tick) => (tick >= 4 && tick < 8 ? scene.see(at(9, 2)) : scene.hide()) };
    },
    { duration: sampled("13 seconds", "5 seconds") },
  );
});

it("replays exactly", () => {
  const { ai, beforeTick } = heist();
  const recorder = record(ai);
  for (let tick = 1; tick <= 70; tick++, ai.step()) beforeTick(tick);
  const recording = recorder.stop();
  const again = heist();
  expect([recording.warnings, replay(again.ai, recording, { spawn: again.spawn }).play()]).toEqual([[], undefined]);
  expect(again.ai.save()).toEqual(ai.save());
});

it("can be drawn in a level, with its figures in tiles", () => {
  const guards = keep.guards.map((guard) => ({ ...guard, brain: "StealthGuard", options: {} }));
  const { events } = runScenario({ level: { ...keep, guards }, tickRate: 20 });
  const states = new Set(events.map(({ type, to }) => to ?? type));
  expect([...states]).toEqual(expect.arrayContaining(["suspicious", "chase", "attack"]));
  expect(states).not.toContain("fault");
});
