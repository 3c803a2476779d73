// A boss in three phases. Each phase is a state, its choice of move a tree, and its heavy blow a nested machine.
// It is exact: a game that is saved in mid-volley fires only the shots that are left.
import {
  createRuntime,
  defineBrain,
  forever,
  hold,
  hostOf,
  sleep,
  trigger,
  type Arm,
  type Duration,
  type Npc,
} from "watchword";
import { cooldown, cooldownLeft, machine, select, when, type Machine } from "watchword/decide";

const damaged = trigger<number>("damaged");
const [slam, volley] = [trigger("slam"), trigger("volley")]; // Cooldowns, which raise these as they end.
const triggers = { damaged };

interface Stats {
  health: number;
  /** Milliseconds. */
  windUp: number;
}
interface Host {
  show(deed: string): void;
}
type Boss = Npc<string, typeof triggers, Stats, Host>;

/** A hard hit during the wind-up staggers it. Once the strike has begun, only death stops that. */
const heavyBlow: Machine<typeof triggers, Stats, Host> = machine({
  name: "blow",
  initial: "windUp",
  states: {
    windUp: {
      enter: ({ host }) => host.show("winds up"),
      after: { delay: ({ blackboard }) => blackboard.windUp, to: "strike" },
      on: { damaged: { if: (_, amount) => amount >= 15, to: "stagger" } },
    },
    strike: {
      *run({ host }) {
        yield* hold(function* () {
          yield* sleep(400);
          host.show("slams");
        });
      },
      done: "recover",
    },
    stagger: { final: true, enter: ({ host }) => host.show("staggers"), run: sleep("2 seconds") },
    recover: { final: true, run: sleep(500) },
  },
});

/** A branch for a move that is ready. The move's cooldown wakes the tree as it ends. */
function move(npc: Boss, name: typeof slam, rest: Duration, arm: Arm) {
  return when(() => cooldownLeft(npc, name) === 0, [name], cooldown(name, rest, arm));
}

function* fire({ host }: Boss) {
  for (let shot = 1; shot <= 3; shot++) {
    host.show("fires");
    yield* sleep(200);
  }
}

const stalk = forever;
const below = (health: number) => (npc: Boss) => npc.blackboard.health <= health;

export const ogre = defineBrain({
  name: "ogre",
  exact: true,
  triggers,
  host: hostOf<Host>(),
  blackboard: (): Stats => ({ health: 100, windUp: 1000 }),
  initial: "proud",
  on: {
    damaged: [{ do: ({ blackboard }, amount) => (blackboard.health -= amount) }, { if: below(0), to: "dead" }],
  },
  states: {
    proud: {
      *run(npc) {
        while (true) yield* select(move(npc, slam, "2 seconds", heavyBlow), stalk);
      },
      on: { damaged: { if: below(66), to: "angry" } },
    },
    angry: {
      enter: ({ host }) => host.show("roars"),
      *run(npc) {
        while (true) {
          const shoot = move(npc, volley, "5 seconds", () => fire(npc));
          yield* select(move(npc, slam, "2 seconds", heavyBlow), shoot, stalk);
        }
      },
      on: { damaged: { if: below(33), to: "desperate" } },
    },
    desperate: {
      enter({ host, blackboard }) {
        host.show("howls");
        blackboard.windUp = 300;
      },
      *run() {
        while (true) yield* heavyBlow;
      },
    },
    dead: { final: true, enter: ({ host }) => host.show("falls") },
  },
});

const ai = createRuntime({ tickRate: 10 });
const show = (deed: string) => console.log(`${(ai.now() / 1000).toFixed(1)} s: ${deed}`);
const boss = ai.spawn(ogre, { host: { show } });

// The player's hits: in a wind-up, in a strike, between moves, and in a strike again.
for (const [after, amount] of [
  [500, 20],
  [5200, 20],
  [1500, 30],
  [1700, 30],
] as const) {
  ai.advance(after);
  show(`(hit for ${amount})`);
  boss.signal(damaged, amount);
}
