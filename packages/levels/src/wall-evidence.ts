import { show } from "@watchword/checks";
import { createWalls, type Vec, type Wall } from "@watchword/space";

/** Why something is taken for a wall. */
export interface Evidence {
  readonly reason: string;
  /**
   * - `collision`: it is on a layer that is just for collisions, against which the rest is checked.
   * - `certain`: it was marked by itself, and is never questioned.
   * - `marked`: its kind of tile is solid, though a game may heed that on some layers only.
   * - `art`: it looks like a wall.
   * - `hitBox`: it is the shape of a creature or an item, and so a wall only where shapes are all that marks one.
   * - `guess`: it is a wall only if nothing else is.
   */
  readonly weight: "collision" | "certain" | "marked" | "art" | "hitBox" | "guess";
}

/** The walls of one layer that have the same weight. They are taken or left out together. */
export interface WallSource {
  readonly layer: string;
  readonly weight: Evidence["weight"];
  readonly reason: string;
}

/** The walls that were found, by their source. */
export interface FoundWalls {
  wallsOf(sources: ReadonlySet<WallSource>): Wall[];
  /** Visits the centre of each cell and shape. */
  eachCentre(visit: (source: WallSource, centre: Vec) => void): void;
}

/** Collisions that cover this share of some art restate it, so what they leave open is meant. With less, they add to it. */
const RESTATED = 0.25;

/** Counts the pieces of each source in doubt, and how many of those the trusted sources leave open. */
function compare(
  found: FoundWalls,
  trusted: readonly WallSource[],
  doubted: readonly WallSource[],
): Map<WallSource, { all: number; open: number }> {
  const counts = new Map(doubted.map((source) => [source, { all: 0, open: 0 }]));
  if (trusted.length === 0 || doubted.length === 0) return counts;
  const walls = createWalls(found.wallsOf(new Set(trusted)).map((wall) => ({ ...wall, glass: false, open: false })));
  found.eachCentre((source, centre) => {
    const count = counts.get(source);
    if (!count) return;
    count.all++;
    if (!walls.blocked(centre, centre)) count.open++;
  });
  return counts;
}

/** Returns the sources to keep, and warns wherever that was a matter of judgement. */
export function weigh(
  sources: readonly WallSource[],
  found: FoundWalls,
  warn: (layer: string, problem: string) => void,
): Set<WallSource> {
  const having = (...weights: Evidence["weight"][]): WallSource[] =>
    sources.filter(({ weight }) => weights.includes(weight));
  const kept = new Set(having("collision", "certain", "marked", "art"));
  const isMarked = having("collision", "certain", "marked").length > 0;
  for (const source of having("hitBox")) {
    if (!isMarked) kept.add(source);
    const outcome = isMarked
      ? "They are left out"
      : 'They are taken for walls. If they are none, give the tiles a property "solid" that is false';
    warn(source.layer, `the collision shapes of its creatures or items may be mere hit boxes. ${outcome}.`);
  }
  const isBare = having("guess").length > 0 && found.wallsOf(kept).every(({ door }) => door !== undefined);
  const hasCollisions = having("collision").length > 0;
  for (const source of having("guess")) {
    const { layer, reason } = source;
    if (isBare) {
      kept.add(source);
      warn(
        layer,
        `nothing is marked as a wall, so this is a guess: ${reason}. To be sure, name the walls in the option "walls".`,
      );
    } else if (!hasCollisions)
      warn(layer, "it may hold walls too, but is left out. To take it, name it in walls.layers.");
  }

  const trusted = having(hasCollisions ? "collision" : "marked");
  const layers = [...new Set(trusted.map(({ layer }) => show(layer)))].join(", ");
  const rival = `${hasCollisions ? "the collisions" : "what is marked as solid"} in ${layers}`;
  for (const [source, { all, open }] of compare(
    found,
    trusted,
    hasCollisions ? having("marked", "art") : having("art"),
  )) {
    if (open === 0) continue;
    const isLeftOut = source.weight === "art" && all - open >= RESTATED * all;
    if (isLeftOut) kept.delete(source);
    warn(
      source.layer,
      `it disagrees with ${rival} on ${open} of its ${all} walls (${source.reason}). ` +
        `${isLeftOut ? "It is taken for art, and left out" : "Both are taken"}. To choose, name the walls in the option "walls".`,
    );
  }
  return kept;
}
