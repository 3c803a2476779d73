import {
  ARRIVED,
  AT,
  DRIVEN,
  FOLLOWS,
  LIGHTNESS,
  PACE,
  PUSHED,
  RADIUS,
  SOLID,
  STALLED,
  STEPPED,
  VELOCITY,
  WALKING,
  WAS,
  WIDTH,
  type Bodies,
} from "./bodies.ts";
import { Contact } from "./contact.ts";
import { Huddles } from "./huddles.ts";

/** The most times in a tick that each pair is pushed apart, and that it is held back. */
const PUSHES = 4;
const HOLDS = 12;
/** One that is up against those on its goal has arrived, once it has got no nearer for so many seconds. */
const SETTLING = 0.7;
/** The steps of a walker that is being pushed are evened out over one part in so many of a second. */
const AGILITY = 30;
/** Two who overlap part at this many times the distance at which they touch, in a second. */
const EASING = 2;
/** In shares of that distance: a gap across which two are up against each other, and how near a crush may squeeze them. */
const SNUG = 0.2;
const CRUSH = 0.92;

/** Keeps solid walkers out of one another, and followers short of those who are ahead of them. */
export class Contacts {
  /** This tick's are the first `size`. The rest wait to be used again. */
  private readonly list: Contact[] = [];
  private size = 0;
  /** Whether a solid walker with a fixed goal has come up against one who stands. */
  private bumped = false;

  constructor(
    private readonly bodies: Bodies,
    private readonly tickRate: number,
  ) {}

  /** Notes a pair of neighbours, once both have taken their steps, if they may have to be kept apart. */
  add(a: number, b: number): void {
    const { bodies } = this;
    const { rows, flags, across } = bodies;
    const first = a * WIDTH;
    const second = b * WIDTH;
    const touch = rows[first + RADIUS]! + rows[second + RADIUS]!;
    const dx = rows[second + WAS]! - rows[first + WAS]!;
    const dy = rows[second + WAS + 1]! - rows[first + WAS + 1]!;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const ahead =
      dx * (rows[second + AT]! - rows[first + AT]!) + dy * (rows[second + AT + across]! - rows[first + AT + across]!);
    // A push can be as long as a step, and may bring together two who are that far apart now.
    const margin = Math.max(SNUG * touch, 2 * (rows[first + PACE]! + rows[second + PACE]!));
    if (ahead > (touch + margin) * distance) return;
    const solid = flags[a]! & flags[b]! & SOLID;
    const aYields = this.yields(a, b, touch);
    const bYields = this.yields(b, a, touch);
    if (solid ? (flags[b]! & (STEPPED | DRIVEN)) > (flags[a]! & (STEPPED | DRIVEN)) : bYields && !aYields)
      return this.add(b, a);
    if (!solid && !aYields) return;

    const contact = (this.list[this.size++] ??= new Contact(bodies));
    // For two on one spot any line will do, so long as a heap's pairs do not all have the same.
    const half = ((this.size * 0.618034) % 2) - 1;
    contact.a = a;
    contact.b = b;
    contact.nx = distance > 0 ? dx / distance : (1 - half * half) / (1 + half * half);
    contact.ny = distance > 0 ? dy / distance : (2 * half) / (1 + half * half);
    contact.room = Math.min(touch, distance + (EASING * touch) / this.tickRate);
    contact.mutual = solid > 0 || bYields;
    const right = contact.rightOfWay();
    // A follower does not push its quarry along, nor the follower that has got there first.
    const keepsOff = !contact.mutual || (aYields && !(flags[b]! & (STEPPED | DRIVEN)));
    contact.portion = keepsOff ? 1 : contact.shareBy(right);
    contact.least = Math.min(contact.portion % 1 ? CRUSH * touch : touch, distance);
    // Two that stand and cannot be moved are only part of a huddle.
    if (rows[first + LIGHTNESS]! + rows[second + LIGHTNESS]! + rows[first + PACE]! === 0)
      contact.room = contact.least = 0;
    if (flags[a]! & FOLLOWS || !(flags[a]! & STEPPED)) return;
    if (!(flags[b]! & STEPPED)) this.bumped = true;
    // To wait for one that gains is not to be stuck.
    else if (right !== 0)
      rows[(right > 0 ? first : second) + STALLED] = Math.min(rows[first + STALLED]!, rows[second + STALLED]!);
  }

  /** Parts all that have been added, and forgets them. */
  resolve(): void {
    const { list, size } = this;
    if (this.bumped) this.findArrivals();
    for (let pass = 0, pushed = true; pushed && pass < PUSHES; pass++) {
      pushed = false;
      for (let index = 0; index < size; index++) pushed = list[index]!.push() || pushed;
    }
    for (let index = 0; index < size; index++) {
      this.smooth(list[index]!.a);
      this.smooth(list[index]!.b);
    }
    for (let pass = 0, held = true; held && pass < HOLDS; pass++) {
      held = false;
      for (let index = 0; index < size; index++) held = list[index]!.holdBack() || held;
    }
    this.size = 0;
    this.bumped = false;
  }

  /** Whether a follower must stop short of another: of one that is on its point, or that is bound there too. */
  private yields(slot: number, other: number, touch: number): boolean {
    const { bodies } = this;
    const { flags } = bodies;
    if (!(flags[slot]! & FOLLOWS)) return false;
    if (bodies.shareGoal(slot, other)) return true;
    if (!bodies.isAtGoal(slot, other, WAS, touch / 2)) return false;
    // The point is that walker itself, so this is as near as it gets.
    if (bodies.isAtGoal(slot, slot, AT, touch)) flags[slot]! |= ARRIVED;
    return true;
  }

  /** Blends the step of a walker that has been pushed with its last, since pushes come by fits and starts. */
  private smooth(slot: number): void {
    const { bodies } = this;
    const { rows, flags, across } = bodies;
    const row = slot * WIDTH;
    if (~flags[slot]! & (WALKING | STEPPED | PUSHED)) return;
    flags[slot]! &= ~PUSHED;
    const share = Math.max(0, 1 - AGILITY / this.tickRate);
    const dx = rows[row + WAS]! + rows[row + VELOCITY]! - rows[row + AT]!;
    const dy = rows[row + WAS + 1]! + rows[row + VELOCITY + 1]! - rows[row + AT + across]!;
    bodies.slide(slot, dx * share, dy * share);
  }

  /** A walker does not push into a huddle of which someone stands on its goal. It gets as near as it can, and has arrived. */
  private findArrivals(): void {
    const { bodies } = this;
    const { rows, flags } = bodies;
    const huddles = new Huddles(bodies);
    const standing = this.list.slice(0, this.size).filter(({ b }) => !(flags[b]! & STEPPED));
    for (const { a, b } of standing) if (!(flags[a]! & STEPPED)) huddles.join(a, b);
    for (const contact of standing) {
      const { a, b, room } = contact;
      if ((flags[a]! & (STEPPED | FOLLOWS)) !== STEPPED || !huddles.holdsGoal(a, b)) continue;
      contact.portion = 1;
      contact.least = room;
      const isNext = bodies.isAtGoal(a, b, AT, room) && contact.lacking(room) > 0;
      if (isNext || rows[a * WIDTH + STALLED]! > SETTLING) flags[a]! |= ARRIVED;
    }
  }
}
