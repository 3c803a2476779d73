import { attachInspector, createOverlay } from "watchword/devtools";
import { inspectPerception } from "watchword/perception";
import { distance, type Vec } from "watchword/space";
import { createYard, SIZE } from "./yard.ts";

/** How near a click must be to a guard or the dog, to choose it. */
const REACH = 0.8;

const held = new Set<string>();
let steered = false;
addEventListener("keydown", ({ code }) => {
  held.add(code);
  steered ||= /^Key[WASD]$/.test(code);
});
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));
const steering = (): Vec | undefined => (steered ? { x: axis("KeyA", "KeyD"), y: axis("KeyW", "KeyS") } : undefined);

const yard = createYard(steering);
const { ai, perception, spawn } = yard;
ai.paused = new URLSearchParams(location.search).has("paused");

const overlay = createOverlay(ai);
const inspector = attachInspector(ai, { parent: document.querySelector("aside")!, overlay, spawn });
Object.assign(window, { yard, overlay, inspector }); // For the console and for tests.

const canvas = document.querySelector("canvas")!;
const context = canvas.getContext("2d")!;

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const pixel = { x: offsetX * devicePixelRatio, y: offsetY * devicePixelRatio };
  const { x, y } = context.getTransform().inverse().transformPoint(pixel);
  const clicked = ai.brains().find((brain) => {
    const position = inspectPerception(ai)?.positionOf(brain);
    return position && distance(position, { x, y }) < REACH;
  });
  if (clicked) inspector.chosen = clicked.id;
  else if (!inspector.time.inPast) perception.noise({ source: "coin", position: { x, y } });
});

const crowd = document.querySelector("button")!;
crowd.addEventListener("click", () => {
  const crowded = crowd.ariaPressed === "false";
  crowd.ariaPressed = String(crowded);
  inspector.time.carryOn();
  yard.setCrowded(crowded);
});

/** The overlay is the whole picture here. A game would draw its own art first. */
function draw(): void {
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
  const scale = Math.min(width / (SIZE.x + 2), height / (SIZE.y + 2));
  context.setTransform(scale, 0, 0, scale, (width - SIZE.x * scale) / 2, (height - SIZE.y * scale) / 2);
  context.fillStyle = "#141b2a";
  context.fillRect(0, 0, SIZE.x, 17.5);
  overlay.draw(context);
}

let last: number | undefined;
requestAnimationFrame(function frame(time) {
  ai.update(time - (last ?? time));
  last = time;
  draw();
  requestAnimationFrame(frame);
});
