import { checkAmount, soundVec } from "@watchword/checks";
import { createWait, type Brain, type Wait, type WaitControl, type WaitHooks, type WaitStart } from "@watchword/core";
import { copy, same, type Pose, type Up, type Vec } from "../vec.ts";
import { LookTargets } from "./look-targets.ts";
import {
  isWithin,
  readGoal,
  readFollow,
  superseded,
  Unreachable,
  type Legs,
  type MoveOptions,
  type Superseded,
} from "./legs.ts";
import type { MovementContext } from "./movement-context.ts";
import { PointReader } from "./point-reader.ts";

/**
 * One errand for the game's own movement. A report on an errand that has been stopped or replaced does nothing. A
 * report that is made between ticks takes effect at the start of the next.
 */
export interface Errand {
  /** The brain would rather get as near as it can than fail. */
  readonly nearest: boolean;
  /**
   * How close to the point is close enough, in an `approach`. Otherwise 0. A driver with no `pose` may report its
   * arrival that far short.
   */
  readonly within: number;
  /** The point may move, as in a `follow` or an `approach`. With `nearest` it is a `follow`, which no report ends. */
  readonly moving: boolean;
  /** Ends the walk, as having reached its goal. */
  arrived(): void;
  /** Fails the walk with `Unreachable`. */
  failed(reason?: string): void;
}

/**
 * The game's own movement: a physics engine, a navmesh, a tween. A freeze pauses a walk, and so calls `stop`. The
 * driver must read `brain.timeScale` itself: in each tick, go `speed * brain.timeScale / ai.tickRate`. If it also moves
 * or turns with no errand, it should not while `brain.frozen`.
 */
export interface Driver {
  /** Units per second. If it has one, `legs.speed` reads and sets it. */
  speed?: number;
  /** The pose that it moves. With it, `approach` sees for itself when it is near, and `interpolated` can be used. */
  readonly pose?: Pose | undefined;
  /** The points that it has yet to pass, for the overlay to draw. Default: a straight line to its goal. */
  readonly waypoints?: readonly Vec[] | undefined;
  /**
   * Sets off for a point, in place of any earlier one. It is called when a walk starts, resumes or is loaded, and when
   * a followed point has moved.
   */
  go(point: Vec, errand: Errand): void;
  /** Stands still. It is called when a walk is cancelled or paused, and not after an arrival or a failure. */
  stop(): void;
  /** Turns towards a point, on each tick of a `watch`. */
  face?(point: Vec): void;
}

interface Walk {
  readonly control: WaitControl<void, Unreachable | Superseded>;
  readonly goal: Vec | PointReader;
  readonly nearest: boolean;
  /** For `approach`. */
  readonly within?: number | undefined;
}

/** Legs that leave the walking to the game. */
export class DrivenLegs implements Legs {
  readonly #who: string;
  readonly #driver: Driver;
  readonly #context: MovementContext;
  readonly #lookTargets: LookTargets;
  #walk: Walk | undefined;
  /** The point that the driver was last given for that walk. */
  #sent: Vec | undefined;
  /** For drawing: its pose before its last move phase, and the round that this led to. */
  lastMove: (Pose & { round: number }) | undefined = undefined;

  constructor(
    readonly brain: Brain,
    driver: Driver,
    readonly up: Up,
    context: MovementContext,
  ) {
    this.#who = `Brain "${brain.id}":`;
    this.#driver = driver;
    this.#context = context;
    this.#lookTargets = new LookTargets(this.#who, context.spoilt);
  }

  get speed(): number | undefined {
    return this.#driver.speed;
  }

  set speed(speed: number) {
    if (this.#driver.speed === undefined)
      throw new TypeError(`${this.#who} its legs' speed cannot be set, since their driver has none.`);
    this.#driver.speed = checkAmount(`${this.#who} speed`, speed);
  }

  get pose(): Pose | undefined {
    return this.#driver.pose;
  }

  get context(): MovementContext {
    return this.#context;
  }

  /** The points that the game is taking it through, for tools. */
  get ahead(): readonly Vec[] {
    return this.#sent ? (this.#driver.waypoints ?? [this.#sent]) : [];
  }

  moveTo(point: Vec, options?: MoveOptions): Wait<void, Unreachable | Superseded> {
    const { goal: given, nearest } = readGoal(this.#who, point, options);
    return createWait("movement.moveTo", (control, saved) => {
      const goal = (saved as { goal?: Vec } | undefined)?.goal ?? given;
      return { ...this.#begin({ control, goal, nearest }), save: () => ({ goal }) };
    });
  }

  follow(point: () => Vec, options?: unknown): Wait<never, Superseded> {
    readFollow(this.#who, point, options);
    return createWait<never, Superseded>("movement.follow", this.pursue(point));
  }

  /** Starts a walk after a moving point, which ends once it is `within` that distance, if there is one. */
  pursue(point: () => Vec, within?: number): WaitStart<void, Unreachable | Superseded> {
    return (control) => {
      const goal = new PointReader(this.#who, point, this.#context.spoilt);
      return this.#begin({ control, goal, nearest: within === undefined, within });
    };
  }

  watch(point: () => Vec): Wait<never> {
    return this.#lookTargets.watch(point);
  }

  /** In each move phase, it hands on a followed point that has moved, and a watched one. */
  move(): void {
    const walk = this.#walk;
    try {
      const point = walk?.goal instanceof PointReader ? walk.goal.read() : undefined;
      if (point && this.#walk === walk) this.#chase(walk!, point, soundVec(this.pose, "position"));
    } catch (error) {
      walk?.control.fault(error);
    }
    this.#lookTargets.apply(this.#head);
  }

  #begin(walk: Walk): WaitHooks {
    const take = (): void => {
      this.#walk?.control.fail(superseded(this.#who));
      this.#walk = walk;
      this.#sent = undefined;
      if (!(walk.goal instanceof PointReader)) this.#send(walk, walk.goal);
    };
    const release = (): void => this.#release(walk);
    take();
    return { cancel: release, pause: release, resume: take };
  }

  #release(walk: Walk): void {
    if (this.#walk !== walk) return;
    this.#walk = this.#sent = undefined;
    this.#driver.stop();
  }

  #chase(walk: Walk, point: Vec, position: Vec | undefined): void {
    if (position && isWithin(position, point, walk.within)) {
      this.#release(walk);
      walk.control.succeed();
    } else if (!(this.#sent && same(this.#sent, point))) this.#send(walk, point);
  }

  #send(walk: Walk, point: Vec): void {
    const sent = (this.#sent = copy(point));
    const end = (tell: () => void): void => {
      if (this.#sent !== sent || (walk.goal instanceof PointReader && walk.within === undefined)) return;
      this.#walk = this.#sent = undefined;
      tell();
    };
    this.#driver.go(copy(point), {
      nearest: walk.nearest,
      within: walk.within ?? 0,
      moving: walk.goal instanceof PointReader,
      arrived: () => end(() => walk.control.succeed()),
      failed: (reason = "the game found no way.") =>
        end(() => walk.control.fail(new Unreachable(`${this.#who} ${reason}`))),
    });
  }

  readonly #head = { face: (point: Vec): void => this.#driver.face?.(copy(point)) };
}
