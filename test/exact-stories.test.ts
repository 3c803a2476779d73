// Rule 19 through each thing that is built on a load. Vitest compiles these generators with the plugin.
import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { call, createRuntime, defineBrain, race, record, replay, sleep, trigger } from "watchword";
import { createMemoryStore, openZone } from "watchword/server";

const cleared = trigger("cleared");

function* slam(host, wave) {
  host.say(`winds up ${wave}`);
  yield* sleep(300);
  return 10 * wave;
}

const boss = defineBrain({
  name: "boss",
  exact: true,
  triggers: { cleared },
  initial: "fight",
  states: {
    fight: {
      *run({ host }) {
        let dealt = 0;
        try {
          for (let wave = 1; wave <= 3; wave++) {
            host.say(`summons ${wave}`);
            yield* race(cleared, sleep(1000));
            dealt += yield* slam(host, wave);
          }
        } finally {
          host.say(`rests after ${dealt}`);
        }
      },
    },
  },
});

const FIGHT = [
  "0 summons 1",
  "10 winds up 1",
  "13 summons 2",
  "23 winds up 2",
  "26 summons 3",
  "36 winds up 3",
  "39 rests after 60",
];

/** A runtime whose hosts write down what they are told, with the tick. */
function game(definition, more = {}) {
  const said = [];
  const ai = createRuntime({ tickRate: 10, onWarning: ({ message }) => said.push(message) });
  const host = { say: (words) => void said.push(`${ai.tick} ${words}`), ...more };
  const populate = () => ai.spawn(definition, { id: "it", host });
  return { ai, said, populate, spawn: () => ({ definition, host }) };
}

describe("a zone", () => {
  const LEASE = 3_600_000;
  const open = ({ ai, spawn, populate }, store, name = "lair") =>
    openZone(ai, { name, store, spawn, populate, lease: LEASE });
  async function run(zone, ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      zone.update(100);
      await setImmediate();
    }
  }

  it("recovers from a crash in the wave of its last save", async () => {
    const store = createMemoryStore();
    const [first, second] = [game(boss), game(boss)];
    let term;
    const claim = async (...given) => {
      const claimed = await store.claim(...given);
      term = claimed.term;
      return claimed;
    };
    await run(await open(first, { ...store, claim }), 25);
    await store.renew("lair", term, 0); // The first process has died, and its lease has run out.

    const zone = await open(second, store);
    const recoveredAt = second.ai.tick;
    await run(zone, 30);
    await zone.close();
    expect([first.said, recoveredAt, second.said]).toEqual([FIGHT.slice(0, 4), 21, FIGHT.slice(3)]);
  });

  it("hands a boss over in the middle of a helper", async () => {
    const store = createMemoryStore();
    const [west, east] = [game(boss), { ...game(boss), populate() {} }];
    const from = await open(west, store, "west");
    await run(from, 24);
    from.send(west.ai.get("it"), "east");
    await from.close();

    const to = await open(east, store, "east");
    let arrival;
    east.ai.events$.subscribe(({ type }) => type === "load" && (arrival = east.ai.tick));
    await run(to, 30);
    await to.close();
    const onOneClock = east.said.map((line) => line.replace(/\d+/, (tick) => `${tick - arrival + 24}`));
    expect([...west.said, ...onOneClock]).toEqual(FIGHT);
  });
});

it("seeks in a replay from the nearest save, forwards and backwards", () => {
  const [live, viewer] = [game(boss), game(boss)];
  live.populate();
  live.ai.step(12);
  const recorder = record(live.ai, { saveEvery: 1000 });
  live.ai.step(18);
  live.ai.get("it").signal(cleared);
  live.ai.step(10);
  const recording = recorder.stop();
  const ending = ["30 winds up 3", "33 rests after 60"];
  expect([recording.warnings, live.said]).toEqual([[], [...FIGHT.slice(0, 5), ...ending]]);

  const tape = replay(viewer.ai, JSON.stringify(recording), { spawn: viewer.spawn });
  const saidOnTheWayTo = (tick) => (tape.seek(tick), viewer.said.splice(0));
  expect(saidOnTheWayTo(35)).toEqual(["33 rests after 60"]);
  expect(saidOnTheWayTo(24)).toEqual(["23 winds up 2"]);
  expect(saidOnTheWayTo(14)).toEqual(["13 summons 2"]);
  expect([tape.play(), viewer.said]).toEqual([undefined, [...FIGHT.slice(3, 5), ...ending]]);
});

describe("call", () => {
  const merchant = defineBrain({
    name: "merchant",
    exact: true,
    initial: "trade",
    states: {
      trade: {
        *run({ host }) {
          let total = 0;
          for (const ware of ["rope", "lamp", "map"]) {
            try {
              total += yield* call((signal) => host.priceOf(ware, signal));
            } catch (error) {
              yield* sleep(200);
              host.say(`has no ${ware}: ${error.message}`);
            }
          }
          host.say(`asks for ${total}`);
        },
      },
    },
  });

  function shop() {
    const requests = [];
    const priceOf = (ware, signal) =>
      new Promise((resolve, reject) => requests.push({ ware, signal, resolve, reject }));
    const opened = game(merchant, { priceOf });
    async function settle(how, value) {
      requests.at(-1)[how](value);
      await setImmediate();
      opened.ai.step();
    }
    return { ...opened, settle, asked: () => requests.map(({ ware, signal }) => ware + (signal.aborted ? "!" : "")) };
  }

  it("is made again if it is pending, and not if it has been answered", async () => {
    const [first, second, third] = [shop(), shop(), shop()];
    first.populate();
    await first.settle("resolve", 3);
    second.ai.load(JSON.stringify(first.ai.save()), { spawn: second.spawn });
    await second.settle("reject", new Error("sold out"));
    third.ai.load(JSON.stringify(second.ai.save()), { spawn: third.spawn });
    third.ai.step(2);
    await third.settle("resolve", 8);

    expect([first.asked(), second.asked(), third.asked()]).toEqual([["rope", "lamp"], ["lamp"], ["map"]]);
    expect([first.said, second.said, third.said]).toEqual([[], [], ["4 has no lamp: sold out", "5 asks for 11"]]);
  });

  it("is aborted by a rollback, which makes the earlier one again", async () => {
    const { ai, populate, settle, asked, said } = shop();
    populate();
    await settle("resolve", 3);
    const saved = ai.save();
    await settle("resolve", 50);
    ai.load(saved);
    await settle("resolve", 5);
    await settle("resolve", 8);
    expect([asked(), said]).toEqual([["rope", "lamp", "map!", "lamp", "map"], ["3 asks for 16"]]);
  });
});
