import { record, replay, sequence } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { noticed } from "../index.ts";
import { at, facing, ids, yard } from "../yard.fixture.ts";

const sight = { range: 5, halfAngle: 1 };

/** A guard whose own eyes see to x = 10, with a camera that sees from 8 to 13. */
function post() {
  const scene = yard();
  const guard = scene.watcher({ id: "guard" });
  const camera = guard.senses.addSensor({ pose: facing(at(8)), sight });
  return { ...scene, ...guard, camera, thief: scene.target("thief", at(12)) };
}

describe("sensors", () => {
  it("lose a target only when none sees it, and give its distance from the brain", () => {
    const { ai, thief, story, heard } = post();
    for (thief.position.x of [12, 9, 5, 9, 12, 14]) ai.step();
    expect(story("noticed", "lost")).toEqual(["1 noticed thief", "6 lost thief"]);
    expect(heard.findLast(({ name }) => name === "sighted").payload).toMatchObject({ distance: 12, count: 5 });
  });

  it("stop counting at once when removed, and memory stays with the brain", () => {
    const { ai, senses, camera, story } = post();
    ai.step();
    camera.remove();
    expect([senses.visible(), senses.recall("thief").position, camera.read()]).toEqual([[], at(12), []]);
    ai.step(2);
    expect(story().slice(2)).toEqual(["2 lost thief", "2 lostSight", "3 lostSight"]);
    expect(() => camera.giveTo(undefined)).toThrow("has been removed");
  });

  it("change nothing when removed while another sees the target", () => {
    const { ai, senses, camera, thief, story } = post();
    thief.position.x = 9;
    ai.step();
    camera.remove();
    expect(ids(senses.visible())).toEqual(["thief"]);
    ai.step();
    expect(story("lost")).toEqual([]);
  });

  it("move to another brain, which gets no memory with them", () => {
    const { ai, senses, camera, watcher, brain } = post();
    const other = watcher({ pose: facing(at(0, 50)) });
    ai.step();
    camera.giveTo(other.brain);
    expect([senses.visible(), other.senses.known(), camera.brain === other.brain]).toEqual([[], [], true]);
    brain.despawn();
    ai.step();
    expect(ids(other.senses.visible())).toEqual(["thief"]);
    expect(() => other.senses.eyes.giveTo(undefined)).toThrow("its own eyes");
  });

  it("can be read with no brain, and go with a brain that is despawned", () => {
    const { perception, camera, brain } = post();
    const free = perception.addSensor({ id: "lobby", pose: facing(at(10)), sight });
    expect([free.read(), free.explain("thief").seen]).toEqual([[{ id: "thief", position: at(12), distance: 2 }], true]);
    free.giveTo(brain);
    brain.despawn();
    expect([free.read(), perception.sensor("lobby"), perception.sensor(camera.id)]).toEqual([[], undefined, undefined]);
  });

  it("ride on the body, or are all that a brain has", () => {
    const { ai, perception, listener, senses, pose, thief } = post();
    senses.addSensor({ sight: { range: 1, halfAngle: Math.PI, offset: at(-4) } });
    const desk = perception.add(ai.spawn(listener), {});
    desk.addSensor({ pose: facing(at(20, -6), 0, 1), sight });
    Object.assign(pose, facing(at(20), 0, 1));
    Object.assign(thief.position, at(20, -4));
    ai.step();
    expect([ids(senses.visible()), ids(desk.visible())]).toEqual([["thief"], ["thief"]]);
    expect(() => desk.addSensor({ sight })).toThrow("pose is missing");
    expect(() => desk.addSensor({ pose })).toThrow("senses nothing");
  });

  it("come back with a save: removed, moved, tuned or added since", () => {
    const { ai, perception, senses, camera, watcher } = post();
    const other = watcher({ pose: facing(at(0, 50)) });
    ai.step();
    const thrown = senses.addSensor({ pose: facing(at(11)), sight });
    const saved = ai.save();
    thrown.remove();
    camera.giveTo(other.brain);
    camera.tune({ sight: { range: 1 } });
    senses.eyes.remove();
    ai.step();
    const later = senses.addSensor({ pose: facing(at(11)), sight });
    ai.load(saved);
    expect([ai.save(), perception.sensor(thrown.id) === thrown, perception.sensor(later.id)]).toEqual([
      saved,
      true,
      undefined,
    ]);

    const fresh = post();
    fresh.watcher({ pose: facing(at(0, 50)) });
    fresh.ai.load(saved);
    expect([fresh.ai.save(), ids(fresh.perception.sensor(thrown.id).read())]).toEqual([saved, ["thief"]]);
  });

  it("leave no trace in a replay that goes back to before the first tick, on which they were added", () => {
    const [first, second] = [yard(), yard()];
    const [{ senses }] = [first.watcher(), second.watcher()];
    const recorder = record(first.ai);
    const start = first.ai.save();
    senses.addSensor({ sight });
    first.ai.step(3);
    const tape = replay(second.ai, recorder.stop());
    tape.play();
    tape.seek(0);
    expect(second.ai.save()).toEqual(start);
  });

  it("are replayed when given away and back between two ticks", () => {
    const scene = () => {
      const world = yard();
      world.target("thief", at(12));
      return { ...world, ...world.watcher(), camera: world.perception.addSensor({ pose: facing(at(8)), sight }) };
    };
    const { ai, brain, camera, senses } = scene();
    const recorder = record(ai);
    camera.giveTo(brain);
    ai.step();
    camera.giveTo(undefined);
    camera.giveTo(brain);
    expect(senses.recall("thief").active).toBe(false);
    ai.step(2);
    expect(replay(scene().ai, recorder.stop()).play()).toBeUndefined();
  });

  it("are told apart from a later one of the same id, by a rollback and by a replay", () => {
    const { ai, perception, senses } = post();
    const recorder = record(ai);
    const first = senses.addSensor({ id: "dart", sight });
    ai.step();
    first.remove();
    const second = senses.addSensor({ id: "dart", pose: facing(at(11)), sight });
    ai.step();
    const saved = ai.save();
    second.remove();
    senses.addSensor({ id: "dart", pose: facing(at(90)), sight });
    ai.step();
    expect(replay(post().ai, recorder.stop()).play()).toBeUndefined();
    ai.load(saved);
    expect([ai.save(), perception.sensor("dart").pose.position]).toEqual([saved, at(11)]);
  });

  it("raise no sighted once a handler of the same sample has removed them, or the brain is gone", () => {
    const { ai, perception, listener, story, senses, brain } = post();
    const run = ({ host }) => sequence(noticed, () => host.eyes.remove());
    ai.spawn(
      { ...listener, states: { idle: { run } } },
      { host: (brain) => perception.add(brain, { pose: facing(at(11)), sight }) },
    );
    ai.step();
    brain.despawn();
    expect([story().slice(2), senses.visible()]).toEqual([["1 noticed thief", "1 lostSight"], []]);
  });

  it("keep a patch's new figures and new cameras under an old save", () => {
    const old = post();
    old.ai.step();
    const { ai, watcher, perception } = yard();
    const { senses } = watcher({ id: "guard" });
    const camera = senses.addSensor({ pose: facing(at(8)), sight: { ...sight, range: 50 } });
    const added = senses.addSensor({ pose: facing(at(30)), sight });
    perception.addTarget({ id: "thief", pose: { position: at(32) } });
    ai.load(old.ai.save());
    expect([camera, added].map((sensor) => ids(sensor.read()))).toEqual([["thief"], ["thief"]]);
  });
});

describe("targets", () => {
  it("are told apart from a later one of the same id by a replay, also if a brain has that id", () => {
    function scene() {
      const world = yard();
      world.watcher({ id: "guard" });
      world.watcher({ id: "spy" });
      return { ...world, first: world.perception.addTarget({ id: "spy", pose: { position: at(3) } }) };
    }
    const { ai, perception, first } = scene();
    const recorder = record(ai);
    ai.step(2);
    first.remove();
    perception.addTarget({ id: "spy", pose: { position: at(4) }, points: [at(0), at(0, 1)] });
    ai.step(2);
    expect(replay(scene().ai, recorder.stop()).play()).toBeUndefined();
  });

  it.each([
    ["removed", (handle) => handle.remove()],
    ["unsensable", (handle) => (handle.sensable = false)],
  ])("one that is %s in plain view is lost once, and the next is taken", (_, kill) => {
    const { ai, watcher, target, story, perception } = yard();
    watcher({ hearing: { range: 50 } });
    const [first] = [target("first", at(2)), target("second", at(5))];
    ai.step();
    kill(first.handle);
    if (!first.handle.sensable) perception.noise({ source: "first", position: at(2) });
    ai.step(2);
    expect(story().slice(2)).toEqual(["1 sighted first", "2 lost first", "2 sighted second", "3 sighted second"]);
  });

  it("a respawn under the same id is another target, unknown until it is sensed", () => {
    const { ai, watcher, target, story, heard } = yard();
    const { senses } = watcher();
    let thief = target("thief", at(2));
    const respawn = (position) => {
      thief.handle.remove();
      thief = target("thief", position);
      ai.load(ai.save());
      ai.step();
    };
    ai.step(2);
    respawn(at(7));
    expect([story().slice(3), heard.at(-1).payload.count, senses.recall("thief").velocity]).toEqual([
      ["3 lost thief", "3 noticed thief", "3 sighted thief"],
      1,
      at(0),
    ]);
    respawn(at(-7));
    expect([senses.visible(), senses.recall("thief").position]).toEqual([[], at(7)]);
  });

  it("are hostile unless they are of the team, and the game can override that for a pair", () => {
    const { ai, watcher, target, heard } = yard();
    const [fooled, wary, loner] = [
      watcher({ id: "fooled", team: "watch" }),
      watcher({ id: "wary", team: "watch" }),
      watcher({ id: "loner" }),
    ];
    target("friend", at(1), { team: "watch" });
    target("rival", at(2), { team: "guild" });
    target("stray", at(3));
    fooled.senses.setAttitude("rival", "friendly");
    fooled.senses.setAttitude("stray", "neutral");
    wary.senses.setAttitude("friend", "hostile");
    wary.senses.setAttitude("friend", undefined);
    ai.step();
    expect(
      [fooled, wary, loner].map(({ senses }) =>
        senses
          .visible()
          .map(({ attitude }) => attitude[0])
          .join(""),
      ),
    ).toEqual(["ffn", "fhh", "hhh"]);
    expect(
      heard.filter(({ name }) => name === "sighted").map(({ brain, payload }) => `${brain} ${payload.id}`),
    ).toEqual(["wary rival", "loner friend"]);
    expect(() => loner.senses.setAttitude("stray", "cross")).toThrow('"friendly" or "neutral" or "hostile"');
  });
});
