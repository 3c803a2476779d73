import {
  checkBoolean,
  checkBrain,
  checkName,
  checkOptions,
  checkRuntime,
  checkWhole,
  fields,
  show,
} from "@watchword/checks";
import { createWait, type WaitControl } from "../brain/create-wait.ts";
import type { Runtime } from "../persistence/runtime.ts";
import type { ArrivingWait, SavedWait } from "../persistence/saved-wait.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { forever } from "../waits/forever.ts";
import { race } from "../waits/race.ts";
import { sequence } from "../waits/sequence.ts";
import type { Wait } from "../waits/wait.ts";

/** A limit on how many brains may do something at once, as returned by `createLock`. */
export interface Lock {
  /**
   * Waits until the lock has a free slot, and then runs `arm`. The slot is freed however that ends, and kept during a
   * reaction. `meanwhile` runs while the brain queues; if that fails, so does this.
   *
   * Give `fail(…)` as `meanwhile` to give up rather than queue. It is not re-entrant: a `use` inside another of the
   * same lock can wait for ever.
   */
  use<T extends Arm, Meanwhile extends Arm = Wait<never>>(
    arm: T,
    options?: { readonly meanwhile?: Meanwhile | undefined },
  ): Wait<ValueOf<T>, ErrorOf<T | Meanwhile>, ServicesOf<T | Meanwhile>>;
  /** Returns the ids of the brains that hold the lock, in the order in which they came. */
  holders(): string[];
  /** Returns the ids of the brains that are waiting, the next in line first. */
  queue(): string[];
}

/** One run of `use`, from its start to its end. */
interface Ticket {
  brain: string;
  number: number;
  holds: boolean;
  turn?: WaitControl | undefined;
}

const checkTicket = /* @__PURE__ */ fields({ number: checkWhole, holds: checkBoolean });
const ticketOf = ({ saved }: SavedWait): Ticket => saved as Ticket;

/**
 * Creates a lock (a semaphore) that limits how many brains do something at once, as attack tokens do. It admits at most
 * `holders`, by default 1, first come first served. `name` is its key in saves.
 *
 * @example
 * ```ts
 * import { createRuntime, type Wait } from "watchword";
 * import { createLock } from "watchword/decide";
 *
 * declare const strike: Wait;
 * declare const circle: Wait;
 *
 * const ai = createRuntime();
 * const attackers = createLock(ai, { name: "attackers", holders: 2 });
 *
 * function* fight() {
 *   yield* attackers.use(strike, { meanwhile: circle });
 * }
 * ```
 */
export function createLock(
  ai: Runtime,
  options: { readonly name: string; readonly holders?: number | undefined },
): Lock {
  checkRuntime("createLock", ai);
  checkOptions("createLock: options", options, ["name", "holders"]);
  const name = `lock ${checkName("createLock: name", options.name)}`;
  const most = checkWhole(`Lock ${show(options.name)}: holders`, options.holders ?? 1, 1);
  const holding = new Set<Ticket>();
  let waiting = new Set<Ticket>();
  let issued = 0;
  /** A load puts tickets back in the order of their brains, and may leave a place free. */
  let shuffled = false;

  const inOrder = (tickets: Set<Ticket>): Ticket[] => [...tickets].sort((a, b) => a.number - b.number);

  function admit(): void {
    if (ai.loading) return;
    if (shuffled) waiting = new Set(inOrder(waiting));
    shuffled = false;
    for (const ticket of waiting) {
      if (holding.size >= most) return;
      waiting.delete(ticket);
      holding.add(ticket);
      ticket.holds = true;
      ticket.turn?.succeed();
    }
  }

  /** Keeps a place in the line, until it is cancelled. */
  const stand = (ticket: Ticket): Wait<never> =>
    createWait<never>(name, ({ brain }, saved) => {
      checkBrain(`Lock ${show(options.name)}`, brain, ai);
      const { number, holds } = (saved as Ticket | undefined) ?? { number: issued++, holds: false };
      Object.assign(ticket, { brain: brain.id, number, holds });
      (ticket.holds ? holding : waiting).add(ticket);
      shuffled ||= ai.loading;
      admit();
      return {
        cancel() {
          holding.delete(ticket);
          waiting.delete(ticket);
          shuffled ||= ai.loading;
          admit();
        },
        save: () => ({ number: ticket.number, holds: ticket.holds }),
      };
    });

  const turnOf = (ticket: Ticket): Wait =>
    createWait(`turn at ${name}`, (control) => {
      if (ticket.holds) control.succeed();
      else ticket.turn = control;
    });

  function checkTickets(waits: readonly SavedWait[]): void {
    for (const wait of waits) if (wait.name === name) checkTicket(`The ticket of ${show(wait.brain)}`, wait.saved);
  }

  /** A newcomer joins the end of the line. One that held a place elsewhere carries on only if there is one free here. */
  function reissue(waits: readonly ArrivingWait[]): void {
    for (const wait of fitInto(most - holding.size, waits))
      wait.saved = { number: issued++, holds: ticketOf(wait).holds };
  }

  /** Starts over the holders among `waits` for whom no place is free. Returns this lock's other waits, in order. */
  function fitInto(free: number, waits: readonly ArrivingWait[]): ArrivingWait[] {
    const kept: ArrivingWait[] = [];
    const own = waits.filter((wait) => wait.name === name);
    for (const wait of own.sort((a, b) => ticketOf(a).number - ticketOf(b).number)) {
      if (ticketOf(wait).holds && free-- <= 0) wait.startOver();
      else kept.push(wait);
    }
    return kept;
  }

  ai.use<{ issued: number }>({
    name,
    start() {
      if (shuffled) admit();
    },
    save: () => ({ issued }),
    check(saved, waits) {
      fields({ issued: checkWhole })("saved", saved);
      checkTickets(waits);
    },
    load(saved) {
      issued = saved.issued;
    },
    reconcile(waits) {
      const earlier = new Set(waits.map(({ brain }) => brain));
      fitInto(most - [...holding].filter(({ brain }) => !earlier.has(brain)).length, waits);
    },
    luggage: { check: (_, waits) => checkTickets(waits), unpack: (_brain, _part, { waits }) => reissue(waits) },
  });

  return {
    use(arm, useOptions = {}) {
      checkOptions("use: options", useOptions, ["meanwhile"]);
      const { meanwhile = forever } = useOptions;
      checkArms("use", [arm, meanwhile], 1);
      return sequence(() => {
        const ticket: Ticket = { brain: "", number: 0, holds: false };
        const awaitTurn = race(turnOf(ticket), sequence(meanwhile, forever));
        return race(stand(ticket), sequence(awaitTurn, arm));
      });
    },
    holders: () => inOrder(holding).map(({ brain }) => brain),
    queue: () => inOrder(waiting).map(({ brain }) => brain),
  };
}
