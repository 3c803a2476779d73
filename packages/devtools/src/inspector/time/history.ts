import type { BrainEvent, Runtime, TransitionEvent } from "@watchword/core";
import type { Cause } from "./causes.ts";

const isTransition = (event: BrainEvent): event is TransitionEvent => event.type === "transition";

/** Each brain's latest events. It costs only when one happens, so it is kept however many brains there are. */
export class History {
  readonly causes = new WeakMap<BrainEvent, Cause>();
  private readonly logs = new Map<string, BrainEvent[]>();
  /** The moods of the brains whose logs hold no transition. */
  private readonly moods: Map<string, string>;
  /** The tick on which it begins, and that on which it was last trimmed. */
  private since: number;
  private trimmed: number;

  /** `keep` is in ticks. */
  constructor(
    private readonly ai: Runtime,
    private readonly keep: number,
  ) {
    this.since = this.trimmed = ai.tick;
    this.moods = new Map(ai.brains().map(({ id, mood }) => [id, mood]));
  }

  /** The first tick that it knows about, if the last is `lastTick`. */
  startFor(lastTick: number): number {
    return Math.min(lastTick, Math.max(this.since, lastTick - this.keep));
  }

  /** A brain's events, the oldest first. */
  of(id: string): readonly BrainEvent[] {
    return this.logs.get(id) ?? [];
  }

  /** All events, brain by brain. */
  all(): BrainEvent[] {
    return [...this.logs.values()].flat();
  }

  add(event: BrainEvent, cause?: Cause): void {
    if (cause) this.causes.set(event, cause);
    if (isTransition(event)) this.moods.delete(event.brain);
    if (!this.logs.get(event.brain)?.push(event)) this.logs.set(event.brain, [event]);
    this.advance(event.tick);
  }

  /** Notes that time has come to a tick, and once a second lets go of what has grown too old. */
  advance(tick: number): void {
    if (tick - this.trimmed < this.ai.tickRate) return;
    this.trimmed = tick;
    const oldest = (this.since = Math.max(this.since, tick - this.keep));
    for (const [id, log] of this.logs) {
      if (log[0]!.tick >= oldest) continue;
      // The change that led to a brain's mood is kept however old it is, for as long as the brain is.
      const cause = this.ai.get(id) && log.findLast((event) => event.tick < oldest && isTransition(event));
      this.replace(
        id,
        log.filter((event) => event.tick >= oldest || event === cause),
      );
    }
  }

  /**
   * The runtime has jumped back, and goes on from where it is. What came later is undone, and a mood that the rest does
   * not lead to is put down to a load. Returns whether the rest led to no other mood.
   */
  rewind(): boolean {
    const { ai } = this;
    if (ai.tick < this.since) this.clear();
    this.trimmed = ai.tick;
    for (const [id, log] of this.logs) this.undo(id, log);
    let agrees = true;
    for (const { id, mood } of ai.brains()) {
      const from = this.moodOf(id) ?? null;
      if (from === mood) continue;
      agrees &&= from === null;
      this.add({ type: "transition", tick: ai.tick, brain: id, from, to: mood, reason: "load" });
    }
    return agrees;
  }

  /** The game has loaded a save, when time had come to `lastTick`. If this past does not lead to it, all begins there. */
  loaded(lastTick: number): void {
    if (this.ai.tick <= lastTick && this.rewind()) return;
    this.clear();
    this.rewind();
  }

  private moodOf(id: string): string | undefined {
    return this.of(id).findLast(isTransition)?.to ?? this.moods.get(id);
  }

  private undo(id: string, log: BrainEvent[]): void {
    const { tick } = this.ai;
    const brain = this.ai.get(id);
    // An event has its tick both within that tick and just after it, so the brain decides which side it is on.
    const isAhead = ({ type }: BrainEvent): boolean =>
      this.moodOf(id) !== brain?.mood || (type === "fault" && brain?.status !== "faulted");
    for (let last; (last = log.at(-1)) && (last.tick > tick || (last.tick === tick && isAhead(last))); log.pop()) {
      if (!isTransition(last)) continue;
      if (last.from === null) this.moods.delete(id);
      else this.moods.set(id, last.from);
    }
    if (log.some(isTransition)) this.moods.delete(id);
    this.replace(id, log);
  }

  private clear(): void {
    this.logs.clear();
    this.moods.clear();
    this.since = this.ai.tick;
  }

  private replace(id: string, log: BrainEvent[]): void {
    if (log.length > 0) this.logs.set(id, log);
    else this.logs.delete(id);
  }
}
