import { createRuntime, defineBrain, hostOf, type Wait } from "watchword";
import { heard } from "watchword/perception";
import { approach, createMovement, type Legs, type Superseded, type Unreachable, type Walking } from "watchword/space";

const ai = createRuntime();
const movement = createMovement(ai);
const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };

// A brain that changes pace asks for Walking, and is given it by movement.add.
const sprinter = defineBrain({
  name: "sprinter",
  triggers: { heard },
  host: hostOf<{ legs: Walking }>(),
  initial: "run",
  states: { run: { on: { heard: { do: ({ host }, noise) => (host.legs.speed = 3 * noise.loudness) } } } },
});
ai.spawn(sprinter, { host: (brain) => ({ legs: movement.add(brain, { pose, speed: 1 }) }) });
// @ts-expect-error: a driver without a speed gives legs whose speed cannot be set.
ai.spawn(sprinter, { host: (brain) => ({ legs: movement.drive(brain, { go() {}, stop() {} }) }) });

// The game can set the speed even where the brain asks for no more than Legs.
const stroller = defineBrain({ name: "stroller", host: hostOf<{ legs: Legs }>(), initial: "a", states: { a: {} } });
const { host } = ai.spawn(stroller, { host: (brain) => ({ legs: movement.add(brain, { pose, speed: 1 }) }) });
host.legs.speed *= 2;

export const chase: Wait<void, Unreachable | Superseded> = approach(host.legs, () => pose.position, { within: 1 });
// @ts-expect-error: alpha is the runtime's to set.
ai.alpha = 0;
