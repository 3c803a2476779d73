// The waits for signals and events, in generators that Vitest compiles with the plugin.
import { EventEmitter } from "node:events";
import { expect, it } from "vitest";
import { createRuntime, defineBrain, each, findRestarts, nextEvent, sleep, trigger, until } from "watchword";

const ordered = trigger("ordered");

const cook = defineBrain({
  name: "cook",
  exact: true,
  triggers: { ordered },
  initial: "work",
  states: {
    work: {
      *run({ host, now }) {
        const { table } = yield* ordered.where(({ dish }) => dish === "menu");
        const ownTable = ordered.where((order) => order.table === table);
        host.say(`serves table ${table}`);
        yield* each(ownTable, function* ({ dish }) {
          host.say(`starts ${dish}`);
          yield* sleep(200);
          yield* nextEvent(host.oven.heat(), "ping", (beat) => beat % 3 === 0);
          yield* until(() => now() % 200 === 0, { every: 100 });
          host.say(`serves ${dish}`);
        });
      },
    },
  },
});

const ORDERS = [
  { table: 1, dish: "ale" },
  { table: 2, dish: "menu" },
  { table: 2, dish: "soup" },
  { table: 1, dish: "ale" },
  { table: 2, dish: "pie" },
];

function story(reloads) {
  const said = [];
  const ai = createRuntime({ tickRate: 10, onWarning: ({ message }) => said.push(message) });
  const say = (words) => void said.push(`${ai.tick} ${words}`);
  const oven = Object.assign(new EventEmitter(), { heat: () => (say("heats"), oven) });
  const brain = ai.spawn(cook, { host: { say, oven } });
  for (let tick = 0; tick < 16; tick++) {
    if (ORDERS[tick]) brain.signal(ordered, ORDERS[tick]);
    oven.emit("ping", tick);
    said.push(...findRestarts(ai).map(({ cause }) => cause));
    if (reloads) ai.load(JSON.stringify(ai.save()));
    ai.step();
  }
  return said;
}

it.each([false, true])("runs no statement twice, and loses no signal (loaded on every tick: %s)", (reloads) => {
  expect(story(reloads)).toEqual([
    "1 serves table 2",
    "2 starts soup",
    "4 heats",
    "8 serves soup",
    "8 starts pie",
    "10 heats",
    "14 serves pie",
  ]);
});
