import type { Area } from "../box-grid.ts";
import { gap, type Spot } from "../paths/obstacle.ts";
import type { Clearance } from "./clearance.ts";
import { STEP_REACH, type Outlines } from "./outlines.ts";
import { clamp, type Block, type TileGrid } from "./tile-grid.ts";
import { FIRM, SOLID } from "./tile-kind.ts";

/** The eight moves, in columns and rows. The straight ones come first, and move 4 + n lies between n and n + 1. */
export const MOVE_COLUMNS: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const MOVE_ROWS: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** In place of a bit for each move: the node is near a plain wall or something to breach, and has a list of links. */
export const ROUGH = 256;
const KNOWN = 512;

/** What the tiles under a node are like. 0 is not yet known. */
const OPEN = 1;
const BREACHED = 2;
const CLOSED = 3;

export interface Link {
  readonly node: number;
  readonly cost: number;
}

/** A node on a plain wall's outline, and the cell that it lies in. */
interface Waypoint extends Spot {
  readonly cell: number;
}

/**
 * The graph that walkers of one radius search. Its nodes are cells, then waypoints. A cell is the least square of tiles
 * that holds the walker, and has the index of its first tile. All is worked out when first needed, and forgotten near a change.
 */
export class Lattice {
  readonly grid: TileGrid;
  readonly cells: number;
  /** The side of a cell, in tiles. */
  readonly width: number;
  /** What each move adds to a cell's index. */
  readonly strides: readonly number[];
  /** The waypoint with the node `cells + n`. */
  readonly waypoints: Waypoint[] = [];
  private readonly states: Uint8Array;
  private readonly moves: Uint16Array;
  private readonly links = new Map<number, readonly Link[]>();
  private readonly waypointsByCell = new Map<number, readonly number[]>();
  private readonly spareNodes: number[] = [];

  constructor(
    readonly clearance: Clearance,
    readonly outlines: Outlines,
    readonly breach: boolean,
  ) {
    const { columns, rows } = (this.grid = clearance.grid);
    this.cells = columns * rows;
    this.width = Math.ceil(2 * clearance.half);
    this.strides = MOVE_COLUMNS.map((column, move) => MOVE_ROWS[move]! * columns + column);
    this.states = new Uint8Array(this.cells);
    this.moves = new Uint16Array(this.cells);
  }

  spotOf(node: number): Spot {
    const { grid, cells, width } = this;
    if (node >= cells) return this.waypoints[node - cells]!;
    const column = node % grid.columns;
    return { x: grid.x(column + width / 2), y: grid.y((node - column) / grid.columns + width / 2) };
  }

  cellOf(node: number): number {
    return node < this.cells ? node : this.waypoints[node - this.cells]!.cell;
  }

  /** The cell whose centre is nearest to a place. */
  cellAt({ x, y }: Spot): number {
    const { grid, width } = this;
    const nearest = (at: number, count: number): number =>
      clamp(Math.round(at - width / 2), 0, Math.max(0, count - width)) | 0;
    return nearest(grid.v(y), grid.rows) * grid.columns + nearest(grid.u(x), grid.columns);
  }

  /** A bit for each move that can be made from a node, or else `ROUGH`. */
  movesOf(node: number): number {
    return node < this.cells ? (this.moves[node] ||= this.findMoves(node) | KNOWN) : ROUGH;
  }

  /** The links of a rough node. Each costs its ground, and what it breaches that the node has not. */
  linksOf(node: number): readonly Link[] {
    let links = this.links.get(node);
    if (links) return links;
    const { clearance, breach } = this;
    const from = this.spotOf(node);
    const paid = breach ? clearance.barriersOn(from, from) : undefined;
    links = this.nodesAround(this.cellOf(node), 1).flatMap((other) => {
      const to = this.spotOf(other);
      if (other === node || !clearance.clear(from, to, breach)) return [];
      const unpaid = paid ? [...clearance.barriersOn(from, to)].filter(([barrier]) => !paid.has(barrier)) : [];
      return { node: other, cost: this.grid.costOf(from, to) + sumOf(unpaid.map(([, cost]) => cost)) };
    });
    this.links.set(node, links);
    return links;
  }

  /** The nearest node that a walker can go straight to from a place, if possible through nothing. */
  entryAt(spot: Spot): number | undefined {
    const cell = this.cellAt(spot);
    const reaches = (node: number, breach = false): boolean => this.clearance.clear(spot, this.spotOf(node), breach);
    if (reaches(cell)) return cell;
    const nodes = this.nodesAround(cell, 2).sort((a, b) => gap(spot, this.spotOf(a)) - gap(spot, this.spotOf(b)));
    return nodes.find((node) => reaches(node)) ?? nodes.find((node) => reaches(node, this.breach));
  }

  /** The nodes in a cell: itself, if its tiles let a walker in, and its waypoints. */
  nodesIn(column: number, row: number): readonly number[] {
    const { columns, rows } = this.grid;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return [];
    const cell = row * columns + column;
    const waypoints = this.clearance.walls.mixed ? this.waypointsIn(cell) : [];
    return this.stateOf(column, row) === CLOSED ? waypoints : [cell, ...waypoints];
  }

  /** The cells whose nodes a change in an area can alter, and `ring` more round them, whose links lead to those. */
  cellsNear(area: Readonly<Area>, ring = 1): Block {
    // A slanting wall's square corners reach 1.5 radii past its bounds.
    const plain = this.clearance.walls.mixed ? this.width + 1.5 * STEP_REACH : 0;
    return this.grid.blockNear(area, this.width + plain + ring);
  }

  forget(area: Readonly<Area>): void {
    const { waypointsByCell } = this;
    this.eachCell(this.cellsNear(area), (cell) => {
      for (const node of [cell, ...(waypointsByCell.get(cell) ?? [])]) this.links.delete(node);
      this.states[cell] = this.moves[cell] = 0;
    });
    this.eachCell(this.cellsNear(area, 0), (cell) => {
      this.spareNodes.push(...(waypointsByCell.get(cell) ?? []));
      waypointsByCell.delete(cell);
    });
  }

  private eachCell({ left, top, right, bottom }: Block, visit: (cell: number) => void): void {
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) visit(row * this.grid.columns + column);
  }

  private nodesAround(cell: number, reach: number): number[] {
    const column = cell % this.grid.columns;
    const row = (cell - column) / this.grid.columns;
    const nodes: number[] = [];
    for (let down = -reach; down <= reach; down++)
      for (let along = -reach; along <= reach; along++) nodes.push(...this.nodesIn(column + along, row + down));
    return nodes;
  }

  /** They are in the order of their places, which does not depend on the order in which the walls came. */
  private waypointsIn(cell: number): readonly number[] {
    const known = this.waypointsByCell.get(cell);
    if (known) return known;
    const points = this.outlines.pointsNear(this.spotOf(cell));
    const nodes = points
      .filter((point) => this.cellAt(point) === cell && this.clearance.fits(point, this.breach))
      .sort((a, b) => a.x - b.x || a.y - b.y)
      .filter((point, at, sorted) => at === 0 || gap(point, sorted[at - 1]!) > 0)
      .map(({ x, y }) => {
        const node = this.spareNodes.pop() ?? this.cells + this.waypoints.length;
        this.waypoints[node - this.cells] = { x, y, cell };
        return node;
      });
    if (points.length > 0) this.waypointsByCell.set(cell, nodes);
    return nodes;
  }

  private findMoves(cell: number): number {
    if (this.clearance.walls.mixed && this.outlines.near(this.spotOf(cell)).length > 0) return ROUGH;
    const column = cell % this.grid.columns;
    const row = (cell - column) / this.grid.columns;
    if (this.stateOf(column, row) === BREACHED) return ROUGH;
    let open = 0;
    for (let move = 0; move < 8; move++) {
      const state = this.stateOf(column + MOVE_COLUMNS[move]!, row + MOVE_ROWS[move]!);
      if (state === BREACHED) return ROUGH;
      if (state === OPEN) open |= 1 << move;
    }
    // A diagonal move cuts no corner: it needs the straight ones on both its sides.
    const straight = open & 15;
    return straight | (open & ((straight & ((straight >> 1) | (straight << 3))) << 4));
  }

  private stateOf(column: number, row: number): number {
    const { width, states } = this;
    const { columns, rows, flags } = this.grid;
    if (column < 0 || row < 0 || column + width > columns || row + width > rows) return CLOSED;
    const cell = row * columns + column;
    if (states[cell]) return states[cell];
    const closing = this.breach ? FIRM : SOLID;
    let found = 0;
    for (let down = 0; down < width && !(found & closing); down++)
      for (let along = 0; along < width; along++) found |= flags[cell + down * columns + along]!;
    return (states[cell] = found & closing ? CLOSED : found & SOLID ? BREACHED : OPEN);
  }
}

/** Adds from the least up, so that the order in which the numbers were found does not change the last bit. */
export const sumOf = (numbers: number[]): number => numbers.sort((a, b) => a - b).reduce((sum, each) => sum + each, 0);
