import type { Activity } from "@watchword/core";
import { preview } from "../preview.ts";

const PREFIX = "steering.";

type Memory = Record<string, unknown>;

const inDegrees = (radians: unknown): string => `${(Math.round((Number(radians) / Math.PI) * 180) + 360) % 360}°`;

const retreating = ({ refuge }: Memory): string => (refuge === undefined ? "straight away" : "away, round the walls");

const roaming = ({ returning, exile, heading = 0 }: Memory): string =>
  returning ? "on its way back" : `heading ${inDegrees(heading)}${exile ? ", with no way back" : ""}`;

/** What each steering wait is doing, from what it would save. */
const PHRASES: Record<string, (memory: Memory) => string> = {
  flee: retreating,
  wander: roaming,
  flock: roaming,
  keepDistance: (memory) => (memory.moving === "away" ? retreating(memory) : memory.moving ? "closing in" : "in range"),
  intercept: ({ seen, velocity = { x: 0, y: 0 } }) =>
    `a target at ${preview(seen)}, with velocity ${preview(velocity)}`,
  surround({ place }) {
    const { bearing, radius } = (place ?? {}) as Memory;
    return place ? `its place is at ${inDegrees(bearing)}, ${preview(radius)} out` : "it has no place";
  },
  holdFormation: ({ place, width }) =>
    place === undefined ? "it has no place" : `place ${Number(place) + 1}${Number(width) < 1 ? ", closed up" : ""}`,
};

/** A steering wait is a race of its memory, its decisions and its walk. This puts the first in words, and leaves out the second. */
export function describeSteering({
  wait,
  arms,
}: Activity): { name: string; detail: string; walk: Activity } | undefined {
  const [first, , walk] = arms;
  if (wait !== "race" || !walk || !first?.wait.startsWith(PREFIX)) return undefined;
  const name = first.wait.slice(PREFIX.length);
  return Object.hasOwn(PHRASES, name)
    ? { name, detail: PHRASES[name]!({ ...(first.data as Memory) }), walk }
    : undefined;
}
