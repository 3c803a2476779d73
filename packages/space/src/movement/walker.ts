import { checkAmount, checkFunction, checkVec, isVec, soundVec } from "@watchword/checks";
import { createWait, type Brain, type Wait, type WaitControl, type WaitHooks, type WaitStart } from "@watchword/core";
import type { Path } from "../paths/paths.ts";
import { copyInto, overflows, type Pose, type Up, type Vec } from "../vec.ts";
import type { Walls } from "../fixed-walls.ts";
import { LookTargets } from "./look-targets.ts";
import { Blocked, isWithin, readGoal, readTerms, superseded, Unreachable, type Legs, type Superseded } from "./legs.ts";
import type { LastMove, MovementContext } from "./movement-context.ts";
import { PointReader } from "./point-reader.ts";
import { PoseKeeper } from "./pose-keeper.ts";
import { fillProgress, trimProgress, type Progress } from "./progress.ts";
import { Route, type Terms, type Ticket, type Traveller } from "./route.ts";
import { Heading, Turning } from "./turning.ts";

/** Scratch space: the point that a walker is bound for, and the way that its step goes. */
const target: Vec = { x: 0, y: 0, z: undefined };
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
}

/** Legs that move a pose along paths. */
export class Walker implements Legs, Traveller {
  readonly pose: Pose;
  readonly radius: number;
  readonly firstSpeed: number;
  readonly up: Up;
  readonly keeper: PoseKeeper;
  lastMove: LastMove | undefined = undefined;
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
    { pose, speed, radius, turnRate }: WalkerConfig,
  ) {
    this.#who = `Brain "${brain.id}":`;
    this.#context = context;
    this.pose = pose;
    this.radius = radius;
    this.speed = this.firstSpeed = speed;
    this.up = context.planner.walls.up;
    this.keeper = new PoseKeeper(this.#who, pose, context.spoilt);
    context.spoilt.walked.set(pose, this);
    walkerOfPose.set(pose, this);
    context.planner.retain(radius);
    this.#turning = turnRate === Infinity ? context.turning : new Turning(turnRate / context.ai.tickRate, this.up);
  }

  remove(): void {
    const { walked } = this.#context.spoilt;
    if (walked.get(this.pose) === this) walked.delete(this.pose);
    this.#context.planner.release(this.radius);
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = checkAmount(`${this.#who} speed`, speed);
  }

  get timeScale(): number {
    return this.#scale;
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
    this.keeper.keepPosition(this.#walk?.route.progress.at);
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
    return (this.#lookTargets ??= new LookTargets(this.#who, this.#context.spoilt, () => this.#rescale())).watch(point);
  }

  /** One tick's step and turn. The body hears of an arrival last, and so finds the pose as the tick leaves it. */
  move(): void {
    if (!this.busy || this.#scale === 0) return;
    const walk = this.#walk;
    const { steering } = this.#context;
    let near = false;
    try {
      const bound = walk && this.#plan(walk);
      const approaches = bound && walk.route.terms.within !== undefined;
      const stepped = bound && !(approaches && this.#isNear(walk)) && steering.step(this, walk.route, heading);
      if (stepped && this.lastMove) copyInto(this.lastMove.to, this.pose.position);
      near = approaches === true && this.#isNear(walk);
      if (!this.#lookTargets?.apply(this) && stepped) this.#turning.towards(this.pose.facing, heading);
    } catch (error) {
      this.fault(error);
    }
    if (!walk || this.#walk !== walk) return;
    const { route, control, point } = walk;
    const { unreachable, goal, planned, at, barrier } = route.progress;
    if (!near && !unreachable && !(route.walked && (barrier || !point))) return;
    route.withdraw();
    this.#walk = undefined;
    this.keeper.keepPosition(at);
    if (near || !(unreachable || barrier)) control.succeed();
    else if (unreachable)
      control.fail(new Unreachable(`${this.#who} there is no way to ${JSON.stringify(goal ?? planned)}.`));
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

  /** Whether an approach is over: it is close enough to `target`, or as close as a walk there would take it. */
  #isNear({ route }: Walk): boolean {
    const { unreachable, barrier } = route.progress;
    return (route.walked && !unreachable && !barrier) || isWithin(this.pose.position, target, route.terms.within);
  }

  /** Takes up the time scale of the brain that is using it. */
  #rescale(): void {
    const scale = (this.#walk?.control.brain ?? this.#lookTargets?.watcher)?.timeScale ?? this.#scale;
    if (scale !== this.#scale && scale > 0) this.#turning.rescale(scale);
    this.#scale = scale;
  }

  #begin(control: Walk["control"], terms: Terms, from: Progress, point?: PointReader): WaitHooks {
    const progress = fillProgress(from);
    const walk = { control, route: new Route(this, terms, progress), point };
    const take = (): void => {
      const running = this.#walk;
      this.#walk = walk;
      this.#rescale();
      walk.route.setActive(true);
      running?.route.setActive(false);
      running?.control.fail(superseded(this.#who));
    };
    const release = (): void => {
      walk.route.setActive(false);
      if (this.#walk !== walk) return;
      this.#walk = undefined;
      this.keeper.keepPosition(progress.at);
    };
    const cancel = (): void => {
      // A load ends no walk, and gives each walker the ticket that it had.
      if (!this.#context.ai.loading) walk.route.withdraw();
      release();
    };
    const save = (): Progress => {
      walk.route.catchUp();
      // A pose's own setters may have spoilt what was read back from it. Then the walk is planned anew.
      return trimProgress(progress.at && !isVec(progress.at) ? { goal: progress.goal } : progress);
    };
    take();
    return { cancel, pause: release, resume: take, rescale: () => this.#rescale(), save };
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

  /** Sees to it that a walk has a path, or has asked for one. Returns false if it can take no step in this tick. */
  #plan(walk: Walk): boolean {
    const point = this.#pointOf(walk);
    if (this.#walk !== walk) return false;
    const { position } = this.pose;
    if (!isVec(position)) throw this.keeper.blame(undefined);
    if (!point) return false;
    target.x = point.x;
    target.y = point.y;
    target.z = position.z === undefined ? undefined : (point.z ?? position.z);
    if (overflows(position, target)) {
      if (!walk.point || walk.route.terms.within !== undefined) walk.route.giveUp();
      return false;
    }
    walk.route.review(position, target);
    return true;
  }
}
