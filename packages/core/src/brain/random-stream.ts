import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** Spreads every bit of `word` over all 32. The constants are those of MurmurHash3's finalizer. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Seeded random numbers. Most brains draw none between two saves, so the generator is made on first use. */
export class RandomStream {
  private generator: RandomGenerator | undefined = undefined;

  constructor(private state: readonly number[]) {}

  /** From 0 up to but not including 1. */
  next(): number {
    return uniformFloat64((this.generator ??= xoroshiro128plusFromState(this.state)));
  }

  save(): readonly number[] {
    return this.generator?.getState() ?? [...this.state];
  }

  restore(state: readonly number[]): void {
    this.state = state;
    this.generator = undefined;
  }
}

/**
 * A brain's own stream, which no other brain's coming, going or drawing disturbs. All of the state is hashed, since
 * the generator's first draws from neighbouring seeds are alike.
 */
export function createStream(seed: number, id: string, tick: number): RandomStream {
  const key = `${seed} ${tick} ${id}`;
  const state = [1, 2, 3, 4].map((lane) => {
    let word = scramble(lane);
    for (let index = 0; index < key.length; index++) word = scramble(word + key.charCodeAt(index));
    return word;
  });
  return new RandomStream(state);
}
