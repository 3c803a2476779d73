import { compareSaves, record, replay } from "@watchword/core";
import { createWalls, distance } from "@watchword/space";
import fc from "fast-check";
import { expect, it } from "vitest";
import { entrySampler, sampled, settings } from "../../../test/effort.ts";
import { at, box, facing, ids, yard } from "./yard.fixture.ts";

const tenths = (most) => fc.integer({ min: -most * 10, max: most * 10 }).map((n) => n / 10);
const point = (most) => fc.record({ x: tenths(most), y: tenths(most) }, { noNullPrototype: true });

it("sees and hears what brute force does, on random scenes", () => {
  const spot = fc.record({ x: tenths(30), y: tenths(30), z: tenths(3) });
  const eye = fc.record({
    position: spot,
    look: fc.constantFrom([1, 0, 0], [-3, 1, 0], [0.1, -0.1, 0.3]),
    range: fc.constantFrom(0, 1, 5, 12, 1000, Infinity),
    halfAngle: fc.constantFrom(0.3, 1, 2, Math.PI),
  });
  const scene = fc.record({
    eyes: fc.array(eye, { minLength: 1, maxLength: 6 }),
    targets: fc.array(spot, { minLength: 30, maxLength: 80 }),
    corners: fc.array(spot),
    shift: fc.constantFrom(0, -1e6, 1e12, 1e19),
    scale: fc.constantFrom(1, 1, 1, 0, 1e-6, 1e6),
    up: fc.constantFrom("z", "y"),
  });
  let sightings = 0;
  fc.assert(
    fc.property(scene, ({ eyes, targets, corners, shift, scale, up }) => {
      const place = ({ x, y, z }, grow = 0) => ({
        x: (x + grow) * scale + shift,
        y: (y + grow) * scale - shift,
        z: (z + grow) * scale,
      });
      const walls = corners.map((corner) => ({ min: place(corner), max: place(corner, 3) }));
      const each = walls.map((wall) => createWalls([wall]));
      const { ai, perception, watcher, target } = yard({ walls, up });
      targets.forEach((spot, id) => target(`${id}`, place(spot)));
      targets.forEach((spot, id) =>
        perception.noise({ source: `${id}`, position: place(spot), loudness: 1 + (id % 3) }),
      );
      const watchers = eyes.map(({ position, look: [x, y, z], range, halfAngle }) =>
        watcher({
          pose: { position: place(position), facing: { x, y, z } },
          sight: { range, halfAngle },
          hearing: { range },
        }),
      );
      ai.step();

      watchers.forEach(({ senses, pose: { position: from } }, index) => {
        const { look, range, halfAngle } = eyes[index];
        const expected = targets
          .map((spot) => place(spot))
          .map((to, id) => {
            const away = distance(from, to);
            const ahead = (to.x - from.x) * look[0] + (to.y - from.y) * look[1] + (to.z - from.z) * look[2];
            const angle = Math.acos(Math.max(-1, Math.min(1, ahead / away / Math.hypot(...look))));
            const between = each.filter((wall) => wall.blocked(from, to)).length;
            const seen = away === 0 || (away <= range * (1 + 1e-9) && angle <= halfAngle && between === 0);
            return [seen, seen, away === 0 || away <= ((range * (1 + (id % 3))) / 2 ** between) * (1 + 1e-9)];
          });
        const visible = ids(senses.visible());
        expect(
          targets.map((_, id) => [
            visible.includes(`${id}`),
            senses.explain(`${id}`).seen,
            !!senses.recall(`${id}`, "hearing"),
          ]),
        ).toEqual(expected);
        sightings += visible.length;
      });
    }),
    settings(200, 25),
  );
  expect(sightings).toBeGreaterThan(sampled(2000, 100));
});

it("lets a brain learn nothing of what a hidden target does", () => {
  const hideout = fc.oneof(
    point(1).map(({ x, y }) => at(x + 7.5, y)), // Behind the wall.
    point(4).map(({ x, y }) => at(x - 7, y)), // Behind the brains.
    point(900).map(({ x, y }) => at(x + 1000, y)), // Out of range.
  );
  const hidden = fc.record({
    position: hideout,
    team: fc.constantFrom("watch", undefined),
    visibility: fc.constantFrom(1, 0.3),
    deed: fc.constantFrom("", "", "whisper", "die", "respawn"),
  });
  const turn = fc.record({
    shown: fc.option(
      point(2).map(({ x, y }) => at(x + 3, y / 4)),
      { freq: 2 },
    ),
    ticks: fc.integer({ min: 1, max: 8 }),
    first: hidden,
    second: hidden,
  });

  function play(turns, which) {
    const { ai, perception, watcher, target, heard } = yard({ walls: [box(6, -3, 6.2, 3)], interval: 200 });
    const options = { team: "watch", hearing: { range: 1 }, suspicion: true, sight: { loseRange: 14, memory: 900 } };
    const brains = [
      watcher(options),
      watcher({ ...options, pose: facing(at(-1)) }),
      watcher({ team: "watch", sight: { range: 0 }, suspicion: true }),
    ];
    brains[0].senses.addSensor({ pose: facing(at(2, 1)), sight: { range: 9, halfAngle: 1 } });
    let thief = target("thief", at(99));
    const readings = [];
    for (const turn of turns) {
      const { position, team, visibility, deed } = turn.shown ? { position: turn.shown, visibility: 1 } : turn[which];
      Object.assign(thief.position, position);
      if (!turn.shown) ai.step(2); // All have now lost sight of it, so nothing that it does from here on is seen.
      if (deed === "whisper") perception.noise({ source: "thief", position });
      if (deed === "respawn") {
        thief.handle.remove();
        thief = target("thief", { ...position });
      }
      Object.assign(thief.handle, { team, visibility, sensable: deed !== "die" });
      for (let tick = 0; tick < turn.ticks; tick++) {
        ai.step();
        readings.push(
          brains.map(({ senses }) => [senses.visible(), senses.known(), senses.recall("thief"), senses.suspicion()]),
        );
      }
      brains[0].senses.share({ range: 5 });
      ai.step();
      Object.assign(thief.handle, { team: undefined });
    }
    return { readings, heard };
  }
  fc.assert(
    fc.property(
      fc.array(turn, { minLength: 6 }),
      (turns) => void expect(play(turns, "first")).toEqual(play(turns, "second")),
    ),
    settings(150, 15),
  );
});

it("is saved on any tick, rolled back and replayed, whatever the game does", () => {
  const brain = fc.nat(2);
  const name = fc.constantFrom("thief", "cat");
  const deed = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constant("move"), name, point(6)) },
    fc.tuple(fc.constantFrom("noise", "dim", "die", "respawn", "nan"), name, point(6)),
    {
      weight: 3,
      arbitrary: fc.tuple(
        fc.constantFrom(
          "touch",
          "damage",
          "call",
          "tell",
          "disguise",
          "tune",
          "give",
          "throw",
          "smash",
          "door",
          "forget",
          "turn",
        ),
        brain,
        point(6),
      ),
    },
  );
  const script = fc.array(fc.array(deed, { maxLength: 3 }), { minLength: 25, maxLength: 25 });
  const smell = { name: "smell", memory: 300, sample: ({ near }) => near(3) };

  function build(rayBudget) {
    const walls = createWalls([box(2, -2, 2.5, 2, { door: "gate" })]);
    const scene = yard({ walls, interval: 200, rayBudget });
    const { ai, perception, watcher, target } = scene;
    const brains = [0, 1, 2].map((n) =>
      watcher({
        id: `b${n}`,
        team: "watch",
        pose: facing(at(-n, n)),
        sight: { range: 5, loseRange: 7 },
        hearing: { range: 6 },
        senses: [smell],
        memory: { sight: 700, shared: 900, hearing: 400 },
        suspicion: { pause: 200, drain: 600 },
      }),
    );
    const camera = brains[0].senses.addSensor({ pose: facing(at(4, -4), 0, 1), sight: { range: 9, halfAngle: 1 } });
    const targets = { thief: target("thief", at(1), { points: [at(0), at(0, 1)] }), cat: target("cat", at(4)) };
    /** What the game must restore by itself: its targets and poses. */
    const own = {
      move: (id, position) => Object.assign(targets[id].position, position),
      nan: (id) => (targets[id].position.x = NaN),
      dim: (id, { x }) => (targets[id].handle.visibility = Math.abs(x) / 6),
      die: (id, { x }) => (targets[id].handle.sensable = x > 0),
      respawn: (id, position) => (targets[id].handle.remove(), (targets[id] = target(id, { ...position }))),
      turn: (n, { x, y }) => Object.assign(brains[n].pose.facing, at(x || 1, y)),
    };
    const saved = {
      noise: (source, position) => perception.noise({ source, position }),
      touch: (n, position) => brains[n].senses.touch({ source: "cat", position }),
      damage: (n, direction) => brains[n].senses.damage({ source: "thief", direction }),
      call: (n) => brains[n].senses.share({ range: 2 }),
      tell: (n) => brains[n].senses.share({ to: ["b0", "b2"] }),
      disguise: (n, { x }) => brains[n].senses.setAttitude("thief", x > 0 ? "friendly" : undefined),
      tune: (n, { x }) => brains[n].senses.eyes.tune({ sight: { range: Math.abs(x) } }),
      give: (n) => perception.sensor(camera.id)?.giveTo(brains[n].brain),
      throw: (n, position) =>
        perception.sensor("dart") ??
        brains[n].senses.addSensor({ id: "dart", pose: facing({ ...position }), sight: { range: 6, halfAngle: 3 } }),
      smash: (n) => perception.sensor(n === 0 ? camera.id : "dart")?.remove(),
      forget: (n) => brains[n].senses.forget("thief"),
      door: (n) => walls.setOpen("gate", n > 0),
    };
    const act = (deeds, kinds = { ...own, ...saved }) => deeds.forEach(([kind, ...args]) => kinds[kind]?.(...args));
    return {
      ...scene,
      act,
      catchUp: (deeds) => act(deeds, own),
      since: (tick) => scene.heard.filter((signal) => signal.tick > tick),
      save: () => ai.save(),
    };
  }

  const someOf = entrySampler(6);
  const corners = {
    '"survey"': 0,
    '"gone"': 0,
    '"shared"': 0,
    '"smell"': 0,
    '"level":2': 0,
    '"type":"call"': 0,
    '"lost":true': 0,
  };
  fc.assert(
    fc.property(script, fc.constantFrom(undefined, 2, 3), (script, rayBudget) => {
      const first = build(rayBudget);
      const recorder = record(first.ai, { saveEvery: 500 });
      const ends = [first.save()];
      const saves = script.map((deeds) => {
        first.act(deeds);
        const saved = JSON.stringify(first.save());
        first.ai.step();
        ends.push(first.save());
        return saved;
      });
      for (const corner in corners) corners[corner] += saves.some((saved) => saved.includes(corner));

      for (const [tick, saved] of someOf(saves)) {
        const scene = build(rayBudget);
        script.slice(0, tick + 1).forEach(scene.catchUp);
        scene.ai.load(saved);
        scene.ai.step();
        for (const deeds of script.slice(tick + 1)) {
          scene.act(deeds);
          scene.ai.step();
        }
        expect([compareSaves(ends.at(-1), scene.save()), scene.heard]).toEqual([undefined, first.since(tick)]);
      }

      const scene = build(rayBudget);
      const tape = replay(scene.ai, JSON.stringify(recorder.stop()));
      expect([tape.play(), scene.heard]).toEqual([undefined, first.heard]);
      for (const tick of [7, 23, 0, 14]) {
        tape.seek(tick);
        expect([tape.difference, compareSaves(ends[tick], scene.save())]).toEqual([undefined, undefined]);
      }
    }),
    settings(40, 20),
  );
  for (const [corner, runs] of Object.entries(corners))
    expect(runs, `runs with ${corner}`).toBeGreaterThan(sampled(1, 0));
});
