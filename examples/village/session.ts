import type { Application } from "pixi.js";
import { attachInspector, createOverlay } from "watchword/devtools";
import type { Input } from "./input.ts";
import { createGame } from "./rules/game.ts";
import type { Art } from "./view/art.ts";
import { Effects } from "./view/effects.ts";
import { drawHud, element } from "./view/hud.ts";
import { Scene } from "./view/scene.ts";

const SLOW_MOTION = 0.2;

/** One village on the screen, with its devtools. */
export function openSession(app: Application, art: Art, input: Input, seed: number) {
  const effects = new Effects(art);
  const game = createGame(
    seed,
    (effect) => effects.show(effect),
    () => input.forgetPresses(),
  );
  const scene = app.stage.addChild(new Scene(game, art, effects));
  const overlay = createOverlay(game.ai, {
    layers: { walls: false, rays: false, noises: false, memories: false, targets: false },
  });
  const inspector = attachInspector(game.ai, {
    parent: element("#inspector"),
    open: false,
    hotkey: "i",
    overlay,
    spawn: game.spawn,
    onSeek: () => effects.clear(),
  });
  inspector.chosen = "companion-1";
  const [stage, canvas] = [element("#stage"), element<HTMLCanvasElement>("#overlay")];
  let pace = 1;

  function drawDevtools(): void {
    if (!canvas.hidden && !inspector.open) {
      // Its buttons are gone, so nothing else could end a pause.
      inspector.time.carryOn();
      inspector.time.play();
    }
    canvas.hidden = !inspector.open;
    if (!inspector.open) return;
    // Setting a canvas's size clears it.
    Object.assign(canvas, {
      width: Math.round(stage.clientWidth * devicePixelRatio),
      height: Math.round(stage.clientHeight * devicePixelRatio),
    });
    const context = canvas.getContext("2d")!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(scene.scale.x, 0, 0, scene.scale.y, scene.x, scene.y);
    overlay.draw(context);
  }

  return {
    game,
    scene,
    inspector,
    /** Lets a frame's milliseconds pass. */
    update(ms: number): void {
      pace += ((input.slow ? SLOW_MOTION : 1) - pace) * (1 - Math.exp(-ms / 120));
      scene.aim(app.screen.width, app.screen.height);
      if (!inspector.time.inPast) Object.assign(game.controls, input.read(), { aim: scene.pointAt(input.pointer) });
      effects.advance(ms * pace);
      scene.advance(ms);
      if (!game.isOver()) game.ai.update(ms * pace);
    },
    draw(): void {
      document.body.classList.toggle("inspecting", inspector.open);
      const { clientWidth: width, clientHeight: height } = stage;
      if (width !== app.screen.width || height !== app.screen.height) app.renderer.resize(width, height);
      scene.aim(width, height);
      scene.draw();
      app.render();
      drawHud(game, effects.wound);
      drawDevtools();
    },
    load(text: string): void {
      game.load(text);
      effects.clear();
    },
    close(): void {
      overlay.dispose();
      game.ai.dispose();
      scene.destroy();
      effects.stains.destroy({ children: true });
      effects.sparks.destroy();
    },
  };
}
