// All the wiring between the game and its guards. Lengths are pixels, and the game calls `ai.update(ms)` in each frame.
import type { Runtime } from "watchword";
import { createSquad, spawnStealthGuard, type Cue } from "watchword/guard";
import type { Level } from "watchword/levels";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls, degrees, phaserPose, type PhaserObject, type Pose } from "watchword/space";

/** What the guards need of the game. */
export interface Hooks {
  /** Makes a guard's sprite, whose art faces right. */
  addSprite(id: string): PhaserObject;
  /** A guard has something to say. */
  onCue(cue: Cue, guard: string): void;
  /** A guard has laid hands on the thief. */
  onStrike(target: string, guard: string): void;
}

/** Posts the guards that are drawn in a level, as one squad that looks out for `thief`. */
export function postGuards(ai: Runtime, level: Level, thief: Pose, { addSprite, onCue, onStrike }: Hooks) {
  const { bounds, tileSize: tile } = level;
  const walls = createWalls(level.walls, { bounds });
  // Doors block sight and muffle sound. But they open for a guard, so paths and the search go straight through.
  const fixed = createWalls(
    level.walls.filter(({ door }) => door === undefined),
    { bounds },
  );

  const perception = createPerception(ai, { walls, interval: 50 });
  const movement = createMovement(ai, { walls: fixed, radius: 0.35 * tile, solid: true });
  const squad = createSquad(ai, { walls: fixed, bounds, cellSize: tile, intruderSpeed: 3 * tile });
  // The game sets this target's `visibility` by the light, and tells of footfalls and coins with `perception.noise`.
  const target = perception.addTarget({ id: "thief", pose: thief });

  const guards = level.guards.map(({ id, position, route, options }) => {
    const [, next = position] = route;
    const pose = phaserPose(addSprite(id));
    Object.assign(pose.position, position);
    Object.assign(pose.facing, { x: next.x - position.x, y: next.y - position.y });
    return spawnStealthGuard(
      { ai, movement, perception, squad },
      {
        id,
        pose,
        route: options.stands ? [] : route,
        speed: 1.7 * tile,
        runSpeed: 3.5 * tile,
        turnRate: 4,
        range: 7 * tile,
        halfAngle: degrees(40),
        hearing: 7 * tile,
        earshot: (options.radio ? 50 : 9) * tile,
        suspicion: { rise: 500, suspicious: 0.2, pause: "1 second", drain: "3 seconds" },
        attackRange: 1.2 * tile,
        windUp: 100,
        grace: "1 second",
        searchTime: "8 seconds",
        wariness: "15 seconds",
        onCue,
        onStrike,
      },
    );
  });
  return { walls, movement, perception, squad, target, guards };
}

export type Watch = ReturnType<typeof postGuards>;
export type Guard = Watch["guards"][number];
