import { show } from "@watchword/checks";
import {
  doubtfulProperty,
  endsInWall,
  flagOf,
  isWallName,
  kindsIn,
  mentions,
  mentionsCollisions,
  mentionsWalls,
  solidProperty,
} from "./conventions.ts";
import { sameName, type WallChoice } from "./options.ts";
import type { Json } from "./values.ts";
import type { Evidence } from "./wall-evidence.ts";
import { wallMakingProperty } from "./wall-traits.ts";

/** Why something is a wall; `false` if it is marked as none; and `undefined` if nothing says. */
export type Verdict = Evidence | false | undefined;

/** A tile, an object or an entity, as the rules see it. */
export interface Candidate {
  readonly kind: "tiles" | "objects" | "entities";
  /** Its name, class and tags. */
  readonly names: readonly string[];
  readonly properties: Json;
  /** What to call a door that is only ticked as one. Default: its layer's name. */
  readonly name?: string;
  /** Its tile has collision shapes. */
  readonly hasShapes?: boolean;
  /** It is an object with a picture, and so a thing rather than an area. */
  readonly isSprite?: boolean;
}

/** A layer, as the rules see it. */
export interface JudgedLayer {
  readonly name: string;
  readonly verdict: Verdict;
  readonly properties: Json;
}

export const certain = (reason: string): Evidence => ({ reason, weight: "certain" });

/** Tells which layers, tiles and objects are walls: those that the options name, or else those that games' conventions mark. */
export class WallRules {
  /** The caller has named the walls, so no convention has a say. */
  readonly isDecided: boolean;
  /** What the options name and nothing has matched so far, in words. */
  readonly unmatched = new Set<string>();
  readonly #names: { readonly name: string; readonly label: string }[];
  readonly #properties: { readonly name: string; readonly value?: unknown; readonly label: string }[];

  constructor(
    readonly choice: WallChoice,
    private readonly warn: (layer: string, problem: string) => void,
  ) {
    const { classes = [], entities = [], properties = [] } = choice;
    const label = (key: string, name: string): string => `${show(name)}, as named in walls.${key}`;
    this.isDecided = Object.values(choice).some((it) => it !== undefined);
    this.#names = Object.entries({ classes, entities }).flatMap(([key, names]) =>
      names.map((name) => ({ name, label: label(key, name) })),
    );
    const wanted = Array.isArray(properties)
      ? properties.map((name: string) => [name] as const)
      : Object.entries(properties);
    this.#properties = wanted.map(([name, value]) => ({ name, value, label: label("properties", name) }));
    for (const { label } of [...this.#names, ...this.#properties]) this.unmatched.add(label);
  }

  /** `holds` is "art" for tiles that are drawn, "data" for those that are not, and "objects" for all else. */
  ofLayer(name: string, kind: string, properties: Json, holds: "art" | "data" | "objects"): Verdict {
    if (this.choice.layers?.some((it) => sameName(it, name))) return certain("everything, as named in walls.layers");
    if (this.isDecided) return this.#chosen("everything", [], properties);
    const property = solidProperty(properties);
    const weight = mentionsCollisions(name) || mentionsCollisions(kind) ? "collision" : "certain";
    if (property) return property.solid && { reason: `everything, by the property ${show(property.name)}`, weight };

    const byName = `everything, by the name ${show(name)}`;
    const reason = mentionsWalls(name) ? byName : mentionsWalls(kind) && `everything, by the class ${show(kind)}`;
    if (!reason) {
      const isLikely = mentions(name, "likelySolid") || (holds === "objects" && mentions(name, "ground"));
      return isLikely ? { reason: byName, weight: "guess" } : undefined;
    }
    if (weight === "collision" || holds === "data") return { reason, weight: "collision" };
    if (mentions(name, "decoration")) return { reason, weight: "guess" };
    return { reason, weight: holds === "art" ? "art" : "certain" };
  }

  /** Its own property has the first word, then its layer, its names and its shapes. A guess at its layer has the last. */
  of(candidate: Candidate, layer: JudgedLayer): Verdict {
    const { kind, names, properties } = candidate;
    if (this.isDecided) {
      const chosen = this.#chosen(kind, names, properties) ?? layer.verdict;
      return chosen ?? (this.choice.layers ? undefined : this.#byTrait(candidate, layer));
    }
    const isGuess = layer.verdict && layer.verdict.weight === "guess";
    const inherited = isGuess ? undefined : layer.verdict;
    const usual = kind === "tiles" ? "marked" : "certain";
    const weight = inherited && inherited.weight !== "art" ? inherited.weight : usual;
    const property = solidProperty(properties);
    if (property) return property.solid && { reason: `${kind} with the property ${show(property.name)}`, weight };
    if (inherited !== undefined) {
      const name = inherited && names.find((it) => mentions(it, "halfSolid"));
      if (name)
        this.warn(
          layer.name,
          `${show(name)} is taken for a wall by its layer, but may be none. If so, give it a property "solid" that is false.`,
        );
      return inherited;
    }
    const name = [...names, ...kindsIn(properties)].find(isWallName);
    if (name !== undefined) return { reason: `${kind} with the name or class ${show(name)}`, weight };
    return this.#byTrait(candidate, layer) ?? this.#byShapes(candidate, layer) ?? this.#inDoubt(candidate, layer);
  }

  #chosen(kind: string, names: readonly string[], properties: Json): Verdict {
    const has = (name: string, wanted: unknown): boolean =>
      Object.entries(properties).some(([key, value]) => {
        if (!sameName(key, name)) return false;
        if (wanted === undefined) return flagOf(value) !== false;
        return typeof wanted === "boolean" ? flagOf(value) === wanted : sameName(show(value), show(wanted));
      });
    const labels = [
      ...this.#names.filter(({ name }) => names.some((it) => sameName(it, name))),
      ...this.#properties.filter(({ name, value }) => has(name, value)),
    ].map(({ label }) => label);
    for (const label of labels) this.unmatched.delete(label);
    return labels.length > 0 ? certain(`${kind} with ${labels[0]}`) : undefined;
  }

  #byTrait({ kind, properties }: Candidate, layer: JudgedLayer): Verdict {
    const trait = wallMakingProperty({ ...layer.properties, ...properties });
    return trait && certain(`${kind} with the ${kind === "entities" ? "field" : "property"} ${show(trait)}`);
  }

  #byShapes({ names, hasShapes }: Candidate, layer: JudgedLayer): Verdict {
    if (!hasShapes) return undefined;
    const isHitBox = [layer.name, ...names].some((it) => mentions(it, "creatureOrItem"));
    return { reason: "collision shapes on tiles", weight: isHitBox ? "hitBox" : "art" };
  }

  #inDoubt({ kind, names, properties }: Candidate, layer: JudgedLayer): Verdict {
    const [name, property] = [names.find(endsInWall), doubtfulProperty(properties)];
    const warn = (sign: string, option: string): void =>
      this.warn(
        layer.name,
        `${kind} ${sign} may be walls, but are left out. To take them, name that in walls.${option}.`,
      );
    if (name !== undefined) warn(`called ${show(name)}`, kind === "entities" ? kind : "classes");
    else if (property !== undefined) warn(`with the property ${show(property)}`, "properties");
    return layer.verdict;
  }
}
