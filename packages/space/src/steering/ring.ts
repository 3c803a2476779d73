// Shares out the places round a point among those who surround it.
import type { Vec } from "../vec.ts";
import { TURN, turnBetween, type Feelers } from "./feelers.ts";

/** A row is probed for walls in at least so many places, if it has room for them. */
const PROBES = 32;
/** The most places that are probed for one ring: so many, and so many more for each walker. */
const BUDGET = 1500;
const BUDGET_EACH = 4;
/** Rows are given up after so many in succession with no place. */
const EMPTY_ROWS = 2;

/** A place round a point. */
export interface RingPlace {
  readonly bearing: number;
  readonly radius: number;
}

/** A walker that wants a place, by where it is now. */
export interface Claimant extends RingPlace {
  take(place: RingPlace | undefined): void;
}

export interface Ring {
  readonly centre: Vec;
  readonly radius: number;
  /** The least distance between two places. */
  readonly spacing: number;
  readonly feelers: Feelers;
}

/** A circle of evenly spread places, some of which are open. */
interface Row {
  readonly radius: number;
  readonly open: boolean[];
}

/** The rows that have room for `count`: those in sight of the centre, outwards and then inwards, and then any round corners. */
function openRows({ centre, radius, spacing, feelers }: Ring, count: number): Row[] {
  const eye = feelers.free(centre);
  const depth = spacing || radius / 4;
  const rows = new Map<number, Row>();
  let lacking = count;

  function probe(first: number, step: number, isOpen: (place: Vec) => boolean): void {
    let budget = BUDGET + BUDGET_EACH * count;
    for (let rank = first, empty = 0; lacking > 0 && budget > 0 && empty < EMPTY_ROWS; rank += step) {
      const reach = radius + rank * depth;
      if (rank < 0 && reach < depth) return;
      const size = Math.max(1, Math.min(Math.floor((TURN * reach) / spacing), Math.max(PROBES, 2 * count)));
      const row = rows.get(rank) ?? { radius: reach, open: new Array<boolean>(size).fill(false) };
      row.open.forEach((open, at) => {
        row.open[at] = open || isOpen(feelers.along(centre, (TURN * at) / size, reach));
        if (row.open[at] !== open) lacking--;
      });
      rows.set(rank, row);
      // Going in from a circle that is wider than the room, the first rows are all empty.
      empty = step < 0 || row.open.includes(true) ? 0 : empty + 1;
      budget -= size;
    }
  }

  const inSight = (place: Vec): boolean => feelers.clear(eye, place);
  probe(0, 1, inSight);
  probe(-1, -1, inSight);
  probe(0, 1, (place) => feelers.clear(place, place) && feelers.connects(eye, place));
  return [...rows.values()].sort((a, b) => a.radius - b.radius);
}

/** Spreads some walkers evenly over a row. They keep their order round it, so that none has to pass another, and go the least way. */
function spread(claimants: Claimant[], { radius, open }: Row): void {
  const count = claimants.length;
  // In the open, places can be anywhere, and so exactly even.
  const slots = open.includes(false) ? open : new Array<boolean>(count * Math.ceil(PROBES / count)).fill(true);
  const free = [...slots.keys()].filter((slot) => slots[slot]);
  const turnOf = ({ bearing }: Claimant): number => (bearing / TURN + 1 + 0.5 / slots.length) % 1;
  claimants.sort((a, b) => turnOf(a) - turnOf(b));
  let [passed, lead] = [0, 0];
  claimants.forEach((claimant, index) => {
    while (passed < free.length && free[passed]! < Math.floor(turnOf(claimant) * slots.length)) passed++;
    lead += passed * count - index * free.length;
  });
  /** `shift` is how far round the places are turned, in open slots times `count`. */
  const bearingOf = (index: number, shift: number): number =>
    (TURN * free[(Math.round((shift + index * free.length) / count) + free.length) % free.length]!) / slots.length;
  const costOf = (shift: number): number =>
    claimants.reduce((sum, { bearing }, index) => {
      const turn = turnBetween(bearing, bearingOf(index, shift));
      return sum + turn * turn;
    }, 0);
  // That mean takes no account of the way across a wall, so where there is one other shifts may be better.
  let shift = Math.round(lead / count);
  let least = costOf(shift);
  for (let other = 0; slots === open && other < free.length; other += Math.ceil(free.length / PROBES)) {
    const cost = costOf(other * count);
    if (cost < least) [shift, least] = [other * count, cost];
  }
  claimants.forEach((claimant, index) => claimant.take({ bearing: bearingOf(index, shift), radius }));
}

/** Gives each a place of its own, the nearest in the first row. Those for whom there is no room get none. */
export function fillRing(ring: Ring, claimants: Claimant[]): void {
  claimants.sort((a, b) => a.radius - b.radius);
  let placed = 0;
  for (const row of openRows(ring, claimants.length)) {
    const seated = claimants.slice(placed, (placed += row.open.filter(Boolean).length));
    if (seated.length > 0) spread(seated, row);
  }
  for (const claimant of claimants.slice(placed)) claimant.take(undefined);
}
