import { createRuntime, defineBrain } from "@watchword/core";
import { createSquad, squadsIn } from "@watchword/guard";
import { createPerception } from "@watchword/perception";
import { createMovement, createWalls, inspectMovement } from "@watchword/space";
import { describe, expect, it } from "vitest";

const idle = defineBrain({ name: "idle", initial: "stand", states: { stand: {} } });
const gate = { min: { x: 4, y: -1 }, max: { x: 5, y: 1 }, door: "gate" };
const newPose = () => ({ position: { x: 1, y: 2 }, facing: { x: 1, y: 0 } });

describe("a runtime behind a Proxy, as in a reactive store, is the same runtime", () => {
  it("to inspectMovement", () => {
    const ai = createRuntime();
    const movement = createMovement(ai);
    const brain = ai.spawn(idle);
    movement.add(brain, { pose: newPose(), speed: 1 });
    expect(inspectMovement(new Proxy(ai, {})).poseOf(brain)).toEqual(newPose());
  });

  it("to squadsIn", () => {
    const ai = createRuntime();
    const proxy = new Proxy(ai, {});
    const squads = [createSquad(ai, { name: "day" }), createSquad(proxy, { name: "night" })];
    expect([squadsIn(ai), squadsIn(proxy)]).toEqual([squads, squads]);
  });

  it("to systems that share walls with doors", () => {
    const ai = createRuntime();
    const proxy = new Proxy(ai, {});
    const walls = createWalls([gate]);
    createMovement(ai, { walls });
    createPerception(proxy, { walls });
    expect(ai.save().systems.doors).toEqual({ gate: false });
    expect(() => createSquad(proxy, { walls: createWalls([gate]) })).toThrow("must be shared");
  });

  it("to systems that read one spoilt pose, which is reported once", () => {
    const errors = [];
    const ai = createRuntime({ onError: (error) => errors.push(error) });
    const pose = newPose();
    const brain = ai.spawn(idle);
    createMovement(ai).add(brain, { pose, speed: 1 });
    createPerception(new Proxy(ai, {})).add(brain, { pose, sight: { range: 5, halfAngle: 1 } });
    pose.position.x = NaN;
    ai.advance("1 second");
    expect(errors).toHaveLength(1);
  });
});
