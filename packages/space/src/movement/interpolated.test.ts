import { forever, sequence } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { interpolated } from "../index.ts";
import { at, town } from "./town.fixture.ts";

function walking(run, start = at(0), options = {}) {
  const scene = town(options);
  const walker = scene.walker(start, run);
  return { ...scene, ...walker, drawn: () => interpolated(walker.brain.host) };
}
const closeTo = (vec) => Object.fromEntries(Object.entries(vec).map(([key, value]) => [key, expect.closeTo(value)]));

describe("interpolated", () => {
  it("moves evenly in every frame, a tick behind, and comes to rest on the goal", () => {
    const { ai, drawn } = walking((legs) => legs.moveTo(at(4)));
    const trail = Array.from({ length: 12 }, () => (ai.update(50), drawn().position.x));
    expect(trail).toEqual([0, 0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4, 4]);
  });

  it("is right the first time that it is asked, and changes nothing", () => {
    const { ai, drawn, position } = walking((legs) => legs.moveTo(at(40)));
    ai.advance(525);
    drawn().position.x = 99;
    expect([drawn(), position]).toEqual([{ position: at(4.25), facing: at(1) }, at(5)]);
  });

  it("is right after a save or a change of speed, and all through a slow turn", () => {
    const { ai, walker } = town();
    const legs = walker(at(0), (legs) => legs.moveTo(at(0, 40)), { turnRate: 1 }).brain.host;
    ai.advance(550);
    expect(interpolated(legs).facing).toEqual(closeTo(at(Math.cos(0.45), Math.sin(0.45))));
    ai.step(20);
    ai.save();
    legs.speed = 1;
    expect(interpolated(legs).position).toEqual(closeTo(at(0, 24.5)));
  });

  it("turns at an even rate", () => {
    const { ai, drawn } = walking((legs) => legs.watch(() => at(0, 5)));
    ai.advance(100 + 100 / 3);
    expect(drawn().facing).toEqual(closeTo(at(Math.sqrt(0.75), 0.5)));
  });

  it("turns about on the ground, with y up", () => {
    const { ai, drawn } = walking((legs) => legs.moveTo({ x: -9, y: 0, z: 0 }), { x: 0, y: 0, z: 0 }, { up: "y" });
    ai.advance(150);
    expect(drawn()).toEqual({ position: { x: -0.5, y: 0, z: 0 }, facing: closeTo({ x: 0, y: 0, z: 1 }) });
  });

  it("does not slide after a teleport, by the game or by the brain on arriving", () => {
    const moved = walking((legs) => legs.moveTo(at(40)));
    moved.ai.advance(350);
    moved.position.x = 20;
    const warped = walking((legs) => sequence(legs.moveTo(at(3)), () => (legs.pose.position.x = 20)));
    warped.ai.advance(350);
    expect([moved.drawn().position, warped.drawn().position]).toEqual([at(20), at(20)]);
    moved.ai.advance(100);
    expect(moved.drawn().position).toEqual(at(20.5));
  });

  it("does not slide after a load", () => {
    const { ai, drawn } = walking((legs) => legs.moveTo(at(40)));
    ai.advance(350);
    const save = ai.save();
    ai.step(9);
    ai.load(save);
    expect(drawn().position).toEqual(at(3));
  });

  it("gives the last sound pose for a spoilt one, and the pose of a walker that stands or has gone", () => {
    const { ai, brain, drawn, position } = walking(() => forever, at(2));
    ai.advance(150);
    position.x = NaN;
    expect(drawn().position).toEqual(at(2));
    position.x = 3;
    brain.despawn();
    expect(drawn().position).toEqual(at(3));
  });

  it("works for a driver with a pose, and tells a teleport by its speed", () => {
    const { ai, drive } = town();
    const pose = { position: at(0), facing: at(1) };
    const [legs, blind] = [pose, undefined].map(
      (pose) => drive(() => forever, { pose, speed: 10, go() {}, stop() {} }).host,
    );
    ai.use({ name: "physics", move: () => pose.position.x++ });
    ai.advance(250);
    expect(interpolated(legs).position).toEqual(at(1.5));
    pose.position.x = 20;
    expect(interpolated(legs).position).toEqual(at(20));
    expect(() => interpolated(blind)).toThrow("these legs have no pose");
  });
});
