import { expect, it } from "vitest";
import { record, replay } from "watchword";
import { createPaths } from "watchword/space";
import { createFight, rewardOf } from "./fight.ts";
import { generateLayout } from "./layout.ts";
import { createPilot, playOut } from "./pilot.ts";
import { RADIUS } from "./roster.ts";

const usual = { stance: "camps", watches: "left", footwork: "jinks" };
const squad = { layout: generateLayout(3), orders: { vanguard: "close", flanker: "right", ranger: "lead" }, seed: 5 };
const idle = { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 }, fire: false };

it("is the same fight for the same seed, and another for another", () => {
  const end = (seed) => playOut({ ...squad, seed }, usual).ai.save().systems;
  expect(end(5)).toEqual(end(5));
  expect(end(5)).not.toEqual(end(6));
});

it("replays from a recording with no pilot, and is exact from a save in mid-fight", () => {
  const fight = createFight(squad);
  const pilot = createPilot(fight, { ...usual, stance: "rushes" });
  const recorder = record(fight.ai, { saveEvery: "1 second" });
  while (!fight.ending() && fight.ai.tick < 180) fight.step(pilot());
  const recording = JSON.stringify(recorder.stop());
  expect(Math.min(fight.combat.damageTaken, fight.combat.player.dealt)).toBeGreaterThan(0);

  const again = createFight(squad);
  const tape = replay(again.ai, recording);
  expect(tape.play()).toBeUndefined();
  expect(again.ai.save()).toEqual(fight.ai.save());
  tape.seek(130);
  expect(tape.play()).toBeUndefined();
  expect(again.ai.save()).toEqual(fight.ai.save());
});

it.each([
  ["vanguard", { stance: "camps" }, "close", "hold"],
  ["vanguard", { stance: "rushes" }, "hold", "close"],
  ["flanker", { watches: "left" }, "right", "left"],
  ["flanker", { watches: "right" }, "left", "right"],
  ["ranger", { footwork: "jinks" }, "direct", "lead"],
  ["ranger", { footwork: "runs" }, "lead", "direct"],
])("rewards a %s against %j more for %s than for %s", (role, habit, better, worse) => {
  const earned = (tactic) =>
    [1, 2, 3, 4].reduce((total, seed) => {
      const fight = playOut({ layout: generateLayout(seed), orders: { [role]: tactic }, seed }, { ...usual, ...habit });
      return total + rewardOf(fight.combat.enemies[0]);
    }, 0);
  expect(earned(better)).toBeGreaterThan(earned(worse));
});

it("stops the player and their bullets at cover", () => {
  const charge = (cover) => {
    const layout = { ...squad.layout, home: { x: 6, y: 9 }, lane: { x: 18, y: 9 }, cover };
    const fight = createFight({ layout, orders: { vanguard: "hold" }, seed: 1 });
    while (fight.ai.tick < 150) fight.step({ move: { x: 1, y: 0 }, aim: { x: 1, y: 0 }, fire: true });
    return fight.combat.player;
  };
  const walled = charge([{ min: { x: 8, y: 0 }, max: { x: 9, y: 18 } }]);
  expect([walled.dealt, walled.pose.position.x]).toEqual([0, expect.closeTo(8 - RADIUS, 0)]);
  expect(charge([]).dealt).toBeGreaterThan(0);
});

it("is lost by a player who does nothing", () => {
  const fight = createFight(squad);
  while (!fight.ending()) fight.step(idle);
  expect([fight.ending(), fight.combat.damageTaken]).toEqual(["lost", 150]);
});

it.each([1, 2, 3, 4])("counts down to the moment when the scout gets through, in arena %i", (seed) => {
  const fight = createFight({ layout: generateLayout(seed), orders: { scout: "run" }, seed });
  const foretold = [];
  while (!fight.ending()) {
    // Each stumble gives the player more time.
    if (fight.ai.tick === 30 || fight.ai.tick === 150) fight.ai.get("scout").signal("hit", 1);
    fight.step(idle);
    foretold.push(fight.ai.tick / 30 + fight.secondsLeft());
  }
  expect([fight.ending(), fight.secondsLeft()]).toEqual(["sent", 0]);
  const end = fight.ai.tick / 30;
  expect(end - foretold[0]).toBeCloseTo(0.2, 1);
  for (const time of foretold.slice(155)) expect(Math.abs(time - end)).toBeLessThan(0.11);
});

it("rewards damage and survival, from −1 to 1", () => {
  const enemies = [
    { dealt: 0, health: 0, hitAt: 0 },
    { dealt: 30, health: 0, hitAt: 210 },
    { dealt: 150, health: 1, hitAt: 9 },
  ];
  expect(enemies.map(rewardOf)).toEqual([-1, expect.closeTo(0, 12), 1]);
});

it("generates layouts in which every place can be reached", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { cover, home, ...places } = generateLayout(seed);
    const paths = createPaths(cover, { radius: RADIUS });
    for (const place of Object.values(places)) expect(paths.find(home, place).points.at(-1)).toEqual(place);
  }
});
