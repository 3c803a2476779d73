import type Phaser from "phaser";
import { clipCone, type Pose } from "watchword/space";
import { CAMERA_SIGHT } from "../rules/cameras.ts";
import type { Heist } from "../rules/heist.ts";
import { DARK } from "../rules/lamps.ts";
import { DEPTH } from "./depth.ts";
import { CAMERA_LOOKS, cameraState, MOODS } from "./moods.ts";

/**
 * Draws each cone of sight twice: as far as it sees a thief in the light, and brighter as far as in the dark. A guard also
 * senses all round him, as far as he can reach, and that ring is drawn in the same way.
 */
export function showCones(scene: Phaser.Scene, { walls, guards, cameras }: Heist): () => void {
  const pen = scene.add.graphics().setDepth(DEPTH.cones);

  function trace(pose: Pose, range: number, halfAngle: number): Phaser.GameObjects.Graphics {
    pen.beginPath();
    for (const { x, y } of clipCone(walls, pose, { range, halfAngle })) pen.lineTo(x, y);
    return pen.closePath();
  }

  function draw(pose: Pose, { range, halfAngle }: { range: number; halfAngle: number }, color: number): void {
    trace(pose, range, halfAngle).fillStyle(color, 0.12).fillPath().lineStyle(1, color, 0.35).strokePath();
    trace(pose, range * DARK, halfAngle)
      .fillStyle(color, 0.3)
      .fillPath();
  }

  return () => {
    pen.clear();
    for (const { host, mood } of guards) {
      draw(host.pose, host, MOODS[mood].color);
      draw(host.pose, { range: host.attackRange, halfAngle: Math.PI }, MOODS[mood].color);
    }
    for (const camera of cameras) draw(camera.pose, CAMERA_SIGHT, CAMERA_LOOKS[cameraState(camera)].color);
  };
}
