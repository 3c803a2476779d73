/** Spreads every bit of `word` over all 32. The constants are those of MurmurHash3's finalizer. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/**
 * Seeded random numbers, by Blackman and Vigna's xoroshiro128+. Saves hold the state, so neither its layout nor the
 * numbers may change: it is two 64-bit words, each as its high half and then its low one.
 */
export class RandomStream {
  private readonly state: number[];

  constructor(state: readonly number[]) {
    this.state = [...state];
  }

  /** From 0 up to but not including 1, with 26 bits of one draw and 27 of the next. */
  next(): number {
    return ((this.draw() & 0x3ffffff) * 0x8000000 + (this.draw() & 0x7ffffff)) / 0x20000000000000;
  }

  save(): readonly number[] {
    return [...this.state];
  }

  restore(state: readonly number[]): void {
    for (let word = 0; word < 4; word++) this.state[word] = state[word]!;
  }

  /** Returns the low half of a + b. Then with c = a ^ b, a becomes rotl(a, 24) ^ c ^ (c << 16), and b becomes rotl(c, 37). */
  private draw(): number {
    const { state } = this;
    const aHigh = state[0]!;
    const aLow = state[1]!;
    const sum = aLow + state[3]!;
    const cHigh = aHigh ^ state[2]!;
    const cLow = aLow ^ state[3]!;
    state[0] = (aHigh << 24) ^ (aLow >>> 8) ^ cHigh ^ (cHigh << 16) ^ (cLow >>> 16);
    state[1] = (aLow << 24) ^ (aHigh >>> 8) ^ cLow ^ (cLow << 16);
    state[2] = (cLow << 5) ^ (cHigh >>> 27);
    state[3] = (cHigh << 5) ^ (cLow >>> 27);
    return sum;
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
