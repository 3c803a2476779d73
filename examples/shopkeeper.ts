// A brain that is no guard: dialogue that awaits a choice, and then a service that may be too slow.
import { call, createRuntime, defineBrain, hostOf, TimedOut, timeout, trigger } from "watchword";

interface Shop {
  say(line: string): void;
  priceOf(item: string, signal: AbortSignal): Promise<number>;
}

const greeted = trigger("greeted");
const chose = trigger<string>("chose");

export const shopkeeper = defineBrain({
  name: "shopkeeper",
  exact: true, // A game saved in mid-dialogue carries on there, and asks again for a price that was pending.
  triggers: { greeted, chose },
  host: hostOf<Shop>(),
  blackboard: () => ({ takings: 0 }),
  initial: "idle",
  states: {
    idle: { on: { greeted: "serve" } },
    serve: {
      *run({ host, blackboard }) {
        host.say("What will it be?");
        const item = yield* timeout("10 seconds", chose);
        const price = yield* timeout(
          "2 seconds",
          call((signal) => host.priceOf(item, signal)),
        );
        blackboard.takings += price;
        host.say(`One ${item}: ${price} gold.`);
      },
      done: "idle",
      failed: {
        do: ({ host }, error) =>
          host.say(error instanceof TimedOut ? "Come back another day." : "My books are a mess."),
        to: "idle",
      },
    },
  },
});

const ai = createRuntime();
const shop: Shop = {
  say: (line) => console.log(`${(ai.now() / 1000).toFixed(1)} s: ${line}`),
  priceOf: (item, signal) =>
    new Promise((resolve) => {
      if (item === "lantern") resolve(12);
      else signal.addEventListener("abort", () => shop.say(`(The request for the ${item} is aborted.)`));
    }),
};
const brain = ai.spawn(shopkeeper, { host: shop });

for (const item of ["lantern", "dragon"]) {
  brain.signal(greeted);
  ai.advance("1 second");
  brain.signal(chose, item);
  await new Promise((resolve) => setTimeout(resolve)); // A real game lets promises run between its frames.
  ai.advance("3 seconds");
}
ai.dispose();
