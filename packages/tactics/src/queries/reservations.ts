import type { Brain } from "@watchword/core";
import { distance, type Vec } from "@watchword/space";

/** The room round a spot that one brain keeps from all others. */
export interface Reservation {
  readonly brain: Brain;
  readonly position: Vec;
  readonly spacing: number;
}

export const covers = ({ position, spacing }: Omit<Reservation, "brain">, point: Vec): boolean =>
  distance(position, point) < spacing;

/** The side of the cells for a spacing: the least power of two that is twice as much or more. */
function sizeFor(spacing: number): number {
  let size = 1;
  while (size >= 4 * spacing) size /= 2;
  while (size < 2 * spacing) size *= 2;
  return size;
}

/** The ground lies along x and one other axis, so y + z tells places apart whichever is up. Cells may share a key. */
const keyOf = (column: number, row: number): number => (Math.imul(column, 0x9e3779b1) + row) | 0;
const rowOf = ({ y, z = 0 }: Vec): number => y + z;

/** The keys of the cells that a reservation may reach into. */
function keysOf({ position }: Reservation, size: number): Set<number> {
  const [column, row] = [Math.floor(position.x / size), Math.floor(rowOf(position) / size)];
  return new Set([-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => keyOf(column + across, row + down))));
}

/** Reservations in hashed grids, one for each size, so that a look-up costs the same however many there are. */
export class Reservations {
  readonly all = new Set<Reservation>();
  private readonly grids = new Map<number, Map<number, Set<Reservation>>>();

  add(reservation: Reservation): void {
    const size = sizeFor(reservation.spacing);
    const cells = this.grids.get(size) ?? new Map<number, Set<Reservation>>();
    for (const key of keysOf(reservation, size)) cells.set(key, (cells.get(key) ?? new Set()).add(reservation));
    this.grids.set(size, cells);
    this.all.add(reservation);
  }

  delete(reservation: Reservation): void {
    if (!this.all.delete(reservation)) return;
    const size = sizeFor(reservation.spacing);
    const cells = this.grids.get(size)!;
    for (const key of keysOf(reservation, size)) {
      const cell = cells.get(key)!;
      if (cell.delete(reservation) && cell.size === 0) cells.delete(key);
    }
    if (cells.size === 0) this.grids.delete(size);
  }

  /** Whether a point is reserved by a brain that `counts`. */
  isTaken(point: Vec, counts: (holder: Brain) => boolean): boolean {
    for (const [size, cells] of this.grids) {
      const cell = cells.get(keyOf(Math.floor(point.x / size), Math.floor(rowOf(point) / size)));
      for (const reservation of cell ?? []) if (covers(reservation, point) && counts(reservation.brain)) return true;
    }
    return false;
  }
}
