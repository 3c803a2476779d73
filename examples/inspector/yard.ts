import { createRuntime, type Brain, type Definition, type Runtime, type Spawner } from "watchword";
import { createSquad, stealthGuard, stealthGuardHost } from "watchword/guard";
import { createPerception, type Perception } from "watchword/perception";
import { createMovement, createWalls, degrees, type Box, type Pose, type Vec } from "watchword/space";
import { dog } from "./dog.ts";
import { moth } from "./moth.ts";
import { addThief } from "./thief.ts";

export const SIZE = { x: 28, y: 20 };
const CROWD = 10_000;

const at = (x: number, y: number): Vec => ({ x, y });
const box = (x: number, y: number, width: number, height: number): Box => ({
  min: at(x, y),
  max: at(x + width, y + height),
});
const standing = (position: Vec): Pose => ({ position: { ...position }, facing: at(1, 0) });

const WALLS = [
  ...[box(-0.5, -0.5, 29, 0.5), box(-0.5, 20, 29, 0.5), box(-0.5, 0, 0.5, 20), box(28, 0, 0.5, 20)],
  ...[box(5, 5, 4, 3), box(4, 13, 5, 2), box(16, 0, 1, 4), box(16, 7, 1, 3), box(23, 9, 5, 1), box(16, 15, 4, 2)],
  { ...box(17, 9.3, 3, 0.4), glass: true },
  { polygon: [at(24, 13), at(26, 12), at(27, 15)] },
];
const ROUTES: Record<string, Vec[]> = {
  gate: [at(2, 10.5), at(12, 10.5), at(12, 2.5), at(2, 2.5)],
  tower: [at(19, 2), at(26, 2), at(26, 6), at(19, 6)],
};

export interface Yard {
  readonly ai: Runtime;
  readonly perception: Perception;
  readonly thief: Vec;
  /** Makes any of the yard's brains. The inspector needs it to go back to before one left. */
  readonly spawn: Spawner;
  setCrowded(crowded: boolean): void;
}

/** Two stealth guards and a dog. `steering` gives nothing until the player takes over the thief. */
export function createYard(steering: () => Vec | undefined): Yard {
  const ai = createRuntime({ seed: 7 });
  const walls = createWalls(WALLS);
  const movement = createMovement(ai, { walls, solid: true });
  const perception = createPerception(ai, { walls });
  const squad = createSquad(ai, { walls, bounds: { min: at(0, 0), max: SIZE } });
  const thief = addThief(ai, perception, walls, steering);

  function dogHost(brain: Brain): object {
    const pose = standing(at(22, 11.5));
    return {
      kennel: at(22, 11.5),
      bowl: at(22, 18),
      legs: movement.add(brain, { pose, speed: 2.5, radius: 0.3, turnRate: 6 }),
      senses: perception.add(brain, { pose, sight: { range: 5, loseRange: 6, halfAngle: degrees(70) } }),
      bark: () => perception.noise({ source: brain.id, position: pose.position }),
    };
  }

  /** Moths perch in a lattice over the whole yard. */
  function mothHost(brain: Brain): object {
    const number = Number(brain.id.split("-")[1]);
    const perch = at(0.5 + ((number * 0.754877666) % 1) * 27, 0.5 + ((number * 0.569840291) % 1) * 19);
    return { perch, legs: movement.add(brain, { pose: standing(perch), speed: 0.5 }) };
  }

  const spawn: Spawner = ({ id, name }) => {
    if (name === "dog") return { definition: dog, host: dogHost };
    if (name === "moth") return { definition: moth, host: mothHost };
    const route = ROUTES[id]!;
    const post = {
      pose: standing(route[0]!),
      route,
      team: "watch",
      radius: 0.3,
      runSpeed: 2.6,
      range: 8,
      searchTime: 12_000,
    };
    return { definition: stealthGuard, host: stealthGuardHost({ ai, movement, perception, squad }, post) };
  };
  function add(id: string, name: string): void {
    const { definition, host } = spawn({ id, name });
    ai.spawn(definition as Definition, { id, host });
  }
  for (const id of Object.keys(ROUTES)) add(id, "stealthGuard");
  add("rex", "dog");

  function setCrowded(crowded: boolean): void {
    if (crowded) for (let count = ai.brains().length; count < CROWD; count++) add(`moth-${count}`, "moth");
    else for (const brain of ai.brains()) if (brain.id.startsWith("moth")) brain.despawn();
  }
  return { ai, perception, thief, spawn, setCrowded };
}
