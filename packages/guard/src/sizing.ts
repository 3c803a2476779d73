// What a scenario needs to size its scene and its memory. This entry is for other packages, and is not exported to users.
import { DEFAULTS as DRONE } from "./brains/drone.ts";
import { DEFAULTS as GUARD } from "./brains/guard.ts";
import { DEFAULTS as LOOKOUT } from "./brains/lookout.ts";
import { DEFAULTS as SENTRY } from "./brains/sentry.ts";
import { DEFAULTS as STEALTH } from "./stealth/stealth-host.ts";

export { searchedCells } from "./squad/create-squad.ts";

/** Each ready brain's default figures, by the brain's name. */
export const DEFAULT_FIGURES = { guard: GUARD, sentry: SENTRY, drone: DRONE, lookout: LOOKOUT, stealthGuard: STEALTH };
