// The game's rules, with nothing drawn: each character is an empty group, which the view fills.
import { Group, type Vector3 } from "three";
import { createRuntime, type Runtime } from "watchword";
import { distance } from "watchword/space";
import { wireLevel, type Guard } from "./ai.ts";
import { createSolid, isUnderTerrace, ROUTES, START } from "./level.ts";
import { playerMovement, type Steering } from "./player.ts";

/** So near to the start the player is hidden, or a search would find them there again after each capture. */
const NOOK = 1.2;
/** Under the terrace, the player is seen from this share of the usual distance. */
const GLOOM = 0.15;

function visibilityAt(place: Vector3): number {
  if (distance(place, START) < NOOK) return 0;
  return isUnderTerrace(place) ? GLOOM : 1;
}

export interface Game {
  readonly ai: Runtime;
  readonly player: Group;
  readonly guards: readonly Guard[];
  /** The tick of each time that the player was caught. */
  readonly captures: readonly number[];
}

export function createGame(steering: Steering): Game {
  const ai = createRuntime();
  const player = new Group();
  player.position.copy(START);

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

  ai.use(playerMovement(player, movement, steering, ai.tickRate));
  ai.use({ name: "cover", start: () => void (target.visibility = visibilityAt(player.position)) });
  return { ai, player, guards, captures };
}
