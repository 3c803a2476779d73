import * as Effect from "effect/Effect";
import { of, type Observable } from "rxjs";
import { expectTypeOf } from "vitest";
import {
  all,
  call,
  createRuntime,
  defineBrain,
  fail,
  forever,
  hold,
  hostOf,
  race,
  sequence,
  sleep,
  timeout,
  trigger,
  type State,
  type TimedOut,
  type Wait,
} from "watchword";
import { guard as readyGuard, sentry } from "watchword/guard";
import { explore, testBrain } from "watchword/testing";
import { createPerception, sighted, type Senses } from "watchword/perception";
import { createMovement, type Legs, type Pose, type Vec } from "watchword/space";

const damaged = trigger<number>("damaged");
const bell = trigger("bell");
const triggers = { sighted, damaged, bell };

const guard = defineBrain({
  name: "guard",
  triggers,
  blackboard: (host: { legs: Legs; post: Vec }) => ({ lastSeen: { ...host.post }, health: 100 }),
  initial: "watch",
  on: {
    sighted: { do: ({ blackboard }, seen) => void (blackboard.lastSeen = seen.position) },
    damaged: [
      { do: ({ blackboard }, amount) => (blackboard.health -= amount) },
      { if: ({ blackboard }) => blackboard.health <= 0, to: "dead" },
    ],
  },
  states: {
    watch: { run: ({ host }) => host.legs.moveTo(host.post), on: { sighted: "investigate" } },
    investigate: {
      *run({ blackboard, host, signal }) {
        yield* host.legs.moveTo(blackboard.lastSeen);
        expectTypeOf(yield* damaged).toEqualTypeOf<number>();
        expectTypeOf(yield* Effect.succeed("raw")).toEqualTypeOf<string>();
        expectTypeOf(blackboard.mood).toEqualTypeOf<"watch" | "investigate" | "dead">();
        // @ts-expect-error only the runner writes the mood
        blackboard.mood = "dead";
        // @ts-expect-error a wrong trigger name
        signal("damagd", 1);
        yield* sleep("2 seconds");
      },
      done: "watch",
    },
    dead: { final: true },
  },
  reactions: { damaged: (_, amount) => sleep(amount * 10), bell: () => [1].map(String) },
});

declare const pose: Pose;
declare const clicks$: Observable<MouseEvent>;
const ai = createRuntime();
const brain = ai.spawn(guard, {
  host: (brain) => ({
    post: { x: 0, y: 0 },
    legs: createMovement(ai).add(brain, { pose, speed: 2 }),
    senses: createPerception(ai).add(brain, { pose, sight: { range: 10, halfAngle: 1 } }),
  }),
});
expectTypeOf(brain.mood).toEqualTypeOf<"watch" | "investigate" | "dead">();
expectTypeOf(brain.blackboard.health).toEqualTypeOf<number>();
expectTypeOf(brain.host.senses).toEqualTypeOf<Senses>();
brain.signal(damaged, 1);
brain.signal("damaged", 1);
brain.signal("bell");
brain.connect(damaged, of(1));
brain.connect(bell, clicks$);
ai.get("any")?.signal(damaged, 1);
ai.get("any")?.signal("byName");

// @ts-expect-error a wrong trigger name
brain.signal("damagd", 1);
// @ts-expect-error a wrong payload
brain.signal(damaged, "a lot");
// @ts-expect-error a wrong payload, by name
brain.signal("damaged", "a lot");
// @ts-expect-error a missing payload
brain.signal(damaged);
// @ts-expect-error a stream of wrong payloads
brain.connect(damaged, clicks$);
// @ts-expect-error a missing host
ai.spawn(guard);
// @ts-expect-error a host that lacks a field
ai.spawn(guard, { host: { post: { x: 0, y: 0 } } });
// @ts-expect-error a host function that lacks a field
ai.spawn(guard, { host: () => ({ post: { x: 0, y: 0 } }) });
// @ts-expect-error an unknown unit
void sleep("2 fortnights");

// @ts-expect-error a wrong initial state
defineBrain({ name: "x", initial: "b", states: { a: {} } });
// @ts-expect-error a wrong state in an edge
defineBrain({ name: "x", triggers, initial: "a", states: { a: { on: { bell: "b" } } } });
// @ts-expect-error a wrong state in a rule
defineBrain({ name: "x", triggers, initial: "a", states: { a: {} }, on: { bell: [{ to: "b" }] } });
// @ts-expect-error a wrong state in done
defineBrain({ name: "x", initial: "a", states: { a: { done: "b" } } });
// @ts-expect-error a wrong state in after
defineBrain({ name: "x", initial: "a", states: { a: { after: { delay: 1, to: "b" } } } });
// @ts-expect-error a wrong trigger in an edge
defineBrain({ name: "x", triggers, initial: "a", states: { a: { on: { bel: "a" } } } });
// @ts-expect-error an edge with no triggers declared
defineBrain({ name: "x", initial: "a", states: { a: { on: { bell: "a" } } } });
// @ts-expect-error a wrong trigger in a reaction
defineBrain({ name: "x", triggers, initial: "a", states: { a: {} }, reactions: { bel: () => {} } });
defineBrain({
  name: "x",
  triggers,
  initial: "a",
  states: { a: {} },
  // @ts-expect-error a wrong payload in a rule
  on: { damaged: { do: (_, text: string) => text } },
});
// @ts-expect-error an async body
defineBrain({ name: "x", initial: "a", states: { a: { async run() {} } } });

// A host without a blackboard, and a brain with neither.
const crier = defineBrain({
  name: "crier",
  host: hostOf<{ cry(): void }>(),
  initial: "a",
  states: { a: { enter: ({ host }) => host.cry() } },
});
ai.spawn(crier, { host: { cry() {} } });
// @ts-expect-error a missing host
ai.spawn(crier);
ai.spawn(defineBrain({ name: "bare", initial: "a", states: { a: { run: forever } } }));

// A state in a file of its own, and variants.
const nap: State<"nap" | "watch" | "investigate" | "dead", { bell: typeof bell }, { health: number }> = {
  run: ({ blackboard }) => sleep(blackboard.health),
  on: { bell: "watch" },
};
const doze: State<"watch", typeof guard.triggers> = { on: { bell: "watch" } };
defineBrain({ ...guard, states: { ...guard.states, doze } });
const sleepy = defineBrain({ ...guard, initial: "nap", states: { ...guard.states, nap } });
expectTypeOf(ai.spawn(sleepy, { host: brain.host }).mood).toEqualTypeOf<"watch" | "investigate" | "dead" | "nap">();
const horn = trigger<string>("horn");
defineBrain({
  ...guard,
  triggers: { ...guard.triggers, horn },
  states: { ...guard.states, cower: { on: { horn: "watch" } } },
  on: { ...guard.on, horn: "dead", damaged: { do: (_, amount) => amount + 1 } },
});
defineBrain({
  ...guard,
  blackboard: (host: { legs: Legs; post: Vec; ring(): void }) => ({ ...guard.blackboard(host), mana: 3 }),
  states: { ...guard.states, chant: { enter: ({ host, blackboard }) => blackboard.mana-- > 0 && host.ring() } },
});
// @ts-expect-error a definition with no blackboard has none to call
crier.blackboard({ cry() {} });
// @ts-expect-error a variant that drops a state which others lead to
defineBrain({ ...guard, states: { watch: guard.states.watch } });

// What waits give.
function* pick() {
  yield* fail("empty" as const);
  return true;
}
expectTypeOf(race(damaged, () => "text")).toEqualTypeOf<Wait<number | string>>();
expectTypeOf(all(damaged, pick)).toEqualTypeOf<Wait<[number, boolean], "empty">>();
expectTypeOf(sequence(sleep(1), () => damaged)).toEqualTypeOf<Wait<number>>();
expectTypeOf(timeout(1, hold(damaged))).toEqualTypeOf<Wait<number, TimedOut>>();
expectTypeOf(
  race(
    forever,
    call(async () => 1),
  ),
).toEqualTypeOf<Wait<number, unknown>>();

// The test kit, and saves.
expectTypeOf(testBrain(readyGuard).mood).toEqualTypeOf<"patrol" | "investigate" | "chase" | "return">();
testBrain(guard, { host: { post: { x: 0, y: 0 } } }).until("dead");
// @ts-expect-error a host that the fakes do not cover
testBrain(guard);
// @ts-expect-error a wrong mood
testBrain(readyGuard).until("chace");
// @ts-expect-error a wrong payload
testBrain(sentry).signal("damaged", "a lot");
void explore(sentry, { payloads: { damaged: [1] }, invariants: { alive: ({ blackboard }) => blackboard.health > 0 } });
// @ts-expect-error a trigger with a payload needs values
void explore(sentry, { lasting: ["flee"] });
// @ts-expect-error and so do options
void explore(sentry);
void explore(defineBrain({ name: "bare", initial: "a", states: { a: {} } }));
// @ts-expect-error values of the wrong type
void explore(sentry, { payloads: { damaged: ["a lot"] } });
ai.load(ai.save(), { spawn: () => ({ definition: guard, host: (brain) => ({ id: brain.id }) }) });
ai.use({
  name: "doors",
  save: () => new Set<string>(),
  load: (saved) => expectTypeOf(saved).toEqualTypeOf<Set<string>>(),
});
