import type { Runtime } from "@watchword/core";
import { inspectPerception } from "@watchword/perception";
import { inspectMovement, type Vec } from "@watchword/space";

/** The CSS pixels that are left round all there is to see. */
const MARGIN = 44;

/** Looks at the ground from above. Until the user moves it, it takes in all that there has been to see. */
export class Camera {
  /** How often the user has changed the view. */
  moves = 0;
  private readonly seen = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  /** The place in the middle of the canvas, and the CSS pixels to a unit. */
  private view = { x: 0, y: 0, scale: 1 };
  private moved = false;

  constructor(
    private readonly ai: Runtime,
    private readonly canvas: HTMLCanvasElement,
  ) {
    const all = [inspectPerception(ai), inspectMovement(ai)].flatMap((system) => system?.walls ?? []);
    for (const wall of all.flatMap((walls) => walls.bounds ?? walls.list))
      for (const corner of "polygon" in wall ? wall.polygon : [wall.min, wall.max]) this.include(corner, 0);
  }

  /** Sets a context's transform to take the world to the canvas. */
  aim(context: CanvasRenderingContext2D): void {
    if (!this.moved) this.fit();
    const { x, y } = this.view;
    const { width, height } = this.canvas;
    const scale = this.view.scale * devicePixelRatio;
    context.setTransform(scale, 0, 0, scale, width / 2 - x * scale, height / 2 - y * scale);
  }

  /** Moves the picture by some CSS pixels. */
  pan(dx: number, dy: number): void {
    const { x, y, scale } = this.view;
    this.view = { x: x - dx / scale, y: y - dy / scale, scale };
    this.moved = true;
    this.moves++;
  }

  /** Zooms about a point, which is in CSS pixels from the middle of the canvas. */
  zoom(factor: number, about: Vec = { x: 0, y: 0 }): void {
    this.pan(-about.x, -about.y);
    this.view.scale *= factor;
    this.pan(about.x, about.y);
  }

  reset(): void {
    this.moved = false;
    this.moves++;
  }

  /** The id of the brain nearest to such a point, if any is within `reach` pixels. */
  brainAt(point: Vec, reach: number): string | undefined {
    const { x, y, scale } = this.view;
    let nearest: string | undefined;
    for (const { id, position } of this.places()) {
      const away = Math.hypot((position.x - x) * scale - point.x, (this.across(position) - y) * scale - point.y);
      if (away <= reach) {
        nearest = id;
        reach = away;
      }
    }
    return nearest;
  }

  private places(): { readonly id: string; readonly position: Vec }[] {
    const [perception, movement] = [inspectPerception(this.ai), inspectMovement(this.ai)];
    return this.ai.brains().flatMap((brain) => {
      const position = perception?.positionOf(brain) ?? movement?.poseOf(brain)?.position;
      return position ? { id: brain.id, position } : [];
    });
  }

  private across(point: Vec): number {
    return (inspectPerception(this.ai) ?? inspectMovement(this.ai))?.walls.up === "y" ? (point.z ?? 0) : point.y;
  }

  private include(point: Vec, reach: number): void {
    const { seen } = this;
    const [x, y] = [point.x, this.across(point)];
    if (!Number.isFinite(x + y + reach)) return;
    seen.left = Math.min(seen.left, x - reach);
    seen.top = Math.min(seen.top, y - reach);
    seen.right = Math.max(seen.right, x + reach);
    seen.bottom = Math.max(seen.bottom, y + reach);
  }

  private fit(): void {
    const perception = inspectPerception(this.ai);
    for (const { position } of [...this.places(), ...(perception?.targets() ?? [])]) this.include(position, 0);
    // A level frames itself. In the open, only the reach of sight gives a sense of size.
    for (const brain of perception && !perception.walls.bounds && perception.walls.list.length < 4
      ? this.ai.brains()
      : [])
      for (const { position, zones } of perception!.eyesOf(brain)) this.include(position, zones[0]!.range);

    const { left, top, right, bottom } = this.seen;
    const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN, pixels / 2);
    const scale = Math.min(
      room(this.canvas.clientWidth) / (right - left),
      room(this.canvas.clientHeight) / (bottom - top),
    );
    if (left <= right)
      this.view = { x: (left + right) / 2, y: (top + bottom) / 2, scale: scale < Infinity ? scale : 1 };
  }
}
