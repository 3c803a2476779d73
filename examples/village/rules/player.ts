import { freeze } from "watchword";
import { distance, shove, type Vec } from "watchword/space";
import { villageFell } from "../brains/night.ts";
import { hurt } from "./damage.ts";
import type { Character } from "./entities.ts";
import { BARRICADE, GRASS, MUD, ROAD, TILES } from "./map.ts";
import { PLAYER, towards, type Village } from "./state.ts";

/** What the player is asking for, with the keys and the mouse. */
export interface Controls {
  move: Vec;
  aim: Vec;
  fire: boolean;
  build: boolean;
  stun: boolean;
  trap: boolean;
}

export const idle = (): Controls => ({
  move: { x: 0, y: 0 },
  aim: { x: 0, y: 0 },
  fire: false,
  build: false,
  stun: false,
  trap: false,
});

const [SPEED, RANGE, PIERCES, SHOT_TIME] = [4.6, 11, 3, 130];
export const [STUN_RADIUS, STUN_RECHARGE] = [4.5, 9000];
export const [TRAP_RADIUS, TRAP_RECHARGE, TRAP_LIFE] = [2.2, 6000, 20_000];

function walk({ ai, map }: Village, { pose, legs }: Character, move: Vec): void {
  if (move.x === 0 && move.y === 0) return;
  const { column, row } = map.tileAt(pose.position)!;
  const { speed = 1 } = (TILES[map.get(column, row) as string] ?? {}) as { speed?: number };
  shove(legs, towards({ x: 0, y: 0 }, move, (SPEED * speed) / ai.tickRate), 1000 / ai.tickRate);
}

function fire(village: Village, { pose: { position, facing } }: Character): void {
  const { entities, map, perception } = village;
  const ahead = (length: number): Vec => ({ x: position.x + facing.x * length, y: position.y + facing.y * length });
  let reach = 0;
  while (reach < RANGE && !map.blocked(ahead(reach), ahead(reach + 0.25))) reach += 0.25;
  const inLine = entities.enemies.entities.flatMap((enemy) => {
    const [x, y] = [enemy.pose.position.x - position.x, enemy.pose.position.y - position.y];
    const along = x * facing.x + y * facing.y;
    return along > 0 && along <= reach && Math.abs(x * facing.y - y * facing.x) < enemy.legs.radius! + 0.2
      ? [{ enemy, along }]
      : [];
  });
  const struck = inLine.sort((a, b) => a.along - b.along).slice(0, PIERCES);
  village.show({ type: "shot", at: ahead(0.5), to: ahead(struck[PIERCES - 1]?.along ?? reach), hostile: false });
  for (const { enemy } of struck) hurt(village, enemy, 1, position, 0.4);
  perception.noise({ source: PLAYER, position, loudness: 0.8 });
}

function stun({ entities, show }: Village, { pose: { position } }: Character): void {
  show({ type: "stun", at: { ...position } });
  for (const { pose, brain, legs, kind } of entities.enemies) {
    if (distance(pose.position, position) > STUN_RADIUS) continue;
    freeze(brain, kind === "butcher" ? "1.5 seconds" : "4 seconds");
    if (kind !== "butcher") shove(legs, towards(position, pose.position, 1.8));
  }
}

/** The tile at a point, if a barricade can go there. */
export function plotAt({ map }: Village, point: Vec): { column: number; row: number } | undefined {
  const tile = map.tileAt(point);
  return tile && [GRASS, ROAD, MUD].includes(map.get(tile.column, tile.row) as string) ? tile : undefined;
}

function build(village: Village, at: Vec): void {
  const plot = plotAt(village, at);
  if (!plot || village.state.wood === 0) return;
  village.state.wood--;
  village.map.set(plot.column, plot.row, BARRICADE);
  village.show({ type: "splinter", at: village.map.centreOf(plot.column, plot.row) });
}

/** One tick of the player. */
export function play(village: Village, controls: Controls): void {
  const { ai, entities, state } = village;
  const [player, now] = [entities.get(PLAYER)!, ai.now()];
  player.target.sensable = state.bleedsOut === undefined;
  if (state.bleedsOut !== undefined) return void (now >= state.bleedsOut && ai.get("night")!.signal(villageFell));
  if (ai.get("night")!.mood === "opening") return;
  if (distance(player.pose.position, controls.aim) > 0)
    Object.assign(player.pose.facing, towards(player.pose.position, controls.aim));
  walk(village, player, controls.move);
  if (controls.build) build(village, controls.aim);
  if (controls.fire && now >= state.shotAt) {
    state.shotAt = now + SHOT_TIME;
    fire(village, player);
  }
  if (controls.stun && now >= state.stunAt) {
    state.stunAt = now + STUN_RECHARGE;
    stun(village, player);
  }
  if (controls.trap && now >= state.trapAt) {
    state.trapAt = now + TRAP_RECHARGE;
    entities.world.add({
      kind: "trap",
      pose: { position: { ...controls.aim }, facing: { x: 1, y: 0 } },
      expires: now + TRAP_LIFE,
    });
  }
}

/** Tar slows all that an enemy does, for as long as it is in it. */
export function springTraps({ ai, entities }: Village): void {
  for (const trap of entities.traps) if (ai.now() >= trap.expires) entities.world.remove(trap);
  for (const { pose, brain } of entities.enemies) {
    const scale = entities.traps.entities.some((trap) => distance(trap.pose.position, pose.position) < TRAP_RADIUS)
      ? 0.25
      : 1;
    if (brain.timeScale !== scale) brain.timeScale = scale;
  }
}
