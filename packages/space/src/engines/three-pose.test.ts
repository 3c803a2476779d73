import { describe, expect, it } from "vitest";
import { threePose } from "../index.ts";
import { at, near, object3D } from "./look-alikes.fixture.ts";

const QUARTER = Math.PI / 2;
const HALF = Math.SQRT1_2;

describe("threePose", () => {
  it.each([
    ["a model", {}, {}, at(1, 0, 0)],
    ["a camera", { isCamera: true }, {}, at(-1, 0, 0)],
    ["a light", { isLight: true }, {}, at(-1, 0, 0)],
    ["a model that faces x", {}, { forward: at(3, 0, 0) }, at(0, 0, -1)],
    ["a mirrored model", { scale: at(1, 1, -2) }, {}, at(-1, 0, 0)],
  ])("reads and turns %s", (_, fields, options, facing) => {
    expect(threePose(object3D({ yaw: QUARTER, ...fields }), options).facing).toEqual(near(facing));
    const object = object3D(fields);
    Object.assign(threePose(object, options).facing, at(3, 0, -4));
    expect(threePose(object, options).facing).toEqual(near(at(0.6, 0, -0.8)));
  });

  it("keeps a model upright while its facing looks up", () => {
    const guard = object3D();
    const { facing } = threePose(guard);
    Object.assign(facing, at(1, 1, 0));
    expect(guard.quaternion).toMatchObject(near({ x: 0, y: HALF, z: 0, w: HALF }));
    facing.x = 0;
    expect(guard.quaternion).toMatchObject(near({ x: 0, y: HALF, z: 0, w: HALF }));
    expect(facing).toEqual(at(0, 1, 0));
  });

  it.each([
    [{ isCamera: true }, {}, at(HALF, -HALF, 0)],
    [{ isCamera: true }, {}, at(0, -1, 0)],
    [{}, { tilt: true, forward: at(1, 0, 1) }, at(0, 0.6, -0.8)],
  ])("pitches what tilts: %#", (fields, options, facing) => {
    const object = object3D(fields);
    Object.assign(threePose(object, options).facing, facing);
    expect(threePose(object, options).facing).toEqual(near(facing));
  });

  it("is in world space under parents, and rides along with them", () => {
    const ship = object3D({ position: at(100, 0, 0), yaw: QUARTER });
    const deck = object3D({ position: at(0, 3, 0), scale: at(2, 2, 2), pivot: at(0, 0, 1), parent: ship });
    const guard = object3D({ position: at(1, 0, 0), parent: deck });
    const pose = threePose(guard);
    expect(pose).toEqual({ position: near(at(99, 3, -2)), facing: near(at(1, 0, 0)) });

    Object.assign(pose.position, at(103, 5, 0));
    Object.assign(pose.facing, at(0, 0, -1));
    expect(guard).toMatchObject({ position: near(at(0, 1, 2)), quaternion: near({ y: HALF, w: HALF }) });
    ship.position.y += 5;
    expect(pose.position).toEqual(near(at(103, 10, 0)));
  });

  it("is at the origin of an object with a pivot, and stays exactly there as it turns", () => {
    const door = object3D({ position: at(5, 0, 0), yaw: QUARTER, scale: at(2, 2, 2), pivot: at(0, 0, 1) });
    const pose = threePose(door);
    expect(pose.position).toEqual(near(at(3, 0, 1)));
    Object.assign(pose.position, at(0.1, 0.2, 0.3));
    Object.assign(pose.facing, at(0.6, 0, -0.8));
    expect(pose).toEqual({ position: at(0.1, 0.2, 0.3), facing: at(0.6, 0, -0.8) });
    expect(door.position).toEqual(near(at(1.3, 0.2, -2.3)));
  });

  it("reads and aims a light by its target, which keeps its distance", () => {
    const target = object3D({ position: at(0, -1, 4), parent: object3D({ position: at(0, 1, 0) }) });
    const pose = threePose(object3D({ isLight: true, position: at(0, 3, 0), target }));
    expect(pose.facing).toEqual(near(at(0, -0.6, 0.8)));
    Object.assign(pose.facing, at(0.8, 0.6, 0));
    Object.assign(pose.position, at(0.1, 0.2, 0.3));
    expect(pose).toEqual({ position: at(0.1, 0.2, 0.3), facing: at(0.8, 0.6, 0) });
    expect(target.position).toEqual(near(at(4.1, 2.2, 0.3)));
    Object.assign(target.position, at(0.1, -9, 0.3));
    expect(pose.facing).toEqual(near(at(0, -1, 0)));
  });

  it("takes no notice of a target on what is no light", () => {
    expect(threePose(object3D({ target: object3D({ position: at(5, 0, 0) }) })).facing).toEqual(at(0, 0, 1));
  });

  it.each([
    [null, {}, "threePose: the object is null, but must be an object."],
    [at(0, 0, 0), {}, "threePose: the object's position is missing"],
    [{ position: at(0, 0, 0) }, {}, "threePose: the object's quaternion is missing"],
    [object3D({ up: at(0, 0, 1) }), {}, "threePose: the object's up is (0, 0, 1), but must be +y"],
    [object3D(), { forward: at(0, 1, 1) }, "threePose: forward is (0, 1, 1), but must be a level direction"],
    [object3D(), { forward: at(0, 0, 0) }, "threePose: forward is (0, 0, 0), but must be a level direction"],
    [object3D(), { tilt: 1 }, "threePose: tilt is 1, but must be true or false."],
    [object3D(), { tilts: true }, 'Did you mean "tilt"?'],
  ])("refuses bad input: %#", (object, options, message) => expect(() => threePose(object, options)).toThrow(message));
});
