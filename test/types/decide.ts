import { expectTypeOf } from "vitest";
import { all, defineBrain, fail, forever, sequence, sleep, trigger, type Wait } from "watchword";
import {
  best,
  fallback,
  invert,
  machine,
  pick,
  select,
  utility,
  when,
  type Declined,
  type Machine,
} from "watchword/decide";

const damaged = trigger<number>("damaged");
const triggers = { damaged };
interface Host {
  swing(): void;
}

const guarding: Machine<typeof triggers, { health: number }, Host> = machine({
  name: "guarding",
  initial: "up",
  states: {
    up: { on: { damaged: { if: ({ blackboard }, amount) => amount > blackboard.health, to: "down" } } },
    // @ts-expect-error a wrong inner state
    down: { done: "upp" },
  },
});

const casting: Machine<typeof triggers, { mana: number }> = machine({ name: "m", initial: "a", states: { a: {} } });

export const knight = defineBrain({
  name: "knight",
  triggers,
  blackboard: (host: Host) => ({ health: 100, armed: host !== undefined }),
  initial: "fight",
  states: {
    fight: {
      run: machine({
        name: "fight",
        initial: "strike",
        states: {
          strike: {
            enter({ host, blackboard }) {
              expectTypeOf(host).toEqualTypeOf<Host>();
              expectTypeOf(blackboard.health).toEqualTypeOf<number>();
            },
            on: { damaged: { do: (_, amount) => expectTypeOf(amount).toEqualTypeOf<number>(), to: "recover" } },
          },
          // @ts-expect-error an inner edge cannot lead to an outer state
          recover: { done: "block" },
          // @ts-expect-error a wrong trigger name
          reel: { on: { damagd: "strike" } },
        },
      }),
    },
    block: { run: guarding },
    both: { run: all(guarding, forever) },
    // @ts-expect-error the machine needs a field that this blackboard lacks
    cast: { run: casting },
  },
});

const number = sequence(sleep(1), () => 1);
expectTypeOf(best({ attack: 1, heal: () => 0 })).toEqualTypeOf<"attack" | "heal" | undefined>();
expectTypeOf(
  select(
    when(() => true, [damaged], number),
    () => "idle",
  ),
).toExtend<Wait<number | string, Declined>>();
expectTypeOf(fallback(fail("no" as const), number)).toEqualTypeOf<Wait<number, "no">>();
expectTypeOf(invert(fail(3 as number))).toEqualTypeOf<Wait<number, Declined>>();
expectTypeOf(pick([1, number], [() => 2, damaged])).toEqualTypeOf<Wait<number, Declined>>();
expectTypeOf(utility({ idle: { score: 1, run: number } })).toEqualTypeOf<Wait<never, Declined>>();
// @ts-expect-error a trigger's name is not a trigger
void when(() => true, ["damaged"], forever);
