/**
 * Returns the Unicode encoding of a file that begins with an ASCII character, as JSON and XML do. In such a file a zero
 * byte shows UTF-16 even where there is no byte order mark.
 */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return "utf-8";
}
