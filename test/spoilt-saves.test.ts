import fc from "fast-check";
import { expect, it } from "vitest";
import { adopt, record, release, replay } from "watchword";
import { createOverlay } from "watchword/devtools";
import { settings } from "./effort.ts";
import { at, AWKWARD, BRAINS, OWNERS, UNREADABLE, yard } from "./spoilt-world.ts";

const SPOILERS = { ...UNREADABLE, ...AWKWARD };

/** What a game can hand in. Each takes the yard, a brain's host, and two values. */
const CALLS = {
  speed: (_, { legs }, a) => (legs.speed = a),
  route: (_, { route }, a, b) => route.fill(at(a, b)),
  path: (_, { legs }, a, b) => legs.pathTo(at(a, b)),
  noise: ({ perception }, _, a, b) => perception.noise({ source: "thief", position: at(a, 3), loudness: b }),
  visibility: ({ thief }, _, a) => (thief.visibility = a),
  sight: (_, { senses }, a, b) => senses.eyes.tune({ sight: { range: a, offset: at(b) } }),
  hearing: (_, { senses }, a) => senses.eyes.tune({ hearing: { range: a } }),
  camera: ({ ai, camera }, { senses }) => camera.giveTo(ai.get(senses.eyes.brain.id)),
  damage: (_, { senses }, a, b) => senses.damage({ source: "thief", direction: at(a, a), amount: b }),
  report: (_, { senses }, a, b) => senses.report("smell", { id: "thief", position: at(a), strength: b }),
  share: (_, { senses }, a) => senses.share({ range: a }),
  volunteer: (_, { comrade }, a, b) => comrade.volunteer(at(a, b)),
  hunt: (_, { comrade }, a, b) => comrade.report(at(a, a), b),
};

const value = fc.constantFrom(0, 1, 1e-320, 1e150, Number.MAX_VALUE, -Number.MAX_VALUE, Infinity, NaN, null, "3");
const keyOf = (table) => fc.constantFrom(...Object.keys(table));
const spoiling = (spoilers) =>
  fc.record({ owner: fc.constantFrom(...OWNERS), key: fc.constantFrom("position", "facing"), how: keyOf(spoilers) });
const calling = fc.record({ call: keyOf(CALLS), id: fc.constantFrom(...BRAINS), a: value, b: value });
const scriptOf = (deed) => fc.array(fc.tuple(fc.nat(8), deed), { minLength: 1, maxLength: 6, size: "max" });

/** A call that refuses its values, and the spoiling of what is past spoiling, both throw at the game. */
function perform(scene, { owner, key, how, call, id, a, b }) {
  try {
    if (call) CALLS[call](scene, scene.ai.get(id).host, a, b);
    else SPOILERS[how](scene.poses[owner], key);
  } catch {
    // The game carries on.
  }
}

const canvas = new Proxy(
  {
    canvas: { width: 400, height: 400 },
    getTransform: () => ({ a: 10, b: 0, c: 0, d: 10, e: 200, f: 200 }),
    measureText: () => ({ width: 10 }),
  },
  { get: (own, name) => own[name] ?? (() => {}) },
);

it("loads every save and adopts every parcel, whatever the game has spoilt or handed in", () => {
  fc.assert(
    fc.property(scriptOf(fc.oneof(spoiling(SPOILERS), calling)), fc.nat(3), (script, last) => {
      const scene = yard();
      const { ai, errors } = scene;
      const faults = new Set();
      ai.events$.subscribe(({ type, error }) => type === "fault" && faults.add(error));
      scene.populate();
      for (const [ticks, deed] of script) {
        ai.step(ticks);
        perform(scene, deed);
      }
      ai.step(last);
      createOverlay(ai).draw(canvas);
      const text = JSON.stringify(ai.save());

      const fresh = yard();
      fresh.ai.load(text, { spawn: fresh.spawn });
      expect(fresh.errors).toEqual([]);
      expect(JSON.parse(text).systems.movement).toMatchObject(fresh.ai.save().systems.movement);

      ai.load(text);
      ai.step(2);
      const abroad = yard();
      for (const id of BRAINS) adopt(abroad.ai, JSON.stringify(release(ai.get(id))), { spawn: abroad.spawn });
      expect(abroad.errors).toEqual([]);
      // An error that has stopped a system's whole loop names nobody.
      const isNamed = (error) => faults.has(error) || /^(Brain|Target|Sensor) "/.test(error.message);
      expect(errors.filter((error) => !isNamed(error))).toEqual([]);
    }),
    settings(25),
  );
});

it("records a run with spoilt positions, and replays it with the same faults", () => {
  const positions = spoiling(UNREADABLE).map((deed) => ({ ...deed, key: "position" }));
  fc.assert(
    fc.property(scriptOf(positions), (script) => {
      const scene = yard();
      scene.populate();
      const recorder = record(scene.ai);
      scene.ai.step(); // The followers get to know whose position they read.
      for (const [ticks, deed] of script) {
        scene.ai.step(ticks);
        perform(scene, deed);
      }
      scene.ai.step(3);
      const again = yard();
      expect(replay(again.ai, JSON.stringify(recorder.stop()), { spawn: again.spawn }).play()).toBeUndefined();
      expect(again.ai.tick).toBe(scene.ai.tick);
    }),
    settings(4),
  );
});
