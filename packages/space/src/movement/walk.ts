import { isVec } from "@watchword/checks";
import type { Brain, WaitControl, WaitHooks } from "@watchword/core";
import { ARRIVED, ASTRAY } from "../crowd/bodies.ts";
import type { Member } from "../crowd/crowd.ts";
import { distance, same, type Vec } from "../vec.ts";
import type { Body } from "./body.ts";
import { Blocked, isWithin, superseded, Unreachable, type Superseded } from "./legs.ts";
import type { PointReader } from "./point-reader.ts";
import type { PoseKeeper } from "./pose-keeper.ts";
import { progressOf, trimProgress, type Progress } from "./progress.ts";
import { Route, type Terms, type Traveller } from "./route.ts";

export type WalkError = Unreachable | Superseded | Blocked;

/** A walker, as its walks know it. */
export interface WalkOwner extends Traveller {
  readonly who: string;
  readonly body: Body;
  readonly keeper: PoseKeeper;
  /** The one that is under way. */
  walk: Walk | undefined;
  blame(error: unknown): unknown;
}

/** Scratch space. */
const here: Vec = { x: 0, y: 0, z: undefined };
const there: Vec = { x: 0, y: 0, z: undefined };

/** One run of a `moveTo`, `follow` or `approach`: the hooks of its wait, and what the crowd calls on. It starts when made. */
export class Walk extends Route implements Member, WaitHooks {
  declare protected readonly walker: WalkOwner;
  /** Where it is bound in this tick, if it is `bound` anywhere. Only an approach needs that after its step. */
  private readonly target = this.within === undefined ? there : { ...there };
  private bound = false;
  // These lead into the brain, and so are hidden from an exact save's search of the host.
  readonly #control: WaitControl<void, WalkError>;
  readonly #point: PointReader | undefined;

  /** `point` is for `follow` and `approach`. */
  constructor(
    walker: WalkOwner,
    control: WaitControl<void, WalkError>,
    terms: Terms,
    from: Progress,
    point?: PointReader,
  ) {
    super(walker, terms, from);
    this.#control = control;
    this.#point = point;
    this.resume();
  }

  /** The brain that is walking. */
  get brain(): Brain {
    return this.#control.brain;
  }

  /** Whether the crowd can take its steps unaided, until it arrives or its point moves. */
  get plain(): unknown {
    if (this.goal) return this.points?.length && !this.request && !this.unreachable;
    return !this.ends && this.planned && this.at && !(this.barrier || this.stale || this.doors !== undefined);
  }

  get outdated(): boolean {
    return this.version !== this.walls.version;
  }

  resume(): void {
    const { walker } = this;
    const running = walker.walk;
    running?.pause();
    walker.walk = this;
    walker.body.resume(this);
    walker.aim();
    this.setActive(true);
    if (running) running.#control.fail(superseded(walker.who));
  }

  pause(): void {
    const { walker } = this;
    this.setActive(false);
    if (walker.walk !== this) return;
    walker.body.note(this);
    walker.keeper.keepPosition(this.at);
    walker.walk = undefined;
    walker.body.stop();
    walker.aim();
  }

  cancel(): void {
    // A load ends no walk, and gives each walker the ticket that it had.
    if (!this.walker.context.ai.loading) this.withdraw();
    this.pause();
  }

  rescale(): void {
    this.walker.aim();
  }

  save(): Progress {
    if (this.walker.walk === this) this.walker.body.note(this);
    this.walls.tend?.(this, this.at);
    // A pose's own setters may have spoilt what was read back from it. Then the walk is planned anew.
    return trimProgress(this.at && !isVec(this.at) ? { goal: this.goal } : progressOf(this));
  }

  readPoint(): Vec | undefined {
    try {
      return this.#point ? this.#point.read() : this.goal;
    } catch (error) {
      this.#control.fault(this.walker.blame(error));
      return undefined;
    }
  }

  plan(point: Vec | undefined): boolean {
    const { walker, target, planned } = this;
    if (walker.walk !== this) return false;
    this.bound = false;
    if (!point) return false;
    const position = walker.body.locate(here);
    target.x = point.x;
    target.y = point.y;
    target.z = position.z === undefined ? undefined : (point.z ?? position.z);
    // No step can be worked out along a way whose length is too great for a number.
    this.bound = distance(position, target) !== Infinity;
    if (this.bound) this.ensurePath(position, target);
    else if (this.ends) this.giveUp();
    // Whoever follows a point that has moved has lost no time on it.
    const moved = planned && !same(planned, target);
    if (moved && planned !== this.planned) walker.body.resume({});
    if (!moved || this.goal || planned !== this.planned) walker.aim(true);
    return this.bound && !this.isNear();
  }

  pass(): void {
    this.points!.shift();
    this.walker.aim(true);
  }

  cutCorner(near: boolean): void {
    if (this.canSkip(this.walker.body.locate(here), near)) this.pass();
  }

  replan(nudged?: boolean): void {
    // One that waits for a path joins it from wherever it is by then.
    if (!this.at || (nudged && this.request)) return;
    this.drop();
    this.walker.aim();
  }

  review(state: number, stalled: boolean): void {
    const { barrier, ends } = this;
    // One that has been pushed off its point, in the very tick in which it got there, tries again.
    const done = state & ARRIVED ? ends : this.walked && (barrier || !(this.#point || state & ASTRAY));
    const near = this.isNear();
    const unreachable = this.unreachable || (stalled && ends && !done);
    if (!near && !unreachable && !done) return;
    this.withdraw();
    this.pause();
    if (near || !(unreachable || barrier)) return this.#control.succeed();
    const { who } = this.walker;
    const why = stalled ? "others are in its way" : "there is no way";
    this.#control.fail(
      unreachable
        ? new Unreachable(`${who} ${why} to ${JSON.stringify(this.goal ?? this.planned)}.`)
        : new Blocked(`${who} ${JSON.stringify(barrier)} is in its way.`, barrier),
    );
  }

  fault(error: unknown): void {
    this.#control.fault(this.walker.keeper.blame(error));
  }

  /** It is no `follow`. */
  private get ends(): boolean {
    return !this.#point || this.within !== undefined;
  }

  /** Whether it is an approach, and over: close enough to its target, or as close as a walk there would take it. */
  private isNear(): boolean {
    const { within } = this;
    if (within === undefined || !this.bound) return false;
    return (
      (this.walked && !this.unreachable && !this.barrier) ||
      isWithin(this.walker.body.locate(here), this.target, within)
    );
  }
}
