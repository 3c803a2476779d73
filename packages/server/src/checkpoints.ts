import type { Checkpoint, ZoneStore } from "./store.ts";
import type { TimedCalls } from "./timed-calls.ts";

/**
 * What a zone owes its store in one term. A parcel is stored only together with a save that lacks its brain, and taken
 * out only together with a save made after its adoption, so the store has each brain exactly once at every moment.
 */
export class Checkpoints {
  taken: string[] = [];
  sent: Checkpoint["sent"][number][] = [];
  #serial = 0;
  /** A write that failed may have been stored all the same, so it is made again, unchanged, before any other. */
  #unconfirmed: Checkpoint | undefined;
  #leaving = false;

  constructor(
    private readonly store: ZoneStore,
    private readonly calls: TimedCalls,
    private readonly zone: string,
    private readonly term: string,
  ) {}

  /** Whether the last checkpoint is known to be stored, as it must be before `seal`. */
  get confirmed(): boolean {
    return !this.#unconfirmed;
  }

  /** Whether a brain has come or gone since the last checkpoint. */
  get moved(): boolean {
    return this.taken.length + this.sent.length > 0;
  }

  /** Makes the next checkpoint, from a save of this very moment. */
  seal(saved: string): void {
    this.#unconfirmed = { serial: ++this.#serial, saved, taken: this.taken, sent: this.sent };
    this.taken = [];
    this.sent = [];
  }

  /**
   * Stores the checkpoint, if there is one, and only then renews the lease, or ends it with 0. So a zone whose writes fail
   * stalls. Returns the new parcels, or undefined if the term is over.
   */
  async settle(lease: number): Promise<readonly string[] | undefined> {
    const { store, zone, term } = this;
    if (this.#unconfirmed && !(await this.#wait(store.write(zone, term, this.#unconfirmed)))) return undefined;
    this.#unconfirmed = undefined;
    this.#leaving = lease === 0;
    const inbox = await this.#wait(store.renew(zone, term, lease));
    return inbox?.filter((parcel) => !this.taken.includes(parcel));
  }

  /** Asks the store to end the lease, and does not wait. Should that fail, the lease runs out by itself. */
  abandon(): void {
    this.#leaving = true;
    const end = async (): Promise<unknown> => this.store.renew(this.zone, this.term, 0);
    end().catch(() => {});
  }

  /** A renewal that lands late, after the lease was ended, would lock others out of a zone that nobody runs. */
  #wait<T>(reply: Promise<T>): Promise<T> {
    return this.calls.wait(reply, () => this.#leaving && this.abandon());
  }
}
