import { checkFinite, checkFunction, checkObject, checkOptions, refuse } from "@watchword/checks";
import { isContext, type Context } from "effect/Context";
import type { GameObjects } from "./brain/exactness.ts";
import type { Warning } from "./engine/warnings.ts";
import { toMillis, type Duration } from "./time/duration.ts";

const MAX_TICK_RATE = 100_000;

/** The options of `createRuntime`. */
export interface RuntimeOptions {
  /** Ticks per second of game time. Default 60. At most 100,000. */
  readonly tickRate?: number | undefined;
  /**
   * The random seed. Each brain's generator is derived from it, the brain's id and the tick of its spawn. Default 0.
   */
  readonly seed?: number | undefined;
  /**
   * Called with the errors of brains, systems and subscribers. By default they go to the console. If it throws, the
   * outermost call throws that once all has settled.
   */
  readonly onError?: ((error: unknown) => void) | undefined;
  /** The most game time that one `update` runs, however long the frame was. Default 250 ms. */
  readonly maxFrame?: Duration | undefined;
  /** The Effect services that brains can use. Unlike `makeRuntime`'s layer, they are not checked by the compiler. */
  readonly services?: Context<never> | undefined;
  /** Gets what is legal but almost surely a mistake, once for each cause. By default that goes to the console. */
  readonly onWarning?: ((warning: Warning) => void) | undefined;
  /** Names the game's own objects, so that an exact generator's local that holds one is saved as a reference to it. */
  readonly objects?: GameObjects | undefined;
}

/** The options, checked and with their defaults. */
interface Settings extends Pick<RuntimeOptions, "onError" | "onWarning" | "services" | "objects"> {
  readonly tickRate: number;
  readonly seed: number;
  readonly maxFrame: number;
}

export function readOptions(options: RuntimeOptions): Settings {
  checkOptions("createRuntime: options", options, [
    "tickRate",
    "seed",
    "onError",
    "maxFrame",
    "services",
    "onWarning",
    "objects",
  ]);
  const { tickRate = 60, seed = 0, maxFrame = 250, onError, onWarning, services, objects } = options;
  if (!(typeof tickRate === "number" && tickRate > 0 && tickRate <= MAX_TICK_RATE)) {
    refuse(
      "createRuntime: tickRate",
      tickRate,
      `above 0 and at most ${MAX_TICK_RATE}`,
      "It is ticks per second, such as 60.",
    );
  }
  checkFinite("createRuntime: seed", seed);
  if (onError !== undefined) checkFunction("createRuntime: onError", onError);
  if (onWarning !== undefined) checkFunction("createRuntime: onWarning", onWarning);
  for (const key of objects === undefined ? [] : ["idOf", "find"]) {
    checkFunction(`createRuntime: objects.${key}`, checkObject("createRuntime: objects", objects)[key]);
  }
  if (services !== undefined && !isContext(services)) {
    refuse("createRuntime: services", services, "an Effect Context", "Make one with Context.make(Service, value).");
  }
  const frame = toMillis(maxFrame, "createRuntime: maxFrame");
  if (frame === 0) refuse("createRuntime: maxFrame", maxFrame, "above 0", "For no limit, give Infinity.");
  return { tickRate, seed, onError, onWarning, services, objects, maxFrame: frame };
}
