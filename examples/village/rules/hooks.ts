// What the brains do to the game.
import { cos, distance, sin, type Barrier, type Pose, type Vec } from "watchword/space";
import { SLAM_RADIUS } from "../brains/butcher.ts";
import type { Stage } from "../brains/night.ts";
import { hurt, smash } from "./damage.ts";
import { atEdge, CENTRE, hash } from "./map.ts";
import { PLAYER, type Village } from "./state.ts";

export interface Hooks extends Stage {
  hour(): number;
  chop(at: Vec): void;
  bite(by: Pose, id: string): void;
  shoot(by: Pose, id: string, damage: number): void;
  smash(barrier: Barrier, force: number): void;
  revive(): void;
  slam(at: Vec): void;
  summon(at: Vec): void;
}

const HOURS: Record<string, number> = { opening: 19, dusk: 20, waves: 21, horde: 23, boss: 4, won: 6, lost: 4 };

export function hooksOf(village: Village): Hooks {
  const { ai, entities, state, perception, map, seed, show } = village;
  return {
    hour: () => HOURS[ai.get("night")?.mood ?? "opening"]!,
    chop(at) {
      state.wood++;
      show({ type: "wood", at });
    },
    bite: (by, id) => hurt(village, entities.get(id), 3, by.position),
    shoot({ position }, id, damage) {
      const victim = entities.get(id);
      if (!victim) return;
      show({ type: "shot", at: { ...position }, to: { ...victim.pose.position }, hostile: !victim.hostile });
      // Raiders miss half the time.
      if (victim.hostile || hash(seed, ai.tick) < 0.5)
        hurt(village, victim, damage, position, victim.hostile ? 0.3 : 0);
    },
    smash: (barrier, force) => smash(village, barrier, force),
    revive() {
      const player = entities.get(PLAYER)!;
      player.health = 70;
      state.bandages--;
      state.bleedsOut = undefined;
      show({ type: "revive", at: { ...player.pose.position } });
    },
    slam(at) {
      show({ type: "slam", at });
      const near = entities.characters.entities.filter(
        ({ kind, pose }) => kind !== "butcher" && distance(pose.position, at) < SLAM_RADIUS,
      );
      for (const victim of near.sort((a, b) => a.brain.serial - b.brain.serial))
        hurt(village, victim, victim.kind === "player" ? 25 : 6, at, 2);
    },
    summon({ x, y }) {
      show({ type: "bell", at: { x, y } });
      for (let index = 0; index < 16; index++) {
        const position = { x: x + 2 * cos((index * Math.PI) / 8), y: y + 2 * sin((index * Math.PI) / 8) };
        if (map.tileAt(position)) entities.spawn("zombie", position);
      }
    },
    actor: (id) => ai.get(id) as ReturnType<Stage["actor"]>,
    say: (speaker = "", line = "") => void Object.assign(state, { speaker, line }),
    send(kind, count, edge) {
      for (let index = 0; index < count; index++) {
        const roll = (which: number): number => hash(seed, ai.tick, edge, index, which);
        entities.spawn(kind, atEdge(edge, kind === "butcher" ? 0.5 : roll(0), roll(1)));
      }
    },
    ringBell() {
      perception.noise({ source: "bell", position: CENTRE, loudness: 6 });
      show({ type: "bell", at: CENTRE });
    },
    sunrise() {
      for (const enemy of [...entities.enemies]) {
        if (enemy.kind === "zombie") show({ type: "death", at: { ...enemy.pose.position }, of: enemy });
        enemy.brain.despawn();
      }
    },
    zombiesLeft: () => entities.count("zombie"),
  };
}
