import { Application } from "pixi.js";
import { skipped } from "./brains/night.ts";
import { Input } from "./input.ts";
import { openSession } from "./session.ts";
import { createArt } from "./view/art.ts";
import { element, notify } from "./view/hud.ts";

const query = new URLSearchParams(location.search);
const stage = element("#stage");
const app = new Application();
await app.init({
  autoStart: false,
  background: 0x0e131e,
  antialias: true,
  resolution: Math.min(2, devicePixelRatio),
  preference: "webgl",
});
stage.prepend(app.canvas);

const art = createArt();
let quickSave: { seed: number; text: string } | undefined;

function begin(seed: number): void {
  session.close();
  session = openSession(app, art, input, seed);
}

const input = new Input(stage, {
  Enter: () => session.game.night.signal(skipped),
  KeyN: () => begin(session.game.seed + 1),
  KeyK() {
    if (session.game.isOver()) return;
    quickSave = { seed: session.game.seed, text: session.game.save() };
    notify("Saved");
  },
  KeyL() {
    if (!quickSave) return notify("Nothing is saved yet: press K");
    if (quickSave.seed !== session.game.seed) begin(quickSave.seed);
    session.load(quickSave.text);
    notify("Loaded");
  },
});
let session = openSession(app, art, input, Math.trunc(Number(query.get("seed"))) || 1);

// For the console, and for tests: with ?paused, time passes only when they say.
Object.defineProperties(window, { session: { get: () => session }, game: { get: () => session.game } });

let last = performance.now();
function frame(now: number): void {
  session.update(Math.max(0, Math.min(100, now - last)));
  last = now;
  session.draw();
  requestAnimationFrame(frame);
}
if (query.has("paused")) session.draw();
else requestAnimationFrame(frame);
