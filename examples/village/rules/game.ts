import type { Spawner } from "watchword";
import { createAi } from "../ai.ts";
import { night } from "../brains/night.ts";
import { crush } from "./damage.ts";
import { createEntities } from "./entities.ts";
import { hooksOf, type Hooks } from "./hooks.ts";
import { CENTRE, FURNITURE, generateMap } from "./map.ts";
import { idle, play, springTraps } from "./player.ts";
import { freshState, PLAYER, type Effect, type Village } from "./state.ts";

/** The whole game, with nothing to draw. `onTick` is called once a tick has read the controls. */
export function createGame(seed: number, show: (effect: Effect) => void = () => {}, onTick = (): void => {}) {
  const map = generateMap(seed);
  const player = { position: { x: CENTRE.x, y: CENTRE.y + 2.5 }, facing: { x: 0, y: -1 } };
  const systems = createAi(map, seed, player, () => hooks);
  const { ai, objects } = systems;
  const entities = createEntities(systems, player);
  const village: Village = { ...systems, seed, map, entities, state: freshState(), show };
  const hooks: Hooks = hooksOf(village);
  const controls = idle();

  ai.use<Village["state"]>({
    name: "village",
    start() {
      play(village, controls);
      springTraps(village);
      crush(village);
      onTick();
    },
    save: () => village.state,
    load: (saved) => void Object.assign(village.state, saved),
    // A recording holds the player's controls, so that the inspector can play them back.
    inputs: {
      read: () => Object.entries(controls),
      write: (key, value) => void Object.assign(controls, { [key]: value }),
    },
  });

  for (const object of FURNITURE) objects.add(object);
  entities.spawn("player", player.position);
  entities.spawn("companion", { x: CENTRE.x + 6, y: CENTRE.y + 1 });
  for (let index = 0; index < 6; index++)
    entities.spawn("villager", { x: CENTRE.x - 6 + 2 * index, y: CENTRE.y - 1.5 });
  const script = ai.spawn(night, { id: "night", host: hooks });

  const spawn: Spawner = ({ id }) => entities.recipeFor(id);

  return {
    ...village,
    spawn,
    controls,
    night: script,
    player: entities.get(PLAYER)!,
    isOver: () => script.mood === "won" || script.mood === "lost",
    save: () => JSON.stringify(ai.save()),
    load: (text: string) => ai.load(text, { spawn }),
  };
}

export type Game = ReturnType<typeof createGame>;
