import { performance } from "node:perf_hooks";
import process from "node:process";
import { isDeepStrictEqual } from "node:util";

/** The value below which `share` of them lie. */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export const rounded = (value) => Number(value.toPrecision(3));

/** The milliseconds that `run` takes. */
export function timed(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** The milliseconds of CPU time that `run` takes, on all threads. Other programs on the machine sway it less. */
export function cpuTimed(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The bytes that are in use once all garbage is gone. Needs `node --expose-gc`. */
export function heap() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/**
 * Runs the sides in turn, round after round, so that a slow spell of the machine falls on all. Each side is a function of
 * the round's number that gives an answer, and all answers must be the same. Gives each side's median milliseconds.
 */
export async function race(sides, { warmUp = 5, rounds = 15 } = {}) {
  const times = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    const answers = [];
    for (const [name, run] of Object.entries(sides)) {
      const start = performance.now();
      const answer = await run(round);
      if (round >= warmUp) times[name].push(performance.now() - start);
      // An answer that takes time to gather is given as a function.
      answers.push(typeof answer === "function" ? answer() : answer);
      if (!isDeepStrictEqual(answers[0], answers.at(-1)))
        throw new Error(
          `${name} gives ${JSON.stringify(answers.at(-1))}, but the first side ${JSON.stringify(answers[0])}.`,
        );
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, quantile(list, 0.5)]));
}
