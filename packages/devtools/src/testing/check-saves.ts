import { checkFunction, checkObject, checkOptions, refuse, show } from "@watchword/checks";
import { compareSaves, type Difference, type Duration, type Runtime, type Save, type Spawner } from "@watchword/core";
import { tellDifference } from "../story.ts";

/** A runtime with its systems and brains, and what the game does to it. A harness is one. */
export interface Scene {
  readonly ai: Runtime;
  /**
   * Plays the game's part, such as moving targets and sending signals. It is called before each tick, with its number.
   */
  beforeTick?(tick: number): void;
  /** As for `load`, if brains come and go. */
  readonly spawn?: Spawner | undefined;
}

/** A save whose future is not the one that the run had. */
export class InexactSave extends Error {
  override readonly name = "InexactSave";

  constructor(
    message: string,
    /** The tick of the save. */
    readonly tick: number,
    /** The id of the brain to mend. */
    readonly brain: string | undefined,
    /** The state that the brain to mend was in. */
    readonly mood: string | undefined,
    /** The first thing that came out differently. */
    readonly difference: Difference,
  ) {
    super(message);
  }
}

const REMEDIES = {
  place:
    "Its body, reaction or an arm was past its first wait, or came to another wait than before, and so started from its top. " +
    "Write the steps with sequence or repeat, and make choices in enter, do or an arm that just acts.",
  change:
    "Code before a first wait runs again on load, and changed something again. Move that to enter, do or an arm that just acts.",
  hidden:
    "Something that it depends on is not in the save: a local variable, a random choice made before a first wait, the host, " +
    "or a system without save and load. Keep that on the blackboard, and set it in enter, do or an arm that just acts.",
};

/** A run's state after one tick, with that tick's events. */
interface Moment {
  readonly save: Save;
  readonly events: string;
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
function director(scene: Scene): () => string {
  let events: unknown[] = [];
  scene.ai.events$.subscribe((event) => events.push({ ...event, error: undefined }));
  return () => {
    events = [];
    scene.beforeTick?.(scene.ai.tick + 1);
    scene.ai.step();
    return JSON.stringify(events);
  };
}

/** A new scene, with the game's own state brought up to a save's tick, and that save loaded through JSON. */
function reopen(build: () => Scene, save: Save): Scene {
  const scene = build();
  for (let tick = scene.ai.tick + 1; tick <= save.tick; tick++) {
    try {
      scene.beforeTick?.(tick);
    } catch {
      // It ran without error in the first run. Here it has met brains that have not lived through those ticks.
    }
  }
  scene.ai.load(JSON.stringify(save), { spawn: scene.spawn });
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
    difference.tick === save.tick ? REMEDIES.change : changed.length > 0 ? REMEDIES.place : REMEDIES.hidden;
  const message =
    `${brain ? `The state ${show(brain.mood)} of brain ${show(brain.id)}` : "The scene"} does not survive a save on tick ${save.tick}. ` +
    `After loading it, on tick ${difference.tick}, ${tellDifference(difference)}\n${remedy}`;
  return new InexactSave(message, save.tick, brain?.id, brain?.mood, difference);
}

/**
 * Checks that a scene survives a save on any tick. It plays the scene for `duration` (by default 10 seconds). Then, for
 * every tick, it loads that tick's save into a new scene and plays on to the same end. Throws an `InexactSave` for the
 * first whose future differs. The cost grows with the square of the ticks.
 *
 * @example
 * ```ts
 * import { guard } from "watchword/guard";
 * import { checkSaves, testBrain } from "watchword/testing";
 *
 * const route = [{ x: 0, y: 0 }, { x: 4, y: 0 }];
 * checkSaves(() => testBrain(guard, { host: { route } }), { duration: "2 seconds" });
 * ```
 */
export function checkSaves(build: () => Scene, options: { readonly duration?: Duration | undefined } = {}): void {
  checkFunction("checkSaves: the scene, which is built anew for each save,", build);
  checkOptions("checkSaves: options", options, ["duration"]);
  const first = build();
  checkObject("checkSaves: the scene's ai", checkObject("checkSaves: what the scene's function gave", first).ai);
  const ticks = first.ai.ticksIn(options.duration ?? 10_000);
  if (ticks === Infinity) refuse("checkSaves: duration", ticks, "finite");

  const next = director(first);
  const run: Moment[] = [{ save: first.ai.save(), events: "[]" }];
  while (run.length <= ticks) run.push({ events: next(), save: first.ai.save() });
  first.ai.dispose();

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
    const found = diverge(scene, future, (ticks) => suspect || (ticks & (ticks - 1)) === 0);
    if (found) throw blame(save, loaded, diverge(reopen(build, save), future, () => true) ?? found);
  });
}
