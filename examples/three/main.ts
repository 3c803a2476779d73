import WebGL from "three/addons/capabilities/WebGL.js";
import { createGame } from "./game.ts";
import { keyboardSteering } from "./keyboard.ts";
import { createView } from "./view/view.ts";

function play(stage: HTMLElement): void {
  const game = createGame(keyboardSteering());
  const draw = createView(game, stage);

  // For the console and for tests. With ?paused in the address, time passes only by `game.ai.step(ticks)`.
  Object.assign(window, { game });
  const paused = new URLSearchParams(location.search).has("paused");

  let last: number | undefined;
  requestAnimationFrame(function frame(time) {
    if (!paused) game.ai.update(time - (last ?? time));
    last = time;
    draw();
    requestAnimationFrame(frame);
  });
}

if (WebGL.isWebGL2Available()) play(document.querySelector("main")!);
else document.querySelector<HTMLElement>("#no-webgl")!.hidden = false;
