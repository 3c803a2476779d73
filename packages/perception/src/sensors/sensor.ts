import {
  checkAmount,
  checkBrain,
  checkObject,
  checkOptions,
  isVec,
  show,
  soundVec,
  spoiltPosesIn,
} from "@watchword/checks";
import type { Brain, Duration } from "@watchword/core";
import { copy, distance, type Pose, type Vec } from "@watchword/space";
import type { Observer } from "../mind/observer.ts";
import { byText, type Scene } from "../scene.ts";
import { explain, type Explanation } from "../sight/explain.ts";
import { aim, blankEye, look, type Eye } from "../sight/look.ts";
import { placeOffset } from "../sight/offset.ts";
import { readSight, type Sight, type SightOptions } from "../sight/sight.ts";
import type { Seen } from "../triggers.ts";
import { checkPlace, isPlace, reportPlace, type Place } from "./place.ts";

/** How an ear hears. */
export interface HearingOptions {
  /** How far away it hears a noise of loudness 1, with no wall between. */
  readonly range: number;
  /** How long the brain remembers a noise. Only `perception.add` reads this: sensors keep nothing. */
  readonly memory?: Duration | undefined;
}

/** What `addSensor` takes. */
export interface SensorOptions {
  /** Names it in saves and explanations. Default: one made from its brain's id. */
  readonly id?: string | undefined;
  /** Without one, it rides on the pose of its brain. */
  readonly pose?: Pose | undefined;
  readonly sight?: SightOptions | undefined;
  readonly hearing?: HearingOptions | undefined;
}

/** An eye, an ear or both. It keeps nothing: memory belongs to the brain. */
export interface Sensor {
  readonly id: string;
  /** Its own pose, to move it by; undefined if it rides on its brain. */
  readonly pose: Pose | undefined;
  /** The brain that it senses for, if any. */
  readonly brain: Brain | undefined;
  /** Changes the keys that are given, such as `{ sight: { range: 4 } }`. Null switches a sense off. */
  tune(changes: { readonly sight?: Partial<SightOptions> | null; readonly hearing?: HearingOptions | null }): void;
  /** Moves it to a brain that has senses, or to none. It stops counting for the old one at once. */
  giveTo(brain: Brain | undefined): void;
  /** Every target that it has in view at this moment, the nearest first. */
  read(): Seen[];
  /** Why it does or does not have a target in view at this moment. */
  explain(id: string): Explanation;
  /** It stops counting at once. */
  remove(): void;
}

/** What a sensor senses. */
export interface Faculties {
  readonly sight: Sight | undefined;
  readonly earshot: number | undefined;
}

export function readFaculties(who: string, sight: unknown, hearing: unknown): Faculties {
  const given = (value: unknown): boolean => value !== undefined && value !== null;
  return {
    sight: given(sight) ? readSight(`${who} sight`, sight) : undefined,
    earshot: given(hearing)
      ? checkAmount(`${who} hearing.range`, checkOptions(`${who} hearing`, hearing, ["range", "memory"]).range)
      : undefined,
  };
}

/** What stands in for a vector that a sensor has never had, such as the facing of an ear. */
const NOWHERE: Pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };

export class Device implements Sensor, Faculties {
  owner: Observer | undefined = undefined;
  removed = false;
  /** How often it has changed hands. From this a replay knows of a sensor that was given away and back between two ticks. */
  moves = 0;
  sight: Sight | undefined;
  earshot: number | undefined;
  /** The game has changed what it senses. */
  tuned = false;
  /** Its pose has gone bad, and that has been reported. */
  #reported = false;
  /** Its own pose when that was last found good. */
  #lastPose: Pose | undefined = NOWHERE;

  /** `who` begins its errors, and `first` is what it sensed when it was made. */
  constructor(
    private readonly scene: Scene,
    readonly id: string,
    readonly who: string,
    readonly ownPose: Pose | undefined,
    readonly first: Faculties,
  ) {
    this.sight = first.sight;
    this.earshot = first.earshot;
    this.#lastPose = this.soundPose();
    if (ownPose) spoiltPosesIn(scene.ai).admit(ownPose);
  }

  /** A copy of its own pose, if it has one, in which a spoilt vector is as it was last found good. */
  soundPose(): Pose | undefined {
    const read = (key: keyof Pose): Vec => copy(soundVec(this.ownPose, key) ?? this.#lastPose![key]);
    return this.ownPose && { position: read("position"), facing: read("facing") };
  }

  get pose(): Pose | undefined {
    return this.ownPose;
  }

  get brain(): Brain | undefined {
    return this.owner?.brain;
  }

  /** Refuses an owner and faculties with which it would have no good pose. */
  checkFit(owner: Observer | undefined, { sight, earshot }: Faculties): void {
    if (sight || earshot !== undefined)
      checkPlace(`${this.who} pose`, this.ownPose ?? owner?.pose, sight !== undefined);
  }

  tune(changes: Parameters<Sensor["tune"]>[0]): void {
    this.#checkPresent("tune");
    const { sight, hearing } = checkOptions(`${this.who} tune's changes`, changes, ["sight", "hearing"]);
    const merged =
      sight === null
        ? null
        : sight === undefined
          ? this.sight?.options
          : { ...this.sight?.options, ...checkObject(`${this.who} sight`, sight) };
    const read = readFaculties(this.who, merged, hearing);
    const faculties = { sight: read.sight, earshot: hearing === undefined ? this.earshot : read.earshot };
    this.checkFit(this.owner, faculties);
    this.equip(faculties);
  }

  equip(faculties: Faculties): void {
    this.sight = faculties.sight;
    this.earshot = faculties.earshot;
    this.tuned = faculties !== this.first;
  }

  giveTo(brain: Brain | undefined): void {
    this.#checkPresent("giveTo");
    const who = brain === undefined ? undefined : checkBrain("giveTo", brain, this.scene.ai);
    const owner = this.scene.observers.get(brain!);
    if (who && !owner)
      throw new Error(`${who} it has no senses to give a sensor to. Call perception.add for it first.`);
    if (owner === this.owner) return;
    if (this.owner?.eyes === this)
      throw new Error(`${this.who} its own eyes cannot be given away. Use addSensor for one that can.`);
    if (!owner && !this.ownPose)
      throw new Error(`${this.who} it rides on a brain, so it cannot be given to none. Remove it instead.`);
    this.checkFit(owner, this);
    this.owner?.memory.blind(this.id);
    this.attach(owner);
    this.moves++;
  }

  read(): Seen[] {
    const eye = this.removed ? undefined : this.eye();
    if (!eye) return [];
    const seen = [...this.scene.targets.byId.values()].filter(
      (body) =>
        body.sensable && body.id !== this.brain?.id && body.locate() && look(eye, body, false, this.scene.blocked) > 0,
    );
    return seen
      .map(({ id, at }) => ({ id, position: copy(at), distance: distance(eye.at, at) }))
      .sort((a, b) => a.distance - b.distance || byText(a.id, b.id));
  }

  explain(id: string): Explanation {
    return explain(this.scene, this.removed ? [] : [this], id, this.brain?.id, this.owner?.memory.sees(id) ?? false);
  }

  remove(): void {
    this.owner?.memory.blind(this.id);
    this.scene.sensors.retire(this);
  }

  /** Changes its owner, and touches no memory. */
  attach(owner: Observer | undefined): void {
    if (this.owner) this.owner.devices = this.owner.devices.filter((device) => device !== this);
    if (owner) owner.devices = [...owner.devices, this].sort((a, b) => byText(a.id, b.id));
    this.owner = owner;
  }

  /** Where it hears from, if its pose is good. */
  ear(): Vec | undefined {
    return this.#pose()?.position;
  }

  /** Its eye where it is now, if it has sight and a good pose. */
  eye(eye = blankEye()): Eye | undefined {
    const { sight } = this;
    const pose = sight && (this.#pose() as Pose | undefined);
    if (!pose) return undefined;
    const { position, facing } = pose;
    eye.sight = sight;
    eye.at.x = position.x;
    eye.at.y = position.y;
    eye.at.z = position.z;
    if (sight.options.offset) {
      placeOffset(eye.at, position, facing, sight.options.offset, this.scene.up);
      if (!isVec(eye.at)) return undefined;
    }
    aim(eye, facing);
    return eye;
  }

  #pose(): Place | undefined {
    const pose = this.ownPose ?? this.owner?.pose;
    if (!pose) return undefined;
    const good = isPlace(pose, this.sight !== undefined);
    if (good === this.#reported) {
      this.#reported = !good;
      if (good) spoiltPosesIn(this.scene.ai).admit(pose);
      else reportPlace(this.scene.ai, this.who, pose, this.sight !== undefined);
    }
    if (this.ownPose) this.#lastPose = this.soundPose();
    return good ? pose : undefined;
  }

  #checkPresent(call: string): void {
    if (this.removed) throw new Error(`${call}: the sensor ${show(this.id)} has been removed.`);
  }
}
