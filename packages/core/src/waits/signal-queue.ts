import { refuse, show } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent } from "../tasks/task.ts";
import { TriggerTask, TriggerWait } from "./trigger.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** How many signals a queue holds. Later ones are dropped, with a warning. */
export const MAX_QUEUED = 10_000;

/** Waits for a trigger for good, and so is among its tree's waiters at every signal, paused or not. */
class CollectTask extends TriggerTask {
  constructor(
    parent: Parent,
    index: number,
    private readonly queue: SignalQueue<unknown>,
  ) {
    super(parent, index, queue.source.kind, queue.source.test);
  }

  protected override open(point: ResumePoint | undefined): void {
    if (!point) return;
    if (Array.isArray(point.data)) this.queue.payloads = [...(point.data as unknown[])];
    else this.tree.mismatch();
  }

  override settle(_failed: boolean, payload: unknown): void {
    if (!this.accepts(payload)) return;
    const { payloads, source, reader } = this.queue;
    if (payloads.push(payload) <= MAX_QUEUED) return reader?.settle(false, undefined);
    payloads.pop();
    this.tree.owner.env.warn({
      code: "queue-full",
      message:
        `${MAX_QUEUED} signals of ${show(source.name)} are queued for one wait, and further ones are dropped. ` +
        "Handle them faster than they come, or pass over some with where.",
    });
  }

  protected override progress(): Partial<ResumePoint> {
    return { data: [...this.queue.payloads] };
  }
}

/** Waits until a queue has a payload. It always ends from the tree's queue, so never during a load. */
class FilledTask extends Leaf {
  constructor(
    parent: Parent,
    index: number,
    private readonly queue: SignalQueue<unknown>,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "next signal";
  }

  override describe(): null {
    return null;
  }

  protected open(): void {
    this.queue.reader = this;
    if (this.queue.payloads.length === 0) return;
    this.waiting = false;
    this.tree.wake(this);
  }
}

/**
 * The signals of one trigger that one reader has yet to handle. The reader keeps `collect` running, and beside it waits
 * for `filled` and takes from the front of `payloads`.
 */
export class SignalQueue<Payload> {
  /** The oldest first. */
  payloads: Payload[] = [];
  /** The latest run of `filled`. */
  reader: Leaf | undefined = undefined;
  /** Queues each signal for as long as it runs, through pauses too. Its resume point holds the queue. */
  readonly collect: Wait<never> = new OwnWait((parent, index) => new CollectTask(parent, index, this));
  /** Ends once there is a payload to take. */
  readonly filled: Wait = new OwnWait((parent, index) => new FilledTask(parent, index, this));

  constructor(readonly source: TriggerWait<Payload>) {}
}

/** Refuses what is neither a trigger nor the result of its `where`. */
export function checkSignals<Payload>(what: string, source: Wait<Payload>): TriggerWait<Payload> {
  if (source instanceof TriggerWait) return source as TriggerWait<Payload>;
  return refuse(what, source, "a trigger, or trigger.where(test)", "Make one with trigger(name).");
}
