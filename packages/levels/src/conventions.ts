import type { Json } from "./values.ts";

const WALL = /^(wall|solid|collision|collider|collide|obstacle|fixture)s?$/;
const NEGATION = /^(no|non|not)$/;
const PASSABLE = /^(ladder|water|floor|empty|air|trigger)s?$/;
const GUARD = /^(guard|patrol)$/;
const TARGET = /^(player|playerstart|playerspawn|start|spawn|spawnpoint|hero|intruder|thief|target)$/;
const SOLID_PROPERTY = /^(solid|collides?|collidable|collision)$/i;
const YES = /* @__PURE__ */ new Set<unknown>([true, "true", 1, "1"]);
const NO = /* @__PURE__ */ new Set<unknown>([false, "false", 0, "0"]);

/** "Player_Start 2" is "playerstart". */
function bare(name: string): string {
  return name.toLowerCase().replace(/[\s\d_-]+/g, "");
}

/** A capital may begin a word or may not, so both readings count: "OuterWalls" and "wALLs" each have "walls". */
function hasWord(name: string, word: RegExp): boolean {
  return `${name} ${name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")}`
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((part) => word.test(part));
}

/** For layers and IntGrid values, one word is enough: "Walls level 2". */
export function mentionsWalls(name: string): boolean {
  return hasWord(name, WALL) && !hasWord(name, NEGATION);
}

export function mentionsPassable(name: string): boolean {
  return hasWord(name, PASSABLE) || hasWord(name, NEGATION);
}

/** For objects, the whole name must match: a "wall torch" is no wall. */
export function isWallName(name: string): boolean {
  return WALL.test(bare(name));
}

export function isGuardName(name: string): boolean {
  return GUARD.test(bare(name));
}

export function isTargetName(name: string): boolean {
  return TARGET.test(bare(name));
}

/** A property's value as a yes or a no, if it is one. Old files write booleans as strings. */
export function flagOf(value: unknown): boolean | undefined {
  const flag = typeof value === "string" ? value.toLowerCase() : value;
  return YES.has(flag) || NO.has(flag) ? YES.has(flag) : undefined;
}

/**
 * The property that says whether something is solid. The last one holds, since an object's own come after those that it
 * inherits.
 */
export function solidProperty(properties: Json): { name: string; solid: boolean } | undefined {
  for (const [name, value] of Object.entries(properties).reverse()) {
    const solid = SOLID_PROPERTY.test(name) ? flagOf(value) : undefined;
    if (solid !== undefined) return { name, solid };
  }
  return undefined;
}
