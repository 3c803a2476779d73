import { expect, it } from "vitest";
import { compareSaves, findRestarts } from "watchword";
import { slow } from "../../test/effort.ts";
import { skipped } from "./brains/night.ts";
import { playUntil } from "./player.fixture.ts";
import { hurt } from "./rules/damage.ts";
import { createGame } from "./rules/game.ts";
import { BARRICADE } from "./rules/map.ts";

function atDusk() {
  const game = createGame(1);
  game.night.signal(skipped);
  return game;
}

/** Loads a game's save into a new one, and plays both on for some seconds. */
function expectSameFuture(game, seconds) {
  expect(findRestarts(game.ai)).toEqual([]);
  const other = createGame(game.seed);
  other.load(game.save());
  const end = game.ai.now() + 1000 * seconds;
  for (const each of [game, other]) playUntil(each, () => each.ai.now() >= end);
  expect(compareSaves(game.ai.save(), other.ai.save())).toBeUndefined();
}

it("plays its opening, and carries on from a save in the middle of it", () => {
  const game = createGame(1);
  game.ai.advance("5 seconds");
  expect(game.state.speaker).toBe("Wren");
  expectSameFuture(game, 8);
  expect([game.night.mood, game.state.line]).toEqual(["dusk", ""]);
});

it("builds a barricade for a piece of wood, which stops the player, who slides along it", () => {
  const { ai, controls, map, state, player } = atDusk();
  Object.assign(controls, { build: true, aim: { x: 30.5, y: 28.5 }, move: { x: 0, y: 1 } });
  ai.advance("1 second");
  expect([map.get(30, 28), state.wood, player.pose.position.y.toFixed(1)]).toEqual([BARRICADE, 15, "27.7"]);
  controls.move = { x: 1, y: 1 };
  ai.advance("600 ms");
  expect(player.pose.position.y).toBeGreaterThan(28);
});

it("stuns those who are near, and slows those in tar", () => {
  const { ai, controls, entities } = atDusk();
  const [near, far] = [28, 40].map((y) => entities.spawn("zombie", { x: 30.5, y }).brain);
  Object.assign(controls, { stun: true, trap: true, aim: { x: 30.5, y: 40 } });
  ai.step();
  expect([near.frozen, near.timeScale, far.frozen, far.timeScale]).toEqual([true, 1, false, 0.25]);
});

it("has the companion revive the player three times, and no more", () => {
  const game = atDusk();
  const healths = [1, 2, 3, 4].map(() => {
    hurt(game, game.player, 100, { x: 0, y: 0 });
    game.ai.advance("5 seconds");
    return game.player.health;
  });
  expect([healths, game.night.mood]).toEqual([[70, 70, 70, 0], "lost"]);
});

slow("can be won, through a horde of 500 and the boss's phases, and saved exactly at each stage", () => {
  const game = atDusk();
  playUntil(game, () => game.entities.count("zombie") >= 500);
  expectSameFuture(game, 3);
  for (const phase of ["stalk", "summon", "rage"]) {
    playUntil(game, () => game.ai.get("butcher-1")?.mood === phase);
    expectSameFuture(game, 2);
  }
  playUntil(game, () => false);
  expect([game.night.mood, game.entities.enemies.size]).toEqual(["won", 0]);
});
