import { defineBrain, repeat, trigger } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { heard, noticed } from "../index.ts";
import { at, facing, yard } from "../yard.fixture.ts";

function listening(definition) {
  const scene = yard();
  const spawn = (position) =>
    scene.ai.spawn(defineBrain({ name: "ear", initial: "a", states: { a: {} }, ...definition }), {
      host: (brain) => scene.perception.add(brain, { pose: facing(position), hearing: { range: 10 } }),
    });
  const shoot = (x, loudness = 1) => scene.perception.noise({ source: "gun", position: at(x), loudness });
  return { ...scene, spawn, shoot };
}

describe("heard", () => {
  it("is signalled for each of twenty gunshots, where noticed is signalled once", () => {
    const counts = { heard: 0, noticed: 0 };
    const on = { heard: { do: () => counts.heard++ }, noticed: { do: () => counts.noticed++ } };
    const { ai, spawn, shoot } = listening({ triggers: { heard, noticed }, on });
    spawn(at(0));
    for (let shot = 0; shot < 20; shot++) {
      shoot(5);
      ai.advance("3 seconds");
    }
    expect(counts).toEqual({ heard: 20, noticed: 1 });
  });

  it("gives a wait each audible noise of one tick, in order, and those on their way in a save", () => {
    const log = [];
    const run = ({ host }) =>
      repeat(function* () {
        log.push([yield* heard, host.recall("gun").sense]);
      });
    const { ai, spawn, shoot, errors } = listening({ states: { a: { run } } });
    spawn(at(0));
    shoot(5);
    shoot(11);
    shoot(15, 2);
    ai.load(ai.save());
    ai.step();
    const noise = { id: "gun", sense: "hearing", attitude: "hostile" };
    expect([log, errors]).toEqual([
      [
        [{ ...noise, position: at(5), loudness: 1, strength: 0.625 }, "hearing"],
        [{ ...noise, position: at(15), loudness: 2, strength: 0.4375 }, "hearing"],
      ],
      [],
    ]);
  });

  it("gives each brain a position of its own", () => {
    const log = [];
    const on = { heard: { do: ({ id }, { position }) => log.push(`${id} ${position.x++}`) } };
    const { ai, spawn, shoot } = listening({ triggers: { heard }, on });
    const [first] = [spawn(at(0)), spawn(at(1))];
    shoot(5);
    ai.step();
    expect([log, first.host.recall("gun").position]).toEqual([["ear-1 5", "ear-2 5"], at(5)]);
  });

  it("is not sent to a brain that has a trigger of its own by that name", () => {
    const log = [];
    const own = trigger("heard");
    const { ai, spawn, shoot } = listening({
      triggers: { heard: own },
      on: { heard: { do: (_, it) => log.push(it) } },
    });
    const brain = spawn(at(0));
    shoot(5);
    ai.step();
    brain.signal(own, "a rumour");
    expect(log).toEqual(["a rumour"]);
  });
});
