import { checkBrain, owned } from "@watchword/checks";
import {
  createWait,
  race,
  sequence,
  type Arm,
  type Brain,
  type Runtime,
  type Wait,
  type WaitControl,
} from "@watchword/core";
import type { Search } from "./queries/search.ts";
import type { Job, WorkQueue } from "./work-queue.ts";

/** One run of a wait that searches for something, and then holds it while it is used. */
export abstract class Ticket implements Job {
  number = 0;
  /** The search that is under way. */
  protected search: Search | undefined = undefined;
  /** While its brain is frozen or reacts, it keeps what it has, and neither gains nor loses. So no save finds it failed. */
  paused = false;
  private ready: WaitControl | undefined = undefined;

  constructor(
    private readonly queue: WorkQueue,
    protected readonly control: WaitControl<never, Error>,
  ) {}

  get brain(): Brain {
    return this.control.brain;
  }

  /** It has what it came for. */
  abstract get isGranted(): boolean;
  abstract save(): unknown;
  /** The search has its winners. */
  protected abstract conclude(search: Search): void;

  step(): number {
    const search = this.search!;
    let work: number;
    try {
      work = search.step();
    } catch (error) {
      this.stopSearching();
      this.control.fault(error);
      return 0;
    }
    // The game's own test may have ended the wait.
    if (search.winners && this.search === search) {
      this.stopSearching();
      this.conclude(search);
      if (this.isGranted) this.ready?.succeed();
    }
    return work;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.queue.jobs.delete(this);
    else if (this.search) this.queue.jobs.add(this);
  }

  /** Lets go of all that it has. */
  close(): void {
    this.stopSearching();
  }

  /** The wait until it is granted. */
  granted(name: string): Wait {
    return createWait(name, (control) => {
      if (this.isGranted) control.succeed();
      else this.ready = control;
    });
  }

  protected begin(search: Search): void {
    this.search = search;
    this.queue.jobs.add(this);
  }

  /** A wait that has ended is not cancelled, so this lets go first. */
  protected fail(error: Error): void {
    this.close();
    this.control.fail(error);
  }

  private stopSearching(): void {
    this.search = undefined;
    this.queue.jobs.delete(this);
  }
}

/** Marks what has been made for one brain alone. An exact load then keeps the brain's own, and not the one that is made again. */
export function handOut<Made extends object>(made: Made, ...parts: readonly (object | undefined)[]): Made {
  for (const part of [made, ...parts]) if (part) owned.add(part);
  return made;
}

/** The wait that holds a ticket for as long as `work` runs. The ticket is saved under `name`, and errors name `call`. */
export function withTicket<Held extends Ticket>(
  ai: Runtime,
  name: string,
  call: string,
  open: (control: WaitControl<never, Error>, saved: unknown) => Held,
  work: (ticket: Held) => Arm,
): Wait<never, never> {
  return sequence(() => {
    let ticket: Held;
    const hold = createWait<never, Error>(name, (control, saved) => {
      checkBrain(call, control.brain, ai);
      ticket = open(control, saved);
      return {
        cancel: () => ticket.close(),
        pause: () => ticket.setPaused(true),
        resume: () => ticket.setPaused(false),
        save: () => ticket.save(),
      };
    });
    return race(hold, () => work(ticket));
  }) as Wait<never, never>;
}
