// All that the loop over walkers reads and writes: one row of numbers, and one word of flags, for each walker's slot.
// A vector takes three numbers, x, y and z. A pair on the ground takes two: x, and y or z, whichever is not up.
import type { Navigator } from "../paths/navigator.ts";
import type { Up, Vec } from "../vec.ts";

/** Where it is. The pose is read into this before a step, and written from it afterwards. */
export const AT = 0;
/** On the ground, in strides: how it swerves. */
export const SWERVE = 3;
/** On the ground: its last step. */
export const VELOCITY = 5;
/** On the ground: what is left of a shove, and then the ticks for that. */
export const SHOVE = 7;
/** A save holds the numbers before this one. Those from here on are worked out from its walk, or in each tick. */
export const SAVED = 10;
/** The next point of its path. */
export const NEXT = 10;
/** The way that it faces for this tick's step, of any length. */
export const HEADING = 13;
/** Its position and its facing as this tick found them, and the round in which it last moved from there. */
export const FOUND = 16;
export const FACED = 19;
export const ROUND = 22;
/** How far it has yet to walk in this tick. */
export const LEFT = 23;
/** How far it walks in a tick. */
export const STRIDE = 24;
/** On the ground: where its step in this tick begins. */
export const WAS = 25;
/** A step of a walker that is not `STEERED` needs only the numbers before this one, and so loads less memory. */
export const RADIUS = 27;
/** On the ground: the step that it would take with nobody about, by which others make way for it. */
export const INTENT = 28;
/** The length of that, with any shove. */
export const PACE = 30;
/** On the ground: the point that it is bound for. */
export const GOAL = 31;
/** On the ground, in strides: how it ought to swerve. */
export const WISH = 33;
/** The seconds of its own time that a tick takes. */
export const SECONDS = 35;
/** The inverse of its mass. */
export const LIGHTNESS = 36;
/** The length of its path after the next point, and in all. */
export const BEYOND = 37;
export const TO_GO = 38;
/** The least that it has had to go, and the seconds since that fell. */
export const BEST = 39;
export const STALLED = 40;
/** In units per second per second. */
export const ACCELERATION = 41;
/** The point that its path was planned for. */
export const PLANNED = 42;
export const WIDTH = 45;

/** It has a walk, and its time runs. */
export const BUSY = 1;
/** That walk has a path with points ahead. */
export const WALKING = 2;
/** That path turns before it ends. */
export const TURNS = 4;
/** Its goal may move. */
export const FOLLOWS = 8;
/** Its walk has something to see to before and after a step. Without this, the loop leaves that object alone. */
export const ATTEND = 16;
export const SOLID = 32;
/** It has a radius or an acceleration, and so may leave the line of its path. */
export const STEERED = 64;
/** It has left that line in the last step. */
export const ASTRAY = 128;
/** Its position has no z. */
export const FLAT = 256;
/** Some of a shove is left. */
export const SHOVED = 512;
/** In this tick: its pose has been read, and has yet to be written. */
export const READ = 1024;
/** In this tick: it has taken a step that the game gave it, or one of its own. */
export const DRIVEN = 2048;
export const STEPPED = 4096;
/** In this tick: it is as near to its goal as those who stand there allow. */
export const ARRIVED = 8192;
/** In this tick: it waits behind those who are nearer to the point that it follows. */
export const RESTS = 16384;
/** In this tick: another has pushed it. */
export const PUSHED = 32768;
/** Its walker has a point to face. */
export const WATCHES = 65536;

/** Scratch space: numbers that are handed over in an object are not boxed. */
const push = { x: 0, y: 0 };
const from = { x: 0, y: 0 };
const to = { x: 0, y: 0 };

/** The numbers of all walkers. Adding one may replace `rows`, so read it anew after any call to a brain. */
export class Bodies {
  rows = new Float64Array(16 * WIDTH);
  readonly flags: number[] = [];
  readonly navigators: Navigator[] = [];
  /** Where a vector has the second of its coordinates on the ground. */
  readonly across: number;

  constructor(readonly up: Up) {
    this.across = up === "y" ? 2 : 1;
  }

  /** Makes a slot's row empty. */
  open(slot: number, flags: number, navigator: Navigator): void {
    const { rows } = this;
    if (slot * WIDTH === rows.length) (this.rows = new Float64Array((slot + (slot >> 2)) * WIDTH)).set(rows);
    this.rows.fill(0, slot * WIDTH, (slot + 1) * WIDTH);
    this.flags[slot] = flags;
    this.navigators[slot] = navigator;
  }

  set(slot: number, field: number, { x, y, z = 0 }: Vec): void {
    const { rows } = this;
    const at = slot * WIDTH + field;
    rows[at] = x;
    rows[at + 1] = y;
    rows[at + 2] = z;
  }

  place(slot: number, position: Vec): void {
    if (slot < 0) return;
    this.set(slot, AT, position);
    this.flags[slot] = position.z === undefined ? this.flags[slot]! | FLAT : this.flags[slot]! & ~FLAT;
  }

  isAt(slot: number, field: number, { x, y, z }: Vec): boolean {
    const { rows } = this;
    const at = slot * WIDTH + field;
    return x === rows[at] && y === rows[at + 1] && z === (this.flags[slot]! & FLAT ? undefined : rows[at + 2]);
  }

  /** Whether the place on the ground that `other` has at `field` is within `range` of a walker's goal. */
  isAtGoal(slot: number, other: number, field: number, range: number): boolean {
    const { rows } = this;
    const place = other * WIDTH + field;
    const dx = rows[place]! - rows[slot * WIDTH + GOAL]!;
    const dy = rows[place + (field === AT ? this.across : 1)]! - rows[slot * WIDTH + GOAL + 1]!;
    return dx * dx + dy * dy < range * range;
  }

  /** Whether two are bound for one place, as near as the ends of their paths tell. One with no walk has a stale goal, which no save holds. */
  shareGoal(slot: number, other: number): boolean {
    const { rows, flags } = this;
    const range = (rows[slot * WIDTH + RADIUS]! + rows[other * WIDTH + RADIUS]!) / 2;
    return (flags[slot]! & flags[other]! & BUSY) > 0 && this.isAtGoal(slot, other, GOAL, range);
  }

  /** Whether the walls let a walker go so far on the ground. */
  isClear(slot: number, dx: number, dy: number): boolean {
    to.x = (from.x = this.rows[slot * WIDTH + AT]!) + dx;
    to.y = (from.y = this.rows[slot * WIDTH + AT + this.across]!) + dy;
    return this.navigators[slot]!.clear(from, to);
  }

  /** Moves a walker off its line, or along a wall that is in the way. Returns whether it has moved. */
  slide(slot: number, dx: number, dy: number): boolean {
    push.x = dx;
    push.y = dy;
    return this.takePush(slot);
  }

  /** It tries the whole push, its greater and its lesser part along an axis, and half a right angle to each side. */
  private takePush(slot: number): boolean {
    const { x, y } = push;
    for (let turn = 0; turn < 5; turn++) {
      const alongX = Math.abs(x) > Math.abs(y) === (turn === 1);
      const dx = turn > 2 ? (turn > 3 ? x + y : x - y) / 2 : turn === 0 || alongX ? x : 0;
      const dy = turn > 2 ? (turn > 3 ? y - x : y + x) / 2 : turn === 0 || !alongX ? y : 0;
      if (!(dx || dy) || !this.isClear(slot, dx, dy)) continue;
      this.rows[slot * WIDTH + AT] = to.x;
      this.rows[slot * WIDTH + AT + this.across] = to.y;
      this.flags[slot]! |= ASTRAY;
      return true;
    }
    return false;
  }
}
