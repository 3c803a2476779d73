import { Bodies, declare, makeWay, mayMeet, Neighbours } from "@watchword/space/parts";
import {
  AT,
  BEYOND,
  BUSY,
  GOAL,
  NEXT,
  RADIUS,
  SECONDS,
  STRIDE,
  WALKING,
  WAS,
  WIDTH,
  WISH,
} from "@watchword/space/parts";
import type { Corner } from "./find-way.ts";
import { gap, type Point } from "./surface.ts";

/** A vector on the ground, in strides. */
export interface Swerve {
  readonly x: number;
  readonly z: number;
}

/** Where a walker is as a move phase begins, and what it means to do. */
export interface Course {
  readonly position: Point;
  readonly radius: number;
  /** The path that it is about to walk along, if any. */
  readonly corners: readonly Corner[];
  /** How far it walks in this tick, and the seconds of its own time that this takes. */
  readonly stride: number;
  readonly seconds: number;
}

/** Has walkers on a navmesh make way for one another, as those on a plane do that are not solid. */
export class Traffic {
  private readonly bodies = new Bodies("y");
  private readonly neighbours = new Neighbours();

  constructor(
    private readonly tickRate: number,
    /** Walkers take no notice of those who are further above or below than this, as on another floor. */
    private readonly headroom: number,
  ) {}

  /** Works out how each should swerve. A course's index is its slot. */
  plan(courses: readonly (Course | undefined)[]): void {
    const { bodies, neighbours } = this;
    const { pairs } = neighbours;
    courses.forEach((course, slot) => {
      // Only solid walkers ask a navigator about the walls.
      bodies.open(slot, 0, undefined as never);
      if (course) this.declare(slot, course);
    });
    neighbours.find(true);
    for (let at = 0; at < neighbours.size; at += 2) {
      const [a, b] = [pairs[at]!, pairs[at + 1]!];
      if (Math.abs(courses[a]!.position.y - courses[b]!.position.y) > this.headroom || !mayMeet(bodies, a, b)) continue;
      if (bodies.flags[a]! & WALKING) makeWay(bodies, a, b);
      if (bodies.flags[b]! & WALKING) makeWay(bodies, b, a);
    }
  }

  wishOf(slot: number): Swerve {
    const { rows } = this.bodies;
    return { x: rows[slot * WIDTH + WISH]!, z: rows[slot * WIDTH + WISH + 1]! };
  }

  private declare(slot: number, { position, radius, corners, stride, seconds }: Course): void {
    const { bodies } = this;
    const { rows, flags } = bodies;
    const row = slot * WIDTH;
    const [next = position] = corners;
    bodies.set(slot, AT, position);
    bodies.set(slot, NEXT, next);
    rows[row + WAS] = position.x;
    rows[row + WAS + 1] = position.z;
    rows[row + RADIUS] = radius;
    if (stride * gap(position, next) > 0) {
      flags[slot] = BUSY | WALKING;
      rows[row + GOAL] = corners.at(-1)!.x;
      rows[row + GOAL + 1] = corners.at(-1)!.z;
      rows[row + BEYOND] = corners.reduce((sum, corner, index) => sum + gap(corners[index - 1] ?? corner, corner), 0);
      rows[row + STRIDE] = stride;
      rows[row + SECONDS] = seconds;
    }
    declare(bodies, slot, this.neighbours, this.tickRate);
  }
}
