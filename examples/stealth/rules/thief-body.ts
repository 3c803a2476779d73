import type { Runtime } from "watchword";
import type { Level } from "watchword/levels";
import { distance, type Pose } from "watchword/space";
import type { Watch } from "../ai.ts";
import { pushOut } from "./collision.ts";
import { DARK, type Lighting } from "./lamps.ts";
import { TILE } from "./plan.ts";
import type { Thief } from "./thief.ts";

export const RADIUS = 0.3 * TILE;
/** By mood, in pixels per second. A guard runs faster than a sneak, and slower than a run. */
const SPEEDS: Partial<Record<Thief["mood"], number>> = { sneak: 2.5 * TILE, run: 5 * TILE };

/** Moves the thief as they are steered, gives them a body that guards bump into, and tells the guards how well lit they are. */
export function addThiefBody(
  ai: Runtime,
  level: Level,
  lighting: Lighting,
  watch: Watch,
  thief: Thief,
  pose: Pose,
): void {
  const { position, facing } = pose;
  const { walls, movement, target } = watch;

  function light(): void {
    target.visibility = lighting.isLit(position) ? 1 : DARK;
  }

  function walk(): void {
    const speed = SPEEDS[thief.mood];
    if (!speed) return;
    const { steering } = thief.blackboard;
    const length = distance({ x: 0, y: 0 }, steering);
    const [x, y, step] = [steering.x / length, steering.y / length, speed / ai.tickRate];
    const shut = level.walls.filter(({ door }) => door === undefined || !walls.isOpen(door));
    Object.assign(position, pushOut({ x: position.x + x * step, y: position.y + y * step }, RADIUS, shut));
    Object.assign(facing, { x, y });
    light();
  }

  const [start] = level.targets;
  if (!start) throw new Error('The level has no start. In Tiled, add a point of the class "player".');
  Object.assign(position, start.position);
  Object.assign(facing, { x: 1, y: 0 });
  light();
  // These legs never walk. They make the thief solid, and keep their pose in saves.
  movement.add(thief, { pose, speed: 0, radius: RADIUS });
  ai.use({ name: "thief", start: walk });
  ai.events$.subscribe(({ type }) => type === "load" && light());
}
