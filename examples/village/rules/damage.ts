import { allyDown, damaged } from "watchword/guard";
import { shove, type Barrier, type Vec } from "watchword/space";
import { wounded } from "../brains/butcher.ts";
import { butcherFell, villageFell } from "../brains/night.ts";
import { HEALTH, type Character } from "./entities.ts";
import { BARRICADE, groundAt } from "./map.ts";
import { keyOf, towards, type Village } from "./state.ts";

export const BARRICADE_BLOWS = 20;
export const BLEED_TIME = 12_000;

function die(village: Village, victim: Character): void {
  const { ai, entities, state } = village;
  const { kind, brain, pose } = victim;
  village.show({ type: "death", at: { ...pose.position }, of: victim });
  if (kind === "player") {
    const helper = state.bandages > 0 ? entities.get("companion-1") : undefined;
    state.bleedsOut = ai.now() + (helper ? BLEED_TIME : 0);
    return helper?.brain.signal(allyDown, { id: brain.id, position: pose.position });
  }
  brain.despawn();
  if (victim.hostile && ++state.kills % 12 === 0) state.wood++;
  if (kind === "butcher") ai.get("night")!.signal(butcherFell);
  const anyLeft = entities.characters.entities.some(({ kind, health }) => kind === "villager" && health > 0);
  if (kind === "villager" && !anyLeft) ai.get("night")!.signal(villageFell);
}

/** Takes health from a character, and throws it back from where the blow came. */
export function hurt(village: Village, victim: Character | undefined, amount: number, from: Vec, knock = 0): void {
  if (!victim || victim.health <= 0) return;
  const { kind, brain, pose, legs } = victim;
  victim.health = Math.max(0, victim.health - amount);
  if (victim.health === 0) return die(village, victim);
  village.show({ type: "hit", at: { ...pose.position }, of: victim });
  if (kind === "butcher") return brain.signal(wounded, victim.health / HEALTH.butcher);
  if (kind === "raider") brain.signal(damaged, amount);
  if (knock > 0) shove(legs, towards(from, pose.position, knock));
}

export function smash({ map, state, seed, show }: Village, barrier: Barrier, force: number): void {
  if (!("row" in barrier) || map.get(barrier.column, barrier.row) !== BARRICADE) return;
  const { column, row } = barrier;
  const blows = (state.blows.get(keyOf(column, row)) ?? 0) + force;
  show({ type: blows < BARRICADE_BLOWS ? "splinter" : "collapse", at: map.centreOf(column, row) });
  if (blows < BARRICADE_BLOWS) return void state.blows.set(keyOf(column, row), blows);
  state.blows.delete(keyOf(column, row));
  map.set(column, row, groundAt(seed, column, row));
}

/** Once a second, each zombie leans on the barricade that it is up against, so that a horde widens a breach. */
export function crush(village: Village): void {
  const { ai, entities, map } = village;
  if (ai.tick % ai.tickRate !== 0) return;
  for (const { kind, brain, pose } of entities.enemies) {
    const { position, facing } = pose;
    const tile = map.tileAt({ x: position.x + 0.6 * facing.x, y: position.y + 0.6 * facing.y });
    if (tile && kind === "zombie" && !brain.frozen) smash(village, tile, 1);
  }
}
