import { checkBrain, checkName, messageOf, refuse, show } from "@watchword/checks";
import { adopt, release, toMillis, type Brain, type Runtime } from "@watchword/core";
import type { Checkpoints } from "./checkpoints.ts";
import type { Failure, Saver } from "./saver.ts";
import type { TimedCalls } from "./timed-calls.ts";
import type { Zone, ZoneOptions } from "./zone.ts";

/** Milliseconds between two looks into the inbox, each of which renews the lease. */
const POLL = 100;

type Trouble = "cannot be saved" | "cannot reach its store";
type Settings = Pick<ZoneOptions, "name" | "spawn" | "migrate"> & Readonly<Record<"saveEvery" | "lease", number>>;

/** A zone during one term. It has one exchange with the store under way at a time, and its clock is the sum of its frames. */
export class LeasedZone implements Zone {
  #now = 0;
  #leaseEnd: number;
  /** When it stalls for want of a save: one lease after saves began to fail, and never while they work. */
  #saveDeadline = Infinity;
  #nextPoll = 0;
  #nextSave = 0;
  #ended: "lost" | "closed" | undefined;
  #exchange: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #inbox: readonly string[] = [];
  /** When each parcel that was refused is tried again. */
  readonly #refused = new Map<string, number>();
  /** What is going wrong, so that each trouble is reported once and not at every try. */
  readonly #troubles = new Set<Trouble>();

  constructor(
    private readonly ai: Runtime,
    private readonly saver: Saver,
    private readonly checkpoints: Checkpoints,
    private readonly calls: TimedCalls,
    private readonly settings: Settings,
  ) {
    this.#leaseEnd = settings.lease;
  }

  get status(): Zone["status"] {
    return this.#ended ?? (this.#now < Math.min(this.#leaseEnd, this.#saveDeadline) ? "open" : "stalled");
  }

  update(frameMs: number): number {
    this.ai.update(0); // Runs no tick, but throws inside one, before anything here has changed.
    const ms = Number.isFinite(frameMs) ? Math.max(0, frameMs) : toMillis(frameMs, "update: the frame's time");
    if (ms === Infinity) refuse("update: the frame's time", ms, "finite");
    if (this.#ended) return 0;
    this.#now += ms;
    this.calls.pass(ms);
    // Parcels are adopted before the next exchange begins, or that one would bring them again.
    const inbox = this.#inbox;
    this.#inbox = [];
    // The game's `onError` can close the zone at any of these steps.
    for (const parcel of inbox) if (this.status === "open") this.#receive(parcel);
    const ticks = this.status === "open" ? this.ai.update(ms) : 0;
    const due = this.#now >= this.#nextPoll || (this.checkpoints.moved && this.#troubles.size === 0);
    if (due && !this.#ended) this.#exchange ??= this.#sync().finally(() => (this.#exchange = undefined));
    return ticks;
  }

  send(brain: Pick<Brain, "id" | "despawn">, to: string): void {
    const { name } = this.settings;
    if (this.#ended) throw new Error(`send: zone ${show(name)} is ${this.#ended}.`);
    checkBrain("send", brain, this.ai);
    if (checkName("send: the zone", to) === name) refuse("send: the zone", to, "another than this one");
    this.checkpoints.sent.push({ to, parcel: JSON.stringify(release(brain)) });
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    if (this.#ended) return;
    this.#ended = "closed";
    let saved: string | undefined;
    try {
      const last = this.saver.save(); // Before any await, so that the game can dispose the runtime at once.
      saved = last.saved;
      this.#reportBrains(last.failures);
    } finally {
      await this.#leave(saved);
    }
  }

  /** Stores the last save, if there is one, and ends the lease. */
  async #leave(saved: string | undefined): Promise<void> {
    const { calls, checkpoints, settings } = this;
    await calls.withTimer(async () => this.#exchange, 0.5);
    try {
      await calls.withTimer(async () => {
        let held: unknown = checkpoints.confirmed || (await checkpoints.settle(settings.lease));
        if (held && saved !== undefined) checkpoints.seal(saved);
        held &&= await checkpoints.settle(0);
        if (!held) this.#ended = "lost";
      });
    } catch (error) {
      checkpoints.abandon();
      this.#noteTrouble("cannot reach its store", error);
      throw error;
    }
  }

  #receive(parcel: string): void {
    const { spawn, migrate, lease } = this.settings;
    if (this.#now < (this.#refused.get(parcel) ?? 0)) return;
    try {
      const brain = adopt(this.ai, parcel, { spawn, migrate });
      this.checkpoints.taken.push(parcel);
      this.saver.adopted(brain, parcel);
      this.#refused.delete(parcel);
    } catch (cause) {
      if (!this.#refused.has(parcel)) this.#report("has refused a brain, which waits in its inbox", cause);
      this.#refused.set(parcel, this.#now + lease);
    }
  }

  async #sync(): Promise<void> {
    const { checkpoints, settings } = this;
    // The store starts the lease later than this, so here it always runs out first.
    const began = this.#now;
    this.#nextPoll = began + POLL;
    if (checkpoints.confirmed && (checkpoints.moved || began >= this.#nextSave)) {
      const tell = this.#seal();
      // `onError` may send a brain or close the zone, so it runs once the save is sealed and this exchange is on record.
      await Promise.resolve();
      tell();
    }
    try {
      const inbox = await checkpoints.settle(settings.lease);
      if (inbox) [this.#inbox, this.#leaseEnd] = [inbox, began + settings.lease];
      else this.#ended = "lost";
      this.#troubles.delete("cannot reach its store");
    } catch (cause) {
      this.#noteTrouble("cannot reach its store", cause);
    }
  }

  /** Makes a checkpoint of this moment. Returns the function that reports what has gone wrong in that. */
  #seal(): () => void {
    const { saveEvery, lease } = this.settings;
    try {
      const { saved, failures } = this.saver.save();
      this.checkpoints.seal(saved);
      this.#nextSave = this.#now + saveEvery;
      this.#saveDeadline = Infinity;
      this.#troubles.delete("cannot be saved");
      return () => this.#reportBrains(failures);
    } catch (cause) {
      this.#saveDeadline = Math.min(this.#saveDeadline, this.#now + lease);
      return () => this.#noteTrouble("cannot be saved", cause);
    }
  }

  #noteTrouble(trouble: Trouble, cause: unknown): void {
    if (this.#troubles.has(trouble)) return;
    this.#troubles.add(trouble);
    this.#report(trouble, cause);
  }

  #reportBrains(failures: readonly Failure[]): void {
    for (const { id, error } of failures)
      this.#report(`cannot save brain ${show(id)}, and stores its last good state`, error);
  }

  #report(trouble: string, cause: unknown): void {
    this.ai.report(new Error(`Zone ${show(this.settings.name)} ${trouble}. ${messageOf(cause)}`, { cause }));
  }
}
