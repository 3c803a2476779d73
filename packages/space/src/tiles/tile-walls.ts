import type { Area } from "../box-grid.ts";
import { touchesBox } from "../segment-box.ts";
import { across, type Up, type Vec } from "../vec.ts";
import type { Box, Wall } from "../wall.ts";
import { areaSpan } from "./span.ts";
import type { Block, TileGrid } from "./tile-grid.ts";
import { BREACHABLE, OPAQUE, SOLID } from "./tile-kind.ts";

/** With y up, a box needs a height. A tile's goes this far up and down. */
const TALL = 1e9;
/** Tiles that a line meets with no more than this share of its length between them are one wall. */
const SEAM = 1e-12;

/** Solid tiles as walls: what a ray meets, and the boxes that they make. */
export class TileWalls {
  /** The ray that is being tested, on the ground, and a tile's corners. They are kept here so that a ray allocates nothing. */
  private readonly from = { x: 0.5, y: 0.5 };
  private readonly to = { x: 0.5, y: 0.5 };
  private readonly min = { x: 0.5, y: 0.5 };
  private readonly max = { x: 0.5, y: 0.5 };

  constructor(
    private readonly grid: TileGrid,
    private readonly up: Up,
  ) {}

  blocked(from: Vec, to: Vec): boolean {
    this.aim(from, to);
    return this.grid.someOn(this.from, this.to, 0, OPAQUE, this.touches);
  }

  /** An unbroken run of solid tiles is one wall, however thick, and muffles as much as its most muffling tile. */
  carry(from: Vec, to: Vec): number {
    const { grid } = this;
    const met = this.touched(from, to).map((tile) => {
      const [enter, leave] = areaSpan(this.from, this.to, grid.areaOf(tile), 0);
      return { enter: Math.max(0, enter), leave, muffle: grid.kindOf(tile).muffle };
    });
    const muffles: number[] = [];
    let end = -Infinity;
    for (const { enter, leave, muffle } of met.sort((a, b) => a.enter - b.enter)) {
      muffles.push(enter > end + SEAM ? muffle : Math.max(muffle, muffles.pop()!));
      end = Math.max(end, leave);
    }
    return muffles.reduce((share, muffle) => share * (1 - muffle), 1);
  }

  /** A box for each solid tile that a line touches, row by row. */
  between(from: Vec, to: Vec): Wall[] {
    const tiles = this.touched(from, to).sort((a, b) => a - b);
    return tiles.map((tile) => this.wallOf(tile, tile));
  }

  /** The solid tiles of a block as few boxes: runs of one kind, each joined with those just like it below. */
  within({ left, top, right, bottom }: Block): Wall[] {
    const { grid } = this;
    const boxes: { first: number; last: number }[] = [];
    const byLastTile = new Map<number, (typeof boxes)[number]>();
    for (let row = top; row <= bottom; row++) {
      for (let tile = row * grid.columns + left, end = tile + right - left; tile <= end; tile++) {
        if (!grid.flags[tile]) continue;
        const [first, kind] = [tile, grid.kindOf(tile)];
        while (tile < end && grid.kindOf(tile + 1) === kind) tile++;
        let box = byLastTile.get(tile - grid.columns);
        if (box && (first - box.first) % grid.columns === 0 && grid.kindOf(box.first) === kind) box.last = tile;
        else boxes.push((box = { first, last: tile }));
        byLastTile.set(tile, box);
      }
    }
    return boxes.map(({ first, last }) => this.wallOf(first, last));
  }

  private wallOf(first: number, last: number): Wall {
    const { grid } = this;
    const { left, top } = grid.areaOf(first);
    const { flags, muffle, breach } = grid.kindOf(first);
    const box = boxOf({ ...grid.areaOf(last), left, top }, this.up);
    return {
      ...box,
      ...(!(flags & OPAQUE) && { glass: true }),
      ...(muffle !== 0.5 && { muffle }),
      ...(flags & BREACHABLE && { breach }),
    };
  }

  private touched(from: Vec, to: Vec): number[] {
    const tiles: number[] = [];
    this.aim(from, to);
    this.grid.someOn(this.from, this.to, 0, SOLID, (tile) => this.touches(tile) && !tiles.push(tile));
    return tiles;
  }

  private aim(from: Vec, to: Vec): void {
    this.from.x = from.x;
    this.from.y = across(from, this.up);
    this.to.x = to.x;
    this.to.y = across(to, this.up);
  }

  private readonly touches = (tile: number): boolean => {
    const { grid, min, max } = this;
    const column = tile % grid.columns;
    const row = (tile - column) / grid.columns;
    min.x = grid.x(column);
    min.y = grid.y(row);
    max.x = grid.x(column + 1);
    max.y = grid.y(row + 1);
    return touchesBox(this.from, this.to, min, max);
  };
}

/** The box that stands on an area, and is as good as infinitely tall. */
export function boxOf({ left, top, right, bottom }: Area, up: Up): Box {
  if (up === "z") return { min: { x: left, y: top }, max: { x: right, y: bottom } };
  return { min: { x: left, y: -TALL, z: top }, max: { x: right, y: TALL, z: bottom } };
}
