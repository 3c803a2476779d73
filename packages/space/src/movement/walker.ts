import { checkAmount, checkFunction, checkVec, isVec, soundVec } from "@watchword/checks";
import { createWait, type Brain, type Wait, type WaitControl, type WaitHooks, type WaitStart } from "@watchword/core";
import { ARRIVED, ASTRAY } from "../crowd/bodies.ts";
import type { Member } from "../crowd/crowd.ts";
import type { Path } from "../paths/find-path.ts";
import { overflows, same, type Pose, type Up, type Vec } from "../vec.ts";
import type { Walls } from "../fixed-walls.ts";
import { Body, type Build } from "./body.ts";
import { LookTargets } from "./look-targets.ts";
import { Blocked, isWithin, readGoal, readTerms, superseded, Unreachable, type Legs, type Superseded } from "./legs.ts";
import type { MovementContext } from "./movement-context.ts";
import { PointReader } from "./point-reader.ts";
import { PoseKeeper } from "./pose-keeper.ts";
import { fillProgress, trimProgress, type Progress } from "./progress.ts";
import { Route, type Terms, type Ticket, type Traveller } from "./route.ts";
import { Heading, Turning } from "./turning.ts";

/** Scratch space. */
const here: Vec = { x: 0, y: 0, z: undefined };
const heading = /* @__PURE__ */ new Heading();

/** A walker's options, checked. */
export interface WalkerConfig {
  readonly pose: Pose;
  readonly speed: number;
  readonly radius: number;
  readonly turnRate: number;
}

/** The walker that moves each pose, by which legs that only wrap a walker's are known too. */
export const walkerOfPose = /* @__PURE__ */ new WeakMap<Pose, Walker>();

type WalkError = Unreachable | Superseded | Blocked;

interface Walk {
  readonly control: WaitControl<void, WalkError>;
  readonly route: Route;
  /** For `follow` and `approach`. */
  readonly point?: PointReader;
  /** Where it is bound in this tick, if it is `bound` anywhere. */
  readonly target: Vec;
  bound: boolean;
}

/** Legs that move a pose along paths. */
export class Walker implements Legs, Traveller, Member {
  readonly pose: Pose;
  readonly radius: number;
  readonly firstSpeed: number;
  readonly up: Up;
  readonly keeper: PoseKeeper;
  readonly body: Body;
  ticket: Ticket | undefined = undefined;
  #speed = 0;
  /** The time scale of the brain that last walked or watched with it. */
  #scale = 1;
  #walk: Walk | undefined;
  readonly #who: string;
  readonly #context: MovementContext;
  #lookTargets: LookTargets | undefined;
  readonly #turning: Turning;

  constructor(
    context: MovementContext,
    readonly brain: Brain,
    config: WalkerConfig & Build,
  ) {
    const { pose, speed, radius, turnRate } = config;
    this.#who = `Brain "${brain.id}":`;
    this.#context = context;
    this.pose = pose;
    this.radius = radius;
    this.#speed = this.firstSpeed = checkAmount(`${this.#who} speed`, speed);
    this.up = context.planner.walls.up;
    this.keeper = new PoseKeeper(this.#who, pose, context.spoilt);
    context.spoilt.walked.set(pose, this);
    walkerOfPose.set(pose, this);
    context.planner.retain(radius);
    this.#turning = turnRate === Infinity ? context.turning : new Turning(turnRate / context.ai.tickRate, this.up);
    this.body = new Body(context.crowd, this, this.#turning, context.planner.navigatorFor(radius), config);
  }

  remove(): void {
    this.body.remove();
    const { walked } = this.#context.spoilt;
    if (walked.get(this.pose) === this) walked.delete(this.pose);
    this.#context.planner.release(this.radius);
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = checkAmount(`${this.#who} speed`, speed);
    this.aim();
  }

  /** The points that it has yet to pass, for tools. */
  get ahead(): readonly Vec[] {
    return this.#walk?.route.progress.points ?? [];
  }

  get context(): MovementContext {
    return this.#context;
  }

  get walls(): Walls {
    return this.#context.planner.walls;
  }

  /** A copy of its pose, or of the last sound one. */
  soundPose(): Pose {
    if (this.#walk?.route.progress.at) this.keeper.keepPosition(this.body.position);
    return this.keeper.read();
  }

  /** Whether it walks or watches. */
  get busy(): boolean {
    return this.#walk !== undefined || this.#lookTargets?.watcher !== undefined;
  }

  pathTo(point: Vec): Path {
    return this.#context.planner.findNow(
      this.radius,
      this.keeper.position(),
      checkVec(`${this.#who} pathTo's point`, point),
    );
  }

  // Their errors are as `Legs` has them, where they depend on the options.
  moveTo(point: Vec, options?: unknown): Wait {
    const { goal, ...terms } = readGoal(this.#who, point, options);
    return createWait("movement.moveTo", (control: Walk["control"], saved) =>
      this.#begin(control, terms, { goal, ...(saved as Progress | undefined) }),
    ) as Wait;
  }

  follow(point: () => Vec, options?: unknown): Wait<never> {
    checkFunction(`${this.#who} follow's argument, as in follow(() => point),`, point);
    const { breach } = readTerms(`${this.#who} follow`, options, ["breach"]);
    return createWait("movement.follow", this.pursue(point, undefined, breach)) as Wait<never>;
  }

  /** Starts a walk after a moving point, which ends once it is `within` that distance, if there is one. */
  pursue(point: () => Vec, within: number | undefined, breach: boolean): WaitStart<void, WalkError> {
    return (control, saved) => {
      const reader = new PointReader(this.#who, point, this.#context.spoilt);
      return this.#begin(control, { nearest: true, breach, within }, { ...(saved as Progress) }, reader);
    };
  }

  watch(point: () => Vec): Wait<never> {
    return (this.#lookTargets ??= new LookTargets(this.#who, this.#context.spoilt, () => this.aim())).watch(point);
  }

  /** Tells the crowd of its walk, at the time scale of the brain that is using it. Unless `settled`, it plans in the next tick. */
  aim(settled = false): void {
    const walk = this.#walk;
    const watcher = this.#lookTargets?.watcher;
    const { tickRate } = this.#context.ai;
    const scale = (walk?.control.brain ?? watcher)?.timeScale ?? this.#scale;
    if (scale !== this.#scale && scale > 0) this.#turning.rescale(scale);
    this.#scale = scale;
    const progress = scale > 0 ? walk?.route.progress : undefined;
    const plain = settled && progress?.goal && progress.points?.length && !progress.request && !progress.unreachable;
    const attend = scale > 0 && !!(watcher || (walk && !plain));
    this.body.aim(progress, (this.#speed * scale) / tickRate, scale / tickRate, attend);
  }

  plan(): boolean {
    const walk = this.#walk;
    const point = walk && this.#pointOf(walk);
    if (!walk || this.#walk !== walk) return false;
    const { route, target } = walk;
    const { progress } = route;
    walk.bound = false;
    if (!point) return false;
    const position = this.body.locate(here);
    target.x = point.x;
    target.y = point.y;
    target.z = position.z === undefined ? undefined : (point.z ?? position.z);
    const { planned } = progress;
    walk.bound = !overflows(position, target);
    if (walk.bound) route.review(position, target);
    else if (!walk.point || route.terms.within !== undefined) route.giveUp();
    // Whoever follows a point that has moved has lost no time on it.
    if (planned && planned !== progress.planned && !same(planned, target)) this.body.resume({});
    if (progress.goal || planned !== progress.planned) this.aim(true);
    return walk.bound && !this.#isNear(walk);
  }

  pass(): void {
    this.#walk!.route.progress.points!.shift();
    this.aim(true);
  }

  cutCorner(near: boolean): void {
    if (this.#walk!.route.canSkip(this.body.locate(here), near)) this.pass();
  }

  replan(nudged?: boolean): void {
    const route = this.#walk?.route;
    // One that waits for a path joins it from wherever it is by then.
    if (!route?.progress.at || (nudged && route.request)) return;
    route.drop();
    this.aim();
  }

  look(): boolean {
    return !!this.#lookTargets?.apply(this);
  }

  review(state: number, stalled: boolean): void {
    const walk = this.#walk;
    if (!walk) return;
    const { route, control, point } = walk;
    const { goal, planned, barrier } = route.progress;
    const ends = !point || route.terms.within !== undefined;
    // One that has been pushed off its point, in the very tick in which it got there, tries again.
    const done = state & ARRIVED ? ends : route.walked && (barrier || !(point || state & ASTRAY));
    const near = this.#isNear(walk);
    const unreachable = route.progress.unreachable || (stalled && ends && !done);
    if (!near && !unreachable && !done) return;
    route.withdraw();
    this.#release(walk);
    if (near || !(unreachable || barrier)) control.succeed();
    else if (unreachable)
      control.fail(
        new Unreachable(
          `${this.#who} ${stalled ? "others are in its way" : "there is no way"} to ${JSON.stringify(goal ?? planned)}.`,
        ),
      );
    else control.fail(new Blocked(`${this.#who} ${JSON.stringify(barrier)} is in its way.`, barrier));
  }

  /** Faults the brain, for a pose that could not be moved. */
  fault(error: unknown): void {
    this.#walk?.control.fault(this.keeper.blame(error));
  }

  /** The error to fault the brain with when its function for a point has thrown, perhaps for its own spoilt position. */
  blame(error: unknown): unknown {
    return soundVec(this.pose, "position") ? error : this.keeper.blame(error);
  }

  face(point: Vec): void {
    try {
      heading.aim(this.keeper.position(), point);
      this.#turning.towards(this.pose.facing, heading);
    } catch (error) {
      throw this.keeper.blame(error);
    }
  }

  /** Whether it is an approach, and over: close enough to its target, or as close as a walk there would take it. */
  #isNear({ route, target, bound }: Walk): boolean {
    const { within } = route.terms;
    const { unreachable, barrier } = route.progress;
    if (within === undefined || !bound) return false;
    return (route.walked && !unreachable && !barrier) || isWithin(this.body.locate(here), target, within);
  }

  /** The point that a walk is bound for. Undefined if there is none for now, or if its function has faulted the brain. */
  #pointOf({ point, route, control }: Walk): Vec | undefined {
    try {
      return point ? point.read() : route.progress.goal;
    } catch (error) {
      control.fault(this.blame(error));
      return undefined;
    }
  }

  #release(walk: Walk): void {
    const { route } = walk;
    route.setActive(false);
    if (this.#walk !== walk) return;
    this.body.note(route.progress);
    this.keeper.keepPosition(route.progress.at);
    this.#walk = undefined;
    this.body.stop();
    this.aim();
  }

  #begin(control: Walk["control"], terms: Terms, from: Progress, point?: PointReader): WaitHooks {
    const progress = fillProgress(from);
    const route = new Route(this, terms, progress);
    const walk = { control, route, point, target: { x: 0, y: 0, z: undefined }, bound: false };
    const take = (): void => {
      const running = this.#walk;
      if (running) this.#release(running);
      this.#walk = walk;
      this.body.resume(progress);
      this.aim();
      route.setActive(true);
      running?.control.fail(superseded(this.#who));
    };
    const pause = (): void => this.#release(walk);
    const cancel = (): void => {
      // A load ends no walk, and gives each walker the ticket that it had.
      if (!this.#context.ai.loading) route.withdraw();
      pause();
    };
    const save = (): Progress => {
      if (this.#walk === walk) this.body.note(progress);
      route.walls.tend?.(route, progress.at);
      // A pose's own setters may have spoilt what was read back from it. Then the walk is planned anew.
      return trimProgress(progress.at && !isVec(progress.at) ? { goal: progress.goal } : progress);
    };
    take();
    return { cancel, pause, resume: take, rescale: () => this.aim(), save };
  }
}
