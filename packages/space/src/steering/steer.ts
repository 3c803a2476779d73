import { checkFinite, checkFunction, checkObject, checkVec, refuse, soundVec } from "@watchword/checks";
import { createWait, race, repeat, sequence, sleep, type Brain, type Wait, type WaitControl } from "@watchword/core";
import { clockOf, randomOf } from "@watchword/core/parts";
import { DrivenLegs } from "../movement/driven.ts";
import type { Legs, Superseded } from "../movement/legs.ts";
import { PointReader } from "../movement/point-reader.ts";
import { walkerOfPose } from "../movement/walker.ts";
import { copy, type Vec } from "../vec.ts";
import { Feelers } from "./feelers.ts";

/** The milliseconds of its own time from one of a walker's decisions to the next. */
const INTERVAL = 100;
/** Walkers that start together make their decisions in so many shifts, so that no tick has them all. */
const SHIFTS = 6;
/** A walker is stuck if for so many seconds it has made less than this share of its speed. */
const PATIENCE = 0.5;
const CRAWL = 0.1;
/** The decisions for which one that is kept from its place stands, before it tries again. */
const RESPITE = 25;
/** Faster legs look no further ahead than these do. */
const TOP_SPEED = 1e6;

/** What one run of a steering wait remembers. It is plain data, and is what a save holds. Its values are replaced, never changed. */
export interface Memory {
  /** Where the legs are bound. Without it they stand. */
  goal?: Vec | undefined;
  /** Where the wait's point was when the goal was set, if the goal is to move along with that. */
  anchor?: Vec | undefined;
  /** Where the walker was when its headway was last judged, and the seconds since. */
  mark?: Vec | undefined;
  since?: number | undefined;
  /** The speed that legs have shown, if they tell none. */
  pace?: number | undefined;
  /** While it is kept from its place: the decisions until it tries again. */
  blocked?: number | undefined;
}

/** A steering behaviour, as `steer` runs it. */
export interface Behaviour<Own> {
  readonly name: string;
  /** The point that it steers by, if any. */
  readonly point?: (() => Vec) | undefined;
  /** It decides on every tick. */
  readonly eager?: boolean;
  readonly breach?: boolean;
  /** Makes the walker one of a group, and returns the function that takes it out again. It decides first on the next tick. */
  join?(pilot: Pilot<Own>): () => void;
  /** Sets the goal, or ends the wait. `point` is where the behaviour's point is, or else the walker. */
  decide(pilot: Pilot<Own>, point: Vec): void;
}

/** One run of a steering wait: a walker, as its behaviour knows it. */
export class Pilot<Own = unknown> {
  readonly feelers: Feelers;
  readonly brain: Brain;
  readonly memory: Memory & Partial<Own>;
  /** Where it stands at this decision, or the nearest place where it fits. */
  position: Vec = { x: 0, y: 0 };
  /** It has been found at this decision to make no headway, as against a crowd or a wall that the legs do not know. */
  stuck = false;
  private readonly reader: PointReader | undefined;

  constructor(
    readonly legs: Legs,
    private readonly behaviour: Behaviour<Own>,
    private readonly control: WaitControl,
    saved: unknown,
  ) {
    this.brain = control.brain;
    this.feelers = new Feelers(legs);
    this.memory = { ...(saved as Memory & Partial<Own>) };
    const known = legs instanceof DrivenLegs ? legs : legs.pose && walkerOfPose.get(legs.pose);
    const spoilt = known?.context.spoilt ?? { excuses: () => false };
    this.reader = behaviour.point && new PointReader(`Brain "${this.brain.id}":`, behaviour.point, spoilt);
  }

  /** Units per second of its own time. */
  get speed(): number {
    return Math.min(this.legs.speed ?? this.memory.pace ?? 1, TOP_SPEED);
  }

  /** The seconds of its own time between two decisions. */
  get seconds(): number {
    return Math.max(this.behaviour.eager ? 0 : INTERVAL / 1000, this.brain.timeScale / clockOf(this.brain).tickRate);
  }

  random(): number {
    return randomOf(this.brain);
  }

  /** Where the walker is now, unless its pose is spoilt or unknown. */
  locate(): Vec | undefined {
    return soundVec(this.legs.pose, "position");
  }

  /** Where its point is now, for another walker to ask. If that throws, its own next decision will report it. */
  peek(): Vec | undefined {
    try {
      return this.reader?.read();
    } catch {
      return undefined;
    }
  }

  /** Sends the legs to a place, or with none stops them. Given where its point is now, the place moves along with that. */
  go(goal: Vec | undefined, anchor?: Vec): void {
    this.memory.goal = goal && copy(this.legs.footing?.(goal) ?? goal);
    this.memory.anchor = anchor && copy(anchor);
  }

  /** Stops the legs, and keeps them on the spot if they are there already. */
  stand(): void {
    const { goal, anchor } = this.memory;
    if (!goal || anchor || this.feelers.gap(goal, this.position) > 0) this.go(this.locate());
  }

  /** Has a walker that is kept from its place stand a while rather than shove, unless its point moves. Returns whether it does. */
  bides(point: Vec): boolean {
    const { memory } = this;
    // A point that is only jostled counts as still.
    const still = memory.anchor && this.feelers.gap(memory.anchor, point) <= this.feelers.radius;
    if (still && this.stuck) this.go(this.locate(), point);
    memory.blocked = (still && (this.stuck ? RESPITE : memory.blocked && memory.blocked - 1)) || undefined;
    return memory.blocked !== undefined;
  }

  end(): void {
    this.control.succeed();
  }

  decide(): void {
    const point = this.reader?.read();
    const position = this.legs.pose ? this.locate() : this.aim();
    if (!position || (this.reader && !point)) return;
    this.position = this.feelers.free(copy(position));
    if (this.legs.pose) this.judgeHeadway();
    this.behaviour.decide(this, point ? copy(point) : this.position);
  }

  /** The point for the legs to follow in this tick. It changes nothing, since the game's own legs may ask at any time. */
  aim(): Vec {
    const { legs, feelers, reader } = this;
    const { goal, anchor } = this.memory;
    const position = this.locate();
    const point = anchor || !(goal ?? position) ? reader?.read() : undefined;
    if (!goal) return copy(position ?? point ?? this.position);
    const aim = copy(goal);
    if (anchor && point) {
      aim.x = point.x + (goal.x - anchor.x);
      aim.y = point.y + (goal.y - anchor.y);
      if (aim.z !== undefined) aim.z = (point.z ?? 0) + (aim.z - (anchor.z ?? 0));
    }
    // Steering is done on the ground: one who surrounds a giant does not rise to its height.
    if (!legs.footing && position?.[feelers.up] !== undefined) aim[feelers.up] = position[feelers.up]!;
    return aim;
  }

  private judgeHeadway(): void {
    const { memory, position, feelers, speed } = this;
    const { goal, mark, since = 0 } = memory;
    const elapsed = since + this.seconds;
    this.stuck = false;
    if (mark && elapsed < PATIENCE) return void (memory.since = elapsed);
    if (mark && goal) {
      const pace = feelers.gap(mark, position) / elapsed;
      this.stuck = pace < CRAWL * speed && feelers.gap(position, goal) > CRAWL * speed * PATIENCE;
      if (this.legs.speed === undefined && pace > 0) memory.pace = Math.max(pace, speed * 0.9);
    }
    memory.mark = position;
    memory.since = 0;
  }
}

/**
 * The wait that runs a behaviour: the legs `follow` a goal, which is set anew a few times a second. So time scales, pauses
 * and saves are those of `follow` and `sleep`, and any legs will do.
 */
export function steer<Own>(legs: Legs, behaviour: Behaviour<Own>): Wait<void, Superseded> {
  const { name, eager, breach } = behaviour;
  return sequence(() => {
    let pilot: Pilot<Own>;
    const remember = createWait(`steering.${name}`, (control, saved) => {
      pilot = new Pilot(legs, behaviour, control, saved);
      const leave = behaviour.join?.(pilot);
      if (!leave && saved === undefined) pilot.decide();
      const save = (): object => Object.fromEntries(Object.entries(pilot.memory).filter(([, is]) => is !== undefined));
      return { cancel: () => leave?.(), save };
    });
    const decide = (): void => pilot.decide();
    const shift = (): Wait => sleep((INTERVAL * (1 + (pilot.brain.serial % SHIFTS))) / SHIFTS);
    const decisions = eager
      ? repeat(sleep(0), decide)
      : sequence(sleep(0), decide, shift, repeat(decide, sleep(INTERVAL)));
    // The type of a wait that may breach is its caller's to state.
    return race(remember, decisions, legs.follow(() => pilot.aim(), breach ? { breach } : undefined) as Wait<never>);
  });
}

/** Checks the legs that a steering wait is given. One that steers by where they are needs them `located`. */
export function checkLegs(call: string, legs: Legs, located: boolean): void {
  checkFunction(`${call}: the legs' follow`, checkObject(`${call}: the legs`, legs).follow);
  if (located && !legs.pose)
    refuse(`${call}: the legs' pose`, legs.pose, "the pose that they move", "Give the driver or the legs a pose.");
}

/** Checks a point that may move, and returns the function that reads it. */
export function readPoint(what: string, point: Vec | (() => Vec)): () => Vec {
  if (typeof point === "function") return point;
  checkVec(what, point);
  return () => point;
}

export function checkLength(what: string, length: unknown): number {
  return checkFinite(what, length) > 0 ? (length as number) : refuse(what, length, "above 0");
}

/** Checks the option `spacing`, whose default is so many `radii` of the legs. */
export function readSpacing(call: string, legs: Legs, spacing: unknown, radii: number): number {
  return spacing === undefined ? radii * new Feelers(legs).radius : checkLength(`${call}: spacing`, spacing);
}
