/** The lengths of the phrases that are counted. */
const LENGTHS = [2, 3, 5, 8, 12];
/** Repeats count only within one stretch of so many bits' length, since gzip does not look far back. */
const REACH_BITS = 16;
const HASH_BITS = 22;

/** A text whose characters can be changed, with an estimate of what each change costs once it is compressed. */
export class Phrases {
  /** How often each phrase occurs, by its hash. */
  private readonly counts = new Uint16Array(1 << HASH_BITS);
  /** What a phrase costs, by that count: the first time most, and each repeat less. */
  private readonly costs = Float64Array.from({ length: 1 << 16 }, (_, count) => Math.log(1 + count));

  constructor(private readonly text: number[]) {
    this.count([...text.keys()], 1);
  }

  /** Puts a character at these places, which are in order, and returns what that adds to the cost. */
  write(places: readonly number[], character: number): number {
    const saved = this.count(places, -1);
    for (const place of places) this.text[place] = character;
    return saved + this.count(places, 1);
  }

  /** Adds `change` to the count of each phrase that covers any of these places. */
  private count(places: readonly number[], change: number): number {
    const { text, counts, costs } = this;
    let cost = 0;
    for (const length of LENGTHS) {
      let start = 0;
      for (const place of places)
        for (start = Math.max(start, place - length + 1); start <= place && start + length <= text.length; start++) {
          let hash = length + 64 * (start >> REACH_BITS);
          for (let at = start; at < start + length; at++)
            hash = Math.imul(hash ^ text[at]!, 0x9e3779b1) + (hash >>> 15);
          hash >>>= 32 - HASH_BITS;
          cost -= costs[counts[hash]!]!;
          counts[hash]! += change;
          cost += costs[counts[hash]!]!;
        }
    }
    return cost;
  }
}
