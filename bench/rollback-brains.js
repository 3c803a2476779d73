// The exact brain of rollback.js, which imports this file compiled.
import { defineBrain, race, sequence, sleep, trigger } from "watchword";

export const parried = trigger("parried");

function* swing({ random }, power) {
  const wasParried = yield* race(
    sequence(parried, () => true),
    sleep(100 + 300 * random()),
  );
  return wasParried ? 0 : power;
}

/** It waits in a helper inside a loop, and holds a list, a tally of its own and one of the game's objects meanwhile. */
export const duellist = defineBrain({
  name: "duellist",
  exact: true,
  triggers: { parried },
  blackboard: () => ({ damage: {}, lastCombo: { blows: 0, misses: 0 } }),
  initial: "attack",
  states: {
    attack: {
      *run(npc) {
        const { blackboard, host } = npc;
        const foe = host.foes[Math.floor(npc.random() * host.foes.length)];
        const tally = { blows: 0, misses: 0 };
        for (const power of [10, 10, 20, 40]) {
          const damage = yield* swing(npc, power);
          blackboard.damage[foe.id] = (blackboard.damage[foe.id] ?? 0) + damage;
          tally[damage > 0 ? "blows" : "misses"]++;
          yield* sleep(100);
        }
        blackboard.lastCombo = tally;
      },
      done: "rest",
    },
    rest: { after: { delay: 250, to: "attack" } },
  },
});
