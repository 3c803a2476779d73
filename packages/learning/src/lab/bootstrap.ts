import { checkFinite, checkOptions, listOf, refuse } from "@watchword/checks";
import { clamp, mean } from "../numbers.ts";
import { readSeed, SplitMix } from "../split-mix.ts";
import { studentsT } from "./student.ts";

/** A mean over seeds, and the range in which the true mean is taken to lie. */
export interface Interval {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** The options of `bootstrap`. */
export interface BootstrapOptions {
  /** The chance that all of the intervals hold at once. Default 0.95. */
  readonly confidence?: number | undefined;
  /** For the resampling. Default 0. */
  readonly seed?: number | bigint | undefined;
}

/** There are enough resamples for this many to lie beyond each end of an interval, within the limits below. */
const BEYOND_EACH_END = 10;
const MIN_RESAMPLES = 4000;
const MAX_RESAMPLES = 200_000;

export function checkConfidence(what: string, value: unknown): number {
  return typeof value === "number" && value > 0 && value < 1 ? value : refuse(what, value, "above 0 and below 1");
}

/**
 * Student's `t` sets the width, since resampled means never leave the sample's own range, however small that is. Their
 * percentiles, `lowest` and `highest`, only show a skew: the side to which they lean is lengthened in proportion.
 */
function intervalOf(sample: readonly number[], t: number, lowest: number, highest: number): Interval {
  const centre = mean(sample);
  const variance = mean(sample.map((value) => (value - centre) * (value - centre)));
  const margin = t * Math.sqrt(variance / (sample.length - 1));
  const lean = highest > lowest ? clamp((highest + lowest - 2 * centre) / (highest - lowest), -1, 1) : 0;
  return {
    mean: centre,
    low: centre - margin * (1 - Math.min(lean, 0)),
    high: centre + margin * (1 + Math.max(lean, 0)),
  };
}

/**
 * An interval for the mean of each sample, widened for their number by Bonferroni's rule. A sample has
 * one number for each seed, such as what a learner gained over a control on that seed. All are resampled alike.
 */
export function bootstrap(samples: readonly (readonly number[])[], options: BootstrapOptions = {}): Interval[] {
  listOf(listOf(checkFinite))("bootstrap: samples", samples);
  const { confidence = 0.95, seed = 0 } = checkOptions("bootstrap: options", options, ["confidence", "seed"]);
  const tail = (1 - checkConfidence("bootstrap: confidence", confidence)) / samples.length / 2;
  const stream = new SplitMix(readSeed("bootstrap: seed", seed));
  const size = samples[0]?.length ?? 0;
  samples.forEach(({ length }, index) => {
    if (length < 2 || length !== size)
      refuse(`bootstrap: the length of samples[${index}]`, length, "2 or more, and the same for all samples");
  });
  if (samples.length === 0) return [];

  const resamples = clamp(Math.ceil(BEYOND_EACH_END / tail), MIN_RESAMPLES, MAX_RESAMPLES);
  const means = samples.map(() => new Float64Array(resamples));
  const picks = new Uint32Array(size);
  for (let resample = 0; resample < resamples; resample++) {
    for (let index = 0; index < size; index++) picks[index] = Math.floor(stream.draw() * size);
    samples.forEach((sample, which) => {
      let total = 0;
      for (let index = 0; index < size; index++) total += sample[picks[index]!]!;
      means[which]![resample] = total / size;
    });
  }
  const cut = Math.floor(tail * resamples);
  const t = studentsT(tail, size - 1);
  return samples.map((sample, which) => {
    const sorted = means[which]!.sort();
    return intervalOf(sample, t, sorted[cut]!, sorted.at(-1 - cut)!);
  });
}
