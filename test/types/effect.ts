import * as Context from "effect/Context";
import * as Data from "effect/Data";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import type * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import type * as Stream from "effect/Stream";
import { expectTypeOf } from "vitest";
import {
  adopt,
  all,
  createRuntime,
  defineBrain,
  defineState,
  hold,
  race,
  repeat,
  sleep,
  timeout,
  trigger,
  type BrainEvent,
  type Defined,
  type Definition,
  type Parcel,
  type Runtime,
  type State,
  type TimedOut,
  type Wait,
} from "watchword";
import { machine, select, utility, when, type Machine } from "watchword/decide";
import {
  connectStream,
  eventStream,
  makeRuntime,
  triggerStream,
  type BrainServices,
  type EffectRuntime,
} from "watchword/effect";
import { guard, stealthGuard } from "watchword/guard";
import { testBrain } from "watchword/testing";

class Broke extends Data.TaggedError("Broke")<{ readonly short: number }> {}
class Bank extends Context.Service<Bank, { pay(): Effect.Effect<number, Broke> }>()("Bank") {}
class Radio extends Context.Service<Radio, { send(): Effect.Effect<void> }>()("Radio") {}
const pay = Bank.use((bank) => bank.pay());
const send = Radio.use((radio) => radio.send());
const paid = trigger<number>("paid");
const base = { name: "b", triggers: { paid }, blackboard: () => ({ gold: 0 }), initial: "a" } as const;

// Services are found wherever a body can hide them.
const plain = defineBrain({ ...base, states: { a: { run: sleep(1) }, b: { run: () => 1 }, c: {} } });
const both = defineBrain({
  ...base,
  states: {
    a: {
      *run({ blackboard }) {
        blackboard.gold += yield* (yield* Bank).pay();
        yield* Effect.addFinalizer(() => Effect.void);
      },
    },
    b: { run: send },
  },
});
export const returning = defineBrain({ ...base, states: { a: { run: ({ id }) => (id ? pay : undefined) } } });
const reacting = defineBrain({ ...base, states: { a: {} }, reactions: { paid: (_, gold) => all(sleep(gold), send) } });
function* deep() {
  yield* timeout(1, hold(repeat(() => pay)));
}
export const nested = defineBrain({
  ...base,
  states: { a: { run: race(select(when(() => true, [paid], deep)), utility({ a: { score: 1, run: send } })) } },
});
const inner = () => machine({ name: "m", initial: "x", states: { x: { run: pay }, y: { run: send } } });
export const machined = defineBrain({
  ...base,
  states: {
    a: {
      run: machine({
        name: "m",
        initial: "x",
        states: { x: { run: ({ blackboard }) => all(sleep(blackboard.gold), pay) } },
      }),
    },
  },
});
export const raced = defineBrain({ ...base, states: { a: { run: race(inner(), sleep(1)) } } });
export const yielded = defineBrain({
  ...base,
  states: {
    a: {
      *run() {
        yield* inner();
      },
    },
  },
});
declare const declared: Machine<typeof base.triggers, unknown, unknown, Radio>;
declare const untracked: State<"a">;
export const mixed = defineBrain({ ...base, states: { a: untracked, b: { run: declared } } });
expectTypeOf<BrainServices<typeof plain>>().toBeNever();
expectTypeOf<BrainServices<typeof guard | typeof stealthGuard>>().toBeNever();
expectTypeOf<BrainServices<typeof both>>().toEqualTypeOf<Bank | Radio>();
expectTypeOf<BrainServices<typeof returning>>().toEqualTypeOf<Bank>();
expectTypeOf<BrainServices<typeof reacting>>().toEqualTypeOf<Radio>();
expectTypeOf<BrainServices<typeof nested>>().toEqualTypeOf<Bank | Radio>();
expectTypeOf<BrainServices<typeof machined>>().toEqualTypeOf<Bank>();
expectTypeOf<BrainServices<typeof raced>>().toEqualTypeOf<Bank | Radio>();
expectTypeOf<BrainServices<typeof yielded>>().toEqualTypeOf<Bank | Radio>();
expectTypeOf<BrainServices<typeof mixed>>().toEqualTypeOf<Radio>();

// A variant needs the services of the bodies that it keeps.
const quiet = defineBrain({ ...both, states: { ...both.states, b: { ...both.states.b, run: sleep(1) } } });
export const louder = defineBrain({ ...reacting, states: { ...reacting.states, b: { run: both.states.a.run } } });
expectTypeOf<BrainServices<typeof quiet>>().toEqualTypeOf<Bank>();
expectTypeOf<BrainServices<typeof louder>>().toEqualTypeOf<Bank | Radio>();

declare const layer: Layer.Layer<Bank, Broke, Radio>;
expectTypeOf(makeRuntime(layer)).toEqualTypeOf<Effect.Effect<EffectRuntime<Bank>, Broke, Radio | Scope.Scope>>();

declare const ai: EffectRuntime<Bank>;
declare const parcel: Parcel;
expectTypeOf(ai.spawn(quiet).mood).toEqualTypeOf<"a" | "b">();
expectTypeOf(ai.spawn(plain).blackboard.gold).toEqualTypeOf<number>();
ai.spawn(guard, { host: testBrain(guard).host });
ai.redefine(quiet);
ai.load(ai.save());
ai.load(ai.save(), { spawn: ({ name }) => (name ? { definition: quiet } : { definition: plain, host: 1 }) });
adopt(ai, parcel, { spawn: ai.spawner(() => ({ definition: quiet, host: (brain) => brain.id })) });
// @ts-expect-error a body needs the radio
ai.spawn(both);
// @ts-expect-error a reaction does
ai.spawn(reacting);
// @ts-expect-error a variant does, that has not been through defineBrain
ai.spawn({ ...quiet, states: { ...quiet.states, c: { run: () => send } } });
// @ts-expect-error a missing host
ai.spawn(guard);
// @ts-expect-error the new definition needs the radio
ai.redefine(both);
// @ts-expect-error one of two definitions does
ai.load(ai.save(), { spawn: ({ name }) => (name ? { definition: plain } : { definition: both }) });
// @ts-expect-error the adopted brain does
adopt(ai, parcel, { spawn: ai.spawner(() => ({ definition: both })) });

// What does not ask for the check compiles without it.
export const runtime: Runtime = ai;
export const definition: Definition<"a" | "b", typeof base.triggers, { gold: number }> = both;
export const unchecked: Machine = machine({ name: "m", initial: "x", states: { x: { run: pay } } });
export const wait: Wait<string, unknown> = inner();
export const generic = <Mood extends string, Blackboard>(
  given: Definition<Mood, typeof base.triggers, Blackboard>,
): Defined<Mood, typeof base.triggers, Blackboard, unknown> => defineBrain(given);
createRuntime().spawn(both);
testBrain(both).until("b");

// `failed` and `done`.
const typed = defineBrain({
  ...base,
  states: {
    a: defineState({
      *run({ blackboard }) {
        expectTypeOf(blackboard.gold).toEqualTypeOf<number>();
        return yield* timeout(Duration.seconds(1), pay);
      },
      done: { do: (_, gold) => expectTypeOf(gold).toEqualTypeOf<number>(), to: "b" },
      failed: [{ do: (_, error) => expectTypeOf(error).toEqualTypeOf<Broke | TimedOut>() }, "b"],
      on: { paid: { do: (_, gold) => expectTypeOf(gold).toEqualTypeOf<number>() } },
    }),
    b: defineState({ run: pay, failed: { if: ({ blackboard }, error) => error.short > blackboard.gold, to: "c" } }),
    c: { run: pay, failed: { do: (_, error) => expectTypeOf(error).toBeUnknown() } },
  },
});
export const onlyTyped = defineBrain({ ...base, states: { a: defineState({ run: () => send, done: "a" }) } });
expectTypeOf(ai.spawn(typed).mood).toEqualTypeOf<"a" | "b" | "c">();
expectTypeOf<BrainServices<typeof onlyTyped>>().toEqualTypeOf<Radio>();
// @ts-expect-error a wrong state
defineBrain({ ...base, states: { a: defineState({ run: pay, failed: "b" }) } });
// @ts-expect-error a wrong error
defineBrain({ ...base, states: { a: defineState({ run: pay, failed: { do: (_, error: string) => error } }) } });

defineBrain({ ...base, states: { a: { after: [{ delay: Duration.seconds(1) }, { delay: () => Duration.zero }] } } });

// Streams.
declare const prices: Stream.Stream<number, Broke, Radio>;
const brain = ai.spawn(quiet);
expectTypeOf(triggerStream(paid)).toEqualTypeOf<Stream.Stream<number>>();
expectTypeOf(eventStream(brain)).toEqualTypeOf<Stream.Stream<BrainEvent<"a" | "b">>>();
expectTypeOf(connectStream(ai, brain, paid, prices)).toEqualTypeOf<Effect.Effect<void, never, Radio | Scope.Scope>>();
void connectStream(ai, brain, "paid", prices);
// @ts-expect-error a wrong trigger name
void connectStream(ai, brain, "payed", prices);
// @ts-expect-error wrong payloads
void connectStream(ai, brain, trigger<string>("said"), prices);
