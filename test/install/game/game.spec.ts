// A game's own tests, which set-ups.test.ts runs under each set-up in docs/installing.md.
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Subject } from "rxjs";
import { call, createRuntime, defineBrain, sleep, trigger } from "watchword";
import { createLock } from "watchword/decide";
import { attachInspector, toMermaid } from "watchword/devtools";
import { makeRuntime } from "watchword/effect";
import { guard, runScenario, sentry } from "watchword/guard";
import { createLearner } from "watchword/learning";
import { loadLevel } from "watchword/levels";
import { createPerception } from "watchword/perception";
import { createMemoryStore, openZone } from "watchword/server";
import { createPaths } from "watchword/space";
import { explore, testBrain } from "watchword/testing";

const rang = trigger<string>("rang");
const porter = defineBrain({
  name: "porter",
  triggers: { rang },
  blackboard: () => ({ visits: new Map<string, number>(), names: new Set<string>() }),
  initial: "wait",
  states: {
    wait: { on: { rang: { do: ({ blackboard }, name) => void blackboard.names.add(name), to: "ask" } } },
    ask: {
      *run({ blackboard }) {
        const first = yield* Effect.as(Effect.sleep("1 second"), 1);
        const second = yield* call(async () => 2);
        blackboard.visits.set("gate", first + second);
      },
      done: "wait",
    },
  },
});

const settled = () => new Promise((resolve) => setTimeout(resolve));

it("has the matchers, and their types", () => {
  const scene = testBrain(sentry);
  scene.signal("damaged", 80);
  expect(scene).toBeInMood("flee");
  expect(scene).toHaveHadMoods(["patrol", "flee"]);
  expect(scene).not.toHaveReactedTo("stuck");
  expect(() => expect(scene).toBeInMood("patrol")).toThrow("patrol → flee");
  // @ts-expect-error A mood is a string.
  expect(() => expect(scene).toBeInMood(1)).toThrow();
});

it("runs a stream, a raw Effect and a call, and saves a Map and a Set", async () => {
  const ai = createRuntime();
  const brain = ai.spawn(porter, { id: "porter" });
  const bell = new Subject<string>();
  brain.connect(rang, bell);
  bell.next("ada");
  ai.advance("2 seconds");
  await settled();
  ai.step();
  expect(brain.mood).toBe("wait");

  for (const save of [JSON.parse(JSON.stringify(ai.save())), structuredClone(ai.save())]) {
    const later = createRuntime();
    const { blackboard } = later.spawn(porter, { id: "porter" });
    later.load(save);
    expect([blackboard.visits, blackboard.names]).toEqual([new Map([["gate", 3]]), new Set(["ada"])]);
  }
});

it("plays an exact brain that is not compiled, and warns of that", () => {
  function* run() {
    yield* sleep(100);
    yield* sleep(100);
  }
  const states = { nap: { run, done: "up" }, up: {} } as const;
  const codes: string[] = [];
  const scene = testBrain(defineBrain({ name: "cat", exact: true, initial: "nap", states }), {
    onWarning: ({ code }) => codes.push(code),
  });
  expect([scene.until("up"), codes]).toEqual([200, ["not-compiled"]]);
});

it("saves a Map that Node has made", () => {
  const ai = createRuntime();
  const { blackboard } = ai.spawn(porter);
  blackboard.visits = structuredClone(new Map([["gate", 1]]));
  ai.load(ai.save());
  expect(blackboard.visits).toEqual(new Map([["gate", 1]]));
});

it("opens a level from bytes and from disk, and plays it", async () => {
  const bytes = readFileSync("levels/keep.tmx");
  const level = await loadLevel("levels/keep.tmx");
  expect(level.walls.length).toBeGreaterThan(0);
  for (const data of [bytes, Uint8Array.from(bytes), Uint8Array.from(bytes).buffer]) {
    const read = (address: string) => readFileSync(address);
    expect((await loadLevel({ data, name: "levels/keep.tmx" }, { read })).walls).toEqual(level.walls);
  }
  const { position, route } = level.guards[0];
  expect(createPaths(level.walls).find(position, route[1]).status).toBe("found");
  expect(runScenario({ level, ticks: 3 }).frames).toHaveLength(3);
});

it("opens a compressed layer, and has the platform's own streams", async () => {
  const packed = gzipSync(Uint8Array.of(1, 0, 0, 0));
  const data = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8"/>
    <layer name="Walls" width="1" height="1"><data encoding="base64" compression="gzip">${packed.toString("base64")}</data></layer>
  </map>`;
  expect((await loadLevel({ data })).walls).toEqual([{ min: { x: 0, y: 0 }, max: { x: 8, y: 8 } }]);
  const unpacked = new Response(Uint8Array.from(packed)).body!.pipeThrough(new DecompressionStream("gzip"));
  expect([...new Uint8Array(await new Response(unpacked).arrayBuffer())]).toEqual([1, 0, 0, 0]);
});

it("keeps a zone in a store", async () => {
  const store = createMemoryStore();
  const open = (ai = createRuntime(), populate = () => {}) =>
    openZone(ai, { name: "gate", store, spawn: () => ({ definition: porter }), populate });
  const [first, second] = [createRuntime(), createRuntime()];
  await (await open(first, () => void first.spawn(porter, { id: "porter" })))!.close();
  const zone = await open(second);
  expect(second.get("porter")?.mood).toBe("wait");
  await zone!.close();
});

it("has the other entries", async () => {
  const ai = createRuntime();
  expect(createLock(ai, { name: "door" }).use).toBeInstanceOf(Function);
  expect(createPerception(ai).addTarget({ id: "thief", pose: { position: { x: 0, y: 0 } } }).id).toBe("thief");
  expect(createLearner({ roles: { ranger: ["lead"] } }).choose("ranger").tactic).toBe("lead");
  expect(toMermaid(guard)).toContain("investigate");
  const mood = Effect.map(makeRuntime(Layer.empty), (scoped) => scoped.spawn(porter).mood);
  expect(await Effect.runPromise(Effect.scoped(mood))).toBe("wait");
  const invariants = { "never asks": ({ mood }: { mood: string }) => mood !== "ask" };
  await expect(explore(porter, { payloads: { rang: ["ada"] }, invariants })).rejects.toThrow("never asks");
});

it("shows the inspector where there is a page", () => {
  const attach = () => attachInspector(createRuntime());
  if (typeof document === "undefined") return expect(attach).toThrow("there is no page");
  const inspector = attach();
  expect(document.querySelector("watchword-inspector")).not.toBeNull();
  inspector.detach();
});
