import { compareSaves, type Difference, type Restart, type Save } from "@watchword/core";
import { tellDifference } from "../../story.ts";
import { inexactSave, REMEDIES, type InexactSave } from "./inexact-save.ts";
import { catchUp, isCheckpoint, loadInto, playTick, type Scene } from "./scene.ts";

/** A run's state after one tick, with that tick's events. */
export interface Moment {
  readonly save: Save;
  readonly events: string;
  /** What a load of that save starts from its top. */
  readonly restarts: readonly Restart[];
}

/** What a game can observe of a save. Where a body stands matters only by what comes of it. */
function outwardly(save: Save): Save {
  const brains = save.brains.map(({ id, name, mood, status = null, blackboard, random = null }) => ({
    id,
    name,
    mood,
    status,
    blackboard,
    random,
  }));
  return { ...save, brains };
}

/** Gives a function that plays one tick of a scene, and returns its events. */
export function director(scene: Scene): () => string {
  let events: unknown[] = [];
  scene.ai.events$.subscribe((event) => events.push({ ...event, error: undefined }));
  return () => {
    events = [];
    playTick(scene);
    return JSON.stringify(events);
  };
}

/** A new scene, with the game's own state brought up to a save's tick, and that save loaded through JSON. */
export function reopen(build: () => Scene, save: Save): Scene {
  const scene = build();
  catchUp(scene, save.tick);
  loadInto(scene, save);
  return scene;
}

/** Plays on, and compares events on every tick, and the state on the ticks for which `look` holds. */
function diverge(scene: Scene, future: readonly Moment[], look: (ticks: number) => boolean): Difference | undefined {
  const next = director(scene);
  try {
    for (const [ticks, expected] of future.entries()) {
      const events = ticks === 0 ? expected.events : next();
      if (events === expected.events && !look(ticks) && ticks < future.length - 1) continue;
      const difference = compareSaves(outwardly(expected.save), outwardly(scene.ai.save()));
      if (difference) return difference;
      if (events !== expected.events) {
        return {
          tick: scene.ai.tick,
          brain: undefined,
          field: "events",
          expected: JSON.parse(expected.events) as [],
          found: JSON.parse(events) as [],
        };
      }
    }
    return undefined;
  } finally {
    scene.ai.dispose();
  }
}

function blame(save: Save, loaded: Save, difference: Difference): InexactSave {
  // Of the brains that the load itself changed, prefer the one in which the difference showed.
  const only = (source: Save, id: string): Save => ({
    ...source,
    systems: {},
    brains: source.brains.filter((brain) => brain.id === id),
  });
  const changed = save.brains.filter(({ id }) => compareSaves(only(save, id), only(loaded, id)));
  const suspects = changed.length > 0 ? changed : save.brains;
  const brain = suspects.find(({ id }) => id === difference.brain) ?? changed[0];
  const remedy =
    difference.tick === save.tick ? REMEDIES.rerun : changed.length > 0 ? REMEDIES.restart : REMEDIES.hidden;
  return inexactSave(save, { difference, sentence: tellDifference(difference), brain: brain?.id, remedy });
}

/** Throws for the first save of a run after whose load the events, the brains or the systems come out differently. */
export function checkRuntime(build: () => Scene, run: readonly Moment[]): void {
  const unsteady = diverge(build(), run, () => true);
  if (unsteady) {
    throw new Error(
      `The scene does not play the same twice, even with no save: on tick ${unsteady.tick}, ${tellDifference(unsteady)}`,
    );
  }
  run.forEach(({ save }, index) => {
    const future = run.slice(index);
    const scene = reopen(build, save);
    const loaded = scene.ai.save();
    // A load that changes nothing is rarely at fault, so look at its state after 0, 1, 2, 4, 8 … ticks only.
    const suspect = compareSaves(save, loaded) !== undefined;
    const found = diverge(scene, future, (ticks) => suspect || isCheckpoint(ticks));
    if (found) throw blame(save, loaded, diverge(reopen(build, save), future, () => true) ?? found);
  });
}
