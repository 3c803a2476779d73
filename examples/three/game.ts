// The game's rules, with nothing drawn: each character is an empty group, which the view fills.
import { Group, Vector3 } from "three";
import { createRuntime, type Runtime } from "watchword";
import { distance, threePose } from "watchword/space";
import { wireLevel, type Guard } from "./ai.ts";
import { createSolid, ROUTES, START } from "./level.ts";

/** Metres per second: a little faster than a guard runs. */
const PLAYER_SPEED = 3.8;
/** So near to the start the player is hidden, or a search would find them there again after each capture. */
const NOOK = 1.2;

export interface Game {
  readonly ai: Runtime;
  readonly player: Group;
  readonly guards: readonly Guard[];
  /** The tick of each time that the player was caught. */
  readonly captures: readonly number[];
}

/** `steering` gives the way that the player wants to go, as a direction on the ground or zero. */
export function createGame(steering: () => { x: number; z: number }): Game {
  const ai = createRuntime();
  const player = new Group();
  player.position.copy(START);
  const { position, facing } = threePose(player);

  const captures: number[] = [];
  const { movement, target, addGuard } = wireLevel(ai, createSolid(), player, () => {
    captures.push(ai.tick);
    player.position.copy(START);
  });
  const guards = Object.entries(ROUTES).map(([id, route]) => {
    const model = new Group();
    model.position.copy(route.at(-1)!);
    model.lookAt(route[0]!.x, model.position.y, route[0]!.z);
    return addGuard(id, model, route);
  });

  const step = new Vector3();
  ai.use({
    name: "player",
    start() {
      target.visibility = distance(position, START) < NOOK ? 0 : 1;
      const { x, z } = steering();
      if (x === 0 && z === 0) return;
      Object.assign(facing, { x, z });
      step.set(x, 0, z).setLength(PLAYER_SPEED / ai.tickRate);
      player.position.copy(movement.slide(position, step.add(position)));
    },
  });
  return { ai, player, guards, captures };
}
