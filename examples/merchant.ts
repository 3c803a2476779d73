// A brain written with Effect: a service, typed errors and a retry schedule. merchant.test.ts gives it a test layer.
import * as Console from "effect/Console";
import * as Context from "effect/Context";
import * as Data from "effect/Data";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Schedule from "effect/Schedule";
import { defineBrain, defineState, hostOf, trigger } from "watchword";
import { makeRuntime } from "watchword/effect";

export class MarketBusy extends Data.TaggedError("MarketBusy") {}
export class UnknownItem extends Data.TaggedError("UnknownItem")<{ readonly item: string }> {}

export class Market extends Context.Service<
  Market,
  { readonly priceOf: (item: string) => Effect.Effect<number, MarketBusy | UnknownItem> }
>()("Market") {}

/** Asks a busy market again after 0.5, 1 and 2 seconds. In a brain, that is game time. */
const quote = (item: string) =>
  Market.use((market) => market.priceOf(item)).pipe(
    Effect.retry({
      schedule: Schedule.exponential(Duration.millis(500)),
      times: 3,
      while: (error) => error._tag === "MarketBusy",
    }),
  );

export const asked = trigger<string>("asked");
export const robbed = trigger("robbed");

export const merchant = defineBrain({
  name: "merchant",
  triggers: { asked, robbed },
  host: hostOf<{ say(line: string): void }>(),
  blackboard: () => ({ item: "" }),
  initial: "idle",
  on: { robbed: "closed" }, // Leaving a state interrupts its request, and its retries.
  states: {
    idle: { on: { asked: { do: ({ blackboard }, item) => (blackboard.item = item), to: "serve" } } },
    // `defineState` gives `done` the body's result, and `failed` its errors: MarketBusy | UnknownItem.
    serve: defineState({
      *run({ host, blackboard }) {
        host.say(`One ${blackboard.item}? Let me look.`);
        return yield* quote(blackboard.item);
      },
      done: { do: ({ host }, price) => host.say(`That's ${price} gold.`), to: "idle" },
      failed: [
        { if: (_, error) => error._tag === "MarketBusy", to: "closed" },
        { do: ({ host, blackboard }) => host.say(`Nobody sells a ${blackboard.item}.`), to: "idle" },
      ],
    }),
    closed: {
      enter: ({ host }) => host.say("We're closed."),
      after: { delay: Duration.minutes(1), to: "idle" },
    },
  },
});

/** A market that answers one request in three. A real one would open its connection here. */
const CrowdedMarket = Layer.effect(
  Market,
  Effect.gen(function* () {
    yield* Effect.addFinalizer(() => Console.log("The market closes."));
    const prices = new Map([["lantern", 12]]);
    let requests = 0;
    return {
      priceOf: Effect.fn(function* (item: string) {
        if (++requests % 3 !== 0) return yield* new MarketBusy();
        return prices.get(item) ?? (yield* new UnknownItem({ item }));
      }),
    };
  }),
);

const game = Effect.gen(function* () {
  const ai = yield* makeRuntime(CrowdedMarket); // With Layer.empty, the spawn below would not compile.
  const say = (line: string) => console.log(`${(ai.now() / 1000).toFixed(1)} s: ${line}`);
  const brain = ai.spawn(merchant, { host: { say } });
  for (const item of ["lantern", "dragon"]) {
    brain.signal(asked, item);
    ai.advance(Duration.seconds(1.5));
  }
});

await Effect.runPromise(Effect.scoped(game));
