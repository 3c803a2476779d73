import { owned } from "@watchword/checks";
import { OwnWait } from "../waits/wait.ts";
import { Cursor, type View } from "./cursor.ts";
import { mark } from "./marks.ts";
import type { Shape } from "./shape.ts";

/** What stands above a frame: the frame that delegates to it, or its task. */
export interface Caller {
  readonly driver: FrameDriver | undefined;
  child: Frame | undefined;
  /** During a restore, where the frame that is due next is in the save. */
  readonly savedChild?: number | undefined;
}

/** One visit of a frame to one of its waits. */
export interface Stop {
  readonly child: Frame | undefined;
  readonly wait: number;
  readonly operand: unknown;
  /** Gives the locals in scope there, as they are now. */
  readonly read: () => unknown[];
}

/** A wait that a restore goes back to: the one where the frame stood, or an earlier one that has left a background task. */
export interface Target {
  readonly wait: number;
  readonly child: number | undefined;
  /** For an earlier wait that delegates to no frame: the index that its task had. */
  readonly arm: number | undefined;
  readonly current: boolean;
}

/** A saved frame, decoded. */
export interface Resumption {
  readonly targets: Target[];
  /** By their indices in the shape. One that is `REMAKE` has its initialiser run again. */
  readonly locals: ReadonlyMap<number, unknown>;
  /** The slots that have been filled from the save. */
  readonly slots: ReadonlySet<number>;
  /** Chooses between a parameter's saved value and the one that it has just been given. */
  parameter(index: number, given: unknown): unknown;
}

/** The task that drives a stack of frames. */
export interface FrameDriver {
  /** The npc of the brain that it runs in, if that is not the one that saves it, as under `direct`. */
  readonly actor: object | undefined;
  /** Returns undefined if the saved frame does not fit. */
  resumeFrame(frame: Frame, saved: number): Resumption | undefined;
  /** A restore has come past a wait whose background task still runs. */
  handOver(arm: number, operand: unknown): void;
  /** A restore has come to the wait where the generator stood. */
  arrived(): void;
}

export const REMAKE = /* @__PURE__ */ Symbol("remake");
/** The target of a helper that had returned: it skips all that is left. */
const END = -1;
const NO_SLOTS: unknown[] = [];

/** Set just before a generator first runs, and claimed by the first line of a compiled one. */
export const link: { caller: Caller | undefined } = { caller: undefined };

/**
 * One run of a compiled generator. The plugin's guards ask it whether to run each piece of code: all of it, unless a
 * restore is on its way back to a wait. Outside an exact brain it has no driver, and only holds the slots.
 */
export class Frame implements Caller {
  /** The number of the wait that it is on its way back to, or 0. */
  to = 0;
  readonly slots: unknown[];
  // The wait that it has last come to. These are fields, so that a wait makes no garbage for them.
  child: Frame | undefined = undefined;
  savedChild: number | undefined = undefined;
  private at = 0;
  private operand: unknown = undefined;
  private read: Stop["read"] | undefined = undefined;
  private visit: Stop | undefined = undefined;
  private resumption: Resumption | undefined = undefined;

  constructor(
    readonly shape: Shape,
    /** Gives a getter for each of the shape's outer variables. */
    readonly outer: (() => (() => unknown)[]) | undefined,
    readonly driver: FrameDriver | undefined,
  ) {
    this.slots = shape.slots === 0 ? NO_SLOTS : new Array<unknown>(shape.slots);
  }

  /** Its saved frame does not fit. It must stop, and not by a throw, which its callers' `catch` blocks would get. */
  get lost(): boolean {
    return this.to === END && !this.resumption;
  }

  /** Its latest visit to a wait, as one object however often it is asked for. */
  get stop(): Stop | undefined {
    const { at: wait, operand, read, child } = this;
    return (this.visit ??= read && { wait, operand, read, child });
  }

  resume(saved: number): void {
    const resumption = (this.resumption = this.driver!.resumeFrame(this, saved));
    this.to = resumption?.targets[0]?.wait ?? END;
  }

  /** Whether code that holds these waits, and no others, is to be passed over. */
  skips(first: number, last: number): boolean {
    return this.to !== 0 && (this.to < first || this.to > last);
  }

  /** Whether it is on its way back to one of these waits. */
  within(first: number, last: number): boolean {
    return this.to >= first && this.to <= last;
  }

  /** Whether a slot has its value from the save. */
  has(slot: number): boolean {
    return this.to !== 0 && this.resumption?.slots.has(slot) === true;
  }

  /** Forgets slots that the coming expression may not fill. */
  clear(first: number, last: number): void {
    if (this.to === 0) this.slots.fill(undefined, first, last + 1);
  }

  /** Whether a local takes its value from the save, in place of its initialiser's. */
  restores(local: number): boolean {
    return this.to !== 0 && this.resumption?.locals.get(local) !== REMAKE;
  }

  local(index: number): unknown {
    return this.to === 0 ? undefined : this.resumption?.locals.get(index);
  }

  parameter(index: number, given: unknown): unknown {
    return this.resumption?.parameter(index, given);
  }

  /** Notes an object that the generator has made itself. */
  own<T>(value: T): T {
    if (this.driver && typeof value === "object" && value !== null) owned.add(value);
    return value;
  }

  /** What a `for…of` loop with a wait in it goes through. */
  loop(slot: number, collection: unknown, view?: View): unknown {
    if (this.to !== 0 && this.has(slot)) return this.slots[slot];
    if (this.driver) return (this.slots[slot] = new Cursor(collection, view));
    return view ? (collection as Record<View, () => unknown>)[view]() : collection;
  }

  /** On the way back, a `catch` block takes only the frame itself, which is thrown to get into it. */
  caught(error: unknown): void {
    if (this.to !== 0 && error !== this) throw error;
  }

  /**
   * A `finally` block with a wait in it is about to be entered in this way: by the end of its `try` (an empty list), by
   * an error (a list of that), or by a `return` or jump (undefined).
   */
  completes(slot: number, how?: readonly unknown[]): void {
    if (this.to === 0) this.slots[slot] = how;
  }

  /** On the way back to stand at one of these waits, in such a block, throws the error that had led there, if any. */
  rethrow(slot: number, first: number, last: number): void {
    const goal = this.resumption?.targets.at(-1);
    if (!goal?.current || goal.wait < first || goal.wait > last) return;
    for (const error of this.slots[slot] as readonly unknown[]) throw error;
  }

  /** Notes the wait that it has come to, and returns what to delegate to. */
  wait(wait: number, operand: unknown, read: Stop["read"] | undefined): unknown {
    const { driver, resumption } = this;
    if (!driver) return operand;
    const target = resumption?.targets.shift();
    this.at = wait;
    this.operand = operand;
    this.read = read;
    this.child = this.visit = undefined;
    this.savedChild = target?.child;
    if (!(operand instanceof OwnWait)) link.caller = this;
    return target ? this.reach(target, operand, resumption!) : operand;
  }

  private reach({ wait, child, arm, current }: Target, operand: unknown, resumption: Resumption): unknown {
    if (current) {
      this.to = 0;
      this.resumption = undefined;
      if (child === undefined) this.driver!.arrived();
      return operand;
    }
    this.to = resumption.targets[0]?.wait ?? END;
    if (arm !== undefined) this.driver!.handOver(arm, operand);
    return passing(child === undefined ? [] : operand, resumption.locals.get(this.shape.waits[wait - 1]!.passable!));
  }
}

/** Goes through a helper that had returned, and gives the result that it had. */
function* passing(helper: unknown, result: unknown): Generator<unknown, unknown> {
  yield* helper as Iterable<unknown>;
  return result;
}

/** The first line of a compiled generator. One that is a declaration passes itself, to be marked. */
export function enter(
  shape: Shape & { marked?: unknown; idle?: Frame },
  outer?: Frame["outer"],
  self?: unknown,
): Frame {
  const { caller } = link;
  // With no driver and no slots a frame never changes, so one serves all calls.
  if (!caller)
    return shape.slots > 0
      ? new Frame(shape, outer, undefined)
      : (shape.idle ??= new Frame(shape, undefined, undefined));
  const frame = new Frame(shape, outer, caller.driver);
  link.caller = undefined;
  if (self && self !== shape.marked) shape.marked = mark(self);
  caller.child = frame;
  if (caller.savedChild !== undefined) frame.resume(caller.savedChild);
  return frame;
}
