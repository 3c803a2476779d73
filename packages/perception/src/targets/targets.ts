import { checkBoolean, checkName, checkOptions, checkVec, checkWhole, readEach, refuse, show } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import { copy, distance, type Up, type Vec } from "@watchword/space";
import type { Direction, Within } from "../grid/point-grid.ts";
import { PointIndex } from "../grid/point-index.ts";
import { tagOf } from "../order.ts";
import { placeOffset } from "./offset.ts";
import { checkPartialPose, hasFacing, isValidPose, notePoseValidity, type PartialPose } from "./partial-pose.ts";

/** The options of `perception.addTarget`. */
export interface TargetOptions {
  /** The name by which brains know it. A brain never senses the target that has its own id. */
  readonly id: string;
  /** The game's own object, read in each tick in which a brain is sampled. Its `facing`, if any, turns the `points`. */
  readonly pose: PartialPose;
  /** Makes it friendly to brains of the same team. It is hostile to all others. */
  readonly team?: string | undefined;
  /** The points that are tested for line of sight, as offsets on a character that faces along x. Default: its position alone. */
  readonly points?: readonly Vec[] | undefined;
  /** How many of its `points` one eye must see. Default 1. */
  readonly required?: number | undefined;
  /** The first value of `Target.visibility`. Default 1. */
  readonly visibility?: number | undefined;
  /** The first value of `Target.sensable`. Default true. */
  readonly sensable?: boolean | undefined;
}

/** Something that brains can sense. */
export interface Target {
  /** The name by which brains know it. */
  readonly id: string;
  /** Makes it friendly to brains of the same team. It is hostile to all others. */
  team: string | undefined;
  /** From 0 to 1, for light and stance. It scales how far away it is seen, and how fast suspicion rises. Default 1. */
  visibility: number;
  /** False hides it from sight, hearing and custom senses, as for a corpse. */
  sensable: boolean;
  /**
   * Removes the target, and frees its id. Brains that see it lose it at their next sample. They remember it as usual. A
   * new target under the same id is unknown until it is sensed, and is then noticed afresh; until then, `recall`
   * returns the memory of the old one.
   */
  remove(): void;
}

const ORIGIN: Vec = { x: 0, y: 0 };

/** What a target needs of the set that holds it. */
interface TargetSet {
  readonly spoilt: SpoiltPoses;
  readonly up: Up;
  /** The ray budget, which one target's points must fit in. */
  readonly maxPoints: number;
  readonly byId: { delete(id: string): void };
}

/** A `Target`, with what the sight loop keeps for it. */
export class TrackedTarget implements Target {
  readonly id: string;
  readonly tag: number;
  readonly pose: PartialPose;
  readonly points: readonly Vec[] | undefined;
  readonly required: number;
  /** Its position and its points in the world, as of the last `locate`. */
  readonly at: Vec = { x: 0, y: 0, z: undefined };
  readonly worldPoints: readonly Vec[];
  /** How far its points lie from its position. */
  readonly extent: number;
  isRemoved = false;
  private ownTeam: string | undefined;
  private ownVisibility = 1;
  private isSensable = true;
  private readonly who: string;
  /** Its pose has gone bad, and that has been reported. */
  private reported = false;
  private copyOfAt: Vec | undefined = undefined;
  /** In a replay: the `life` that it plays, if that may not be its own. */
  declare role: number | undefined;

  /** `life` tells it from earlier targets of the same id, in a recording. */
  constructor(
    private readonly targets: TargetSet,
    options: TargetOptions,
    readonly life: number,
  ) {
    checkOptions("addTarget: options", options, ["id", "pose", "team", "points", "required", "visibility", "sensable"]);
    const { pose, points, required = 1, visibility = 1, sensable = true } = options;
    this.id = checkName("addTarget: id", options.id);
    this.tag = tagOf(this.id);
    const who = `Target ${show(this.id)}:`;
    this.who = who;
    checkPartialPose(`${who} pose`, pose, false);
    this.pose = pose;
    this.points = points && readEach(`${who} points`, points, (what, point) => copy(checkVec(what, point)));
    this.worldPoints = this.points?.map(() => ({ ...this.at })) ?? [this.at];
    if (this.worldPoints.length === 0) throw new RangeError(`${who} points is empty. Give at least one.`);
    if (this.worldPoints.length > targets.maxPoints)
      throw new RangeError(`${who} it has more points than one tick has raycasts. Raise rayBudget.`);
    this.required = checkWhole(`${who} required`, required, 1, this.worldPoints.length);
    this.extent = (this.points ?? []).reduce((most, point) => Math.max(most, distance(ORIGIN, point)), 0);
    this.team = options.team;
    this.visibility = visibility;
    this.sensable = sensable;
    targets.spoilt.admit(pose);
  }

  get team(): string | undefined {
    return this.ownTeam;
  }

  set team(team: string | undefined) {
    this.ownTeam = team === undefined ? undefined : checkName(`${this.who} team`, team);
  }

  get visibility(): number {
    return this.ownVisibility;
  }

  set visibility(share: number) {
    this.ownVisibility =
      typeof share === "number" && share >= 0 && share <= 1
        ? share
        : refuse(`${this.who} visibility`, share, "from 0 to 1");
  }

  get sensable(): boolean {
    return this.isSensable;
  }

  set sensable(sensable: boolean) {
    this.isSensable = checkBoolean(`${this.who} sensable`, sensable);
  }

  remove(): void {
    if (!this.isRemoved) this.targets.byId.delete(this.id);
    this.isRemoved = true;
  }

  /** Returns a copy of `at` that never changes, which all who see it there share. */
  snapshot(): Vec {
    return (this.copyOfAt ??= copy(this.at));
  }

  /** Reads its pose, and says whether that is valid. */
  locate(): boolean {
    const { pose, points, at } = this;
    const mustFace = points !== undefined && hasFacing(pose);
    const valid = isValidPose(pose, mustFace);
    if (valid === this.reported) {
      this.reported = !valid;
      notePoseValidity(this.targets.spoilt, this.who, pose, mustFace, valid);
    }
    if (!valid) return false;
    this.copyOfAt = undefined;
    at.x = pose.position.x;
    at.y = pose.position.y;
    at.z = pose.position.z;
    if (points)
      for (let index = 0; index < points.length; index++)
        placeOffset(this.worldPoints[index]!, at, pose.facing, points[index]!, this.targets.up);
    return true;
  }
}

/** The targets of one perception system. */
export class Targets implements TargetSet {
  readonly byId = new Map<string, TrackedTarget>();
  /** The targets that a replay has removed. The game may still hold one, and movement may move its pose. */
  readonly retired = new Map<string, TrackedTarget>();
  private readonly index: PointIndex<TrackedTarget>;
  private readonly located: TrackedTarget[] = [];
  private lives = 0;

  constructor(
    readonly spoilt: SpoiltPoses,
    readonly up: Up,
    readonly maxPoints: number,
  ) {
    this.index = new PointIndex(up);
  }

  get(id: string): TrackedTarget | undefined {
    return this.byId.get(id);
  }

  add(options: TargetOptions, life = ++this.lives): TrackedTarget {
    const target = new TrackedTarget(this, options, life);
    if (this.byId.has(target.id))
      throw new Error(`Target ${show(target.id)}: that id is taken. Remove the old target first, or give another id.`);
    this.byId.set(target.id, target);
    return target;
  }

  /** Notes where every target that can be sensed is now. */
  locate(): void {
    let count = 0;
    let extent = 0;
    for (const target of this.byId.values()) {
      if (!target.sensable || !target.locate()) continue;
      this.located[count++] = target;
      extent = Math.max(extent, target.extent);
    }
    this.located.length = count;
    this.index.reset(this.located, extent);
  }

  /** Writes to the start of `found` every located target with a point within reach, and some more. Returns how many. */
  near(centre: Vec, within: Within, found: TrackedTarget[], facing?: Direction): number {
    return this.index.near(centre, within, found, facing);
  }
}
