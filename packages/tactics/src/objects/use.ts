import { checkAmount, checkFunction, checkName, checkOptions, soundVec } from "@watchword/checks";
import {
  fail,
  forever,
  race,
  sequence,
  sleep,
  toMillis,
  until,
  type Arm,
  type Brain,
  type Duration,
  type Wait,
} from "@watchword/core";
import { approach, distance, type Legs, type Vec } from "@watchword/space";
import { soonest, walkingCost } from "../queries/measure-tests.ts";
import type { Test } from "../queries/rule.ts";
import { checkAsker } from "../queries/survey.ts";
import type { Surroundings } from "../surroundings.ts";
import { withTicket } from "../ticket.ts";
import { ClaimTicket, type Counter, type SavedClaim } from "./claim-ticket.ts";
import { CLAIM } from "./object-system.ts";
import type { Claim, SmartObject } from "./smart-object.ts";

/** What is done with a smart object: a generator, or a function that returns a wait or just acts. */
export type ObjectBehaviour<Host = unknown> = (
  claim: Claim,
  user: { readonly brain: Brain; readonly host: Host; readonly legs: Legs },
) => unknown;

/** The options of `objects.use`. */
export interface UseOptions<Result = unknown> {
  /** What to do there, in place of the behaviour of the object's kind. It may be a generator. */
  readonly run?: ((claim: Claim) => Result) | undefined;
  /** If none is free, waits its turn: for ever, or for so long. Default: it fails at once with `NoneFree`. */
  readonly queue?: boolean | Duration | undefined;
  /** Runs until it has a claim. If this fails, so does the whole wait. */
  readonly meanwhile?: Arm | undefined;
  /** Passes over the objects for which this returns nothing truthy. */
  readonly where?: ((object: SmartObject) => unknown) | undefined;
  /** Passes over those whose walk would cost more than this. */
  readonly maxCost?: number | undefined;
}

/** Walks to a claimed slot, which may move meanwhile. */
function walkTo(ticket: ClaimTicket, legs: Legs, surroundings: Surroundings): Arm {
  const { object, position } = ticket.notedClaim();
  const slot = (): Vec => ticket.claim()?.position ?? position;
  const { slots, within } = object;
  const walk = approach(legs, slot, { within });
  if (within !== undefined || typeof slots !== "number" || slots === 1) return walk;
  // Those who share one position stand round it, and not behind a wall.
  const reach = (legs.radius || surroundings.radius) * (1 + 1.5 * Math.sqrt(slots));
  const walls = surroundings.walls ?? legs.walls;
  const isThere = (at: Vec | undefined): boolean =>
    !!at && distance(at, slot()) <= reach && !walls?.between(at, slot()).length;
  return race(
    walk,
    until(() => isThere(soundVec(legs.pose, "position")), { every: 0 }),
  );
}

export function useObject(
  counter: Counter,
  legs: Legs,
  tag: string,
  options: UseOptions,
  behave: (claim: Claim, brain: Brain) => unknown,
): Wait<never> {
  checkAsker("use", legs);
  checkFunction("use: the legs' moveTo", (legs as Partial<Legs>).moveTo);
  checkOptions("use: options", options, ["run", "queue", "meanwhile", "where", "maxCost"]);
  const { run, queue = false, meanwhile = forever, where, maxCost = Infinity } = options;
  for (const [key, value] of Object.entries({ run, where }))
    if (value !== undefined) checkFunction(`use: ${key}`, value);
  const patience = typeof queue === "boolean" ? Infinity : toMillis(queue, "use: queue");
  const tests = [walkingCost({ max: checkAmount("use: maxCost", maxCost) }), soonest()] as Test[];
  const wish = {
    asker: legs,
    tag: checkName("use: the tag", tag),
    where,
    tests,
    queues: queue !== false && patience > 0,
  };
  const passTime = sequence(meanwhile, forever);

  function work(ticket: ClaimTicket): Arm {
    const giveUp =
      wish.queues && patience < Infinity ? sequence(sleep(patience), () => fail(ticket.noneFree())) : forever;
    const note = (): unknown => ticket.note() || fail(ticket.gone());
    const walk = (): Arm => walkTo(ticket, legs, counter.surroundings);
    const act = (): unknown => (run ? run(ticket.notedClaim()) : behave(ticket.notedClaim(), ticket.brain));
    return sequence(race(ticket.granted("objects.turn"), giveUp, passTime), note, walk, note, act);
  }

  return withTicket(
    counter.ai,
    CLAIM,
    (control, saved) => new ClaimTicket(counter, control, wish, saved as SavedClaim | undefined),
    work,
  );
}
