import { DEFAULT_FIGURES } from "@watchword/guard/sizing";
import type { ScenarioGuard } from "./scenario.ts";

type Length = "speed" | "runSpeed" | "range" | "loseRange" | "attackRange" | "earshot" | "radius";

/** A guard's own figure, or else its brain's default, or else 0. */
export function lengthOf({ brain, options }: ScenarioGuard, name: Length): number {
  const defaults: { readonly [Name in Length]?: number | undefined } = DEFAULT_FIGURES[brain];
  return options?.[name] ?? defaults[name] ?? 0;
}
