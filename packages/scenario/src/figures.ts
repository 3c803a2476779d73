import { DEFAULT_FIGURES } from "@watchword/guard/sizing";
import type { ScenarioGuard } from "./scenario.ts";

/** The figures that each ready brain takes, beyond those that all do. */
export const OWN_FIGURES = {
  guard: ["lookAround", "flinch", "shrug"],
  sentry: ["health", "fleeHealth", "sightings", "attackRange", "searchTime"],
  drone: ["searchTime"],
  lookout: ["lookAround"],
  stealthGuard: [
    "runSpeed",
    "hearing",
    "earshot",
    "attackRange",
    "pause",
    "hesitation",
    "lookAround",
    "grace",
    "searchTime",
    "wariness",
  ],
};
export const COMMON_FIGURES = ["speed", "radius", "turnRate", "range", "halfAngle", "loseRange", "memory"];
/** All take these too, but not from a level, whose properties of these names are the game's own. */
export const BODY_FIGURES = ["solid", "mass"];

type Length = "speed" | "runSpeed" | "range" | "loseRange" | "attackRange" | "earshot" | "radius";

/** Returns a guard's own figure, or else its brain's default, or else 0. */
export function lengthOf({ brain, options }: ScenarioGuard, name: Length): number {
  const defaults: { readonly [Name in Length]?: number | undefined } = DEFAULT_FIGURES[brain];
  return options?.[name] ?? defaults[name] ?? 0;
}
