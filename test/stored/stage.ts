// Plays a scene, and writes down what a game could see of it.
import { setImmediate } from "node:timers/promises";
import { createRuntime } from "watchword";

/** Scenes count game milliseconds, and act once in each beat, so that they play at any tick rate. */
const BEAT = 100;
/** The milliseconds between two notes of the walkers' poses. */
const POSES_EVERY = 500;

/** Events of other types, and other fields, are left out: a later release may add some. */
const WORDING = {
  transition: ({ from, to, reason }) => `goes from ${from} to ${to} on ${reason}`,
  nested: ({ path, reason }) => `enters ${path.join("/")} on ${reason}`,
  reaction: ({ trigger }) => `reacts to ${trigger}`,
  fault: ({ mood }) => `faults in ${mood}`,
};

const coordinates = ({ x, y, z }) => (z === undefined ? [x, y] : [x, y, z]).join();

/**
 * Builds a scene in a new runtime, with no brains yet. A scene is a function of `{ ai, tell, signal }`, which adds the
 * systems and returns:
 *
 * - `cast`: each brain's `{ definition, host }`, by id. One that is `late` is spawned by the script.
 * - `script`: what the game does, by the millisecond.
 * - `place(ms)`: puts what a save leaves to the game, such as targets, where it is at that time.
 */
export function stage(scene, { tickRate = 10 } = {}) {
  const story = [];
  const poses = new Map();
  const tell = (...words) => void story.push([ai.tick, ...words].join(" "));
  // Messages can be reworded, so only the class is kept.
  const ai = createRuntime({ tickRate, seed: 7, onError: (error) => tell("onError gets", error.name) });
  const signal = (trigger, payload) => ai.brains().forEach((brain) => brain.signal(trigger, payload));
  const { cast, script = {}, place = () => {} } = scene({ ai, tell, signal });
  ai.events$.subscribe((event) => event.type in WORDING && tell(event.brain, WORDING[event.type](event)));

  function tellPoses() {
    for (const { id, host } of ai.brains().filter(({ host }) => host?.pose)) {
      const pose = `is at ${coordinates(host.pose.position)} facing ${coordinates(host.pose.facing)}`;
      if (pose !== poses.get(id)) tell(id, pose);
      poses.set(id, pose);
    }
  }

  return {
    ai,
    tell,
    place,
    spawn: ({ id }) => ({ definition: cast[id].definition, host: cast[id].host }),
    populate() {
      place(0);
      for (const [id, { definition, host, late }] of Object.entries(cast))
        if (!late) ai.spawn(definition, { id, host });
    },
    /** Plays the scene between two of its times. A replay has the game's part already, and takes no `inputs`. */
    async play(from, to, { advance = (ms) => ai.advance(ms), inputs = true } = {}) {
      for (let ms = from + BEAT; ms <= to; ms += BEAT) {
        await setImmediate(); // Promises settle between beats.
        if (inputs) place(ms);
        advance(BEAT);
        if (inputs) script[ms]?.();
        if (ms % POSES_EVERY === 0) tellPoses();
      }
    },
    /** All that has happened, each line beginning with its tick, and how each brain has ended up. */
    future: () => ({
      story,
      brains: ai.save().brains.map(({ id, status, mood, blackboard, random }) => {
        return { id, status, mood, blackboard, random };
      }),
    }),
  };
}
