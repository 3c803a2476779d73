import { createRuntime, sleep } from "@watchword/core";
import { createPerception } from "@watchword/perception";
import { createMovement, createWalls } from "@watchword/space";
import { createSmartObjects, createTactics } from "@watchword/tactics";

export const at = (x, y = 0) => ({ x, y });
export const poseAt = (x, y = 0) => ({ position: at(x, y), facing: at(1) });
export const box = (left, top, right, bottom, traits) => ({ min: at(left, top), max: at(right, bottom), ...traits });
export const FAR_AWAY = at(900, 900);

/** A world at ten ticks a second, with a player who is far away. `log` has the moods, and what the objects are used for. */
export function hamlet(list = [], options = {}) {
  const [log, warnings] = [[], []];
  function onError(error) {
    throw error;
  }
  const ai = createRuntime({ tickRate: 10, onError, onWarning: ({ message }) => warnings.push(message) });
  const walls = createWalls(list);
  const perception = createPerception(ai, { walls });
  function* use({ object }) {
    log.push(`uses ${object.id}`);
    yield* sleep("1 minute");
  }
  const objects = createSmartObjects(ai, { kinds: { work: { use }, leisure: { use }, bed: { use }, shelter: {} } });
  const movement = createMovement(ai, { walls, radius: 0.4, ...options });
  const player = { ...FAR_AWAY };
  perception.addTarget({ id: "player", pose: { position: player } });
  ai.events$.subscribe(({ type, from, to }) => type === "transition" && from && log.push(to));
  /** Runs for some seconds, and returns what `each` gives after each tick. */
  const play = (seconds, each = () => {}) => Array.from({ length: 10 * seconds }, () => (ai.step(), each()));
  const putPlayer = (position) => Object.assign(player, position);
  return {
    ai,
    walls,
    movement,
    perception,
    objects,
    tactics: createTactics(ai),
    player,
    putPlayer,
    play,
    log,
    warnings,
  };
}
