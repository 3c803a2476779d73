import {
  checkArray,
  checkBoolean,
  checkName,
  checkOptions,
  checkVec,
  checkWhole,
  refuse,
  show,
  spoiltPosesIn,
} from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import { copy, distance, type Up, type Vec } from "@watchword/space";
import type { Direction, Within } from "../loop/point-grid.ts";
import { PointIndex } from "../loop/point-index.ts";
import { placeOffset } from "../sight/offset.ts";
import { checkPlace, hasFacing, isPlace, reportPlace, type Place } from "./place.ts";

/** What `perception.addTarget` takes. */
export interface TargetOptions {
  /** A brain never senses the target that has its own id. */
  readonly id: string;
  /** Read in each tick in which a brain is sampled. Its `facing`, if it has one, turns its `points`. */
  readonly pose: Place;
  /** Friendly to brains of the same team, hostile to all others. */
  readonly team?: string | undefined;
  /** What eyes look for, as offsets on a body that faces along x. Default: its position alone. */
  readonly points?: readonly Vec[] | undefined;
  /** How many of its `points` one eye must see. Default 1. */
  readonly required?: number | undefined;
  readonly visibility?: number | undefined;
  readonly sensable?: boolean | undefined;
}

/** Something that brains can sense. */
export interface Target {
  readonly id: string;
  team: string | undefined;
  /** From 0 to 1, for light and stance. It scales how far away it is seen, and how fast suspicion rises. Default 1. */
  visibility: number;
  /** False hides it from sight, hearing and custom senses, as for a corpse. */
  sensable: boolean;
  /** Those who see it lose it at their next sample. Its id is free again, for another target. */
  remove(): void;
}

const ORIGIN: Vec = { x: 0, y: 0 };

export class Body implements Target {
  readonly id: string;
  readonly pose: Place;
  readonly points: readonly Vec[] | undefined;
  readonly required: number;
  /** Its position and its points in the world, as of the last `locate`. */
  readonly at: Vec = { x: 0, y: 0, z: undefined };
  readonly spots: readonly Vec[];
  /** How far its points lie from its position. */
  readonly extent: number;
  removed = false;
  #team: string | undefined;
  #visibility = 1;
  #sensable = true;
  readonly #who: string;
  /** Its pose has gone bad, and that has been reported. */
  #reported = false;

  /** `life` tells it from earlier targets of the same id, in a recording. */
  constructor(
    private readonly targets: Targets,
    options: TargetOptions,
    readonly life: number,
  ) {
    checkOptions("addTarget: options", options, ["id", "pose", "team", "points", "required", "visibility", "sensable"]);
    const { pose, points, required = 1, visibility = 1, sensable = true } = options;
    this.id = checkName("addTarget: id", options.id);
    const who = `Target ${show(this.id)}:`;
    this.#who = who;
    checkPlace(`${who} pose`, pose, false);
    this.pose = pose;
    this.points =
      points &&
      Array.from(checkArray(`${who} points`, points), (point, at) => copy(checkVec(`${who} points[${at}]`, point)));
    this.spots = this.points?.map(() => ({ ...this.at })) ?? [this.at];
    if (this.spots.length === 0) throw new RangeError(`${who} points is empty. Give at least one, or leave it out.`);
    if (this.spots.length > targets.maxPoints)
      throw new RangeError(`${who} it has more points than one tick has rays. Raise rayBudget.`);
    this.required = checkWhole(`${who} required`, required, 1, this.spots.length);
    this.extent = (this.points ?? []).reduce((most, point) => Math.max(most, distance(ORIGIN, point)), 0);
    this.team = options.team;
    this.visibility = visibility;
    this.sensable = sensable;
    spoiltPosesIn(targets.ai).admit(pose);
  }

  get team(): string | undefined {
    return this.#team;
  }

  set team(team: string | undefined) {
    this.#team = team === undefined ? undefined : checkName(`${this.#who} team`, team);
  }

  get visibility(): number {
    return this.#visibility;
  }

  set visibility(share: number) {
    this.#visibility =
      typeof share === "number" && share >= 0 && share <= 1
        ? share
        : refuse(`${this.#who} visibility`, share, "from 0 to 1");
  }

  get sensable(): boolean {
    return this.#sensable;
  }

  set sensable(sensable: boolean) {
    this.#sensable = checkBoolean(`${this.#who} sensable`, sensable);
  }

  remove(): void {
    if (!this.removed) this.targets.byId.delete(this.id);
    this.removed = true;
  }

  /** Reads its pose, and says whether that is good. */
  locate(): boolean {
    const { pose, points, at } = this;
    const mustFace = points !== undefined && hasFacing(pose);
    const good = isPlace(pose, mustFace);
    if (good === this.#reported) {
      this.#reported = !good;
      if (good) spoiltPosesIn(this.targets.ai).admit(pose);
      else reportPlace(this.targets.ai, this.#who, pose, mustFace);
    }
    if (!good) return false;
    at.x = pose.position.x;
    at.y = pose.position.y;
    at.z = pose.position.z;
    if (points)
      for (let index = 0; index < points.length; index++)
        placeOffset(this.spots[index]!, at, pose.facing, points[index]!, this.targets.up);
    return true;
  }
}

/** The targets of one perception system. */
export class Targets {
  readonly byId = new Map<string, Body>();
  private readonly index: PointIndex<Body>;
  private readonly located: Body[] = [];
  private lives = 0;

  constructor(
    readonly ai: Runtime,
    readonly up: Up,
    readonly maxPoints: number,
  ) {
    this.index = new PointIndex(up);
  }

  get(id: string): Body | undefined {
    return this.byId.get(id);
  }

  add(options: TargetOptions, life = ++this.lives): Body {
    const body = new Body(this, options, life);
    if (this.byId.has(body.id))
      throw new Error(`Target ${show(body.id)}: that id is taken. Remove the old target first, or give another id.`);
    this.byId.set(body.id, body);
    return body;
  }

  /** Puts back a target that has been removed, and whose id is free. */
  revive(body: Body): Body {
    body.removed = false;
    this.byId.set(body.id, body);
    return body;
  }

  /** Notes where every target that can be sensed is now. */
  locate(): void {
    let count = 0;
    let extent = 0;
    for (const body of this.byId.values()) {
      if (!body.sensable || !body.locate()) continue;
      this.located[count++] = body;
      extent = Math.max(extent, body.extent);
    }
    this.located.length = count;
    this.index.reset(this.located, extent);
  }

  /** Writes to the start of `found` every located target with a point within reach, and some more. Returns how many. */
  near(centre: Vec, within: Within, found: Body[], facing?: Direction): number {
    return this.index.near(centre, within, found, facing);
  }
}
