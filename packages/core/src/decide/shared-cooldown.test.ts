import { expect, it } from "vitest";
import { adopt, release, sequence, sleep } from "../index.ts";
import { define } from "../persistence/save/saving.fixture.ts";
import { go, hit, stage } from "../stage.fixture.ts";
import { createCooldown } from "./index.ts";

/** A squad whose members take 2 ticks over a bark, with 5 ticks between barks. */
function squad(...ids) {
  const scene = stage();
  const barks = createCooldown(scene.ai, { name: "barks", duration: 500 });
  const bark = ({ id }) => barks.use(sequence(sleep(200), () => scene.say(id)));
  const definition = define({ main: { on: { go: "main" } } }, { reactions: { hit: bark } });
  for (const id of ids) scene.ai.spawn(definition, { id });
  function pester(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      for (const brain of scene.ai.brains().reverse()) brain.signal(hit);
      scene.ai.step();
    }
  }
  return { ...scene, barks, pester, spawn: () => ({ definition }) };
}

it("lets one brain run at a time, and then nobody until it is over", () => {
  const { pester, barks, log, errors } = squad("a", "b");
  const left = [barks.left()];
  for (let tick = 0; tick < 9; tick++) {
    pester(1);
    left.push(barks.left());
  }
  expect([log, errors]).toEqual([["2 b", "9 b"], []]);
  expect(left).toEqual([0, 500, 500, 400, 300, 200, 100, 0, 500, 500]);
});

it("starts when the arm is cancelled", () => {
  const { ai, pester, log } = squad("a");
  pester(1);
  ai.get("a").signal(go);
  pester(8);
  expect(log).toEqual(["8 a"]);
});

it.each([0, 1, 4])("is rolled back to tick %i", (tick) => {
  const { ai, pester, log } = squad("a", "b");
  pester(tick);
  const save = ai.save();
  log.length = 0;
  pester(12);
  const future = log.splice(0);
  ai.load(save);
  pester(12);
  expect(log).toEqual(future);
});

it("stays with its runtime: a brain that moves in mid-arm finishes there, and starts that one's", () => {
  const [from, to] = [squad("a", "b"), squad("c")];
  from.pester(1);
  adopt(to.ai, release(from.ai.get("b")), { spawn: to.spawn });
  from.pester(3);
  to.pester(3);
  expect([from.log, to.log, to.barks.left()]).toEqual([["3 a"], ["1 b"], 300]);
});

it("refuses bad options, a spoilt save, and a brain of another runtime", () => {
  const { ai, barks } = squad();
  expect(() => createCooldown(ai, { name: "x" })).toThrow('Cooldown "x": duration is missing');
  expect(() => createCooldown(ai, { name: "x", duration: Infinity })).toThrow("finite");
  expect(() => ai.load({ ...ai.save(), systems: { "cooldown barks": { due: "soon" } } })).toThrow("a whole tick");
  const other = stage();
  other.play(barks.use(sleep(100)));
  expect(other.errors[0].message).toContain("of another runtime");
});
