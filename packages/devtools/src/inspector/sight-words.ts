import type { Explanation } from "@watchword/perception";
import { preview } from "./preview.ts";

/** How perception's sentence ends when a wall is in the way: with a corner of it, as JSON. */
const CORNER = / at \{[^{}]*\}\.$/;

/** An explanation's sentence, with a wall placed in words. */
export function inWords({ text, wall }: Explanation): string {
  if (!wall) return text;
  const place =
    "polygon" in wall
      ? `with a corner at ${preview(wall.polygon[0])}`
      : `from ${preview(wall.min)} to ${preview(wall.max)}`;
  return text.replace(CORNER, ` ${place}.`);
}
