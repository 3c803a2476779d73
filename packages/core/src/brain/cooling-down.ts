/** Whether a wait's error is the `Declined` of a cooldown. It goes by fields, which a save keeps. */
export function isCoolingDown(error: unknown): boolean {
  const { _tag, cooldown } = Object(error) as Record<string, unknown>;
  return _tag === "Declined" && cooldown !== undefined;
}
