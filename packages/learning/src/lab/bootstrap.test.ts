import { expect, it } from "vitest";
import { SplitMix } from "../split-mix.ts";
import { bootstrap } from "./bootstrap.ts";

// Its mean is 5, with a standard error of 1, and its resampled means are close to normal.
const sample = Array.from({ length: 36 }, (_, index) => 5 + (index - 17.5) * Math.sqrt(12 / 37));

it("agrees with Student's t: 2.03 standard errors to each side at 95%", () => {
  const [{ mean, low, high }] = bootstrap([sample]);
  expect(mean).toBeCloseTo(5, 12);
  expect(Math.abs((high - low) / 2 - 2.03)).toBeLessThan(0.1);
});

it("widens to 3.00 for ten comparisons", () => {
  const [{ low, high }] = bootstrap(Array(10).fill(sample));
  expect(Math.abs((high - low) / 2 - 3.0)).toBeLessThan(0.2);
});

it("is 12.7 standard errors to each side of two seeds", () => {
  expect(bootstrap([[4, 6]])).toEqual([{ mean: 5, low: expect.closeTo(-7.706, 3), high: expect.closeTo(17.706, 3) }]);
});

it.each([2, 3, 5])("misses the true mean of %i seeds no more often than it says", (size) => {
  const stream = new SplitMix(1n);
  const noise = () => stream.draw() + stream.draw() + stream.draw() - 1.5;
  const tenSamples = () => Array.from({ length: 10 }, () => Array.from({ length: size }, noise));
  // Ten intervals that share a risk of a half have 5% each.
  const intervals = Array.from({ length: 40 }, () => bootstrap(tenSamples(), { confidence: 0.5 })).flat();
  const missed = intervals.filter(({ low, high }) => low > 0 || high < 0);
  // 20 are expected, with a standard deviation of 4.4.
  expect(missed.length).toBeLessThan(30);
});

it("reaches further on the side of a long tail", () => {
  const [{ mean, low, high }] = bootstrap([[...Array(20).fill(0), 1, 2, 30]]);
  expect(high - mean).toBeGreaterThan(1.2 * (mean - low));
});

it("has no width where all seeds agree, and no intervals for no samples", () => {
  expect(bootstrap([[2, 2, 2]])).toEqual([{ mean: 2, low: 2, high: 2 }]);
  expect(bootstrap([])).toEqual([]);
});

it.each([
  [[[1]], {}, "the length of samples[0] is 1"],
  [[[1, 2], sample], {}, "the length of samples[1] is 36"],
  [[[1, NaN]], {}, "samples[0][1] is NaN"],
  [[1, 2], {}, "samples[0] is 1, but must be a list"],
  [[[1, 2]], { confidence: 95 }, "confidence is 95"],
])("refuses bad input: %#", (samples, options, message) => {
  expect(() => bootstrap(samples, options)).toThrow(message);
});
