import type { Application } from "pixi.js";
import { Devtools } from "./devtools.ts";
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
  const devtools = new Devtools(game, scene, () => effects.clear());
  const stage = element("#stage");
  let pace = 1;

  return {
    game,
    scene,
    devtools,
    /** Lets a frame's milliseconds pass. */
    update(ms: number): void {
      pace += ((input.slow ? SLOW_MOTION : 1) - pace) * (1 - Math.exp(-ms / 120));
      scene.aim(app.screen.width, app.screen.height);
      if (!devtools.inspector?.time.inPast)
        Object.assign(game.controls, input.read(), { aim: scene.pointAt(input.pointer) });
      effects.advance(ms * pace);
      scene.advance(ms);
      if (!game.isOver()) game.ai.update(ms * pace);
    },
    draw(): void {
      document.body.classList.toggle("inspecting", !!devtools.inspector);
      const { clientWidth: width, clientHeight: height } = stage;
      if (width !== app.screen.width || height !== app.screen.height) app.renderer.resize(width, height);
      scene.aim(width, height);
      scene.draw();
      app.render();
      drawHud(game, effects.wound);
      devtools.draw();
    },
    load(text: string): void {
      game.load(text);
      effects.clear();
    },
    close(): void {
      devtools.close();
      game.ai.dispose();
      scene.destroy();
      effects.stains.destroy({ children: true });
      effects.sparks.destroy();
    },
  };
}
