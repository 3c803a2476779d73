import { checkAmount, checkFunction, checkObject, checkVec, soundVec } from "@watchword/checks";
import { createWait, forever, race, repeat, sequence, sleep, type Wait, type WaitControl } from "@watchword/core";
import { systemWait } from "@watchword/core/parts";
import { copy, distance, type Vec } from "../vec.ts";
import { DrivenLegs } from "./driven.ts";
import {
  isWithin,
  readTerms,
  type BlockedIf,
  type BreachOption,
  type Legs,
  type Superseded,
  type Unreachable,
} from "./legs.ts";
import { DRIFT } from "./route.ts";
import { Walker } from "./walker.ts";

/** The options of `approach`. */
export interface ApproachOptions extends BreachOption {
  /** How close is close enough, in a straight line. Default 0. */
  readonly within?: number | undefined;
}

type Approach<Options = ApproachOptions> = Wait<void, Unreachable | Superseded | BlockedIf<Options>>;

/** Approaches with legs that are the game's own, by a `moveTo` that begins anew whenever the point has moved away. */
function approachByWalks(legs: Legs, point: () => Vec, within: number, options?: BreachOption): Approach {
  const read = (): Vec => checkVec("approach: the point", point());
  return sequence(() => {
    /** Where the running walk is bound. */
    let goal: Vec | undefined;
    let arrived = false;
    let whole: WaitControl;
    let lap: WaitControl;
    const end = createWait("approach", (control, saved) => {
      whole = control;
      ({ goal, arrived = false } = (saved ?? {}) as { goal?: Vec; arrived?: boolean });
      return { save: () => ({ ...(goal && { goal }), arrived }) };
    });

    function review(): void {
      const now = read();
      const position = soundVec(legs.pose, "position");
      if (position && isWithin(position, now, within)) return whole.succeed();
      if (!goal) return;
      const drift = Math.max(within, position ? DRIFT * distance(position, now) : 0);
      if (!isWithin(goal, now, arrived ? within : drift)) return lap.succeed();
      if (arrived) whole.succeed();
    }

    const outdated = createWait("approach.lap", (control) => void (lap = control));
    const walk = sequence(
      () => legs.moveTo((goal ??= copy(read())), options),
      () => void (arrived = true),
      review,
      forever,
    );
    const forget = (): void => void ([goal, arrived] = [undefined, false]);
    return race(end, repeat(review, sleep(0)), repeat(race(outdated, walk), forget));
  });
}

/**
 * Walks after a point that may move, and ends once the legs are near it: a chase that ends in reach. It fails with
 * `Unreachable` if no way leads that near. Cancelling it stops the legs.
 *
 * The point is a function, or a vector that the game moves in place. It ends in a move phase, with no step if it is
 * near already, and like `moveTo` beside a wall that the point is too close to. With `Legs` of your own it is a
 * `moveTo` that begins anew when the point has moved away, and ends early only if they have a `pose`.
 *
 * @example
 * ```ts
 * import { approach, type Legs, type Vec } from "watchword/space";
 *
 * function* bite(legs: Legs, prey: { position: Vec; health: number }) {
 *   yield* approach(legs, () => prey.position, { within: 1.5 });
 *   prey.health -= 10;
 * }
 * ```
 *
 * @param point - A function that gives the point, or a vector that the game moves in place. It is read on each tick.
 */
export function approach<Options extends ApproachOptions>(
  legs: Legs,
  point: Vec | (() => Vec),
  options?: Options,
): Approach<Options> {
  checkFunction("approach: the legs' moveTo", checkObject("approach: the legs", legs).moveTo);
  if (typeof point !== "function") checkVec("approach: the point", point);
  const { breach } = readTerms("approach", options, ["within", "breach"]);
  const within = checkAmount("approach: within", options?.within ?? 0);
  const read = typeof point === "function" ? point : () => point;
  if (!(legs instanceof Walker || legs instanceof DrivenLegs))
    return approachByWalks(legs, read, within, breach ? { breach } : undefined);
  return systemWait("custom movement.approach", legs.pursue(read, within, breach));
}
