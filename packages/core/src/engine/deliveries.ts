import type { DeliveryQueue, Moment, Recipient } from "../tasks/delivery-queue.ts";

/** A chain may be this deep before a brain that keeps turning up in it is faulted. */
const MAX_DEPTH = 1000;
/** The same for its size, since a loop that fans out would fill the memory long before it got deep. */
const MAX_SIZE = 1_000_000;
/** Past these, whoever adds to the chain is faulted, though no brain turns up twice: each may be spawning the next. */
const HARD_DEPTH = 10_000;
const HARD_SIZE = 2_000_000;
/** How many waits may start, and transitions happen, in one delivery. */
const MAX_STEPS = 250_000;
const LINKS_SHOWN = 8;

/** One turn of one brain, or of the runtime itself. */
interface Delivery {
  readonly recipient: Recipient | undefined;
  /** What is delivered, to name a loop. */
  readonly label: string;
  readonly action: () => void;
  readonly cause: Delivery | undefined;
  readonly depth: number;
}

/** The deliveries from an earlier one for the same brain and label to `last`, or undefined if there is none. */
function loopTo(last: Delivery): Delivery[] | undefined {
  const links = [last];
  for (let link = last.cause; link; link = link.cause) {
    links.push(link);
    if (link.recipient === last.recipient && link.label === last.label) return links.reverse();
  }
  return undefined;
}

/** Gives brains their turns, and stops chains that run away (rule 11). */
export class Deliveries implements DeliveryQueue {
  current: Delivery | undefined = undefined;
  chain = 0;
  private count = 0;
  private steps = 0;
  private readonly queue: Delivery[] = [];

  constructor(private readonly afterChain: () => void) {}

  post(recipient: Recipient, label: string, action: () => void): boolean {
    if (this.current && this.runsAway(this.current, label)) return false;
    this.force(recipient, label, action);
    return true;
  }

  force(recipient: Recipient | undefined, label: string, action: () => void): void {
    const cause = this.current;
    const delivery: Delivery = { recipient, label, action, cause, depth: cause ? cause.depth + 1 : 0 };
    if (cause) {
      this.queue.push(delivery);
      return;
    }

    this.chain++;
    try {
      this.run(delivery);
      for (let index = 0; index < this.queue.length; index++) this.run(this.queue[index]!);
    } finally {
      this.current = undefined;
      if (this.queue.length > 0) this.queue.length = 0;
    }
    this.afterChain();
  }

  /** Begins a chain with `action`. If that throws, its error is thrown on once the chain has settled. */
  attempt(recipient: Recipient | undefined, label: string, action: () => void): void {
    const errors: unknown[] = [];
    this.force(recipient, label, () => {
      try {
        action();
      } catch (error) {
        errors.push(error);
      }
    });
    if (errors.length > 0) throw errors[0];
  }

  lend(recipient: Recipient, action: () => void): void {
    const { current } = this;
    if (!current) return this.force(recipient, "a turn", action);
    this.current = { recipient, label: current.label, action, cause: current.cause, depth: current.depth };
    action();
    this.current = current;
  }

  spend(loop: string): boolean {
    if (++this.steps <= MAX_STEPS) return true;
    if (this.current?.recipient) this.stop(this.current.recipient, loop);
    return false;
  }

  moment(): Moment {
    return { chain: this.chain, depth: this.current?.depth ?? 0, delivery: this.count };
  }

  followsFrom(then: Moment | undefined): boolean {
    return then?.chain === this.chain && (then.delivery === this.count || (this.current?.depth ?? 0) > then.depth);
  }

  private run(delivery: Delivery): void {
    this.current = delivery;
    this.count++;
    this.steps = 0;
    delivery.action();
    delivery.recipient?.settle();
  }

  private runsAway(sender: Delivery, label: string): boolean {
    const { length } = this.queue;
    if (sender.depth < MAX_DEPTH && length < MAX_SIZE) return false;
    if (!sender.recipient) return false;
    if (sender.recipient.crashed) return true;
    const loop = loopTo(sender);
    if (!loop && sender.depth < HARD_DEPTH && length < HARD_SIZE) return false;
    const links = (loop ?? [sender]).map((link) => `${link.label} of "${link.recipient?.id}"`);
    if (links.length > LINKS_SHOWN) links.splice(LINKS_SHOWN - 1, links.length - LINKS_SHOWN, "…");
    this.stop(sender.recipient, (loop ? links : [...links, label, "…"]).join(" → "));
    return true;
  }

  private stop(recipient: Recipient, loop: string): void {
    if (recipient.crashed) return;
    recipient.crash(
      new Error(`${recipient.describe()} is in a loop that never lets time pass: ${loop}. Put a wait in it.`),
    );
  }
}
