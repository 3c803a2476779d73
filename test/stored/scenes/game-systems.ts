// The game's own side of some scenes: work and requests that it ends when it likes.
import { createWait } from "watchword";
import { Jammed } from "./parts.ts";

/** A system with a wait of its own, which counts ticks until the game ends it. */
export function createWinch(ai, tell) {
  const running = new Map();
  let total = 0;
  ai.use({
    name: "winch",
    errors: [Jammed],
    move() {
      total++;
      for (const work of running.values()) if (!work.paused) work.turns++;
    },
    save: () => ({ total }),
    load: (saved) => void (total = saved.total),
    luggage: { pack: ({ id }) => ({ owner: id }), unpack: (_, { owner }) => tell("the winch unpacks", owner) },
  });
  const take = (id) => {
    const work = running.get(id);
    running.delete(id);
    return work;
  };
  return {
    wait: createWait("winch", (control, turns = 0) => {
      const work = { control, turns, paused: false };
      running.set(control.brain.id, work);
      return {
        cancel: () => take(control.brain.id),
        pause: () => (work.paused = true),
        resume: () => (work.paused = false),
        save: () => work.turns,
      };
    }),
    finish(id) {
      const work = take(id);
      work?.control.succeed({ turns: work.turns, total });
    },
    jam: (id, error) => take(id)?.control.fail(error),
  };
}

/** Requests that the game answers when it likes. */
export function createDesk(tell) {
  const asked = new Map();
  return {
    ask: ({ id }) => (tell(id, "asks"), new Promise((resolve, reject) => asked.set(id, { resolve, reject }))),
    answer: (id, value) => asked.get(id)?.resolve(value),
    refuse: (id, error) => asked.get(id)?.reject(error),
  };
}
