import type { Up, Vec } from "@watchword/space";
import { printable } from "../story.ts";
import { COLOURS } from "./palette.ts";

/** What the overlay draws on. */
export type OverlayContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** How a shape is painted. Widths and dashes are in CSS pixels. */
export interface Ink {
  readonly stroke?: string | undefined;
  readonly fill?: string | undefined;
  /** The opacity of the fill, and of the stroke. Default 1. */
  readonly wash?: number;
  readonly alpha?: number;
  readonly width?: number;
  readonly dash?: readonly number[] | undefined;
}

const MAX_LABEL = 48;
/** A label's height in CSS pixels, and by how many of those it moves to keep clear of others. */
const PLATE = 16;
const MAX_STACK = 4;

/**
 * Draws things of the world where a context's transform puts them, with lines, marks and text of one size at any zoom.
 * It changes the context's state, so save that first.
 */
export class Pen {
  /** CSS pixels to a unit of the world. */
  readonly scale: number;
  /** Where labels have been put: the middle of each, and its width. */
  private readonly plates: { readonly x: number; readonly y: number; readonly width: number }[] = [];
  private readonly width: number;
  private readonly height: number;
  private readonly matrix: readonly [number, number, number, number, number, number];

  constructor(
    private readonly context: OverlayContext,
    private readonly up: Up,
  ) {
    const { canvas } = context;
    const ratio = "clientWidth" in canvas && canvas.clientWidth > 0 ? canvas.width / canvas.clientWidth : 1;
    const { a, b, c, d, e, f } = context.getTransform();
    this.matrix = [a / ratio, b / ratio, c / ratio, d / ratio, e / ratio, f / ratio];
    this.scale = Math.sqrt(Math.abs(a * d - b * c)) / ratio;
    this.width = canvas.width / ratio;
    this.height = canvas.height / ratio;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    Object.assign(context, { font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { lineJoin: "round", lineCap: "round" });
  }

  /** Whether anything within `reach` units of a point can be on the canvas. */
  shows(point: Vec, reach = 0): boolean {
    const [x, y] = this.project(point);
    const margin = reach * this.scale + 40;
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** The least box on the ground that holds all of the canvas. */
  visible(): { left: number; top: number; right: number; bottom: number } {
    const [a, b, c, d, e, f] = this.matrix;
    const corners = [-e, this.width - e].flatMap((x) => [-f, this.height - f].map((y) => [x, y] as const));
    const xs = corners.map(([x, y]) => (d * x - c * y) / (a * d - b * c));
    const ys = corners.map(([x, y]) => (a * y - b * x) / (a * d - b * c));
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }

  /** A distance from a point, in units, beyond which nothing is on the canvas. */
  horizon(point: Vec): number {
    const [x, y] = this.project(point);
    return (Math.hypot(x, y) + Math.hypot(this.width, this.height)) / this.scale;
  }

  /** The corners of a rectangle on the ground, from its least and greatest x and its least and greatest across. */
  rectangle(left: number, top: number, right: number, bottom: number): Vec[] {
    const at = (x: number, y: number): Vec => (this.up === "y" ? { x, y: 0, z: y } : { x, y });
    return [at(left, top), at(right, top), at(right, bottom), at(left, bottom)];
  }

  /** The coordinate that, with x, gives a place on the ground. */
  across(point: Vec): number {
    return this.up === "y" ? (point.z ?? 0) : point.y;
  }

  line(points: readonly Vec[], ink: Ink): void {
    this.trace(points);
    this.paint(ink);
  }

  polygon(points: readonly Vec[], ink: Ink): void {
    this.trace(points);
    this.context.closePath();
    this.paint(ink);
  }

  /** A mark whose `radius` is in CSS pixels. */
  mark(shape: "circle" | "diamond" | "cross", point: Vec, radius: number, ink: Ink): void {
    const { context } = this;
    const [x, y] = this.project(point);
    context.beginPath();
    if (shape === "circle") context.arc(x, y, radius, 0, 2 * Math.PI);
    else if (shape === "diamond") {
      context.moveTo(x, y - radius);
      context.lineTo(x + radius, y);
      context.lineTo(x, y + radius);
      context.lineTo(x - radius, y);
      context.closePath();
    } else {
      for (const side of [-radius, radius]) {
        context.moveTo(x - radius, y - side);
        context.lineTo(x + radius, y + side);
      }
    }
    this.paint(ink);
  }

  /** A small square on each of a crowd of points. It makes no paths, which cost far more. */
  dots(points: readonly Vec[], colour: string): void {
    const { context } = this;
    Object.assign(context, { globalAlpha: 0.7, fillStyle: colour });
    for (const point of points) {
      const [x, y] = this.project(point);
      context.fillRect(x - 1, y - 1, 2, 2);
    }
  }

  /** One line of text on a dark plate, `drop` CSS pixels below a point, or further if another is in the way. */
  label(text: string, point: Vec, drop: number, colour: string): void {
    const { context } = this;
    const [middle, anchor] = this.project(point);
    const shown = printable(text.length > MAX_LABEL ? `${text.slice(0, MAX_LABEL)}…` : text);
    const width = context.measureText(shown).width + 10;
    // The label of what is on the canvas is not cut by its edge.
    const within = middle >= 0 && middle <= this.width;
    const x = within ? Math.max(width / 2, Math.min(this.width - width / 2, middle)) : middle;
    const isFree = (y: number): boolean =>
      this.plates.every((other) => Math.abs(other.y - y) >= PLATE || 2 * Math.abs(other.x - x) >= other.width + width);
    const rows = Array.from({ length: MAX_STACK }, (_, row) => anchor + drop + Math.sign(drop) * row * PLATE);
    const y = rows.find(isFree) ?? anchor + drop;
    this.plates.push({ x, y, width });
    context.beginPath();
    context.roundRect(x - width / 2, y - PLATE / 2, width, PLATE, 4);
    this.paint({ fill: COLOURS.night, wash: 0.8 });
    Object.assign(context, { globalAlpha: 1, fillStyle: colour });
    context.fillText(shown, x, y + 0.5);
  }

  private project(point: Vec): [x: number, y: number] {
    const [a, b, c, d, e, f] = this.matrix;
    const y = this.across(point);
    return [a * point.x + c * y + e, b * point.x + d * y + f];
  }

  private trace(points: readonly Vec[]): void {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.project(point));
  }

  private paint({ stroke, fill, wash = 1, alpha = 1, width = 1, dash = [] }: Ink): void {
    const { context } = this;
    if (fill) {
      context.globalAlpha = wash;
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.globalAlpha = alpha;
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
    }
  }
}
