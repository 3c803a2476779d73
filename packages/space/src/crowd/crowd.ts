import { checkVec } from "@watchword/checks";
import { Heading, type Turning } from "../movement/turning.ts";
import type { Navigator } from "../paths/navigator.ts";
import type { Pose, Up, Vec } from "../vec.ts";
import { makeWay, mayMeet } from "./avoidance.ts";
import {
  ACCELERATION,
  ARRIVED,
  ASTRAY,
  AT,
  ATTEND,
  BEST,
  Bodies,
  BUSY,
  DRIVEN,
  FACED,
  FOLLOWS,
  FOUND,
  HEADING,
  PLANNED,
  PUSHED,
  RADIUS,
  READ,
  RESTS,
  ROUND,
  SECONDS,
  SHOVE,
  SHOVED,
  SOLID,
  STALLED,
  STEERED,
  STEPPED,
  STRIDE,
  SWERVE,
  TO_GO,
  VELOCITY,
  WALKING,
  WAS,
  WATCHES,
  WIDTH,
} from "./bodies.ts";
import { Contacts } from "./contacts.ts";
import { declare } from "./intent.ts";
import { Neighbours } from "./neighbours.ts";
import { keepToPath, takeStride, type PathKeeper } from "./stride.ts";

/** A solid walker that gains nothing for so many seconds of its own time gives up. */
const PATIENCE = 10;

/** A walker, as the loop knows it. It is called only if its flags say `WATCHES`. */
export interface Looker {
  readonly pose: Pose;
  /** Turns to what it watches, and returns whether there is anything. */
  look(): boolean;
}

/** A walk, as the loop knows it. It is called only for what is rare, to read a point that it follows, or if its flags say `ATTEND`. */
export interface Member extends PathKeeper {
  /** The walls have changed since it last planned. */
  readonly outdated: boolean;
  /** The point that it is bound for. Undefined if there is none for now, or if its function has faulted the brain. */
  readPoint(): Vec | undefined;
  /** Sees to its path to that point. Returns whether it is to take a step. */
  plan(point: Vec | undefined): boolean;
  /** Ends it, if it is over. `state` has its flags in this tick, and `stalled` says that it is out of patience. */
  review(state: number, stalled: boolean): void;
  /** Its pose cannot be read or written. */
  fault(error: unknown): void;
}

/** `shove` puts in how a walker slides, so that a game without it pays nothing for that. */
export const shoving: { take?(bodies: Bodies, slot: number): void } = {};

const heading = /* @__PURE__ */ new Heading();

/** The one loop that moves all walkers. */
export class Crowd {
  readonly bodies: Bodies;
  /** Goes up as a move phase begins, as it ends, and at a load, which outdates all notes for drawing. */
  round = 1;
  /** By slot: the walk that is under way. */
  readonly walks: (Member | undefined)[] = [];
  private readonly walkers: (Looker | undefined)[] = [];
  private readonly poses: (Pose | undefined)[] = [];
  private readonly turnings: (Turning | undefined)[] = [];
  /** Slots that can be used again, and those that can once the present move phase is over. */
  private readonly free: number[] = [];
  private readonly closed: number[] = [];
  private readonly neighbours = new Neighbours();
  private readonly contacts: Contacts;

  constructor(
    up: Up,
    private readonly tickRate: number,
  ) {
    this.bodies = new Bodies(up);
    this.contacts = new Contacts(this.bodies, tickRate);
  }

  /** Gives a walker a slot, and returns its number. */
  open(walker: Looker, turning: Turning, flags: number, navigator: Navigator): number {
    const slot = this.free.pop() ?? this.walkers.length;
    this.bodies.open(slot, flags, navigator);
    this.walks[slot] = undefined;
    this.walkers[slot] = walker;
    this.poses[slot] = walker.pose;
    this.turnings[slot] = turning;
    return slot;
  }

  close(slot: number): void {
    this.walks[slot] = this.walkers[slot] = this.poses[slot] = this.turnings[slot] = undefined;
    this.bodies.flags[slot] = 0;
    this.closed.push(slot);
  }

  /** Works out where the walkers go that bear on one another, and writes no pose. `order` has the slots that are `STEERED`. */
  steer(order: readonly number[]): void {
    const { bodies, neighbours, contacts } = this;
    const { flags } = bodies;
    const { pairs } = neighbours;
    for (let slot; (slot = this.closed.pop()) !== undefined;) this.free.push(slot);
    let present = 0;
    // In a loop of its own, the processor fetches several poses at once.
    order.forEach((slot) => flags[slot]! & STEERED && this.read(slot));
    order.forEach((slot) => {
      if (!(flags[slot]! & READ)) return;
      present |= flags[slot]!;
      declare(bodies, slot, neighbours, this.tickRate);
    });
    neighbours.find((present & (WALKING | SOLID)) > 0);
    let size = 0;
    for (let at = 0; at < neighbours.size; at += 2) {
      const a = pairs[at]!;
      const b = pairs[at + 1]!;
      if (!mayMeet(bodies, a, b)) continue;
      pairs[size++] = a;
      pairs[size++] = b;
      if (flags[a]! & WALKING) makeWay(bodies, a, b);
      if (flags[b]! & WALKING) makeWay(bodies, b, a);
    }
    order.forEach((slot) => flags[slot]! & READ && this.advance(slot));
    for (let at = 0; at < size && present & (SOLID | FOLLOWS); at += 2) {
      if (flags[pairs[at]!]! & flags[pairs[at + 1]!]! & READ) contacts.add(pairs[at]!, pairs[at + 1]!);
    }
    contacts.resolve();
  }

  /** Moves and turns one walker's pose. Its body hears of an arrival last, and so finds the pose as the tick leaves it. */
  move(slot: number): void {
    const { flags } = this.bodies;
    if (!(flags[slot]! & STEERED) && flags[slot]! & (BUSY | ATTEND | SHOVED) && this.read(slot)) this.advance(slot);
    const state = flags[slot]!;
    if (!(state & (READ | ATTEND))) return;
    flags[slot] = state & ~(READ | STEPPED | ARRIVED | RESTS | PUSHED | DRIVEN);
    try {
      if (state & READ && state & (STEPPED | ASTRAY | ATTEND)) this.write(slot, state);
      if (!(state & WATCHES && this.walkers[slot]!.look()) && state & STEPPED) this.turn(slot);
    } catch (error) {
      this.walks[slot]?.fault(error);
    }
    const stalled = (state & SOLID) > 0 && this.bodies.rows[slot * WIDTH + STALLED]! >= PATIENCE;
    if (state & (ATTEND | ARRIVED) || stalled) this.walks[slot]?.review(state, stalled);
  }

  /** Reads a walker's position into its row. Returns false if that is spoilt. */
  private read(slot: number): boolean {
    const { bodies } = this;
    const { rows, flags, across } = bodies;
    const row = slot * WIDTH;
    let x = rows[row + AT]!;
    let y = rows[row + AT + across]!;
    try {
      const { position } = this.poses[slot]!;
      if (!bodies.isAt(slot, AT, position)) {
        bodies.place(slot, checkVec("position", position));
        this.walks[slot]?.replan();
        // A solid walker that the game moves, as it does the player, takes steps too. Anything longer is a teleport.
        const way = Math.abs(rows[row + AT]! - x) + Math.abs(rows[row + AT + across]! - y);
        if ((flags[slot]! & (SOLID | BUSY)) === SOLID && way < 2 * rows[row + RADIUS]!) flags[slot]! |= DRIVEN;
        else [x, y] = [rows[row + AT]!, rows[row + AT + across]!];
      }
    } catch (error) {
      if (flags[slot]! & BUSY) this.walks[slot]!.fault(error);
      return false;
    }
    rows[row + WAS] = x;
    rows[row + WAS + 1] = y;
    for (let axis = 0; axis < 3; axis++) rows[row + FOUND + axis] = rows[row + AT + axis]!;
    flags[slot]! |= READ;
    return true;
  }

  /** Takes a walker's own step, and its part of any shove. */
  private advance(slot: number): void {
    const { bodies } = this;
    const { flags } = bodies;
    const walk = this.walks[slot];
    if (flags[slot]! & ASTRAY) {
      if (flags[slot]! & WALKING) keepToPath(bodies, slot, walk!, true);
      // A follower that has been nudged off its point goes back.
      else walk?.replan(true);
      flags[slot]! &= ~ASTRAY;
    }
    if ((!(flags[slot]! & (ATTEND | FOLLOWS)) || (walk && this.plan(slot, walk))) && flags[slot]! & WALKING)
      takeStride(bodies, slot, walk!);

    const { rows } = bodies;
    const row = slot * WIDTH;
    if (!(flags[slot]! & STEPPED)) {
      for (let field = SWERVE; field < SHOVE; field++) rows[row + field] = 0;
    } else if (
      flags[slot]! & STEERED &&
      flags[slot]! & (SOLID | FOLLOWS) &&
      rows[row + RADIUS]! * rows[row + STRIDE]! * rows[row + TO_GO]! > 0
    ) {
      // A way that has grown much longer is a new one, on which it has lost nothing yet.
      const gained = (rows[row + BEST]! - rows[row + TO_GO]!) / rows[row + RADIUS]!;
      const stalls = gained < 0.1 && gained > -40 && rows[row + BEST]! > 0;
      rows[row + STALLED] = stalls ? rows[row + STALLED]! + rows[row + SECONDS]! : 0;
      if (!stalls) rows[row + BEST] = rows[row + TO_GO]!;
    }
    if (flags[slot]! & SHOVED) shoving.take?.(bodies, slot);
  }

  /** Has a walk see to its path, unless it follows a point that has not moved. Returns whether it is to take a step. */
  private plan(slot: number, walk: Member): boolean {
    const { bodies } = this;
    const point = walk.readPoint();
    const holds = point && !(bodies.flags[slot]! & ATTEND) && !walk.outdated && bodies.isAt(slot, PLANNED, point);
    return holds || walk.plan(point);
  }

  private write(slot: number, state: number): void {
    const { bodies } = this;
    const { rows, across } = bodies;
    const row = slot * WIDTH;
    const { position, facing } = this.poses[slot]!;
    // A brain whose turn came first may have put it somewhere else.
    if (!bodies.isAt(slot, FOUND, position)) return;
    bodies.set(slot, FACED, facing);
    rows[row + ROUND] = this.round + 1;
    if (!(state & (STEPPED | ASTRAY))) return;
    position.x = rows[row + AT]!;
    position.y = rows[row + AT + 1]!;
    if (position.z !== undefined) position.z = rows[row + AT + 2]!;
    bodies.set(slot, AT, position); // The game's object may have rounded it.
    // Its velocity is kept, and so saved, only where it will count.
    const counts =
      state & STEPPED && state & STEERED && (state & (SOLID | FOLLOWS) || rows[row + ACCELERATION]! < Infinity);
    rows[row + VELOCITY] = counts ? rows[row + AT]! - rows[row + WAS]! : 0;
    rows[row + VELOCITY + 1] = counts ? rows[row + AT + across]! - rows[row + WAS + 1]! : 0;
  }

  private turn(slot: number): void {
    const { rows } = this.bodies;
    heading.x = rows[slot * WIDTH + HEADING]!;
    heading.y = rows[slot * WIDTH + HEADING + 1]!;
    heading.z = rows[slot * WIDTH + HEADING + 2]!;
    this.turnings[slot]?.towards(this.poses[slot]!.facing, heading);
  }
}
