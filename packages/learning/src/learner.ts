import type { Roles } from "./roles.ts";
import type { SavedLearner } from "./saved-learner.ts";

/** Where a choice is made, and what there is to choose from. */
export interface Situation<Tactic extends string = string> {
  /** Any string. Each has scores of its own, made on first use. Default `"default"`. */
  readonly context?: string | undefined;
  /** The tactics that can be used now. Their order and repeats make no difference. Default: all. */
  readonly allowed?: readonly Tactic[] | undefined;
}

/** The options of `choose`. */
export interface ChooseOptions<Tactic extends string = string> extends Situation<Tactic> {
  /**
   * Says who is choosing, such as a brain's id. While the choice under that key is open, it is returned again with no
   * draw, so code that a load runs a second time gets the same answer. One of another role, or that is no longer
   * allowed, is replaced.
   */
  readonly key?: string | undefined;
}

/** The result of `choose`. */
export interface Choice<Tactic extends string = string> {
  /** For `reward` or `discard`. */
  readonly id: number;
  readonly tactic: Tactic;
  /** The chance that each allowed tactic had. */
  readonly odds: Readonly<Record<Tactic, number>>;
}

/** Learns which tactics pay. Its functions are safe to destructure, and one that throws has changed nothing. */
export interface Learner<R extends Roles = Roles> {
  /**
   * Picks a tactic with one random draw: the first allowed one, in declared order, whose running total of odds exceeds it.
   * The choice stays open, across commits, until it is rewarded or discarded. Throws for an unknown name or an empty `allowed`.
   */
  choose<Role extends keyof R & string, Tactic extends R[Role][number] = R[Role][number]>(
    role: Role,
    options?: ChooseOptions<Tactic>,
  ): Choice<Tactic>;
  /** Reports how a choice turned out, from −1 to 1, and closes it. It counts at the next commit. Throws for a value out of range, or an id that is unknown or used. */
  reward(id: number, value: number): void;
  /** Closes a choice that never got a fair trial, and learns nothing from it. */
  discard(id: number): void;
  /** Ends an encounter: learns from the rewards since the last commit. With none, nothing changes. */
  commit(): void;

  /** Returns the odds that `choose` would use, with no random draw. */
  odds<Role extends keyof R & string, Tactic extends R[Role][number] = R[Role][number]>(
    role: Role,
    situation?: Situation<Tactic>,
  ): Record<Tactic, number>;
  /** Returns the reward that it expects of each tactic, from −1 to 1. */
  scores<Role extends keyof R & string, Tactic extends R[Role][number] = R[Role][number]>(
    role: Role,
    situation?: Situation<Tactic>,
  ): Record<Tactic, number>;

  /** Whether learning is stopped, by `freeze`. */
  readonly frozen: boolean;
  /** Stops learning. It still chooses and takes rewards, but neither they nor a commit change a score. */
  freeze(): void;
  /** Resumes learning after `freeze`. */
  unfreeze(): void;
  /** Returns an independent copy, which will choose just as this one would. */
  clone(): Learner<R>;
  /** Forgets all scores, rewards and open choices, and starts its stream again. A frozen learner stays so. */
  reset(): void;
  /**
   * Copies the scores of another learner, or of its save, in place of its own for the same role, context and tactic.
   * The rest is kept: its other scores, its stream and its open choices. The two rules may differ.
   */
  adopt(source: { save(): SavedLearner } | SavedLearner | string): void;

  /** Returns its state as plain JSON: scores, random state, open choices and rewards that wait for a commit. */
  save(): SavedLearner;
  /** Checks a save: throws what `load` would throw, and changes nothing. */
  check(saved: unknown): void;
  /**
   * Loads a save or its JSON text, and then chooses exactly as the saved learner would have, but with this one's constants.
   * A new tactic or role starts at 0. The scores of one that is gone are dropped, and an open choice of it can still be
   * rewarded, to no effect. Throws the reason for a save that is cut short, malformed, from a newer Watchword or of the other rule.
   */
  load(saved: SavedLearner | string): void;
}
