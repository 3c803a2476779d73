import { isVec } from "@watchword/checks";
import { copy, type Vec } from "@watchword/space";
import type { Attitude, Observation, Percept } from "./percept.ts";

export const NONE: readonly never[] = [];

/** What memory holds of one target through one sense: the latest observation, which is renewed in place. */
export class Trace implements Observation {
  // What a renewal reads and writes comes first, so as to share lines of the processor's cache.
  /** The next of those that are live, while it is. */
  next: Trace | undefined = undefined;
  /** The target that its id stood for, while it is in view: to tell a successor from it. */
  target: { readonly isRemoved: boolean } | undefined = undefined;
  /** The ids of the sensors that see it. */
  sensors: readonly string[] = NONE;
  /** Its run of samples, or 0 if it is not active. */
  count = 0;
  position!: Vec;
  strength!: number;
  tick!: number;
  team: string | undefined;
  /** Where it was `span` ticks before, so that a velocity is worked out only if it is asked for. With no span, the velocity itself. */
  private motion: Vec | undefined;
  private span!: number;
  attitude!: Attitude;
  direction: Vec | undefined;
  from: string | undefined;
  readonly id: string;
  readonly sense: string;
  /** What the brain has yet to be told of it. */
  noticed: boolean;
  lost: boolean;
  /** The sample under way has sensed it. */
  renewed: boolean;

  constructor(
    observation: Observation,
    private readonly tickRate: number,
  ) {
    this.take(observation);
    this.id = observation.id;
    this.sense = observation.sense;
    this.noticed = true;
    this.lost = this.renewed = false;
  }

  get velocity(): Vec | undefined {
    const { motion, span } = this;
    if (span === 0) return motion;
    const { x, y, z } = this.position;
    const rate = this.tickRate / span;
    const velocity = copy({
      x: (x - motion!.x) * rate,
      y: (y - motion!.y) * rate,
      z: z === undefined ? z : (z - (motion!.z ?? 0)) * rate,
    });
    return isVec(velocity) ? velocity : undefined; // A leap can be too great for a number.
  }

  /** A sample must look at it: it is active, or has something to tell. */
  get isLive(): boolean {
    return this.count > 0 || this.noticed || this.lost;
  }

  /** It is active and hostile. */
  get isThreat(): boolean {
    return this.count > 0 && this.attitude === "hostile";
  }

  /** Takes a newer observation, which has nothing to do with the last. */
  take(observation: Observation): void {
    this.position = observation.position;
    this.strength = observation.strength;
    this.tick = observation.tick;
    this.team = observation.team;
    this.motion = observation.velocity;
    this.span = 0;
    this.attitude = observation.attitude;
    this.direction = observation.direction;
    this.from = observation.from;
  }

  /** Adds a sample to its run. */
  extend({ position, strength, tick }: Observation): void {
    this.motion = tick > this.tick ? this.position : this.velocity;
    this.span = Math.max(0, tick - this.tick);
    this.position = position;
    this.strength = strength;
    this.tick = tick;
    this.count++;
  }

  percept(): Percept {
    const { id, sense, position, strength, attitude, direction, from } = this;
    return {
      id,
      sense,
      position: copy(position),
      velocity: copy(this.velocity ?? { x: 0, y: 0, z: position.z === undefined ? undefined : 0 }),
      active: this.count > 0,
      time: (this.tick * 1000) / this.tickRate,
      strength,
      attitude,
      ...(from !== undefined && { from }),
      ...(direction && { direction: copy(direction) }),
    };
  }
}
