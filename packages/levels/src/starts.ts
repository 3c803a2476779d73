import { bare, hasWord, kindsIn, mentions } from "./conventions.ts";
import type { LevelObject } from "./level.ts";

const PLAYER = /^(player|playerstart|playerspawn|hero|intruder|thief)$/;
const MARK = /^(start|target)$/;
const SPAWN = /^(spawn|spawnpoint)$/;
/** What a spawn is called when it is a way in for the player. */
const ENTRANCE = /^(player|hero|start|default|initial|main|entrance|entry|from|p)$/;

/**
 * What an object is by its names: the player's start, a mere mark such as "start", a spawn that does not say whose it
 * is, or the spawn of something else.
 */
export type StartKind = "player" | "mark" | "spawn" | "other";

export function startKindOf(
  object: Pick<LevelObject, "name" | "class" | "layer" | "properties">,
): StartKind | undefined {
  const { name, layer, properties } = object;
  const isCalled = (word: RegExp): boolean => word.test(bare(name)) || word.test(bare(object.class));
  if (isCalled(PLAYER)) return "player";
  if (!isCalled(SPAWN)) return isCalled(MARK) ? "mark" : undefined;

  const kinds = [name, ...kindsIn(properties)].filter((it) => bare(it) !== "" && !SPAWN.test(bare(it)));
  const texts = [object.class, layer, ...Object.entries(properties).flat()].filter((it) => typeof it === "string");
  if (kinds.some((kind) => mentions(kind, "creatureOrItem"))) return "other";
  if (kinds.some((kind) => hasWord(kind, ENTRANCE)) || texts.some((it) => PLAYER.test(bare(it)))) return "player";
  return kinds.length > 0 || texts.some((it) => mentions(it, "creatureOrItem")) ? "other" : "spawn";
}
