import { Application } from "pixi.js";
import { LoadError } from "watchword";
import { skipped } from "./brains/night.ts";
import { Input } from "./input.ts";
import { keepSave, latestSave } from "./quick-save.ts";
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

function begin(seed: number): void {
  session.close();
  session = openSession(app, art, input, seed);
}

/** Returns what to tell the player. */
function quickLoad(): string {
  const save = latestSave();
  if (!save) return "Nothing is saved yet: press K";
  if (save.seed !== session.game.seed) begin(save.seed);
  session.load(save.text);
  return "Loaded";
}

const input = new Input(stage, {
  Enter: () => session.game.night.signal(skipped),
  KeyI: () => session.devtools.toggle(),
  KeyN: () => begin(session.game.seed + 1),
  KeyK() {
    if (session.game.isOver()) return;
    const isStored = keepSave({ seed: session.game.seed, text: session.game.save() });
    notify(isStored ? "Saved" : "Saved until this page is closed: the browser would not store it");
  },
  KeyL() {
    try {
      notify(quickLoad());
    } catch (error) {
      if (!(error instanceof LoadError || error instanceof DOMException)) throw error;
      notify(`Not loaded: ${error.message}`);
    }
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
