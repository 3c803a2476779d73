import { expect, it } from "vitest";
import * as decide from "../decide/index.ts";
import { sequence, sleep, until } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { hit, ping, stage } from "../stage.fixture.ts";

it("checks at each interval and after each trigger, stands still in a pause, and keeps its beat through a load", () => {
  const make = ({ ai, say }) => {
    const isLate = () => (say("asked"), ai.tick >= 10);
    const run = sequence(until(isLate, { every: 300, on: ping }), () => say("ends"));
    return define({ main: { run } }, { reactions: { hit: sleep(200) } });
  };
  const first = begin(make);
  first.ai.step(4);
  first.brain.signal(ping);
  first.brain.signal(hit);
  expect(first.log).toEqual(["0 asked", "3 asked", "4 asked"]);
  const { ai, log } = reload(first.ai, make);
  ai.step(20);
  expect(log).toEqual(["8 asked", "11 asked", "11 ends"]);
});

it("warns once of each until that waits with nothing to wake it", () => {
  const warnings = [];
  const { play } = stage({ onWarning: (warning) => warnings.push(warning) });
  const door = { open: false };
  const isOpen = () => door.open;
  for (const when of [ping, [ping], { on: [ping] }, { every: 0 }]) play(until(isOpen, when));
  play(until(() => true, []));
  expect(warnings).toEqual([]);
  for (const when of [[], {}, { every: Infinity }]) play(until(isOpen, when));
  expect(warnings).toEqual([{ code: "until-never-wakes", message: expect.stringContaining("door.open") }]);
});

it("is the one that watchword/decide has", () => expect(decide.until).toBe(until));

it.each([
  [{ evry: 100 }, 'Did you mean "every"?'],
  [{ every: -1 }, "until: every"],
  [{ on: "ping" }, "until: on"],
  [200, "{ every }"],
  [ping.where(Boolean), "must be a trigger or a list of them"],
])("refuses a bad second argument (%#)", (when, message) => expect(() => until(() => true, when)).toThrow(message));
