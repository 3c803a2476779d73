import { checkName, checkVec, show } from "@watchword/checks";
import { copy, type Vec } from "@watchword/space";
import type { Level, LevelGuard, LevelObject } from "./level.ts";
import type { LevelBudget } from "./limits.ts";
import { sameName } from "./options.ts";
import { boundsOf, centreOf, type Outline } from "./outline.ts";
import { startKindOf, type StartKind } from "./starts.ts";
import type { Json } from "./values.ts";

/** Takes a name, with a number added if it is taken already. `taken` has the last number that was tried after each. */
export function unique(name: string, taken: Map<string, number>): string {
  let id = name;
  let number = taken.get(name) ?? 1;
  while (taken.has(id)) id = `${name}-${++number}`;
  taken.set(id, 1).set(name, number);
  return id;
}

/** The guards, targets and objects that have been found in a level. */
export class LevelActors {
  readonly #guards: LevelGuard[] = [];
  readonly #objects: { readonly object: LevelObject; readonly kind: StartKind | undefined }[] = [];
  readonly #ids = new Map<string, number>();

  constructor(private readonly budget: LevelBudget) {}

  addGuard(name: string, route: readonly Vec[], properties: Json): void {
    this.budget.spend("pieces", route.length);
    const entries = Object.entries(properties);
    const brain = entries.findLast(([key]) => sameName(key, "brain"))?.[1] ?? "";
    const points = route.map((point) => copy(checkVec(`a point of ${show(name)}`, point)));
    this.#guards.push({
      id: unique(name, this.#ids),
      brain: brain === "" ? "guard" : checkName(`the brain of ${show(name)}`, brain),
      position: copy(checkVec(`the first point of ${show(name)}`, points[0])),
      route: points,
      options: structuredClone(Object.fromEntries(entries.filter(([key]) => !sameName(key, "brain")))),
    });
  }

  /** Adds a target or one of the game's own objects. Returns whether it is a place where something starts. */
  addObject(object: Omit<LevelObject, "position" | "bounds" | "points">, { points }: Outline): boolean {
    this.budget.spend("pieces", points.length);
    const corners = points.map((point) => copy(checkVec(`a point of ${show(object.name)}`, point)));
    if (corners.length === 0) return false;
    const bounds = boundsOf(corners);
    const properties = structuredClone(object.properties);
    const kind = startKindOf(object);
    this.#objects.push({
      object: { ...object, position: centreOf(bounds), bounds, points: corners, properties },
      kind,
    });
    return kind !== undefined;
  }

  /** The player's own starts come first. A spawn that does not say whose it is counts only if there is none. */
  finish(warn: (layer: string, problem: string) => void): Pick<Level, "guards" | "targets" | "objects"> {
    const ofKind = (...kinds: (StartKind | undefined)[]): LevelObject[] =>
      this.#objects.filter(({ kind }) => kinds.includes(kind)).map(({ object }) => object);
    const [players, spawns] = [ofKind("player"), ofKind("spawn")];
    if (players.length === 0 && spawns.length > 1) {
      warn(
        spawns[0]!.layer,
        `${spawns.length} spawns do not say whose they are, and are all taken for the player's. Call the right one "player".`,
      );
    }
    const starts = new Set(players.length > 0 ? [...players, ...ofKind("mark")] : ofKind("mark", "spawn"));
    return {
      guards: this.#guards,
      targets: Array.from(starts, (start) => ({
        id: unique(start.name || start.class, this.#ids),
        position: start.position,
      })),
      objects: this.#objects.map(({ object }) => object).filter((object) => !starts.has(object)),
    };
  }
}
