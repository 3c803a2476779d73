import { DEFAULTS as DRONE } from "../brains/drone.ts";
import { DEFAULTS as GUARD } from "../brains/guard.ts";
import { DEFAULTS as LOOKOUT } from "../brains/lookout.ts";
import { DEFAULTS as SENTRY } from "../brains/sentry.ts";
import { DEFAULTS as STEALTH } from "../stealth/stealth-host.ts";
import type { ScenarioGuard } from "./scenario.ts";

export const DEFAULTS = { guard: GUARD, sentry: SENTRY, drone: DRONE, lookout: LOOKOUT, stealthGuard: STEALTH };

type Length = "speed" | "runSpeed" | "range" | "loseRange" | "attackRange" | "earshot" | "radius";

/** A guard's own figure, or else its brain's default, or else 0. */
export function lengthOf({ brain, options }: ScenarioGuard, name: Length): number {
  const defaults: { readonly [Name in Length]?: number | undefined } = DEFAULTS[brain];
  return options?.[name] ?? defaults[name] ?? 0;
}
