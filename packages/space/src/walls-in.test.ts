import { createRuntime, defineBrain, record, replay, sleep } from "@watchword/core";
import { expect, it } from "vitest";
import { createWalls, wallsIn } from "./index.ts";

const at = (x, y = 0) => ({ x, y });
const post = (x, rest) => ({ min: at(x, -1), max: at(x + 0.5, 1), ...rest });
const placesIn = (walls) => walls.between(at(-1), at(1e4)).map(({ min }) => min.x);

function world(level = [post(0, { id: "crate" }), post(1), post(2, { door: "gate" })]) {
  const ai = createRuntime();
  return { ai, walls: wallsIn(ai, createWalls(level)) };
}

it("gives every wall an id, whatever ids and breaches of its own a game has", () => {
  const walls = createWalls([post(0, { id: 7 }), post(1, { id: 7, breach: "yes" }), post(2, { id: {} })]);
  expect([7, 7, "wall-1", "wall-2"].map((id) => walls.remove(id))).toEqual([true, false, true, true]);
  expect([walls.add(post(3, { id: 7, door: "new" })), walls.add(post(4))]).toEqual([7, "added-2"]);
  expect([placesIn(walls), walls.list.length, walls.doors]).toEqual([[3, 4], 2, ["new"]]);
  expect(() => walls.add(post(5, { id: 7 }))).toThrow("a wall with the id 7 already");
  expect(() => walls.add(post(5, { breach: -1 }))).toThrow("wall.breach is -1");
});

it("rolls changes back and forth, touching only what differs, and gives the same ids afterwards", () => {
  const { ai, walls } = world();
  const before = ai.save();
  walls.remove("crate");
  walls.add(post(5, { id: "crate", hp: 3 }));
  walls.add(post(6, { door: "hatch", open: true }));
  walls.setOpen("gate", true);
  const [after, list] = [JSON.stringify(ai.save()), walls.list];
  const next = walls.add(post(7));
  ai.load(before);
  expect([placesIn(walls), walls.doors, ai.save()]).toEqual([[0, 1, 2], ["gate"], before]);
  for (const other of [{ ai, walls }, world()]) {
    other.ai.load(JSON.parse(after));
    const { version } = other.walls;
    other.ai.load(JSON.parse(after));
    expect([other.walls.version, other.walls.list, placesIn(other.walls)]).toEqual([version, list, [1, 5]]);
    expect([JSON.stringify(other.ai.save()), other.walls.add(post(7))]).toEqual([after, next]);
  }
});

it("saves only the doors that have been used, of a level with many", () => {
  const { ai, walls } = world(Array.from({ length: 800 }, (_, n) => post(n, { door: `door ${n}` })));
  const before = ai.save();
  walls.setOpen("door 5", true);
  expect([before.systems, ai.save().systems]).toEqual([{}, { doors: { "door 5": true } }]);
  ai.load(before);
  expect(walls.isOpen("door 5")).toBe(false);
});

it("replays what the game and a brain have built", () => {
  const mason = defineBrain({
    name: "mason",
    initial: "build",
    states: {
      build: {
        *run({ host }) {
          yield* sleep(50);
          host.walls.add(post(8));
        },
      },
    },
  });
  const [live, again] = [world(), world()];
  for (const { ai, walls } of [live, again]) ai.spawn(mason, { id: "mason", host: { walls } });
  const recorder = record(live.ai);
  for (let tick = 0; tick < 10; tick++) {
    if (tick === 1) live.walls.add(post(9));
    if (tick === 6) live.walls.remove("crate");
    live.ai.step();
  }
  const playback = replay(again.ai, recorder.stop());
  for (let tick = 0; tick < 10; tick++) again.ai.step();
  expect([playback.difference, placesIn(again.walls)]).toEqual([undefined, [1, 2, 9, 8]]);
});
