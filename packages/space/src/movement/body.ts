import {
  ACCELERATION,
  ASTRAY,
  AT,
  ATTEND,
  BEST,
  BEYOND,
  BUSY,
  FLAT,
  FOLLOWS,
  GOAL,
  LIGHTNESS,
  NEXT,
  PLANNED,
  RADIUS,
  READ,
  SAVED,
  SECONDS,
  SHOVE,
  SHOVED,
  SOLID,
  STALLED,
  STEERED,
  STEPPED,
  STRIDE,
  SWERVE,
  TURNS,
  WALKING,
  WATCHES,
  WIDTH,
  type Bodies,
} from "../crowd/bodies.ts";
import type { Crowd, Looker, Member } from "../crowd/crowd.ts";
import type { Navigator } from "../paths/navigator.ts";
import { across, copy, distance, type Vec } from "../vec.ts";
import type { Progress } from "./progress.ts";
import type { Turning } from "./turning.ts";

const NO_POINTS: readonly Vec[] = [];

/** How a walker moves, apart from its speed. */
export interface Build {
  readonly radius: number;
  readonly solid: boolean;
  readonly mass: number;
  readonly acceleration: number;
}

/** One walker's slot in the crowd: how a walk is written into that, and read back for a save. */
export class Body {
  /** -1 once the walker has been removed. Writes to a row before the first do nothing. */
  slot: number;
  private readonly bodies: Bodies;
  /** Where it stood until a walk was resumed. That holds again if the walk is paused before it has moved, as in a load. */
  private before: { readonly round: number; readonly position: Vec } | undefined = undefined;

  constructor(
    private readonly crowd: Crowd,
    walker: Looker,
    turning: Turning,
    navigator: Navigator,
    { radius, solid, mass, acceleration }: Build,
  ) {
    const flags = (radius > 0 || acceleration < Infinity ? STEERED : 0) | (radius > 0 && solid ? SOLID : 0);
    this.slot = crowd.open(walker, turning, flags, navigator);
    this.bodies = crowd.bodies;
    this.bodies.place(this.slot, walker.pose.position);
    this.put(RADIUS, radius);
    this.put(LIGHTNESS, 1 / mass);
    this.put(ACCELERATION, acceleration);
  }

  remove(): void {
    this.crowd.close(this.slot);
    this.slot = -1;
  }

  /** Where it last stood. Found anywhere else, it has been displaced. */
  get position(): Vec {
    return copy(this.locate({ x: 0, y: 0 }));
  }

  /** Copies that into a vector. */
  locate(point: Vec): Vec {
    const { rows, flags } = this.bodies;
    const at = this.slot * WIDTH + AT;
    point.x = rows[at]!;
    point.y = rows[at + 1]!;
    point.z = flags[this.slot]! & FLAT ? undefined : rows[at + 2];
    return point;
  }

  get shoved(): boolean {
    return (this.bodies.flags[this.slot]! & SHOVED) > 0;
  }

  /** For a save: the numbers that begin its row, and 1 if it is off its line. Undefined while none of them counts. */
  get motion(): number[] | undefined {
    const flags = this.bodies.flags[this.slot]!;
    if (!(flags & (STEERED | ASTRAY | SHOVED))) return undefined;
    const motion: number[] = [];
    for (let field = 0; field < SAVED; field++) {
      const number = this.bodies.rows[this.slot * WIDTH + field]!;
      motion.push(Number.isFinite(number) ? number + 0 : 0);
    }
    motion.push(flags & ASTRAY && 1);
    return flags & SOLID || motion.findLastIndex(Boolean) >= SWERVE ? motion : undefined;
  }

  set motion(motion: readonly number[] | undefined) {
    for (let field = motion ? AT : SWERVE; field < SAVED; field++) this.put(field, motion?.[field] ?? 0);
    this.mark(ASTRAY | SHOVED, (motion?.[SAVED] ? ASTRAY : 0) | (motion?.[SHOVE + 2] ? SHOVED : 0));
  }

  /** Takes up a walk where it was left. If its pose is elsewhere, the crowd then finds it displaced. */
  resume({ at, stall }: Progress): void {
    if (at) {
      this.stop();
      this.before = { round: this.crowd.round, position: this.position };
      this.bodies.place(this.slot, at);
    }
    this.put(BEST, stall?.[0] ?? 0);
    this.put(STALLED, stall?.[1] ?? 0);
  }

  /** Notes in a walk that has been under way how far it has got. */
  note(progress: Progress): void {
    const { rows } = this.bodies;
    const row = this.slot * WIDTH;
    if (progress.at) progress.at = this.position;
    progress.stall = rows[row + BEST] ? [rows[row + BEST]!, rows[row + STALLED]!] : undefined;
  }

  /** Its walk is over or paused. A step that it has worked out for this tick is not taken. */
  stop(): void {
    this.mark(READ | STEPPED, 0);
    this.resume({});
    if (this.before?.round === this.crowd.round) this.bodies.place(this.slot, this.before.position);
    this.before = undefined;
  }

  /** Writes its walk, if it has one, and the flags for the `attention` that it needs. With no `seconds`, its time stands still. */
  aim(walk: (Member & Progress) | undefined, stride: number, seconds: number, attention: number): void {
    if (this.slot >= 0) this.crowd.walks[this.slot] = walk;
    this.mark(BUSY | WALKING | TURNS | FOLLOWS | ATTEND | WATCHES, seconds && attention);
    if (!walk || !seconds) return;
    const { points = NO_POINTS, planned, goal, at } = walk;
    const next = at && points[0];
    const state = (next ? WALKING : 0) | (points.length > 1 ? TURNS : 0) | (goal ? 0 : FOLLOWS);
    this.mark(0, BUSY | state);
    const { rows } = this.bodies;
    const row = this.slot * WIDTH;
    // A path may end short of its goal, or beside a wall that the goal is too close to.
    const end = goal ? (points.at(-1) ?? goal) : planned;
    if (next) this.bodies.set(this.slot, NEXT, next);
    if (planned) this.bodies.set(this.slot, PLANNED, planned);
    let beyond = 0;
    for (let index = 1; index < points.length; index++) beyond += distance(points[index - 1]!, points[index]!);
    rows[row + BEYOND] = beyond;
    rows[row + GOAL] = end?.x ?? NaN;
    rows[row + GOAL + 1] = end ? across(end, this.bodies.up) : NaN;
    rows[row + STRIDE] = stride;
    rows[row + SECONDS] = seconds;
  }

  private put(field: number, value: number): void {
    this.bodies.rows[this.slot * WIDTH + field] = value;
  }

  /** Sets the flags in `mask` as `flags` has them. */
  private mark(mask: number, flags: number): void {
    if (this.slot >= 0) this.bodies.flags[this.slot] = (this.bodies.flags[this.slot]! & ~mask) | flags;
  }
}
