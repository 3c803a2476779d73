import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, it } from "vitest";
import { makeRuntime } from "watchword/effect";
import { asked, Market, MarketBusy, merchant, robbed, UnknownItem } from "./merchant.ts";

/** Asks for a rope in a market that gives these answers, and then stays busy. Notes the game time of each request. */
const askForRope = Effect.fn(function* (...answers: Effect.Effect<number, MarketBusy | UnknownItem>[]) {
  const requests: number[] = [];
  const said: string[] = [];
  const TestMarket = Layer.succeed(Market, {
    priceOf: () =>
      Effect.clockWith((clock) => {
        requests.push(clock.currentTimeMillisUnsafe());
        return answers.shift() ?? Effect.fail(new MarketBusy());
      }),
  });
  const ai = yield* makeRuntime(TestMarket);
  const brain = ai.spawn(merchant, { host: { say: (line) => said.push(line) } });
  brain.signal(asked, "rope");
  return { ai, brain, requests, said };
});

it("quotes a price once the market answers", () =>
  Effect.gen(function* () {
    const { ai, requests, said } = yield* askForRope(Effect.fail(new MarketBusy()), Effect.succeed(3));
    ai.advance("10 seconds");
    expect([requests, said.at(-1)]).toEqual([[0, 500], "That's 3 gold."]);
  }).pipe(Effect.scoped, Effect.runPromise));

it("backs off, and closes after three retries", () =>
  Effect.gen(function* () {
    const { ai, brain, requests } = yield* askForRope();
    ai.advance("10 seconds");
    expect([requests, brain.mood]).toEqual([[0, 500, 1500, 3500], "closed"]);
  }).pipe(Effect.scoped, Effect.runPromise));

it("does not ask again for an unknown item", () =>
  Effect.gen(function* () {
    const { ai, requests, said } = yield* askForRope(Effect.fail(new UnknownItem({ item: "rope" })));
    ai.advance("10 seconds");
    expect([requests, said.at(-1)]).toEqual([[0], "Nobody sells a rope."]);
  }).pipe(Effect.scoped, Effect.runPromise));

it("stops retrying when it is robbed", () =>
  Effect.gen(function* () {
    const { ai, brain, requests } = yield* askForRope();
    ai.advance("1 second");
    brain.signal(robbed);
    ai.advance("10 seconds");
    expect([requests, brain.mood]).toEqual([[0, 500], "closed"]);
  }).pipe(Effect.scoped, Effect.runPromise));
