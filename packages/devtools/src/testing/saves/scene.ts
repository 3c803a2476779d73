import type { Runtime, Save, Spawner } from "@watchword/core";

/** A runtime with its systems and brains, and what the game does to it. A harness is one. */
export interface Scene {
  readonly ai: Runtime;
  /**
   * Plays the game's part, such as moving targets and sending signals. It is called before each tick, with its number.
   */
  beforeTick?(tick: number): void;
  /** As for `load`, if brains come and go. */
  readonly spawn?: Spawner | undefined;
}

export function playTick(scene: Scene): void {
  scene.beforeTick?.(scene.ai.tick + 1);
  scene.ai.step();
}

/** Brings the game's own state up to a tick, while the runtime stands still. */
export function catchUp(scene: Scene, last: number): void {
  for (let tick = scene.ai.tick + 1; tick <= last; tick++) {
    try {
      scene.beforeTick?.(tick);
    } catch {
      // It ran without error in the first run. Here it has met brains that have not lived through those ticks.
    }
  }
}

export function loadInto(scene: Scene, save: Save): void {
  scene.ai.load(JSON.stringify(save), { spawn: scene.spawn });
}

/** Whether a number is 0, 1, 2, 4, 8 …: the ticks after a load on which a costly comparison is made. */
export const isCheckpoint = (ticks: number): boolean => (ticks & (ticks - 1)) === 0;
