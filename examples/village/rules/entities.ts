// The game's ECS, and the system that keeps it in step with the runtime's brains and saves.
import { World, type With } from "miniplex";
import type { AnyDefinition, Brain, Definition } from "watchword";
import type { Target } from "watchword/perception";
import type { Legs, Pose, Vec } from "watchword/space";
import type { Ai } from "../ai.ts";

export type Kind = keyof Ai["recipes"];

export interface Entity {
  kind: Kind | "trap";
  pose: Pose;
  brain?: Brain;
  legs?: Legs;
  target?: Target;
  health?: number;
  hostile?: true;
  /** The game time at which a trap dries up. */
  expires?: number;
}

export type Character = With<Entity, "brain" | "legs" | "target" | "health">;

export const HEALTH: Record<Kind, number> = {
  player: 100,
  companion: 150,
  villager: 110,
  zombie: 2,
  raider: 12,
  butcher: 220,
};
const HOSTILE: readonly Kind[] = ["zombie", "raider", "butcher"];

interface Saved {
  readonly counts: Partial<Record<Kind, number>>;
  readonly health: Map<string, number>;
  readonly traps: readonly Entity[];
}

export function createEntities({ ai, perception, recipes }: Ai, player: Pose) {
  const world = new World<Entity>();
  const characters = world.with("brain", "legs", "target", "health");
  const traps = world.with("expires");
  const byId = new Map<string, Character>();
  let counts: Saved["counts"] = {};

  /** A character's entity comes with its host, so that a load brings back those who have died since. */
  function recipeFor(id: string, position: Vec = { x: 0, y: 0 }) {
    const [kind, number] = id.split("-") as [Kind, string];
    const pose = kind === "player" ? player : { position: { ...position }, facing: { x: 0, y: 1 } };
    const recipe: { definition: AnyDefinition; host(brain: Brain): { legs: Legs } } = recipes[kind](
      pose,
      Number(number),
    );
    function host(brain: Brain) {
      const built = recipe.host(brain);
      const hostile = HOSTILE.includes(kind);
      const target = perception.addTarget({ id, pose, team: hostile ? "night" : "village" });
      const entity: Character = {
        kind,
        pose,
        brain,
        legs: built.legs,
        target,
        health: HEALTH[kind],
        ...(hostile && { hostile }),
      };
      byId.set(id, world.add(entity));
      return built;
    }
    return { definition: recipe.definition as Definition, host };
  }

  ai.use<Saved>({
    name: "entities",
    remove({ id }) {
      const entity = byId.get(id);
      if (!entity) return;
      entity.target.remove();
      world.remove(entity);
      byId.delete(id);
    },
    save: () => ({
      counts,
      health: new Map(ai.brains().flatMap(({ id }) => (byId.has(id) ? [[id, byId.get(id)!.health] as const] : []))),
      traps: traps.entities.toSorted((a, b) => a.expires - b.expires),
    }),
    load(saved) {
      counts = saved.counts;
      for (const [id, entity] of byId) entity.health = saved.health.get(id) ?? 0;
      for (const trap of [...traps]) world.remove(trap);
      for (const trap of saved.traps) world.add(trap);
    },
  });

  return {
    world,
    characters,
    traps,
    enemies: characters.with("hostile"),
    recipeFor,
    get: (id: string) => byId.get(id),
    count: (kind: Kind) => characters.entities.reduce((sum, entity) => sum + Number(entity.kind === kind), 0),
    spawn(kind: Kind, position: Vec): Character {
      const id = `${kind}-${(counts[kind] = (counts[kind] ?? 0) + 1)}`;
      const { definition, host } = recipeFor(id, position);
      ai.spawn(definition, { id, host });
      return byId.get(id)!;
    },
  };
}

export type Entities = ReturnType<typeof createEntities>;
