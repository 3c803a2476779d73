// It opens no page, but needs three.js, which only the tests in this folder have installed.
import { expect, it } from "vitest";
import { isUnderTerrace } from "../../examples/three/level.ts";
import { leadUpstairsAndSlip, newGame, slipAcross } from "../../examples/three/player.fixture.ts";

const TRIES = 30;

/** Plays a script from starts two seconds apart, to either side in turn, and then waits for any search to end. */
function tries(script) {
  const game = newGame();
  return Array.from({ length: TRIES }, (_, index) => {
    game.restart();
    game.wait(120 * index);
    const wasChased = script(game, index % 2 ? 1 : -1);
    game.wait(720);
    const isHunted = game.guards.some(({ brain }) => ["chase", "search"].includes(brain.mood));
    return { wasChased, slipped: isUnderTerrace(game.player.position) && !isHunted };
  });
}

const shareOf = (results) => results.filter(({ slipped }) => slipped).length / results.length;

it("lets a player slip across the yard and under the terrace as a rule, but not always", () => {
  const share = shareOf(tries(slipAcross));
  expect(share).toBeGreaterThan(0.7);
  expect(share).toBeLessThan(1);
});

it("lets a player who is chased up the stairs vault the railing and slip under the terrace", () => {
  const results = tries(leadUpstairsAndSlip);
  expect(shareOf(results)).toBeGreaterThan(0.5);
  expect(shareOf(results.filter(({ wasChased }) => wasChased))).toBeGreaterThan(0.9);
});
