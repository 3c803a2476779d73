// The names by which games mark their walls. Neither editor has a standard for that.
import type { Json } from "./values.ts";

/** These name what is there only to be bumped into. The last few are Spanish, Portuguese, Italian and German. */
const COLLISION =
  /^(solids?|collisions?|collid(e|er|able|ing)s?|fixtures?|boundar(y|ies)|block(ed|ing|ers?)|(im|un)passable|unwalkable|coll?isi[oó]n(es|e|i)?|colis(ao|ão|oes|ões)|kollision(en)?)$/;
/** These may as well name a picture of a wall. */
const WALL = /^(wall|obstacle|barrier)s?$/;
const NEGATION = /^(no|non|not|camera)$/;
const NOT_WALKABLE = /(no|non|not)(walk|walkable|passable)$/;
const SHAPE =
  /^(invisible|static|box|circle)|(box|boxe|block|rect|rectangle|area|zone|shape|line|polygon|tile|object)s?$/g;
const GUARD = /^(guard|patrol)$/;

const TOPICS = {
  passable:
    /^(ladder|water|floor|empty|air|trigger|walkable|passable|path|road|rope|vine|climbable|spawn|no|non|not)s?$/,
  /** Often kept among the walls, and solid in some games only. */
  halfSolid: /^(exit|portal|teleport|warp|trigger|sensor|ladder|spike|lava|hazard|death|kill|pit|oneway|through)s?$/,
  /** Passable in most games. But a side-on one stands on its floor, and many cannot swim. */
  halfPassable: /^(floor|water)s?$/,
  decoration: /^(deco|decor|decoration|detail|shadow|background|bg)s?$/,
  /** Walls, if nothing else is. */
  likelySolid: /^(platform|block|brick|pipe|fence)s?$/,
  /** What one stands on in a side-on game, and walks over in a top-down one. */
  ground: /^(ground|terrain|dirt|stone|rock|earth|land)s?$/,
  scenery: /^(tree|rock|water|cliff|building|house|furniture)s?$/,
  /** Some games paint where one can walk on such a layer, and others where one cannot. */
  walkability: /^(walkable|walk|passable|passability|meta)$/,
  /** What moves or is picked up, so that its shape is a hit box, and its `speed` or `cost` its own. */
  creatureOrItem:
    /^(monster|enemy|enemie|mob|npc|creature|boss|bosse|animal|item|pickup|loot|coin|gem|chest|treasure|powerup|collectible|collectable|weapon|ammo)s?$/,
  sideOn: /^(platform|platformer|ladder|sky|parallax|gravity|jump|oneway)s?$/,
};

const SOLID_PROPERTY =
  /^(is|has|can|ge)?(solid|collides?|collid(able|er|ed)|collisions?|block(ed|ing|s)|wall|obstacle|impassable)$/;
const OPEN_PROPERTY = /^(is|can)?(walk|walkable|passable|traversable)$/;
const DOUBTFUL_PROPERTY = /^(coll?i[ds]|solid|block|walls?$|(un)?walk|(im|un)?passab|obstac)/;
const SIDES = ["up", "down", "left", "right"];
const YES = /* @__PURE__ */ new Set<unknown>([true, "true", "yes", 1, "1"]);
const NO = /* @__PURE__ */ new Set<unknown>([false, "false", "no", 0, "0"]);

/** "Player_Start 2" is "playerstart". */
export function bare(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\d_-]+/g, "");
}

/** A capital may begin a word or may not, so both readings count: "OuterWalls" and "wALLs" each have "walls". */
function wordsOf(name: string): string[] {
  return `${name} ${name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")}`
    .normalize("NFKC")
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean);
}

export function hasWord(name: string, word: RegExp): boolean {
  return wordsOf(name).some((part) => word.test(part));
}

/** Whether a word of a name, or all of it, is on a topic. */
export function mentions(name: string, topic: keyof typeof TOPICS): boolean {
  return hasWord(name, TOPICS[topic]) || TOPICS[topic].test(bare(name));
}

export function mentionsCollisions(name: string): boolean {
  return NOT_WALKABLE.test(bare(name)) || (hasWord(name, COLLISION) && !hasWord(name, NEGATION));
}

/** For layers and IntGrid values, one word is enough: "Walls level 2". */
export function mentionsWalls(name: string): boolean {
  return mentionsCollisions(name) || (hasWord(name, WALL) && !hasWord(name, NEGATION));
}

/** For objects, the whole name must match, but for a word such as "box": a "wall torch" is no wall. */
export function isWallName(name: string): boolean {
  const core = bare(name).replace(SHAPE, "");
  return WALL.test(core) || COLLISION.test(core);
}

/** A "secret wall" is a kind of wall, which may or may not stand. */
export function endsInWall(name: string): boolean {
  return mentionsWalls(name) && isWallName(wordsOf(name).at(-1) ?? "");
}

export function isGuardName(name: string): boolean {
  return GUARD.test(bare(name));
}

/** A property's value as a yes or a no, if it is one. Old files write booleans as strings. */
export function flagOf(value: unknown): boolean | undefined {
  const flag = typeof value === "string" ? value.toLowerCase() : value;
  return YES.has(flag) || NO.has(flag) ? YES.has(flag) : undefined;
}

/** Games on libGDX ask only whether a solid property is there, and leave its value empty. */
function solidityOf(name: string, value: unknown): boolean | undefined {
  const flag = flagOf(value);
  if (SOLID_PROPERTY.test(bare(name))) return value === "" || flag;
  return OPEN_PROPERTY.test(bare(name)) && flag !== undefined ? !flag : undefined;
}

/**
 * The property that says whether something is solid. The last one holds, since an object's own come after those that it
 * inherits. A tile that grid-engine blocks from all four sides is solid too.
 */
export function solidProperty(properties: Json): { name: string; solid: boolean } | undefined {
  if (SIDES.every((side) => flagOf(properties[`ge_collide_${side}`]))) return { name: "ge_collide_*", solid: true };
  for (const [name, value] of Object.entries(properties).reverse()) {
    const solid = solidityOf(name, value);
    if (solid !== undefined) return { name, solid };
  }
  return undefined;
}

/** A property that is set and seems to be about walls, but that no convention explains. */
export function doubtfulProperty(properties: Json): string | undefined {
  return Object.entries(properties).find(
    ([name, value]) =>
      hasWord(name, DOUBTFUL_PROPERTY) && solidityOf(name, value) === undefined && flagOf(value) !== false,
  )?.[0];
}

/** The values of the properties that stand in for a class, as games had before the editors gave them one. */
export function kindsIn(properties: Json): string[] {
  return Object.entries(properties).flatMap(([name, value]) =>
    /^(type|kind|class|name|entity)$/i.test(name) && typeof value === "string" && value !== "" ? value : [],
  );
}
