import type { TileMap, Vec } from "watchword/space";
import type { Ai } from "../ai.ts";
import type { Character, Entities } from "./entities.ts";

/** What the game keeps besides its entities and its map. It is saved with the runtime. Times are game milliseconds. */
export const freshState = () => ({
  wood: 16,
  kills: 0,
  /** How many more times the companion can revive the player. */
  bandages: 3,
  /** When the player, who is down, will have bled to death. */
  bleedsOut: undefined as number | undefined,
  shotAt: 0,
  stunAt: 0,
  trapAt: 0,
  /** The blows that each barricade has had, by `keyOf` its tile. */
  blows: new Map<number, number>(),
  speaker: "",
  line: "",
});

export const keyOf = (column: number, row: number): number => 1000 * row + column;

/** Something to show, which the rules never look at again. */
export type Effect =
  | { readonly type: "shot"; readonly at: Vec; readonly to: Vec; readonly hostile: boolean }
  | { readonly type: "hit" | "death"; readonly at: Vec; readonly of: Character }
  | { readonly type: "splinter" | "collapse" | "stun" | "slam" | "bell" | "wood" | "revive"; readonly at: Vec };

/** What each rule works on. */
export interface Village extends Ai {
  readonly seed: number;
  readonly map: TileMap;
  readonly entities: Entities;
  readonly state: ReturnType<typeof freshState>;
  show(effect: Effect): void;
}

export const PLAYER = "player-1";

/** The way from one point to another, at some length. */
export function towards(from: Vec, to: Vec, length = 1): Vec {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const scale = length / (Math.sqrt(x * x + y * y) || 1);
  return { x: x * scale, y: y * scale };
}
