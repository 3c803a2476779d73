import { messageOf, show } from "@watchword/checks";
import { Gunzip, Unzlib } from "fflate";
import { Decompress } from "fzstd";
import { adler32, crc32 } from "./checksums.ts";
import { checkZstdFrame } from "./zstd-frame.ts";

/** Deflate expands by about 1,000 times at most, so a slice of this many bytes overshoots by about 4 MiB at most. */
const SLICE = 4096;

type Unpacker = new (take: (part: Uint8Array) => void) => { push(slice: Uint8Array, isLast: boolean): void };

/** Stops as soon as there is more than `size`, however much the data would grow to. */
function stream(Format: Unpacker, packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const unpacker = new Format((part) => {
    if (filled + part.length > size) throw new Error(`it unpacks to more than the ${size} bytes of its cells`);
    bytes.set(part, filled);
    filled += part.length;
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    unpacker.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  if (filled < size) throw new Error(`it unpacks to ${filled} bytes, but its cells need ${size}`);
  return bytes;
}

/** fflate skips checksums, and without them a flipped bit would be a wall in the wrong place. */
function checkSum(packed: Uint8Array, fromEnd: number, isLittleEndian: boolean, sum: number): void {
  const written = new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - fromEnd, isLittleEndian);
  if (written !== sum) throw new Error("its checksum is wrong");
}

const FORMATS: Readonly<Record<string, (packed: Uint8Array, size: number) => Uint8Array>> = {
  zlib(packed, size) {
    const bytes = stream(Unzlib, packed, size);
    checkSum(packed, 4, false, adler32(bytes));
    return bytes;
  },
  gzip(packed, size) {
    const bytes = stream(Gunzip, packed, size);
    checkSum(packed, 8, true, crc32(bytes));
    return bytes;
  },
  zstd(packed, size) {
    checkZstdFrame(packed, size);
    return stream(Decompress, packed, size);
  },
};

export function checkCompression(compression: string): void {
  if (compression !== "" && !Object.hasOwn(FORMATS, compression)) {
    throw new Error(`the compression ${show(compression)} is unknown. Save with zlib, gzip, zstd or none.`);
  }
}

/** Unpacks to exactly `size` bytes, or throws. */
export function unpack(compression: string, packed: Uint8Array, size: number): Uint8Array {
  try {
    return FORMATS[compression]!(packed, size);
  } catch (cause) {
    throw new Error(`its ${compression} data is cut short or corrupt: ${messageOf(cause)}.`, { cause });
  }
}
