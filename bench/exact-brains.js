// The brains of exact.js, which imports this file once as it is, and once compiled.
import { defineBrain, sleep } from "watchword";

const worker = (exact, run) => defineBrain({ name: "worker", exact, initial: "work", states: { work: { run } } });

function* swing(power) {
  yield* sleep(0);
  return power;
}

/** Each waits once a tick, and counts its laps on its host. */
export const BODIES = {
  "in a loop": (exact) =>
    worker(exact, function* ({ host }) {
      for (let lap = 1; ; lap++) {
        yield* sleep(0);
        host.laps = lap;
      }
    }),
  "in a helper": (exact) =>
    worker(exact, function* ({ host }) {
      for (let laps = 0; ;) {
        laps += yield* swing(1);
        host.laps = laps;
      }
    }),
};

/** It holds one of the game's objects across its waits, and an object of its own, which no search can find. */
export const hunter = (exact) =>
  worker(exact, function* ({ host }) {
    const { prey } = host;
    const tally = { blows: 0 };
    for (;;) {
      tally.blows += yield* swing(1);
      prey.wounds = tally.blows;
    }
  });
