import { checkAmount, checkOptions } from "@watchword/checks";
import { readSight, type Sight } from "../sight/sight.ts";

/** What a sensor senses, checked. */
export interface SensorConfig {
  readonly sight: Sight | undefined;
  readonly hearingRange: number | undefined;
}

/** A sensor's options before they are checked. */
export interface UncheckedSensorConfig {
  readonly sight?: unknown;
  readonly hearing?: unknown;
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function readHearingRange(what: string, hearing: unknown): number {
  const { range } = checkOptions(what, hearing, ["range", "memory"]);
  return checkAmount(`${what}.range`, range);
}

export function readSensorConfig(who: string, { sight, hearing }: UncheckedSensorConfig): SensorConfig {
  return {
    sight: isGiven(sight) ? readSight(`${who} sight`, sight) : undefined,
    hearingRange: isGiven(hearing) ? readHearingRange(`${who} hearing`, hearing) : undefined,
  };
}
