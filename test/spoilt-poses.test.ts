import { describe, expect, it } from "vitest";
import { createRuntime, forever } from "watchword";
import { createSquad, spawnGuard, spawnStealthGuard } from "watchword/guard";
import { createPerception, inspectPerception } from "watchword/perception";
import { createMovement, inspectMovement } from "watchword/space";
import { at, follower, poseAt, UNREADABLE } from "./spoilt-world.ts";

function field() {
  const errors = [];
  const ai = createRuntime({ tickRate: 10, onError: ({ message }) => errors.push(message) });
  const world = { ai, movement: createMovement(ai), perception: createPerception(ai), squad: createSquad(ai) };
  const spawn = (id, run, host) => ai.spawn({ name: "one", initial: "a", states: { a: { run } } }, { id, host });
  const walker = (id, pose, goal) =>
    spawn(
      id,
      ({ host }) => (goal ? host.moveTo(goal) : forever),
      (brain) => world.movement.add(brain, { pose, speed: 1, radius: 0.3 }),
    );
  return { ...world, world, errors, spawn, walker };
}

describe.each(Object.entries(UNREADABLE))("a position with %s", (_, spoiler) => {
  const spoil = (pose) => spoiler(pose, "position");
  const onceOf = (who) => [expect.stringContaining(`${who}: pose`)];

  it("hides only its own target", () => {
    const { ai, world, perception, errors } = field();
    const crate = poseAt(2);
    perception.addTarget({ id: "crate", pose: crate });
    perception.addTarget({ id: "thief", pose: poseAt(4) });
    const guard = spawnGuard(world, { pose: poseAt(0) });
    spoil(crate);
    ai.step(3);
    const view = inspectPerception(ai);
    expect(guard.host.senses.visible()).toMatchObject([{ id: "thief" }]);
    expect([view.targets(), view.raysOf(guard)]).toMatchObject([[{ id: "thief" }], [{ target: "thief" }]]);
    expect(guard.host.senses.explain("crate").reason).toBe("bad pose");
    expect(errors).toEqual(onceOf('Target "crate"'));
  });

  it("blinds and deafens only its own sensor, which is saved where it last was", () => {
    const { ai, world, perception, errors } = field();
    const { senses } = spawnGuard(world, { pose: poseAt(0) }).host;
    const pose = poseAt(1);
    senses.addSensor({ id: "camera", pose, sight: { range: 9, halfAngle: 1 }, hearing: { range: 9 } });
    senses.eyes.tune({ hearing: { range: 9 } });
    pose.position.y = 2;
    ai.step();
    spoil(pose);
    perception.noise({ source: "thief", position: at(3) });
    ai.step(3);
    expect(senses.recall("thief").sense).toBe("hearing");
    expect(ai.save().systems.perception.sensors.camera.pose).toEqual(poseAt(1, 2));
    expect(errors).toEqual(onceOf('Sensor "camera"'));
  });

  it("faults only its own walker, which is saved where it last stood", () => {
    const { ai, walker, errors } = field();
    const [bad, good] = [poseAt(0), poseAt(0, 0.7)];
    const brains = [walker("bad", bad, at(9)), walker("good", good, at(2, 0.7))];
    ai.step(5);
    spoil(bad);
    const save = ai.save();
    expect(save.systems.movement.bad).toEqual(poseAt(0.5));
    ai.step(20);
    expect([brains.map(({ status }) => status), good.position]).toEqual([["faulted", "running"], at(2, 0.7)]);
    expect(inspectMovement(ai).poseOf(brains[0])).toEqual(poseAt(0.5));
    expect(errors).toEqual(onceOf('Brain "bad"'));
    ai.load(save);
    expect(good.position).toEqual(at(0.5, 0.7));
  });

  it.each([[[]], [[at(9)]]])("is reported once for the legs, eyes and target that share it: %j", (route) => {
    const { ai, world, perception, errors } = field();
    const pose = poseAt(0);
    spawnGuard(world, { id: "bad", pose, route });
    perception.addTarget({ id: "bad", pose });
    spoil(pose);
    ai.step(5);
    ai.load(ai.save());
    ai.step(5);
    expect(errors).toEqual(onceOf('"bad"'));
  });

  it("makes those who follow and watch it stand", () => {
    const { ai, movement, walker, errors } = field();
    const [leader, pose] = [poseAt(9), poseAt(0)];
    walker("leader", leader);
    const brains = [
      (brain) => movement.add(brain, { pose, speed: 1 }),
      (brain) => movement.drive(brain, { go() {}, stop() {}, face() {} }),
    ].map((legsOf) => ai.spawn(follower, { host: (brain) => ({ leader, legs: legsOf(brain) }) }));
    ai.step(2);
    spoil(leader);
    ai.step(5);
    expect([brains.map(({ status }) => status), pose]).toEqual([["running", "running"], poseAt(0.2)]);
    expect(errors).toEqual(onceOf('Brain "leader"'));
  });

  it("clears nothing from its squad's search", () => {
    const { ai, squad, spawn } = field();
    const pose = poseAt(-50);
    const { host } = spawn("bad", forever, (brain) => squad.add(brain, { pose, range: 5, halfAngle: 1 }));
    host.report(at(0), 0);
    ai.step(5);
    const before = squad.likelihood();
    spoil(pose);
    host.look();
    expect([squad.likelihood(), before.cells.length]).toEqual([before, 13]);
  });
});

it.each(["a null z", "a string", "NaN", "no y"])("mends a position with %s in a load, and reports it anew", (how) => {
  const { ai, walker, errors } = field();
  const pose = poseAt(3);
  walker("idle", pose);
  for (const reports of [1, 2]) {
    UNREADABLE[how](pose, "position");
    ai.step(2);
    ai.load(ai.save());
    expect([pose, errors.length]).toEqual([poseAt(3), reports]);
  }
});

it("finds the spoilt poses among many walkers that stand", () => {
  const { ai, walker, errors } = field();
  const poses = Array.from({ length: 100 }, (_, index) => poseAt(index));
  poses.forEach((pose, index) => walker(`${index}`, pose));
  for (const pose of poses) pose.position.x = NaN;
  ai.step(4);
  expect([errors.length, new Set(errors).size]).toEqual([100, 100]);
});

it("walks past a neighbour whose facing throws", () => {
  const { ai, walker, errors } = field();
  const [bad, good] = [poseAt(0.5), poseAt(0)];
  walker("bad", bad);
  walker("good", good, at(2));
  UNREADABLE["a coordinate that throws"](bad, "facing");
  ai.step(40);
  expect([good.position, errors]).toEqual([at(2), ['Brain "bad": pose cannot be read (The sprite has no body.).']]);
});

it("sends another guard to a noise when the one who went is faulted", () => {
  const { ai, world, perception } = field();
  const [near, far] = [1, 0].map((x) => spawnStealthGuard(world, { pose: poseAt(x) }));
  const listen = () => {
    perception.noise({ source: "thief", position: at(7) });
    ai.step(13);
  };
  listen();
  expect([near.mood, far.mood]).toEqual(["investigate", "watch"]);
  near.host.pose.position.x = NaN;
  ai.step(20);
  expect([near.status, far.mood]).toEqual(["faulted", expect.not.stringMatching("watch")]);
  listen();
  expect(far.mood).toBe("investigate");
});

it("fails a walk whose length overflows, and leaves the pose whole", () => {
  const { ai, walker, errors } = field();
  const pose = poseAt(-Number.MAX_VALUE);
  walker("far", pose, at(Number.MAX_VALUE));
  ai.step();
  expect([pose, errors]).toEqual([poseAt(-Number.MAX_VALUE), [expect.stringContaining("there is no way to")]]);
});

it("loses only the spoilt target of a custom sense", () => {
  const { ai, perception, spawn, errors } = field();
  const poses = { crate: poseAt(1), thief: poseAt(2) };
  for (const [id, pose] of Object.entries(poses)) perception.addTarget({ id, pose });
  const smell = { name: "smell", sample: () => Object.entries(poses).map(([id, { position }]) => ({ id, position })) };
  const { host } = spawn("dog", forever, (brain) => perception.add(brain, { pose: poseAt(0), senses: [smell] }));
  poses.crate.position.x = NaN;
  ai.step(3);
  expect([host.known(), errors.length]).toMatchObject([[{ id: "thief" }], 1]);
});
