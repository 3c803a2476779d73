// Rollback: an input arrives 8 ticks late. The game loads, applies it, and runs forward to where it was.
import { compareSaves, createRuntime, defineBrain, race, sequence, sleep, trigger, type Save } from "watchword";

export const parried = trigger("parried");

/** Only her third swing can be parried. A load puts her back in the middle of it, since the definition is exact. */
export const duellist = defineBrain({
  name: "duellist",
  exact: true,
  triggers: { parried },
  blackboard: () => ({ damageDealt: 0 }),
  initial: "attack",
  states: {
    attack: {
      *run({ blackboard }) {
        for (let swing = 1; swing <= 2; swing++) {
          yield* sleep(250);
          blackboard.damageDealt += 10 * swing;
        }
        const wasParried = yield* race(
          sequence(parried, () => true),
          sleep(500),
        );
        if (!wasParried) blackboard.damageDealt += 50;
        return wasParried;
      },
      done: [{ if: (_, wasParried) => wasParried === true, to: "reel" }, { to: "attack" }],
    },
    reel: { run: sleep("1 second"), done: "attack" },
  },
});

function createGame() {
  const ai = createRuntime();
  const enemy = ai.spawn(duellist);
  const parries = new Set<number>();
  const saves = new Map<number, Save>();

  function runTo(last: number): void {
    while (ai.tick < last) {
      saves.set(ai.tick, ai.save());
      saves.delete(ai.tick - 30);
      if (parries.has(ai.tick)) enemy.signal(parried);
      ai.step();
    }
  }

  function receiveParry(tick: number): void {
    parries.add(tick);
    const present = ai.tick;
    if (tick >= present) return;
    ai.load(saves.get(tick)!);
    runTo(present);
  }
  return { ai, runTo, receiveParry };
}

const [onTime, late] = [createGame(), createGame()];
onTime.receiveParry(40);
onTime.runTo(48);
late.runTo(48);
console.log(
  "Before the input arrives, the first field to differ is:",
  compareSaves(onTime.ai.save(), late.ai.save())?.field,
);
late.receiveParry(40);
console.log("After the rollback:", compareSaves(onTime.ai.save(), late.ai.save())?.field ?? "none");
