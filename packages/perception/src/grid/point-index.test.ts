import { expect, it } from "vitest";
import { PointIndex } from "./point-index.ts";

it("offers as many candidates in a large world as in a small one, whatever other reaches are asked for", () => {
  const candidates = (side) => {
    const index = new PointIndex("z");
    index.reset(
      Array.from({ length: side * side }, (_, n) => ({ at: { x: (n % side) - 10, y: Math.floor(n / side) - 10 } })),
    );
    index.near({ x: 0, y: 0 }, { reach: 1e6 }, []);
    return [0.3, 2, 7].map((reach) => index.near({ x: 0.5, y: 0.5 }, { reach }, []));
  };
  expect(candidates(300)).toEqual(candidates(30));
  expect(candidates(300)).toEqual([0, 12, 156]);
});
