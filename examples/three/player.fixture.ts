// A player who has only the four keys, and does not look where the guards are.
import { createGame } from "./game.ts";
import { START } from "./level.ts";

/** Places on the ground, as x and z, on the east side. */
export const WAYS = {
  outOfTheHedge: [
    [0, 8.3],
    [4.5, 8.3],
    [4.5, 4.5],
  ],
  acrossTheYard: [
    [4.5, -8],
    [0, -8],
  ],
  toTheStairs: [[9, 4.5]],
  upstairs: [
    [11, 3.3],
    [11, -4.8],
  ],
  overTheRailing: [
    [9, -4.8],
    [9, -3.3],
    [9, -8],
    [0, -8],
  ],
};

export function newGame() {
  let keys = { x: 0, z: 0 };
  const game = createGame(() => keys);
  const { ai, player, captures } = game;
  const start = ai.save();
  /** What was held on each tick. */
  const tape = [];

  function hold(x, z, ticks = 1) {
    keys = { x, z };
    for (let tick = 0; tick < ticks && captures.length === 0; tick++) {
      tape.push(keys);
      ai.step();
    }
  }
  const isChased = () => game.guards.some(({ brain }) => brain.mood === "chase");

  return {
    ...game,
    tape,
    wait: (ticks) => hold(0, 0, ticks),
    isChased,
    /** Stands in the open until a guard gives chase. */
    beSeen() {
      while (captures.length === 0 && !isChased()) hold(0, 0);
    },
    /** Runs one of the ways, mirrored if `side` is -1. It gives up on a place after ten seconds. */
    run(way, side = 1) {
      const key = (gap) => (Math.abs(gap) < 0.1 ? 0 : Math.sign(gap));
      for (const [x, z] of way) {
        for (let tick = 0; tick < 600 && captures.length === 0; tick++) {
          const held = [key(side * x - player.position.x), key(z - player.position.z)];
          if (!held.some(Boolean)) break;
          hold(...held);
        }
      }
    },
    restart() {
      player.position.copy(START);
      ai.load(start);
      captures.length = tape.length = 0;
    },
  };
}

/** Each of these begins in the hedge, and ends under the terrace unless the player is caught. */
export function slipAcross(game, side) {
  game.run([...WAYS.outOfTheHedge, ...WAYS.acrossTheYard], side);
}

/** Returns whether the player came to the top of the stairs with a guard in pursuit. */
export function leadUpstairsAndSlip(game, side) {
  game.run([...WAYS.outOfTheHedge, ...WAYS.toTheStairs], side);
  game.beSeen();
  game.run(WAYS.upstairs, side);
  const wasChased = game.captures.length === 0 && game.isChased();
  game.run(WAYS.overTheRailing, side);
  return wasChased;
}
