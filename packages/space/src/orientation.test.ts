import fc from "fast-check";
import { orient2d } from "robust-predicates";
import { expect, it } from "vitest";
import { orientation } from "./orientation.ts";

it("has the sign of Shewchuk's predicate, for points on a line and a few ulps off it", () => {
  const coordinate = fc.oneof(
    fc.integer({ min: -9, max: 9 }),
    fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 997),
  );
  const share = fc.constantFrom(0, 0.1, 0.5, 1, 3);
  const signs = new Set();
  fc.assert(
    fc.property(fc.array(coordinate, { minLength: 4, maxLength: 4 }), share, fc.nat(2), ([ax, ay, bx, by], t, ulps) => {
      const points = [ax, ay, bx, by, (ax + t * (bx - ax)) * (1 + ulps * Number.EPSILON), ay + t * (by - ay)];
      const sign = Math.sign(orientation(...points)) + 0;
      signs.add(sign);
      expect(sign).toBe(Math.sign(orient2d(...points)) + 0);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(signs).toEqual(new Set([-1, 0, 1]));
});
