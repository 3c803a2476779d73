// Senses and the tools that show them, where a wall or a tile comes and goes.
import { createRuntime, defineBrain } from "watchword";
import { createPerception, lostSight, sighted } from "watchword/perception";
import { clipCone, createTileMap, createWalls } from "watchword/space";
import { describe, expect, it } from "vitest";
import { LiveTime } from "../packages/devtools/src/inspector/time/live-time.ts";

const at = (x, y = 0.5) => ({ x, y });
const watcher = defineBrain({
  name: "watcher",
  triggers: { sighted, lostSight },
  initial: "calm",
  states: { calm: { on: { sighted: "alert" } }, alert: { on: { lostSight: "calm" } } },
});

/** Each way to fill the square from 4 to 5. */
const LEVELS = {
  wall() {
    const walls = createWalls([]);
    const wall = { id: "crate", min: at(4, 0), max: at(5, 1) };
    return { walls, build: () => walls.add(wall), smash: () => walls.remove("crate") };
  },
  tile() {
    const walls = createTileMap([".........."], { tiles: { "#": { solid: true } } });
    return { walls, build: () => walls.set(4, 0, "#"), smash: () => walls.set(4, 0, ".") };
  },
};

describe.each(Object.entries(LEVELS))("a %s that comes and goes", (_, level) => {
  /** Neither the watcher nor the thief ever moves. */
  function scene() {
    const { walls, build, smash } = level();
    const ai = createRuntime({ tickRate: 10 });
    const perception = createPerception(ai, { walls, interval: 0 });
    perception.addTarget({ id: "thief", pose: { position: at(8.5) } });
    const pose = { position: at(0.5), facing: at(1, 0) };
    const sight = { range: 9, halfAngle: 0.05 };
    const host = (brain) => perception.add(brain, { pose, sight, hearing: { range: 9 } });
    const reach = () => Math.max(...clipCone(walls, pose, sight).map(({ x }) => x));
    return { ai, perception, build, smash, reach, brain: ai.spawn(watcher, { id: "ada", host }) };
  }

  it("shows at once in sight, hearing, explanations and clipped cones", () => {
    const { ai, perception, brain, build, smash, reach } = scene();
    const found = [() => {}, build, smash].map((change, index) => {
      change();
      perception.noise({ source: `coin ${index}`, position: at(8.5) });
      ai.step();
      const heard = brain.host.recall(`coin ${index}`) !== undefined;
      return [brain.mood, heard, brain.host.explain("thief").reason, Math.round(reach() * 10) / 10];
    });
    const clear = ["alert", true, "seen", 9.5];
    expect(found).toEqual([clear, ["calm", false, "blocked", 4], clear]);
  });

  it("is as it was on each tick that the inspector goes back to", () => {
    const { ai, brain, build, smash, reach } = scene();
    const time = new LiveTime(ai, { keep: 30_000, recordUpTo: 100 }, () => {});
    const state = () => [brain.mood, reach()];
    const lived = Array.from({ length: 12 }, (_, tick) => {
      if (tick % 6 === 2) build();
      if (tick === 5) smash();
      ai.update(100);
      time.frame(100);
      return state();
    });
    for (const tick of [4, 1, 10, 7, 12]) expect((time.seek(tick), state())).toEqual(lived[tick - 1]);
  });
});
