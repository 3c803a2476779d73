const MAGIC = 0xfd2fb528;
const REPEATED_BYTE_BLOCK = 1;
/** Bytes. An encoder that does not know the size beforehand asks for up to this much, however little it packs. */
const USUAL_WINDOW = 8_388_608;

/**
 * Checks that `packed` is one whole frame (RFC 8878) in proportion to `size` bytes. The decoder allocates whatever window
 * a header asks for, up to 2 GiB, and moves all of it once for each block.
 */
export function checkZstdFrame(packed: Uint8Array, size: number): void {
  const numberAt = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (numberAt(0, 4) !== MAGIC) throw new Error("it has no zstd header");

  const flags = numberAt(4, 1);
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3]!;
  const sizeLength = [Number(isOneSegment), 2, 4, 8][flags >> 6]!;
  // A window is written as a power of two, in KiB, and a number of eighths to add.
  const [exponent, eighths] = [numberAt(5, 1) >> 3, numberAt(5, 1) & 7];
  const window = isOneSegment ? numberAt(sizeAt, sizeLength) : ((1 << exponent) >>> 0) * 1024 * (1 + eighths / 8);
  if (window > Math.max(USUAL_WINDOW, 2 * size)) throw new Error(`it asks for ${window} bytes to unpack ${size}`);

  let at = sizeAt + sizeLength;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (at >= packed.length || blocks > 4 + size / 1024) throw new Error("its blocks do not end where they should");
    const header = numberAt(at, 3);
    isLast = (header & 1) === 1;
    at += 3 + (((header >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : header >> 3);
  }
  if (at + (flags & 4 ? 4 : 0) !== packed.length) throw new Error("it is not one whole frame");
}
