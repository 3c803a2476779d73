import { sequence, type Arm, type Wait } from "@watchword/core";
import type { Vec } from "@watchword/space";

/**
 * One guard's handle on its squad. All but `inTurn` acts at once, and so belongs in `enter`, `exit`, `do` or an arm.
 */
export interface Comrade {
  /** Runs an attack once it is this guard's turn, and `meanwhile` until then. */
  inTurn(attack: Arm, meanwhile?: Arm): Wait<unknown, unknown, unknown>;
  /** Returns where to stand, `away` from a target, if another guard is in its way there. It changes nothing. */
  aside(target: Vec, away: number): Vec | undefined;
  /** Offers to go and investigate a place. */
  volunteer(place: Vec): void;
  /**
   * Returns whether it is the one to go: of those who `volunteer`, it has the shortest walk, and no other has gone
   * already.
   */
  isChosen(): boolean;
  /** Takes up the offer that it made with `volunteer`, so that no other goes. */
  setOff(): void;
  /** Starts a search from `place` as of `time`, in game milliseconds. Those who report the same share one search. */
  report(place: Vec, time: number): void;
  /** Clears what is in its vision cone from its search. */
  look(): void;
  /**
   * Claims and returns the next place to search, away from those that others have claimed. Undefined if there is none.
   */
  nextPlace(): Vec | undefined;
  /** Returns whether the place that it has claimed is still to be seen. */
  isOnTrack(): boolean;
  /** Tells the squad that it has got as near as it can to the place that `nextPlace` returned. */
  arrive(): void;
  /** Drops its offer and its place, and leaves its search. A search ends with the last to leave. */
  standDown(): void;
}

function nothing(): undefined {}

/** A guard with no squad: it is always its turn, and it knows of nowhere to search. */
export const NO_SQUAD: Comrade = {
  inTurn: (attack) => sequence(attack),
  aside: nothing,
  volunteer: nothing,
  isChosen: () => true,
  setOff: nothing,
  report: nothing,
  look: nothing,
  nextPlace: nothing,
  isOnTrack: () => false,
  arrive: nothing,
  standDown: nothing,
};
