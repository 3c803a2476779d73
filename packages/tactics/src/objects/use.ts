import { checkAmount, checkFunction, checkName, checkOptions, isObject } from "@watchword/checks";
import {
  fail,
  forever,
  race,
  sequence,
  sleep,
  toMillis,
  type Arm,
  type Brain,
  type Duration,
  type Wait,
} from "@watchword/core";
import type { Legs } from "@watchword/space";
import { soonest, walkingCost } from "../queries/measure-tests.ts";
import type { Test } from "../queries/rule.ts";
import { checkAsker } from "../queries/survey.ts";
import { withTicket } from "../ticket.ts";
import { ClaimTicket, type Counter, type SavedClaim } from "./claim-ticket.ts";
import { CLAIM } from "./object-system.ts";
import type { Claim, SmartObject } from "./smart-object.ts";
import { goRound, walkTo } from "./walk.ts";

/** What is done with a smart object: a generator, or a function that returns a wait or just acts. */
export type ObjectBehaviour<Host = unknown> = (
  claim: Claim,
  user: { readonly brain: Brain; readonly host: Host; readonly legs: Legs },
) => unknown;

/** The options of `objects.use`. */
export interface UseOptions<Result = unknown> {
  /** What to do there, in place of the behaviour of the object's kind: a function, a generator or a wait. */
  readonly run?: ((claim: Claim) => Result) | (Result & Wait<unknown, unknown, unknown>) | undefined;
  /** If none is free, waits its turn: for ever, or for so long. Default: it fails at once with `NoneFree`. */
  readonly queue?: boolean | Duration | undefined;
  /** Runs until it has a claim. If this fails, so does the whole wait. */
  readonly meanwhile?: Arm | undefined;
  /** Passes over the objects for which this returns nothing truthy. */
  readonly where?: ((object: SmartObject) => unknown) | undefined;
  /** Passes over those whose walk would cost more than this. */
  readonly maxCost?: number | undefined;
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
  if (where !== undefined) checkFunction("use: where", where);
  if (run !== undefined && !isObject(run)) checkFunction("use: run", run);
  const patience = typeof queue === "boolean" ? Infinity : toMillis(queue, "use: queue");
  const tests = [walkingCost({ max: checkAmount("use: maxCost", maxCost) }), soonest()] as Test[];
  const wish = {
    asker: legs,
    tag: checkName("use: the tag", tag),
    where,
    tests,
    maxCost,
    queues: queue !== false && patience > 0,
  };
  const passTime = sequence(meanwhile, forever);

  function work(ticket: ClaimTicket): Arm {
    const giveUp =
      wish.queues && patience < Infinity ? sequence(sleep(patience), () => fail(ticket.noneFree())) : forever;
    const note = (): unknown => ticket.note() || fail(ticket.gone());
    const walk = (): Arm => walkTo(ticket, legs);
    function arrive(): unknown {
      const rest = goRound(ticket, legs);
      return rest ? sequence(rest, note) : note();
    }
    const act = (): unknown =>
      typeof run === "function" ? run(ticket.notedClaim()) : (run ?? behave(ticket.notedClaim(), ticket.brain));
    return sequence(race(ticket.granted("objects.turn"), giveUp, passTime), note, walk, arrive, act);
  }

  return withTicket(
    counter.ai,
    CLAIM,
    "objects.use",
    (control, saved) => new ClaimTicket(counter, control, wish, saved as SavedClaim | undefined),
    work,
  );
}
