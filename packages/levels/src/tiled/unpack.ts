import { isError, messageOf, show } from "@watchword/checks";
import { Decompress } from "fzstd";
import { checkZstdFrame } from "./zstd-frame.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** A buffer of a known size. It throws as soon as it overflows, however much the data would grow to. */
class Output {
  readonly #bytes: Bytes;
  #filled = 0;

  constructor(readonly size: number) {
    this.#bytes = new Uint8Array(size);
  }

  write(part: Uint8Array): void {
    if (this.#filled + part.length > this.size) {
      throw new Error(`it unpacks to more than the ${this.size} bytes of its cells`);
    }
    this.#bytes.set(part, this.#filled);
    this.#filled += part.length;
  }

  finish(): Bytes {
    if (this.#filled < this.size)
      throw new Error(`it unpacks to ${this.#filled} bytes, but its cells need ${this.size}`);
    return this.#bytes;
  }
}

/** Bytes to feed a decoder at a time, since it may unpack all that it is given before any of that is counted. */
const SLICE = 4096;

function slicesOf(packed: Bytes): Bytes[] {
  const length = Math.ceil(packed.length / SLICE);
  return Array.from({ length }, (_, index) => packed.subarray(index * SLICE, (index + 1) * SLICE));
}

/** Unpacks zlib or gzip data, and verifies its checksum. */
async function inflate(format: CompressionFormat, packed: Bytes, output: Output): Promise<void> {
  const input = new ReadableStream<BufferSource>({
    start(controller) {
      for (const slice of slicesOf(packed)) controller.enqueue(slice);
      controller.close();
    },
  });
  const reader = input.pipeThrough(new DecompressionStream(format)).getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) output.write(part.value);
  } finally {
    await reader.cancel();
  }
}

/** A gzip stream ends with its unpacked size. The layer's own size decides, so a wrong one there does no harm. */
function withSize(gzip: Bytes, size: number): Bytes {
  const copy = gzip.slice();
  if (copy.length >= 4) new DataView(copy.buffer).setUint32(copy.length - 4, size, true);
  return copy;
}

function unpackZstd(packed: Bytes, output: Output): void {
  checkZstdFrame(packed, output.size);
  const decoder = new Decompress((part) => output.write(part));
  const slices = slicesOf(packed);
  for (const slice of slices) decoder.push(slice, slice === slices.at(-1));
}

const FORMATS: Readonly<Record<string, (packed: Bytes, output: Output) => void | Promise<void>>> = {
  zlib: (packed, output) => inflate("deflate", packed, output),
  gzip: (packed, output) => inflate("gzip", withSize(packed, output.size), output),
  zstd: unpackZstd,
};

export function checkCompression(compression: string): void {
  if (compression !== "" && !Object.hasOwn(FORMATS, compression)) {
    throw new Error(`the compression ${show(compression)} is unknown. Save with zlib, gzip, zstd or none.`);
  }
}

/** Returns a decoder's error in plain words. The platform's error may wrap zlib's, which calls a checksum a data check. */
function reasonOf(error: unknown): string {
  const reason = messageOf((isError(error) && error.cause) || error);
  return reason.includes("incorrect data check") ? "its checksum is wrong" : reason.replace(/\.$/, "");
}

/** Unpacks to exactly `size` bytes, or throws. */
export async function unpack(compression: string, packed: Bytes, size: number): Promise<Bytes> {
  try {
    const output = new Output(size);
    await FORMATS[compression]!(packed, output);
    return output.finish();
  } catch (cause) {
    throw new Error(`its ${compression} data is cut short or corrupt: ${reasonOf(cause)}.`, { cause });
  }
}
