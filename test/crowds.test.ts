// Crowds, with all that stands on them: the field's standard scenes, saves, replays and parcels.
import { expect, it } from "vitest";
import {
  adopt,
  createRuntime,
  defineBrain,
  freeze,
  race,
  record,
  release,
  replay,
  sequence,
  sleep,
  trigger,
} from "watchword";
import { approach, createMovement, createWalls, shove } from "watchword/space";
import { checkSaves } from "watchword/testing";
import { at, block, door, play } from "../packages/space/src/crowd/scene.fixture.ts";
import { sampled } from "./effort.ts";
import { sharedData } from "./shared-data.ts";

it.for(sampled(["circle", "crossing", "doorway", "corridor"], ["circle"]))(
  "plays the %s in its time, with no overlap",
  async (name, { skip }) => {
    const { seconds: bar, ...scene } = (await import(sharedData(skip, "crowd-scenes.mjs"))).scenes[name];
    const { seconds, gap, shudder, inWall, late } = play(scene);
    expect({ inWall, late }).toEqual({ inWall: false, late: 0 });
    expect(seconds).toBeLessThan(bar);
    expect(gap).toBeGreaterThan(0.75);
    expect(shudder).toBeLessThan(10);
  },
);

const hit = trigger("hit");
const member = defineBrain({
  name: "member",
  triggers: { hit },
  initial: "going",
  states: { going: { run: ({ host }) => host.walk(), done: "there", failed: "there" }, there: {} },
  reactions: { hit: () => sleep(100) },
});

/** One of each kind of walker, who all meet in a door. */
const MEMBERS = block(at(-3.4, -1), 8, 2, 1, ({ x, y }, index) => {
  const far = at(-Math.sign(x) * 3, y);
  const walks = [
    (legs) => legs.moveTo(far),
    (legs) => legs.follow(() => at(2)),
    (legs) => approach(legs, far),
    () => sleep(50),
  ];
  const builds = [{}, { solid: false }, { acceleration: 9, mass: 3 }, { radius: 0.2, turnRate: 4 }, { radius: 0 }];
  return { walk: walks[index % 4], build: builds[index % 5] };
}).filter(({ from }) => Math.abs(from.x) > 1);

function yard() {
  const ai = createRuntime({ tickRate: 20 });
  const movement = createMovement(ai, { walls: createWalls(door(1.2)), radius: 0.4, solid: true, searchBudget: 10 });
  const spawn = ({ id }) => ({
    definition: member,
    host(brain) {
      const { from, walk, build } = MEMBERS[id];
      const legs = movement.add(brain, { pose: { position: { ...from }, facing: at(1) }, speed: 2, ...build });
      return { legs, walk: () => walk(legs) };
    },
  });
  return { ai, spawn };
}

function crowded() {
  const { ai, spawn } = yard();
  for (const id in MEMBERS) ai.spawn(member, { id, host: spawn({ id }).host });
  return { ai, spawn };
}

/** What a game does to them. */
function meddle(ai) {
  const brain = ai.get(`${ai.tick % MEMBERS.length}`);
  if (ai.tick % 7 === 0) shove(brain.host.legs, at(0.3, -0.2));
  if (ai.tick % 11 === 0) brain.signal(hit);
  if (ai.tick % 13 === 0) freeze(brain, 200);
  if (ai.tick % 5 === 0) brain.host.legs.pose.position.y *= 0.95;
}

const posesIn = (ai) => ai.brains().map(({ host }) => structuredClone(host.legs.pose));

it("has the same future from a save on any tick", () => {
  function build() {
    const { ai, spawn } = crowded();
    ai.use({ name: "game", start: () => meddle(ai) });
    return { ai, spawn };
  }
  expect(() => checkSaves(build, { duration: sampled("3 seconds", "1 second") })).not.toThrow();
});

it("replays what the game did between ticks", () => {
  const { ai } = crowded();
  const recorder = record(ai);
  for (let tick = 0; tick < 120; tick++, ai.step()) meddle(ai);
  const viewer = yard();
  expect(replay(viewer.ai, JSON.stringify(recorder.stop()), { spawn: viewer.spawn }).play()).toBeUndefined();
  expect(posesIn(viewer.ai)).toEqual(posesIn(ai));
});

it("takes a whole crowd to another runtime in parcels, in the middle of a shove", () => {
  const [stayed, left, there] = [crowded(), crowded(), yard()];
  for (const { ai } of [stayed, left]) {
    ai.step(40);
    shove(ai.get("0").host.legs, at(-1, 1));
  }
  there.ai.step(3);
  for (const brain of left.ai.brains()) adopt(there.ai, JSON.stringify(release(brain)), { spawn: there.spawn });
  for (const { ai } of [stayed, there]) ai.step(60);
  expect(posesIn(there.ai)).toEqual(posesIn(stayed.ai));
});

it("makes way for one who stands alike after a load, whatever that one was once bound for", () => {
  const walker = defineBrain({
    name: "walker",
    initial: "go",
    states: { go: { run: ({ host }) => host.run(host.legs) } },
  });
  function scene(side) {
    const goal = at(9 * side, 0);
    const ai = createRuntime({ tickRate: 10 });
    const movement = createMovement(ai, { radius: 0.4, solid: true });
    function add(position, figures, run) {
      const pose = { position, facing: { x: 1, y: 0 } };
      ai.spawn(walker, { host: (brain) => ({ run, legs: movement.add(brain, { pose, ...figures }) }) });
    }
    add(at(0, 0), { speed: 1, radius: 1 }, (legs) => sequence(sleep(100), race(legs.moveTo(goal), sleep(200))));
    add(at(-8 * side, 0.1), { speed: 5 }, (legs) => legs.moveTo(goal));
    return { ai };
  }
  for (const side of [1, -1]) expect(() => checkSaves(() => scene(side), { duration: 1500 })).not.toThrow();
});
