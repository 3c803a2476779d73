import type { Brain, Runtime } from "@watchword/core";
import type { Up, Vec, Walls } from "@watchword/space";
import type { Stimuli } from "./loop/stimuli.ts";
import type { Observer } from "./mind/observer.ts";
import type { Sensors } from "./sensors/sensors.ts";
import type { Targets } from "./sensors/targets.ts";

/** Ranges and cones are inclusive, within this share. */
export const TOLERANCE = 1e-9;

/** What all the parts of one perception system share. */
export interface Scene {
  readonly ai: Runtime;
  readonly up: Up;
  readonly walls: Walls;
  readonly targets: Targets;
  readonly sensors: Sensors;
  readonly stimuli: Stimuli;
  readonly observers: Map<Brain, Observer>;
  /** Whether a wall, or the game's own test, blocks a line of sight. */
  blocked(from: Vec, to: Vec): boolean;
  /** The share of a noise's reach that gets from one point to another. */
  carry(from: Vec, to: Vec): number;
  /** Asks for an observer's `fade` to be called on a tick. */
  remind(observer: Observer, tick: number): void;
}

/** Each runtime's perception, for tools. */
export const scenes = new WeakMap<Runtime, Scene>();

export function observerOf({ ai, observers }: Scene, id: string): Observer | undefined {
  return observers.get(ai.get(id)!);
}

/** How strongly something counts by its distance: 1 up close, falling evenly to a quarter at the edge of a range. */
export function nearness(distance: number, range: number): number {
  return distance > 0 ? 1 - 0.75 * Math.min(1, distance / range || 0) : 1;
}

/** Orders text by its code units, which no locale can change. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
