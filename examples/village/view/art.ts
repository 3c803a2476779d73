// Every picture, drawn in code. Figures are seen from above, and face along x.
import { Texture } from "pixi.js";
import type { Kind } from "../rules/entities.ts";
import { hash } from "../rules/map.ts";

export type Brush = CanvasRenderingContext2D;
/** Pixels to a tile, in the pictures. */
export const DETAIL = 48;

/** Paints on a canvas of so many tiles. */
export function paint(width: number, height: number, draw: (brush: Brush) => void): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: width * DETAIL, height: height * DETAIL });
  const brush = canvas.getContext("2d")!;
  brush.scale(DETAIL, DETAIL);
  brush.lineCap = "round";
  draw(brush);
  return Texture.from(canvas);
}

export function blob(brush: Brush, colour: string, x: number, y: number, wide: number, tall = wide): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.ellipse(x, y, wide, tall, 0, 0, 2 * Math.PI);
  brush.fill();
}

export function stroke(
  brush: Brush,
  colour: string,
  width: number,
  ...[x, y, toX, toY]: [number, number, number, number]
): void {
  Object.assign(brush, { strokeStyle: colour, lineWidth: width });
  brush.beginPath();
  brush.moveTo(x, y);
  brush.lineTo(toX, toY);
  brush.stroke();
}

const centred = (size: number, draw: (brush: Brush) => void): Texture =>
  paint(size, size, (brush) => {
    brush.translate(size / 2, size / 2);
    draw(brush);
  });

const INK = "#10140f";

function figure(coat: string, head: string, holds: "gun" | "claws" | "cleaver" | "nothing", scale = 1): Texture {
  return centred(1.5 * scale, (brush) => {
    brush.scale(scale, scale);
    blob(brush, "#0005", 0, 0, 0.33, 0.38);
    if (holds === "gun") {
      stroke(brush, coat, 0.12, 0, -0.24, 0.34, -0.02);
      stroke(brush, "#d7dbe0", 0.08, 0.1, 0.06, 0.66, 0.02);
    } else if (holds !== "nothing") {
      for (const side of [-1, 1]) stroke(brush, head, 0.11, 0, 0.23 * side, 0.42 + 0.04 * side, 0.18 * side);
      if (holds === "cleaver") stroke(brush, "#e4e8ec", 0.17, 0.44, 0.26, 0.62, 0.06);
    }
    blob(brush, INK, 0, 0, 0.22, 0.35);
    blob(brush, coat, 0, 0, 0.19, 0.32);
    blob(brush, INK, 0.03, 0, 0.185);
    blob(brush, head, 0.03, 0, 0.16);
    if (holds === "claws" || holds === "cleaver")
      for (const side of [-1, 1]) blob(brush, "#ff4630", 0.14, 0.065 * side, 0.032);
  });
}

export function createArt() {
  const figures: Record<Kind, Texture[]> = {
    player: [figure("#3d9bf0", "#f3f6fa", "gun", 1.15)],
    companion: [figure("#2fc2a6", "#e0763c", "gun", 1.1)],
    villager: ["#e8cf92", "#d9a3c0", "#c7d0dc"].map((coat) => figure(coat, "#8a5c36", "nothing")),
    zombie: ["#4d5a48", "#5d4f5e", "#47586b", "#6b5a41"].map((coat) => figure(coat, "#9ccb78", "claws")),
    raider: [figure("#d4473c", "#2c2a30", "gun", 1.1)],
    butcher: [figure("#8f1f2b", "#c9b7a8", "cleaver", 2.3)],
  };
  const barricade = centred(1.5, (brush) => {
    brush.fillStyle = "#0005";
    brush.fillRect(-0.44, -0.4, 1, 1);
    for (const y of [-0.33, 0, 0.33]) {
      brush.fillStyle = y ? "#96693a" : "#a87843";
      brush.fillRect(-0.49, y - 0.15, 0.98, 0.3);
    }
    for (const side of [-1, 1]) {
      stroke(brush, "#4a3018", 0.2, -0.37, -0.37 * side, 0.37, 0.37 * side);
      stroke(brush, "#c99a5c", 0.14, -0.37, -0.37 * side, 0.37, 0.37 * side);
    }
  });
  const tar = centred(2, (brush) => {
    for (let index = 0; index < 14; index++)
      blob(brush, "#1b1226", 0.68 * Math.cos(index * 0.45), 0.68 * Math.sin(index * 0.45), 0.22 + 0.1 * hash(index));
    blob(brush, "#1b1226", 0, 0, 0.75);
    for (let index = 0; index < 12; index++)
      blob(brush, "#7a55a8", 1.2 * hash(index, 1) - 0.6, 1.2 * hash(index, 2) - 0.6, 0.02 + 0.04 * hash(index));
  });
  const glow = centred(2, (brush) => {
    const fade = brush.createRadialGradient(0, 0, 0, 0, 0, 1);
    fade.addColorStop(0, "#fff");
    fade.addColorStop(1, "#fff0");
    brush.fillStyle = fade;
    brush.fillRect(-1, -1, 2, 2);
  });
  const stain = centred(1, (brush) => {
    for (let index = 0; index < 7; index++)
      blob(brush, "#fff", 0.6 * hash(index, 3) - 0.3, 0.6 * hash(index, 4) - 0.3, 0.06 + 0.13 * hash(index, 5));
  });
  return { figures, barricade, tar, glow, stain };
}

export type Art = ReturnType<typeof createArt>;
