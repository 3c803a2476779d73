import { show } from "@watchword/checks";
import { mentions } from "./conventions.ts";
import { sameName, type LevelOptions, type TerrainTraits } from "./options.ts";
import type { Candidate, JudgedLayer } from "./wall-rules.ts";
import { numberOf, property } from "./wall-traits.ts";

/** What crossing some floor is like. */
export interface Ground {
  readonly cost?: number;
  readonly speed?: number;
}

/** An object's `speed` above this is no factor, but how fast the object itself moves. */
const GREATEST_FACTOR = 4;

/** Finds the terrain of tiles and objects, in the options and in their custom properties. */
export class TerrainRules {
  /** The options' keys that nothing has matched so far. */
  readonly unmatched: Set<string>;
  readonly #given: [string, TerrainTraits][];

  constructor(
    given: LevelOptions["terrain"],
    private readonly warn: (layer: string, problem: string) => void,
  ) {
    this.#given = Object.entries(given ?? {});
    this.unmatched = new Set(this.#given.map(([key]) => key));
  }

  /** The options' entry for the first of some names that has one. */
  named(names: readonly string[]): TerrainTraits | undefined {
    const entries = names.flatMap((name) => this.#given.filter(([key]) => sameName(key, name)));
    for (const [key] of entries) this.unmatched.delete(key);
    return entries[0]?.[1];
  }

  /** Games also give a `cost` to wares and a `speed` to monsters, so of objects only plain areas count. */
  groundOf(
    { kind, names, properties, isSprite }: Candidate,
    layer: JudgedLayer,
    given?: TerrainTraits,
  ): Ground | undefined {
    const isThing =
      kind !== "tiles" && (isSprite || [layer.name, ...names].some((it) => mentions(it, "creatureOrItem")));
    const all = isThing ? layer.properties : { ...layer.properties, ...properties };
    const read = (name: string, most = Infinity): number | undefined => {
      const value = property(all, name);
      const number = numberOf(value, (it) => it > 0);
      if (value !== undefined && number === undefined)
        this.warn(
          layer.name,
          `the property "${name}" is ${show(value)}, and is left out. It must be a number above 0.`,
        );
      return kind === "tiles" || number! <= most ? number : undefined;
    };
    const cost = given?.cost ?? read("cost") ?? read("ge_cost");
    const speed = given?.speed ?? read("speed", GREATEST_FACTOR);
    return (cost ?? speed) === undefined ? undefined : { ...(cost && { cost }), ...(speed && { speed }) };
  }
}
