import fc from "fast-check";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { RandomStream } from "../packages/core/src/brain/random-stream.ts";

test("a random stream gives the numbers and states of pure-rand's xoroshiro128+, and leaves its argument alone", () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { minLength: 4, maxLength: 4 }), (state) => {
      const [ours, theirs] = [new RandomStream(Object.freeze(state)), xoroshiro128plusFromState(state)];
      for (let draw = 0; draw < 20; draw++) expect(ours.next()).toBe(uniformFloat64(theirs));
      expect(ours.save()).toEqual(theirs.getState());
    }),
  );
});
