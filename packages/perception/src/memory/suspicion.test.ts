import { describe, expect, it } from "vitest";
import { at, yard } from "../yard.fixture.ts";

const LEVELS = ["suspicious", "alerted", "calm"];

/** The milliseconds at which each threshold is passed, for a thief who is in view for the first `shown` of them. */
function times({ x = 0, shown = 20_000, tickRate = 10, interval = 100, target: options, ...watcherOptions } = {}) {
  const { ai, watcher, target, heard } = yard({ tickRate, interval });
  watcher({ suspicion: true, ...watcherOptions });
  const { position } = target("thief", at(x), options);
  ai.advance(shown);
  position.y = 99;
  ai.advance(20_000);
  return Object.fromEntries(
    heard.filter(({ name }) => LEVELS.includes(name)).map(({ name, tick }) => [name, (tick * 1000) / tickRate]),
  );
}

describe("suspicion", () => {
  it("rises while a target is sensed, and drains after a pause", () => {
    expect(times({ shown: 2000 })).toEqual({ suspicious: 300, alerted: 1000, calm: 8300 });
    expect(times({ shown: 500 })).toEqual({ suspicious: 300, calm: 4300 });
    expect(times({ shown: 200 })).toEqual({});
  });

  it("rises faster when near, in a stronger zone or well lit, and never for a friend", () => {
    expect(times({ x: 10 }).alerted).toBe(4000);
    expect(times({ x: 10, sight: { strength: 2 } }).alerted).toBe(2000);
    expect(times({ target: { visibility: 0.5 } }).alerted).toBe(2000);
    expect(times({ team: "watch", target: { team: "watch" } })).toEqual({});
  });

  it.each([20, 30, 60, 144, 240])("gives the same times, within a sample, at %i ticks a second", (tickRate) => {
    const sample = (Math.ceil(tickRate / 10) * 1000) / tickRate;
    const exact = { suspicious: 480, alerted: 1600, calm: 3000 + 2000 + 4250 };
    const found = times({ x: 5, shown: 3000, tickRate });
    for (const level of LEVELS) expect(Math.abs(found[level] - exact[level])).toBeLessThanOrEqual(sample);
  });

  it("does not flap about a threshold, and a UI can read it", () => {
    const { ai, watcher, target, story, heard } = yard();
    const { senses } = watcher({ suspicion: { pause: 0, drain: "1 second" } });
    const { position } = target("thief", at(0));
    ai.step(3);
    expect([senses.suspicion("thief"), senses.suspicion(), senses.suspicion("other")]).toEqual([
      expect.closeTo(0.3),
      expect.closeTo(0.3),
      0,
    ]);
    expect(heard.find(({ name }) => name === "suspicious").payload).toEqual({
      id: "thief",
      position: at(0),
      value: expect.closeTo(0.3),
    });
    for (let wobble = 0; wobble < 9; wobble++) for (position.y of [99, 0]) ai.step();
    position.y = 99;
    ai.step(9);
    expect([story(...LEVELS), senses.suspicion()]).toEqual([["3 suspicious thief", "23 calm thief"], 0]);
  });

  it("jumps at a noise or a blow, past both thresholds in order", () => {
    const { ai, perception, watcher, story } = yard({ interval: 500 });
    const { senses } = watcher({ suspicion: true, hearing: { range: 9 } });
    ai.step();
    perception.noise({ source: "coin", position: at(0) });
    senses.damage({ source: "sniper", direction: at(1), amount: 0.1 });
    ai.step(5);
    expect([story(...LEVELS), senses.suspicion("coin")]).toEqual([
      ["6 suspicious coin", "6 suspicious sniper", "6 alerted sniper"],
      0.5,
    ]);
  });

  it("starts afresh for a target that takes the place of another in plain view", () => {
    const { ai, watcher, target, story } = yard();
    watcher({ suspicion: true });
    const first = target("thief", at(0));
    ai.step(5);
    first.handle.remove();
    target("thief", at(0));
    ai.step(5);
    expect(story(...LEVELS)).toEqual(["3 suspicious thief", "8 suspicious thief"]);
  });

  it("refuses bad options, and says when it is off", () => {
    const { watcher } = yard();
    expect(() => watcher({ suspicion: { suspicious: 0.9, alerted: 0.5 } })).toThrow("at most alerted, 0.5");
    expect(() => watcher({ suspicion: { rise: "soon" } })).toThrow("suspicion.rise");
    expect(() => watcher().senses.suspicion()).toThrow("suspicion: true");
  });
});
