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
import type { Course, Swerve } from "./course.ts";
import { stopShort } from "./stopping-short.ts";
import { gap } from "./surface.ts";

/** Has walkers on a navmesh make way for one another, as those on a plane do that are not solid. */
export class Traffic {
  private readonly bodies = new Bodies("y");
  private readonly neighbours = new Neighbours();
  private courses: readonly (Course | undefined)[] = [];
  private stopped = new Map<Course, Swerve>();

  constructor(
    private readonly tickRate: number,
    /** Walkers take no notice of those who are further above or below than this, as on another floor. */
    private readonly headroom: number,
  ) {}

  /** Works out how each should swerve, and who should stop. A course's index is its slot. */
  plan(courses: readonly (Course | undefined)[]): void {
    const { bodies, neighbours } = this;
    const { pairs } = neighbours;
    courses.forEach((course, slot) => {
      // Only solid walkers ask a navigator about the walls.
      bodies.open(slot, 0, undefined as never);
      if (course) this.declare(slot, course);
    });
    neighbours.find(true);
    const followers: [Course, Course][] = [];
    for (let at = 0; at < neighbours.size; at += 2) {
      const [a, b] = [pairs[at]!, pairs[at + 1]!];
      const [first, second] = [courses[Math.min(a, b)]!, courses[Math.max(a, b)]!];
      if (Math.abs(first.position.y - second.position.y) > this.headroom) continue;
      if (first.follows && second.follows) followers.push([first, second]);
      if (!mayMeet(bodies, a, b)) continue;
      if (bodies.flags[a]! & WALKING) makeWay(bodies, a, b);
      if (bodies.flags[b]! & WALKING) makeWay(bodies, b, a);
    }
    this.courses = courses;
    this.stopped = stopShort(followers);
  }

  /** The step that a follower takes in place of its own, if it must stop short of others. */
  stopOf(slot: number): Swerve | undefined {
    return this.stopped.get(this.courses[slot]!);
  }

  /** In strides. */
  wishOf(slot: number): Swerve {
    const { rows } = this.bodies;
    return { x: rows[slot * WIDTH + WISH]!, z: rows[slot * WIDTH + WISH + 1]! };
  }

  private declare(slot: number, { position, radius, corners, toGo, stride, seconds }: Course): void {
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
      rows[row + BEYOND] = toGo - gap(position, next);
      rows[row + STRIDE] = stride;
      rows[row + SECONDS] = seconds;
    }
    declare(bodies, slot, this.neighbours, this.tickRate);
  }
}
