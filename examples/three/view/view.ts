import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { CSS2DRenderer } from "three/addons/renderers/CSS2DRenderer.js";
import type { Game } from "../game.ts";
import { isUnderTerrace } from "../level.ts";
import { dress, PLAYER } from "./figure.ts";
import { showGuard } from "./guard-view.ts";
import { createScenery } from "./scenery.ts";

/** The shape of the picture that holds the whole level. A narrower window shows it smaller. */
const ASPECT = 1.72;
const NOTICE_SECONDS = 2.5;

function moon(): DirectionalLight {
  const light = new DirectionalLight("#b4c4ff", 0.95);
  light.position.set(-9, 20, 7);
  light.castShadow = true;
  light.shadow.mapSize.set(2048, 2048);
  light.shadow.normalBias = 0.03;
  Object.assign(light.shadow.camera, { left: -18, right: 18, top: 18, bottom: -18, far: 45 });
  return light;
}

function noticeOf({ ai, captures, player }: Game): string {
  const since = ai.tick - (captures.at(-1) ?? -Infinity);
  if (since < NOTICE_SECONDS * ai.tickRate) return "Caught! Back to the hedge.";
  return isUnderTerrace(player.position) ? "Under the terrace, and hard to see" : "";
}

/** Shows a game in an element, and gives the function that draws it, if a tick has passed or the size has changed. */
export function createView(game: Game, stage: HTMLElement): () => void {
  const scene = new Scene().add(createScenery(), game.player, moon(), new HemisphereLight("#8194d8", "#444660", 0.95));
  const updates = [dress(game.player, PLAYER), ...game.guards.map((guard) => showGuard(scene, guard))];
  const camera = new PerspectiveCamera(26.5, ASPECT, 10, 100);
  camera.position.set(0, 27, 33);
  camera.lookAt(0, 0.4, -0.4);

  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;
  const labels = new CSS2DRenderer();
  stage.prepend(renderer.domElement, labels.domElement);
  const notice = stage.querySelector("output")!;

  let drawnTick: number | undefined;
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = stage;
    if (width === 0 || height === 0) return;
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    for (const layer of [renderer, labels]) layer.setSize(width, height);
    camera.aspect = width / height;
    camera.zoom = Math.min(1, camera.aspect / ASPECT);
    camera.updateProjectionMatrix();
    drawnTick = undefined;
    draw();
  }).observe(stage);

  function draw(): void {
    if (drawnTick === game.ai.tick) return;
    drawnTick = game.ai.tick;
    for (const update of updates) update();
    for (const layer of [renderer, labels]) layer.render(scene, camera);
    const text = noticeOf(game);
    if (notice.value !== text) notice.value = text;
  }
  return draw;
}
