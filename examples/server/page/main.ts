/// <reference types="vite/client" />
import "./style.css";
import { find } from "../../arena/view/dom.ts";
import { keyboardSteering } from "../../three/keyboard.ts";
import { MAX_NAME } from "../names.ts";
import { startSession } from "./session.ts";
import { showHud } from "./view/hud.ts";
import { createPainter } from "./view/painter.ts";
import { Sprites } from "./view/sprites.ts";
import { createTags } from "./view/tags.ts";

const paint = createPainter(find("canvas"));
const showTags = createTags(find("#tags"));
const sprites = new Sprites();
const session = startSession((zone, frame) => sprites.receive(zone, frame));

const steering = keyboardSteering();
let whistle = false;
addEventListener("keydown", (event) => {
  if (event.code !== "Space") return;
  event.preventDefault();
  whistle = true;
});

/** A whistle is held for this many beats, so that a tick of the server sees it. */
const BEATS = 3;
let beats = 0;
// At most 20 messages a second, well within the server's limit.
setInterval(() => {
  const { x, z } = steering();
  beats = whistle ? BEATS : Math.max(0, beats - 1);
  whistle = false;
  session.steer({ x, y: z, whistle: beats > 0 });
}, 50);

const nameField = find<HTMLInputElement>("[name=name]");
nameField.maxLength = MAX_NAME;
nameField.addEventListener("change", () => session.rename(nameField.value));
nameField.addEventListener("keydown", (event) => {
  // What is typed here must not walk or whistle.
  event.stopPropagation();
  if (event.key === "Enter" && !event.isComposing) nameField.blur();
});
find("#again").addEventListener("click", session.beginAnew);
find("#news button").addEventListener("click", () => (session.news = undefined));

let last = performance.now();
requestAnimationFrame(function draw(now) {
  sprites.advance(Math.max(0, now - last));
  last = now;
  const all = [...sprites.all.values()];
  paint(all, session.id());
  showTags(all, session.id());
  showHud(session, all);
  requestAnimationFrame(draw);
});
