import { checkAmount, checkFinite, checkVec, refuse, soundVec } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import type { Brain, Runtime } from "@watchword/core";
import { distance, type Driver, type Errand, type Path, type Pose, type Vec } from "@watchword/space";
import { copyInto, PoseKeeper, type Saveable, type WalkerConfig } from "@watchword/space/parts";
import type { Course, Swerve } from "./course.ts";
import { findWay } from "./find-way.ts";
import { Head } from "./head.ts";
import type { Journey, Trip } from "./journey.ts";
import type { Link } from "./link.ts";
import { Stride } from "./stride.ts";
import { gap, toPoint, type Point, type Surface } from "./surface.ts";

/** What all the walkers on one navmesh share. */
export interface NavContext {
  readonly ai: Runtime;
  readonly surface: Surface;
  readonly spoilt: SpoiltPoses;
  readonly lookAt: ((brain: Brain) => Vec | undefined) | undefined;
  readonly linkSpeed: ((link: Link, brain: Brain) => number) | undefined;
}

/** A path to a moving point is planned anew once that has moved by this share of the distance to it. */
const DRIFT = 0.1;

/** Whether a trip has just been planned for a walker who is nowhere near the navmesh. */
const isStranded = ({ corners, age }: Trip): boolean => corners.length === 0 && age === 0;

/** The driver of one pair of legs: it walks a pose over a navmesh. */
export class NavWalker implements Driver, Saveable {
  readonly pose: Pose;
  readonly radius: number;
  readonly firstSpeed: number;
  readonly keeper: PoseKeeper;
  speed: number;
  journey: Journey = {};
  readonly who: string;
  private readonly head: Head;
  private walk: { readonly goal: Point; readonly errand: Errand } | undefined;
  /** What the brain watches in this tick. */
  private watched: Vec | undefined;

  constructor(
    private readonly context: NavContext,
    readonly brain: Brain,
    { pose, speed, radius, turnRate }: WalkerConfig,
  ) {
    this.who = `Brain "${brain.id}":`;
    this.pose = pose;
    this.radius = radius;
    this.speed = this.firstSpeed = checkAmount(`${this.who} speed`, speed);
    this.keeper = new PoseKeeper(this, pose, context.spoilt);
    this.head = new Head(turnRate / context.ai.tickRate, context.surface.headroom / 2);
  }

  get waypoints(): readonly Vec[] | undefined {
    const { trip, crossing } = this.journey;
    return trip && [...(crossing ? [crossing.to] : []), ...trip.corners];
  }

  go(goal: Vec, errand: Errand): void {
    this.walk = { goal: toPoint(goal), errand };
  }

  stop(): void {
    this.walk = undefined;
  }

  face(point: Vec): void {
    this.watched = point;
  }

  soundPose(): Pose {
    return this.keeper.read();
  }

  pathTo(point: Vec): Path {
    const from = toPoint(this.journey.crossing?.to ?? this.keeper.position());
    const { corners, complete } = findWay(this.context.surface, from, checkVec(`${this.who} pathTo's point`, point));
    if (corners.length === 0) return { status: "unreachable", points: [], cost: Infinity };
    const points = [this.keeper.position(), ...(this.journey.crossing ? [from] : []), ...corners].map(toPoint);
    const cost = points.reduce((sum, end, index) => sum + distance(points[index - 1] ?? end, end), 0);
    return { status: complete ? "found" : "partial", points, cost };
  }

  /** Drops what no longer holds of its journey, and counts the ticks for which it has wanted a search. */
  review(): void {
    const { journey, walk } = this;
    this.keeper.inspect();
    const position = soundVec(this.pose, "position");
    // A nudge on the way does no harm, since the next step makes for the next corner from wherever it is.
    const { margin, tolerance } = this.context.surface;
    const leeway = journey.crossing || journey.trip?.corners.length ? margin : tolerance;
    if (position && journey.at && distance(position, journey.at) > leeway) journey.trip = journey.crossing = undefined;
    if (journey.trip && !(walk && (walk.errand.moving || distance(journey.trip.goal, walk.goal) === 0))) {
      journey.trip = undefined;
    }
    const { trip, crossing, waited = 0 } = journey;
    if (trip && this.timeScale > 0) trip.age++;
    const wants = walk && position && !crossing && this.timeScale > 0 && (!trip || this.isStale(trip, position));
    journey.waited = wants ? waited + 1 : undefined;
  }

  /** Plans its trip, and returns how much work that was. */
  search(): number {
    const { goal } = this.walk!;
    const { corners, complete, work } = findWay(this.context.surface, this.keeper.position(), goal);
    this.journey.trip = { goal, corners, complete, age: 0 };
    this.journey.waited = undefined;
    return work;
  }

  /** What it tells others, if it has a radius. On a link, and on its way to the navmesh, it swerves for nobody. */
  course(): Course | undefined {
    const { radius, journey, timeScale, walk, stride } = this;
    const position = radius > 0 && soundVec(this.pose, "position");
    if (!position) return undefined;
    const path = walk && timeScale > 0 && !journey.crossing ? journey.trip?.corners : undefined;
    const isFree = path !== undefined && !path[0]?.link && !path[0]?.entry;
    const corners = isFree ? path : [];
    return {
      position: toPoint(position),
      radius,
      corners,
      toGo: corners.reduce((sum, corner, index) => sum + gap(corners[index - 1] ?? position, corner), 0),
      follows: isFree && stride > 0 && walk!.errand.moving && walk!.errand.nearest,
      stride,
      seconds: timeScale / this.context.ai.tickRate,
    };
  }

  /** One tick's step and turn. The body hears of an arrival last, and so finds the pose as the tick leaves it. */
  move(wish: Swerve, stop: Swerve | undefined): void {
    const { journey, pose, watched, timeScale } = this;
    const { surface } = this.context;
    this.watched = undefined;
    if (timeScale === 0 || !soundVec(pose, "position") || !soundVec(pose, "facing")) return;
    if (this.isHopeless()) return this.end(false);
    const focus = watched ?? this.lookedAt();
    const course = this.course();
    if (!course?.corners[0]) journey.swerve = undefined;
    let stride: Stride | undefined;
    if ((this.walk && journey.trip) || journey.crossing) {
      stride = new Stride(surface, journey, toPoint(pose.position), this.stride);
      if (stop && course?.follows) stride.stopShort(stop);
      else if (course?.corners[0]) stride.swerve(wish, course);
      stride.advance(this.linkSpeed);
    }
    try {
      if (stride) copyInto(pose.position, stride.position);
      journey.at = journey.trip || journey.crossing ? toPoint(pose.position) : undefined;
      const point = focus ?? stride?.heading;
      if (point) this.head.turn(pose, point, timeScale);
    } catch (error) {
      throw this.keeper.blame(error);
    }
    if (this.currentTrip()?.corners.length === 0 && !journey.crossing) this.end(true);
  }

  /** How far it goes in a tick. */
  private get stride(): number {
    return (this.speed * this.timeScale) / this.context.ai.tickRate;
  }

  private get timeScale(): number {
    return this.brain.frozen ? 0 : this.brain.timeScale;
  }

  /** Its trip, if that was planned for where the goal is now. */
  private currentTrip(): Trip | undefined {
    const { trip } = this.journey;
    return trip && this.walk && distance(trip.goal, this.walk.goal) === 0 ? trip : undefined;
  }

  /** Whether a trip after a moving point needs planning anew. One that falls short does every second: a way may have opened. */
  private isStale({ goal, corners, complete, age }: Trip, position: Vec): boolean {
    const drift = distance(goal, this.walk!.goal);
    if (drift > (corners.length > 0 ? DRIFT * distance(position, goal) : 0)) return true;
    return this.walk!.errand.moving && !complete && age >= this.context.ai.tickRate;
  }

  private isHopeless(): boolean {
    const trip = this.currentTrip();
    if (!trip || trip.complete) return false;
    const { nearest, within } = this.walk!.errand;
    const end = trip.corners.at(-1) ?? this.journey.crossing?.to ?? this.pose.position;
    return isStranded(trip) || (!nearest && distance(end, trip.goal) > within);
  }

  private end(arrived: boolean): void {
    const { goal, errand } = this.walk!;
    if (errand.moving && errand.nearest) return;
    const stranded = isStranded(this.journey.trip!);
    // First, since the brain answers a report at once, perhaps with its next walk.
    this.walk = this.journey.trip = undefined;
    if (arrived) errand.arrived();
    else if (stranded) errand.failed(`it is not on the navmesh, at ${JSON.stringify(toPoint(this.pose.position))}.`);
    else errand.failed(`there is no way to ${JSON.stringify(goal)}.`);
  }

  private lookedAt(): Vec | undefined {
    const point = this.context.lookAt?.(this.brain);
    return point && checkVec(`${this.who} what lookAt gave`, point);
  }

  private readonly linkSpeed = ({ id, area, flags }: Link): number => {
    const what = `${this.who} what linkSpeed gave`;
    const factor = this.context.linkSpeed?.({ id, area, flags }, this.brain) ?? 1;
    return checkFinite(what, factor) > 0 ? factor : refuse(what, factor, "above 0");
  };
}
