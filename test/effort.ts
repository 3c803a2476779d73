// How hard the long tests try. `npm test` runs a sample of each, and `npm run test:long` all of it.
import { it } from "vitest";

export const IS_LONG = process.env.LONG === "1";

/** `it`, for a test that takes seconds and has no smaller form. A sample leaves it out. */
export const slow = it.runIf(IS_LONG);

/** A count or a list of cases: `full` in a long run, and otherwise `sample`. */
export const sampled = (full, sample) => (IS_LONG ? full : sample);

/** The settings of a property test, which `SEED` and `RUNS` overrule. */
export const settings = (full, sample = Math.ceil(full / 4)) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? sampled(full, sample)),
});

/** Makes a function that gives a list's entries. A sample has every `stride`-th only, and begins one further on at each call. */
export function entrySampler(stride) {
  let calls = 0;
  return (list) => {
    const first = calls++ % stride;
    return [...list.entries()].filter(([index]) => IS_LONG || index % stride === first);
  };
}
