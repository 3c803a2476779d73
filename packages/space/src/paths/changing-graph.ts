import type { Area } from "../box-grid.ts";
import type { ChangingField } from "./changing-field.ts";
import { CornerGraph } from "./corner-graph.ts";
import { Horizon } from "./horizon.ts";
import { halfHeight, halfWidth, nears, type Spot, type View } from "./obstacle.ts";

/** After more changes than this, looking again is quicker than asking whether any was in view. */
const MAX_CHANGES = 256;
/** Sectors to a quarter turn. */
const PER_QUARTER = 8;
const SECTORS = 32;
const spans = /* @__PURE__ */ new Horizon();

/** The corner graph of walls that can change. Each view notes how far it reaches, and is kept until something changes there. */
export class ChangingGraph extends CornerGraph {
  constructor(field: ChangingField, breach: boolean) {
    super(field, breach);
    field.watchers.push((obstacle) =>
      field.eachBeside(
        obstacle,
        ({ corners }) => corners.forEach((corner) => (corner.usable = 0)),
        ({ hull }) =>
          nears(hull, obstacle, halfWidth(obstacle) + 8 * obstacle.margin, halfHeight(obstacle) + 8 * obstacle.margin),
      ),
    );
  }

  /** Whether a change in an area may alter a view. An obstacle reaches less than 1.5 radii past its wall's bounds, and a look for a heap as far from the eye. */
  alters(area: Area, { eye, depths }: View): boolean {
    const reach = 3 * this.field.radius + 64 * this.field.marginAt(eye);
    const [left, top] = [area.left - reach - eye.x, area.top - reach - eye.y];
    const [right, bottom] = [area.right + reach - eye.x, area.bottom + reach - eye.y];
    const away = Math.max(left, top, -right, -bottom);
    if (away <= 0) return true;
    spans.measure(left, top, right, bottom);
    const last = (spans.to < spans.from ? spans.to + 4 : spans.to) * PER_QUARTER;
    for (let sector = Math.floor(spans.from * PER_QUARTER); sector <= last; sector++)
      if (depths![sector % SECTORS]! >= away) return true;
    return false;
  }

  protected override holds(view: View): boolean {
    const { walls } = this.field;
    const since = view.version;
    if (since === walls.version) return true;
    view.version = walls.version;
    return walls.version - since <= MAX_CHANGES && !walls.changesSince(since)!.some((area) => this.alters(area, view));
  }

  protected override sweep(eye: Spot, beyond: number, from?: Spot): View {
    const view = super.sweep(eye, beyond, from);
    for (let sector = 0; sector < SECTORS; sector++)
      if (this.horizon.shows(sector / PER_QUARTER, (sector + 1) / PER_QUARTER)) view.depths![sector] = Infinity;
    return view;
  }

  protected override reaches(view: View, depth: number): void {
    const { from, to } = this.horizon;
    const depths = (view.depths ??= new Array<number>(SECTORS).fill(0));
    for (let sector = Math.floor(from * PER_QUARTER); sector <= (to < from ? to + 4 : to) * PER_QUARTER; sector++)
      if (depths[sector % SECTORS]! < depth) depths[sector % SECTORS] = depth;
  }
}
