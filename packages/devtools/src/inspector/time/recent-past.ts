import { messageOf } from "@watchword/checks";
import { record, type Brain, type Recorder, type Recording, type Runtime, type Spawner } from "@watchword/core";

/** The game time between the saves that a seek goes through, which is the most that one has to play. */
const SAVE_EVERY = 1000;
/** With more brains than this, a save takes a good part of a frame, and so fewer are made. */
const CROWD = 100;
const CROWD_SAVE_EVERY = 4000;
const NEEDS_SPAWN = "Going back stops where a brain last came or went. To go further, give the inspector spawn.";

/** What decides how much is recorded. */
export interface Limits {
  /** In milliseconds. */
  readonly keep: number;
  readonly recordUpTo: number;
  readonly spawn: Spawner | undefined;
}

/** Records a runtime for as long as that is cheap enough, and only as far back as can be gone to. */
export class RecentPast {
  private recorder: Recorder | undefined;
  /** The brains at the last review, and how many have been spawned since. */
  private roster: readonly Brain[];
  private newcomers = 0;
  /** Why it is not recording. */
  private obstacle: string | undefined;
  /** The tick on which it last dropped what could not be gone back to. */
  private cut = -Infinity;
  /** The tick on which a brain last came or went, and whether another had in the second before. */
  private changed = -Infinity;
  private churning = false;
  /** The recorder was begun for a crowd. */
  private crowded = false;

  constructor(
    private readonly ai: Runtime,
    private readonly limits: Limits,
  ) {
    this.roster = ai.brains();
    this.review();
  }

  get firstTick(): number {
    return this.recorder?.firstTick ?? this.ai.tick;
  }

  get recording(): boolean {
    return this.recorder !== undefined;
  }

  /** Why it holds less than it might. */
  get notice(): string | undefined {
    if (!this.recorder) return this.obstacle;
    if (this.firstTick !== this.cut) return undefined;
    return NEEDS_SPAWN;
  }

  /** A brain has been spawned. To record that costs as much as there are brains, so a crowd cannot wait for a review. */
  spawned(): void {
    if (this.roster.length + ++this.newcomers > this.limits.recordUpTo) this.stop();
  }

  /**
   * Starts, stops or begins afresh, as the brains that there now are demand. Call it from outside a tick. `from` is what
   * had been recorded before a visit to the past.
   */
  review(from?: Recording): void {
    const { ai, roster, limits } = this;
    const brains = ai.brains();
    const same = brains.length === roster.length && brains.every((brain, index) => brain === roster[index]);
    const stranded = !limits.spawn && (!same || this.newcomers > 0);
    if (stranded && (from || this.firstTick < ai.tick)) this.cut = ai.tick;
    if (stranded || brains.length > limits.recordUpTo) this.stop();
    else if (!this.crowded && brains.length > CROWD) from ??= this.stop();
    this.roster = brains;
    this.newcomers = 0;
    const isRecent = ai.tick >= this.changed && ai.tick < this.changed + ai.tickRate;
    this.churning = isRecent && (this.churning || (stranded && ai.tick > this.changed));
    if (stranded) this.changed = ai.tick;
    if (!this.recorder && limits.recordUpTo > 0) this.obstacle = this.start(stranded ? undefined : from);
  }

  stop(): Recording | undefined {
    const { recorder } = this;
    this.recorder = undefined;
    return recorder?.stop();
  }

  /** Gives the reason if it cannot. */
  private start(from: Recording | undefined): string | undefined {
    const { keep, recordUpTo } = this.limits;
    if (this.roster.length > recordUpTo)
      return `There is no going back with more than ${recordUpTo} brains, since recording so many slows the game. The option is recordUpTo.`;
    this.crowded = this.roster.length > CROWD;
    if (this.crowded && this.churning) return NEEDS_SPAWN;
    const saveEvery = this.crowded ? CROWD_SAVE_EVERY : SAVE_EVERY;
    try {
      this.recorder = record(this.ai, { keep, saveEvery, trace: false, from });
      return undefined;
    } catch (error) {
      return `There is no going back. ${messageOf(error)}`;
    }
  }
}
