import type { Area } from "../box-grid.ts";
import { Horizon } from "./horizon.ts";
import type { Corner, Spot } from "./obstacle.ts";

/** Sectors to a quarter turn. */
const PER_QUARTER = 8;
const SECTORS = 32;
const spans = /* @__PURE__ */ new Horizon();

/** The corners that can be gone straight to from a place, and how far a change to the walls can be and still bear on that. */
export class View {
  readonly links: Corner[] = [];
  /** The links that lie in a long row, of which only the nearest are kept. */
  inRow: Set<Corner> | undefined;
  /** For each sector, the distance on either axis beyond which all is hidden. */
  private readonly depths: number[] = new Array<number>(SECTORS).fill(0);

  constructor(
    readonly eye: Spot,
    /** The version of the walls that it is known to hold for. */
    public version: number,
    /** Where a path came from, if it has only the links by which that path can go on taut. */
    readonly from?: Spot,
  ) {}

  /** Notes that a span of bearings is open up to a distance. */
  readonly reaches = (from: number, to: number, depth: number): void => {
    for (let sector = Math.floor(from * PER_QUARTER); sector <= to * PER_QUARTER; sector++)
      this.depths[sector % SECTORS] = depth;
  };

  /** Whether any of an area, grown by `reach`, may be in view. */
  sees(area: Area, reach: number): boolean {
    const { x, y } = this.eye;
    const [left, top] = [area.left - reach - x, area.top - reach - y];
    const [right, bottom] = [area.right + reach - x, area.bottom + reach - y];
    const away = Math.max(left, top, -right, -bottom);
    if (away <= 0) return true;
    spans.measure(left, top, right, bottom);
    const last = (spans.to < spans.from ? spans.to + 4 : spans.to) * PER_QUARTER;
    for (let sector = Math.floor(spans.from * PER_QUARTER); sector <= last; sector++)
      if (this.depths[sector % SECTORS]! >= away) return true;
    return false;
  }
}
