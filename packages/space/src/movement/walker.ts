import { checkAmount, checkVec, soundVec } from "@watchword/checks";
import type { Brain, Wait, WaitStart } from "@watchword/core";
import { systemWait } from "@watchword/core/parts";
import { ATTEND, WATCHES } from "../crowd/bodies.ts";
import type { Looker } from "../crowd/crowd.ts";
import type { Path } from "../paths/find-path.ts";
import type { Pose, Up, Vec } from "../vec.ts";
import type { Walls } from "../fixed-walls.ts";
import { Body, type Build } from "./body.ts";
import { LookTargets } from "./look-targets.ts";
import { readGoal, readFollow, type Legs } from "./legs.ts";
import type { MovementContext } from "./movement-context.ts";
import { PointReader } from "./point-reader.ts";
import { PoseKeeper } from "./pose-keeper.ts";
import type { Progress } from "./progress.ts";
import type { Ticket } from "./route.ts";
import { Heading, Turning } from "./turning.ts";
import { Walk, type WalkError, type WalkOwner } from "./walk.ts";

/** Scratch space. */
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

/** Legs that move a pose along paths. */
export class Walker implements Legs, WalkOwner, Looker {
  readonly pose: Pose;
  readonly radius: number;
  readonly firstSpeed: number;
  readonly up: Up;
  readonly keeper: PoseKeeper;
  readonly body: Body;
  ticket: Ticket | undefined = undefined;
  walk: Walk | undefined = undefined;
  #speed = 0;
  /** The time scale of the brain that last walked or watched with it. */
  #scale = 1;
  readonly #context: MovementContext;
  #lookTargets: LookTargets | undefined;
  readonly #turning: Turning;

  constructor(
    context: MovementContext,
    readonly brain: Brain,
    config: WalkerConfig & Build,
  ) {
    const { pose, speed, radius, turnRate } = config;
    this.#context = context;
    this.pose = pose;
    this.radius = radius;
    this.#speed = this.firstSpeed = checkAmount(`${this.who} speed`, speed);
    this.up = context.planner.walls.up;
    this.keeper = new PoseKeeper(this, pose, context.spoilt);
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

  /** The words with which errors about it begin. */
  get who(): string {
    return `Brain "${this.brain.id}":`;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (speed !== this.#speed) this.#context.edits++;
    this.#speed = checkAmount(`${this.who} speed`, speed);
    this.aim();
  }

  /** The points that it has yet to pass, for tools. */
  get ahead(): readonly Vec[] {
    return this.walk?.points ?? [];
  }

  get context(): MovementContext {
    return this.#context;
  }

  get walls(): Walls {
    return this.#context.planner.walls;
  }

  /** A copy of its pose, or of the last sound one. */
  soundPose(): Pose {
    if (this.walk?.at) this.keeper.keepPosition(this.body.position);
    return this.keeper.read();
  }

  /** Whether it walks or watches. */
  get busy(): boolean {
    return this.walk !== undefined || this.#lookTargets?.watcher !== undefined;
  }

  pathTo(point: Vec): Path {
    return this.#context.planner.findNow(
      this.radius,
      this.keeper.position(),
      checkVec(`${this.who} pathTo's point`, point),
    );
  }

  // Their errors are as `Legs` has them, where they depend on the options.
  moveTo(point: Vec, options?: unknown): Wait {
    const terms = readGoal(this.who, point, options);
    return systemWait<void, WalkError>(
      "custom movement.moveTo",
      (control, saved) => new Walk(this, control, terms, { goal: terms.goal, ...(saved as Progress) }),
    ) as Wait;
  }

  follow(point: () => Vec, options?: unknown): Wait<never> {
    const breach = readFollow(this.who, point, options);
    return systemWait("custom movement.follow", this.pursue(point, undefined, breach)) as Wait<never>;
  }

  /** Starts a walk after a moving point, which ends once it is `within` that distance, if there is one. */
  pursue(point: () => Vec, within: number | undefined, breach: boolean): WaitStart<void, WalkError> {
    return (control, saved) => {
      const reader = new PointReader(this.who, point, this.#context.spoilt);
      return new Walk(this, control, { nearest: true, breach, within }, saved ?? {}, reader);
    };
  }

  watch(point: () => Vec): Wait<never> {
    return (this.#lookTargets ??= new LookTargets(this.who, this.#context.spoilt, () => this.aim())).watch(point);
  }

  /**
   * Tells the crowd of its walk, at the time scale of the brain that is using it. It is `settled` if the crowd has just
   * seen to that walk's path. Otherwise it plans in the next tick.
   */
  aim(settled = false): void {
    const { walk } = this;
    const watcher = this.#lookTargets?.watcher;
    const { tickRate } = this.#context.ai;
    const scale = (settled ? undefined : (walk?.brain ?? watcher)?.timeScale) ?? this.#scale;
    if (scale !== this.#scale && scale > 0) this.#turning.rescale(scale);
    this.#scale = scale;
    const attention = watcher ? ATTEND | WATCHES : walk && !(settled && walk.plain) ? ATTEND : 0;
    this.body.aim(walk, (this.#speed * scale) / tickRate, scale / tickRate, attention);
  }

  look(): boolean {
    return !!this.#lookTargets?.apply(this);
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
}
