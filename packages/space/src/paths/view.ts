import type { Corner, Spot } from "./obstacle.ts";

/** The corners that can be gone straight to from a place. */
export interface View {
  readonly eye: Spot;
  /** Where a path came from, if it has only the links by which that path can go on taut. */
  readonly from: Spot | undefined;
  readonly links: Corner[];
  /** The links that lie in a long row, of which only the nearest are kept. */
  inRow?: Set<Corner>;
  /** The version of the walls that it is known to hold for. */
  version: number;
  /** Among walls that change: for each sector, the distance on either axis beyond which all is hidden. */
  depths?: number[];
}
