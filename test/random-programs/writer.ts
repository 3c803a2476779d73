// Writes source text by seeded choices among forms, and shrinks it by leaving parts out.
import fc from "fast-check";

/**
 * A form is `[weight, write]`, where `write(writer, scope)` gives text, or something false if the form does not fit there.
 * Parts are numbered as they are written. One that is `pruned` is still written, so that all later choices stay the
 * same, and is then replaced.
 */
class Writer {
  /** The numbers of the parts that are in the text. */
  parts = [];
  /** The names of the forms that have been written. */
  forms = new Set();
  /** For each mark, the forms that are round it. */
  marks = [];
  #open = [];
  #count = 0;
  #names = 0;

  constructor(seed, pruned) {
    this.state = seed;
    this.pruned = pruned;
  }

  /** A whole number from 0 to just below `limit`. */
  below(limit) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  oneOf(...choices) {
    return choices[this.below(choices.length)];
  }

  several(least, most, write) {
    return Array.from({ length: least + this.below(most - least + 1) }, write);
  }

  name(stem) {
    return `${stem}${++this.#names}`;
  }

  /** A number for this place in the text, by which a run can tell which forms it has been in. */
  mark() {
    return this.marks.push([...this.#open]) - 1;
  }

  /** Writes one of the forms that fit. Gives its text, and whether that is to be left out. */
  part(forms, scope) {
    const number = this.#count++;
    const place = this.parts.push(number) - 1;
    const tickets = Object.entries(forms).flatMap(([name, [weight]]) => Array(weight).fill(name));
    for (;;) {
      const name = this.oneOf(...tickets);
      this.#open.push(name);
      const text = forms[name][1](this, scope);
      this.#open.pop();
      if (!text) continue;
      this.forms.add(name);
      const pruned = this.pruned.includes(number);
      if (pruned) this.parts.length = place;
      return { text, pruned };
    }
  }

  /** The same, as text, which is `simplest` once pruned. */
  write(forms, scope, simplest) {
    const { text, pruned } = this.part(forms, scope);
    return pruned ? simplest : text;
  }
}

/** An arbitrary of `{ source, forms, marks }`, where `source` is what `write(writer)` gives. */
export class Written extends fc.Arbitrary {
  constructor(write) {
    super();
    this.write = write;
  }

  generate(random) {
    return this.#value(random.nextInt(0, 2 ** 31 - 1), [], -1);
  }

  canShrinkWithoutContext() {
    return false;
  }

  shrink(_, { seed, pruned, parts, last }) {
    // The parts before the last one that could go have been tried already.
    return fc.Stream.of(...parts.filter((part) => part > last)).map((part) =>
      this.#value(seed, [...pruned, part], part),
    );
  }

  #value(seed, pruned, last) {
    const writer = new Writer(seed, pruned);
    const source = this.write(writer);
    const { forms, marks, parts } = writer;
    return new fc.Value({ source, forms, marks, [fc.toStringMethod]: () => source }, { seed, pruned, parts, last });
  }
}
