import { createRuntime, defineBrain, freeze, trigger } from "@watchword/core";
import { machine } from "@watchword/core/decide";
import * as guard from "@watchword/guard";
import * as perception from "@watchword/perception";
import { expect, it } from "vitest";
import { LiveTime } from "../time/live-time.ts";
import { libraryTriggerOf } from "./payloads.ts";
import { send } from "./send.ts";

const [paid, bell, heard] = ["paid", "bell", "heard"].map((name) => trigger(name));
const isEnough = (_, { purse }) => purse.coins >= 2;
const isLucky = ({ random }) => random() > 2;
const ferryman = defineBrain({
  name: "ferryman",
  triggers: { paid, bell, heard, sighted: perception.sighted },
  blackboard: () => ({ offers: 0 }),
  initial: "wait",
  on: { paid: { do: ({ blackboard }) => blackboard.offers++ } },
  states: {
    wait: {
      run: machine({
        name: "idling",
        initial: "sit",
        states: { sit: { on: { bell: { if: isLucky, to: "up" } } }, up: {} },
      }),
      on: { paid: { if: isEnough, to: "row" }, bell: { if: ({ id }) => id === "nobody", do() {} } },
    },
    row: {},
  },
});

function ferry(recordUpTo = 100) {
  const ai = createRuntime({ onError() {} });
  const brain = ai.spawn(ferryman, { id: "charon" });
  const time = new LiveTime(ai, { keep: 30_000, recordUpTo });
  ai.step(5);
  return { ai, brain, time, sent: (name, json = "") => send({ ai, time, history: time.history }, brain, name, json) };
}

const isTrigger = (value) => typeof value?.where === "function";

it.each(Object.values({ ...perception, ...guard }).filter(isTrigger))("knows the payload of $name", (own) => {
  const { shape } = libraryTriggerOf({ triggers: { [own.name]: own } }, own.name);
  const example = shape?.example({ id: "thief", position: { x: 1, y: 2 }, distance: 3 });
  shape?.check("payload", example);
  for (const field of typeof example === "object" ? Object.keys(example) : [])
    expect(() => shape.check("payload", { ...example, [field]: undefined })).toThrow(`payload lacks ${field}.`);
});

it.each([
  ["sighted", "", "Not sent: payload is missing, but must be an object."],
  [
    "sighted",
    '{"id":"a","position":3,"distance":1,"count":1,"all":[]}',
    expect.stringContaining("payload.position is 3"),
  ],
  ["heard", "7", "Sent heard: nothing in wait listens for it."],
  ["paid", '{"purse":{"coins":2}}', "Sent paid: wait → row (paid)."],
])("answers %s with %j", (name, json, text) => expect(ferry().sent(name, json).text).toEqual(text));

it("names each if that refused, in nested machines too, and asks it only once", () => {
  const [one, other] = [ferry(), ferry()];
  expect(one.sent("paid", '{"purse":{"coins":1}}').refusals).toEqual([
    { rule: "wait.on.paid → row", condition: "isEnough" },
  ]);
  expect(one.sent("bell")).toEqual({
    sent: true,
    text: "Sent bell: no change.",
    refusals: [
      { rule: "wait.on.bell", condition: 'id === "nobody"' },
      { rule: "idling › sit.on.bell → up", condition: "isLucky" },
    ],
  });
  other.brain.signal(paid, { purse: { coins: 1 } });
  other.brain.signal(bell);
  expect(one.ai.save()).toEqual(other.ai.save());
});

it("says that a change is held back", () => {
  const { brain, sent } = ferry();
  freeze(brain, "1 second");
  expect(sent("paid", '{"purse":{"coins":2}}').text).toBe("Sent paid: the change to row (paid) is held back for now.");
});

it("undoes a payload of the game's own that faults the brain, and keeps the past", () => {
  const { ai, brain, time, sent } = ferry();
  const before = ai.save();
  expect(sent("paid", "{}").text).toMatch(/^Undone, since it faulted the brain.*coins/);
  expect([brain.status, ai.save(), time.history.of("charon"), time.firstTick]).toEqual(["running", before, [], 0]);
});

it("loads nothing into a game that has declined time travel", () => {
  const { brain, sent } = ferry(0);
  expect([sent("paid", "{}").text, brain.status]).toEqual([expect.stringContaining("faults in wait"), "faulted"]);
});
