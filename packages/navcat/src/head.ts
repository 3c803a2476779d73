import type { Pose, Vec } from "@watchword/space";
import { Heading, Turning } from "@watchword/space/parts";
import { gap } from "./surface.ts";

/** Turns a facing sideways, and up or down, each by itself: the shortest turn about could lead over the top. */
export class Head {
  private readonly turning: Turning;
  private readonly heading = new Heading();
  private scale = 1;

  constructor(
    /** Radians per tick. */
    angle: number,
    /** Floors are never quite even, so a point that is underfoot counts as this far away. */
    private readonly nearest: number,
  ) {
    this.turning = new Turning(angle, "y");
  }

  /** Takes one tick's turn towards a point. */
  turn({ position, facing }: Pose, point: Vec, timeScale: number): void {
    const away = gap(position, point);
    if (away === 0 || away === Infinity) return;
    if (timeScale !== this.scale) this.turning.rescale((this.scale = timeScale));
    const yaw = { x: facing.x, y: 0, z: facing.z! };
    const pitch = { x: gap(yaw, { x: 0, y: 0 }), y: facing.y, z: 0 };
    this.towards(yaw, point.x - position.x, 0, (point.z ?? 0) - position.z!);
    this.towards(pitch, Math.max(away, this.nearest), point.y - position.y, 0);
    facing.x = yaw.x * pitch.x;
    facing.y = pitch.y;
    facing.z = yaw.z * pitch.x;
  }

  private towards(facing: Vec, x: number, y: number, z: number): void {
    this.turning.towards(facing, Object.assign(this.heading, { x, y, z }));
  }
}
