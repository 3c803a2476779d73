/** How many characters in a row two texts must share to count as alike. */
const PHRASE = 4;
/** A phrase in more texts than this is near wherever they go. */
const COMMON = 100;

/** For each text, the others that it shares phrases with, and how much. A rare phrase counts for more. */
function likenessOf(texts: readonly string[]): { other: number; weight: number }[][] {
  const holders = new Map<string, Set<number>>();
  texts.forEach((text, index) => {
    for (let end = PHRASE; end <= text.length; end++) {
      const phrase = text.slice(end - PHRASE, end);
      if (!holders.get(phrase)?.add(index)) holders.set(phrase, new Set([index]));
    }
  });
  const weights = texts.map(() => new Array<number>(texts.length).fill(0));
  for (const group of holders.values())
    if (group.size < COMMON)
      for (const a of group) for (const b of group) if (a !== b) weights[a]![b]! += (group.size - 1) ** -1.5;
  return weights.map((row) => row.flatMap((weight, other) => (weight > 0.2 ? { other, weight } : [])));
}

/** About how many bits gzip takes to repeat a phrase from so far back. It sees 32 kB; the edge is soft, so that it draws texts in. */
const bitsAt = (distance: number): number =>
  Math.log2(Math.min(distance + 100, 36_000)) + 8 / (1 + Math.exp((30_000 - distance) / 3000));

/** An order for these texts that puts like ones near each other. `mayPass` tells whether the first may go before the second. */
export function orderByLikeness(texts: readonly string[], mayPass: (text: number, other: number) => boolean): number[] {
  const likeness = likenessOf(texts);
  const order = [...texts.keys()];
  let length = 0;
  const middles = Int32Array.from(texts, (text) => (length += text.length) - text.length / 2);
  const bits = Float32Array.from({ length }, (_, distance) => bitsAt(distance));

  function costOf(text: number): number {
    let cost = 0;
    for (const { other, weight } of likeness[text]!) cost += weight * bits[Math.abs(middles[text]! - middles[other]!)]!;
    return cost;
  }

  /** Swaps the text at `place` with the next, and returns what that adds to the cost. */
  function swap(place: number): number {
    const first = order[place]!;
    const second = order[place + 1]!;
    const before = costOf(first) + costOf(second);
    middles[first]! += texts[second]!.length;
    middles[second]! -= texts[first]!.length;
    order[place] = second;
    order[place + 1] = first;
    return costOf(first) + costOf(second) - before;
  }

  /** Carries a text as far as it may go both ways, and leaves it where it costs least. */
  function sift(text: number): void {
    let place = order.indexOf(text);
    while (place > 0 && mayPass(text, order[place - 1]!)) swap(--place);
    let [best, least, cost] = [place, 0, 0];
    while (place + 1 < order.length && mayPass(order[place + 1]!, text)) {
      cost += swap(place++);
      if (cost < least) [best, least] = [place, cost];
    }
    while (place > best) swap(--place);
  }

  for (let pass = 0; pass < 3; pass++) for (const text of texts.keys()) sift(text);
  return order;
}
