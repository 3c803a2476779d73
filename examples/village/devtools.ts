import { attachInspector, createOverlay, type Inspector, type Overlay } from "watchword/devtools";
import type { createGame } from "./rules/game.ts";
import { element } from "./view/hud.ts";
import type { Scene } from "./view/scene.ts";

const LAYERS = { walls: false, rays: false, noises: false, memories: false, targets: false };

/** The inspector and its overlay. They are attached only while they show, since recording a horde costs as much as running it. */
export class Devtools {
  inspector: Inspector | undefined;
  private overlay: Overlay | undefined;
  private readonly canvas = element<HTMLCanvasElement>("#overlay");

  constructor(
    private readonly game: ReturnType<typeof createGame>,
    private readonly scene: Scene,
    private readonly onSeek: () => void,
  ) {}

  toggle(): void {
    if (this.inspector) return this.close();
    const { game, onSeek } = this;
    const overlay = (this.overlay = createOverlay(game.ai, { layers: LAYERS }));
    const parent = element("#inspector");
    this.inspector = attachInspector(game.ai, { parent, hotkey: false, overlay, spawn: game.spawn, onSeek });
    this.inspector.chosen = "companion-1";
  }

  close(): void {
    this.inspector?.detach();
    this.overlay?.dispose();
    this.inspector = this.overlay = undefined;
  }

  draw(): void {
    const { canvas, overlay, scene } = this;
    canvas.hidden = !overlay;
    if (!overlay) return;
    const { clientWidth, clientHeight } = element("#stage");
    // Setting a canvas's size clears it.
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    const context = canvas.getContext("2d")!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(scene.scale.x, 0, 0, scene.scale.y, scene.x, scene.y);
    overlay.draw(context);
  }
}
