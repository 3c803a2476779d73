import { defineBrain, hold, race, sleep, trigger, type Npc } from "watchword";
import { approach, Blocked, copy, Unreachable, type Pose, type Vec, type Walking } from "watchword/space";
import type { Hooks } from "../rules/hooks.ts";

/** The payload is the share of its health that is left. */
export const wounded = trigger<number>("wounded");
export const SLAM_RADIUS = 2.4;

interface Host {
  readonly legs: Walking;
  readonly pose: Pose;
  readonly prey: Pose;
  readonly hooks: Hooks;
}

/** `slamAt` is where the blow that it is winding up will land. */
type Butcher = Npc<string, Record<never, never>, { slamAt: Vec | undefined }, Host>;

function* closeIn({ host }: Butcher, within: number) {
  for (;;) {
    try {
      return yield* approach(host.legs, host.prey.position, { within, breach: true });
    } catch (error) {
      if (error instanceof Blocked) host.hooks.smash(error.by, 10);
      else if (!(error instanceof Unreachable)) throw error;
    }
    yield* sleep("500 ms");
  }
}

function* slam({ blackboard, host }: Butcher, at: Vec, windUp: number) {
  blackboard.slamAt = at;
  yield* sleep(windUp);
  blackboard.slamAt = undefined;
  host.hooks.slam(at);
  yield* sleep("700 ms");
}

/** The boss. It stalks and slams; wounded, it calls the dead and hurls rocks; near its end, it runs. */
export const butcher = defineBrain({
  name: "butcher",
  exact: true,
  triggers: { wounded },
  blackboard: (host: Host): { slamAt: Vec | undefined; pace: number } => ({ slamAt: undefined, pace: host.legs.speed }),
  initial: "stalk",
  states: {
    stalk: {
      *run(npc) {
        for (;;) {
          yield* closeIn(npc, 1.8);
          yield* hold(() => slam(npc, copy(npc.host.pose.position), 1000));
        }
      },
      on: { wounded: { if: (_, health) => health <= 2 / 3, to: "summon" } },
    },
    summon: {
      *run(npc) {
        for (;;) {
          npc.host.hooks.summon(npc.host.pose.position);
          yield* sleep("1 second");
          for (let rock = 0; rock < 3; rock++) {
            yield* race(() => closeIn(npc, 6), sleep("3 seconds"));
            yield* hold(() => slam(npc, copy(npc.host.prey.position), 1400));
          }
        }
      },
      on: { wounded: { if: (_, health) => health <= 1 / 3, to: "rage" } },
    },
    rage: {
      enter: ({ host, blackboard }) => (host.legs.speed = 1.8 * blackboard.pace),
      *run(npc) {
        for (;;) {
          yield* closeIn(npc, 1.8);
          yield* hold(() => slam(npc, copy(npc.host.pose.position), 650));
        }
      },
    },
  },
});
