import { put } from "@watchword/checks";
import type { Json } from "../save/codec.ts";

// Each value begins with a whole number, of seven bits to a byte. Its lowest three bits are the kind of value, and the
// rest say which: the number itself, a string's place in the table, or how many items or fields follow.
const CONSTANT = 0;
const NATURAL = 1;
const NEGATIVE = 2;
const FLOAT = 3;
const STRING = 4;
const ARRAY = 5;
const OBJECT = 6;
const CONSTANTS: readonly Json[] = [null, false, true];
/** Whole numbers up to this fit in 31 bits, along with their kind. */
const MAX_WHOLE = 0xfffffff;
/** The most bytes that a value takes, without its parts. */
const MAX_HEAD = 9;

/** A list of JSON values in bytes, which take a twentieth of the memory of the objects. Each string is held once. */
export class PackedList<Item> {
  length = 0;
  /** About how many characters the items' JSON text would have. */
  size = 0;
  private bytes = new DataView(new ArrayBuffer(256));
  private end = 0;
  private strings: string[] = [];
  private places: Map<string, number> | undefined;

  constructor(items: readonly Item[] = []) {
    for (const item of items) this.push(item);
  }

  push(item: Item): void {
    this.write(item as Json);
    this.length++;
  }

  /** Frees the room that it keeps for more items. It can still take some. */
  shrink(): this {
    this.resize(this.end);
    this.places = undefined;
    return this;
  }

  /** New copies of the items. */
  items(): Item[] {
    const { bytes, strings } = this;
    let at = 0;
    function whole(): number {
      for (let number = 0, shift = 0; ; shift += 7) {
        const byte = bytes.getUint8(at++);
        number |= (byte & 127) << shift;
        if (byte < 128) return number;
      }
    }
    function read(): Json {
      const head = whole();
      const number = head >> 3;
      switch (head & 7) {
        case CONSTANT:
          return CONSTANTS[number]!;
        case NATURAL:
          return number;
        case NEGATIVE:
          return -number;
        case FLOAT:
          return bytes.getFloat64((at += 8) - 8, true);
        case STRING:
          return strings[number]!;
        case ARRAY: {
          const items = new Array<Json>(number);
          for (let index = 0; index < number; index++) items[index] = read();
          return items;
        }
      }
      const fields = {};
      for (let index = 0; index < number; index++) put(fields, strings[whole()]!, read());
      return fields;
    }
    return Array.from({ length: this.length }, read) as Item[];
  }

  private write(value: Json): void {
    if (typeof value === "number") {
      const isWhole = (value | 0) === value && Math.abs(value) <= MAX_WHOLE;
      if (isWhole) return this.head(value < 0 ? NEGATIVE : NATURAL, Math.abs(value), Math.abs(value) < 100 ? 2 : 7);
      this.head(FLOAT, 0, 19);
      this.bytes.setFloat64((this.end += 8) - 8, value, true);
    } else if (typeof value === "string") {
      this.head(STRING, this.placeOf(value), value.length + 3);
    } else if (typeof value !== "object" || value === null) {
      this.head(CONSTANT, value === true ? 2 : value === false ? 1 : 0, 5);
    } else if (Array.isArray(value)) {
      this.head(ARRAY, value.length, 2);
      for (let index = 0; index < value.length; index++) this.write(value[index] as Json);
    } else {
      const keys = Object.keys(value);
      this.head(OBJECT, keys.length, 2);
      for (const key of keys) {
        this.whole(this.placeOf(key));
        this.size += key.length + 3;
        this.write(value[key as never]);
      }
    }
  }

  private head(kind: number, number: number, characters: number): void {
    this.whole((number << 3) | kind);
    this.size += characters;
  }

  private whole(number: number): void {
    if (this.end + MAX_HEAD > this.bytes.byteLength) this.resize(2 * this.end + MAX_HEAD);
    for (; number > 127; number >>= 7) this.bytes.setUint8(this.end++, number | 128);
    this.bytes.setUint8(this.end++, number);
  }

  private placeOf(text: string): number {
    const places = (this.places ??= new Map(this.strings.map((string, place) => [string, place])));
    let place = places.get(text);
    if (place === undefined) places.set(text, (place = this.strings.push(text) - 1));
    return place;
  }

  private resize(length: number): void {
    const bytes = new Uint8Array(length);
    bytes.set(new Uint8Array(this.bytes.buffer, 0, this.end));
    this.bytes = new DataView(bytes.buffer);
  }
}
