import type { Brain } from "@watchword/core";
import type { Legs, Pose, Vec } from "@watchword/space";
import type { Comrade } from "./member.ts";

/** The options of `squad.add`. */
export interface MemberOptions {
  /** It clears from its search what is within `range` and `halfAngle` of this. */
  readonly pose: Pose;
  readonly range: number;
  readonly halfAngle: number;
  /** Without them it takes up no room, and is as near to a noise as the crow flies. */
  readonly legs?: Pick<Legs, "radius" | "pathTo"> | undefined;
}

/**
 * Guards who attack in turns, send one of them to investigate a noise, and share a search if they report the same place
 * and time.
 */
export interface Squad {
  /** Adds a brain to the squad, and returns the handle through which it works with the others. */
  add(brain: Brain, options: MemberOptions): Comrade;
  /**
   * Returns all its searches as one probability map: the cells' centres, with likelihoods that add up to 1. It has no
   * cells while nobody searches.
   */
  likelihood(): { readonly cellSize: number; readonly cells: { position: Vec; likelihood: number }[] };
}
