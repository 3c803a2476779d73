import { defineBrain, race, repeat, sequence, sleep, trigger } from "@watchword/core";
import { lostSight, sighted } from "@watchword/perception";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settings } from "../../../../test/effort.ts";
import { guard, spawnGuard } from "../index.ts";
import { at, courtyard } from "./courtyard.fixture.ts";

const fast = { speed: 10 };

describe("guard", () => {
  it("walks its route in a loop, or stands without one", () => {
    const { play, pose } = courtyard(spawnGuard, { ...fast, route: [at(2), at(0)] });
    expect(Array.from({ length: 6 }, () => (play(1), pose.position.x))).toEqual([1, 2, 1, 0, 1, 2]);
    const idle = courtyard(spawnGuard);
    idle.play(50);
    expect([idle.pose.position, idle.story(), idle.said]).toEqual([at(0), [], []]);
  });

  it("walks to a glimpse, looks all round, and returns", () => {
    const { play, pose, story } = courtyard(spawnGuard, fast);
    play(1, at(4));
    play(3);
    expect(pose.position).toEqual(at(4));
    const facings = Array.from(
      { length: 4 },
      (_, turn) => (play(turn === 0 ? 4 : 5), [pose.facing.x + 0, pose.facing.y + 0]),
    );
    play(20);
    expect(facings).toEqual([
      [0, 1],
      [-1, 0],
      [0, -1],
      [1, 0],
    ]);
    expect([story(), pose.position]).toEqual([["1 investigate", "24 return", "27 patrol"], at(0)]);
  });

  it("chases on a second sighting, returns on losing sight, and chases again on the way home", () => {
    const { play, pose, story } = courtyard(spawnGuard, fast);
    play(6, at(8));
    play(2);
    play(1, at(1));
    play(9);
    expect([story(), pose.position]).toEqual([
      ["1 investigate", "2 chase", "7 return", "9 chase", "10 return", "12 patrol"],
      at(0),
    ]);
  });

  it("goes on to its waypoint after a flinch, and from where it stands after a chase", () => {
    const { play, brain, pose, story } = courtyard(spawnGuard, {
      ...fast,
      route: [at(1), at(2), at(9), at(9, 9), at(0, 9)],
    });
    play(3);
    brain.signal("damaged", 5);
    play(2);
    expect(pose.position).toEqual(at(3));
    play(1);
    brain.signal("lostInterest");
    play(5);
    expect(pose.position).toEqual(at(5));
    play(2, at(8));
    play(7 + 9);
    expect(story()).toEqual([
      "3 reacts to damaged",
      "6 reacts to lostInterest",
      "12 investigate",
      "13 chase",
      "14 return",
      "20 patrol",
    ]);
    expect(pose.position).toEqual(at(9));
  });

  it.each([
    ["is walled in", { route: [at(5)] }],
    ["has no speed", { route: [at(1)], speed: 0 }],
  ])("says so once and stands if it %s", (_, options) => {
    const { play, pose, said, brain } = courtyard(spawnGuard, options, { walls: [{ min: at(2, -9), max: at(8, 9) }] });
    play(50);
    play(2, at(0));
    play(50);
    expect([said.length, pose.position, brain.mood, brain.status]).toEqual([1, at(0), "patrol", "running"]);
  });

  it("goes as near as it can to what it saw in a glass case, looks, and returns", () => {
    const { play, pose, story, said } = courtyard(
      spawnGuard,
      { ...fast, radius: 0.5 },
      { walls: [{ min: at(4, -9), max: at(14, 9), glass: true }] },
    );
    play(1, at(8));
    play(9);
    expect(pose.position.x).toBeCloseTo(3.5);
    play(50);
    expect([story().map((line) => line.split(" ")[1]), said, pose.position]).toEqual([
      ["investigate", "return", "patrol"],
      [],
      at(0),
    ]);
  });

  it("looks round about the y axis when that is up", () => {
    const pose = { position: { x: 0, y: 2, z: 0 }, facing: { x: 1, y: 0, z: 0 } };
    const { play } = courtyard(spawnGuard, { ...fast, pose }, { up: "y" });
    play(1, { x: 1, y: 2, z: 0 });
    play(2);
    expect(pose.facing).toEqual({ x: 0, y: 0, z: 1 });
  });

  it("refuses bad options at the call", () => {
    expect(() => courtyard(spawnGuard, { sped: 2 })).toThrow('Did you mean "speed"?');
    expect(() => courtyard(spawnGuard, { route: [{ x: 1 }] })).toThrow('Brain "gate": route[0].y is missing');
    expect(() => courtyard(spawnGuard, { flinch: "a bit" })).toThrow('Brain "gate": flinch is "a bit"');
    expect(() => courtyard(spawnGuard, { halfAngle: 45 })).toThrow("degrees(45)");
  });
});

describe("the same guard, as literal races of a body against awaited triggers", () => {
  /** A state with no `on`: its body is a race whose winner names the next mood. */
  const raced = (body, edges) => ({
    run: (npc) =>
      race(...Object.entries(edges).map(([name, to]) => sequence(guard.triggers[name], () => to)), () => body(npc)),
    done: ["patrol", "investigate", "chase", "return"].map((to) => ({ if: (_, winner) => winner === to, to })),
  });
  const racing = defineBrain({
    ...guard,
    triggers: { sighted, lostSight, damaged: trigger("damaged") },
    reactions: {},
    states: {
      patrol: raced(
        ({ host: { legs, route }, blackboard }) =>
          repeat(function* () {
            yield* legs.moveTo(route[blackboard.waypoint]);
            blackboard.waypoint = (blackboard.waypoint + 1) % route.length;
          }),
        { sighted: "investigate" },
      ),
      investigate: raced(
        function* ({ host: { legs, pose }, blackboard }) {
          yield* race(
            legs.moveTo(blackboard.lastSeen),
            legs.watch(() => blackboard.lastSeen),
          );
          for (let turn = 0; turn < 4; turn++) {
            const left = at(pose.position.x - pose.facing.y, pose.position.y + pose.facing.x);
            yield* race(
              legs.watch(() => left),
              sleep(500),
            );
          }
          return "return";
        },
        { sighted: "chase" },
      ),
      chase: raced(({ host, blackboard }) => host.legs.follow(() => blackboard.lastSeen), { lostSight: "return" }),
      return: raced(({ host, blackboard }) => sequence(host.legs.moveTo(blackboard.home), () => "patrol"), {
        sighted: "chase",
      }),
    },
  });
  const spawnRacing = (world, options) =>
    spawnGuard({ ...world, ai: { spawn: (_, equipment) => world.ai.spawn(racing, equipment) } }, options);

  it("tells the same story as the edge table", () => {
    const coordinate = fc.integer({ min: -9, max: 9 });
    const visit = fc.tuple(
      fc.constantFrom(1, 1, 3, 40),
      fc.option(fc.record({ x: coordinate, y: coordinate }), { nil: undefined, freq: 2 }),
    );
    const moods = new Set();
    fc.assert(
      fc.property(fc.array(visit, { minLength: 10 }), (visits) => {
        const [table, race] = [spawnGuard, spawnRacing].map((spawn) => {
          const scene = courtyard(spawn, { route: [at(4), at(0, 3)] });
          for (const [ticks, place] of visits) scene.play(ticks, place);
          return { story: scene.story(), pose: scene.pose };
        });
        expect(race).toEqual(table);
        for (const line of table.story) moods.add(line.split(" ")[1]);
      }),
      settings(100),
    );
    expect(moods.size).toBe(4);
  });
});
