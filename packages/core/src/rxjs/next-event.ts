import { checkName, refuse } from "@watchword/checks";
import type { Wait } from "../waits/wait.ts";
import { firstOf } from "./listener-task.ts";

/**
 * Something that emits named events, whose listeners get `Args`: an `EventTarget`, three.js's `EventDispatcher`, or an
 * emitter of Node's, Phaser's or PixiJS's.
 */
export type Emitter<Args extends unknown[] = unknown[]> =
  | {
      addEventListener(name: never, listener: (...args: Args) => void): unknown;
      removeEventListener(name: never, listener: never): unknown;
    }
  | {
      on(name: never, listener: (...args: Args) => void): unknown;
      off(name: never, listener: never): unknown;
    };

type Methods = Record<string, (name: string | symbol, listener: unknown) => unknown>;

const METHODS = [
  ["addEventListener", "removeEventListener"],
  ["on", "off"],
] as const;

/**
 * Waits for one event of an `EventTarget` or an emitter, such as the end of an animation, and returns the listener's
 * first argument. `filter` gets all the arguments, and passes over an event by returning false.
 *
 * An event that comes during a pause is kept, and one that comes between ticks lands at the start of the next. The
 * listener is removed when the wait ends or is cancelled. A save or a recording keeps only the event's plain data.
 *
 * A load adds the listener again. In a save or a recording, each instance of a class among the event's fields becomes
 * null, so test the game's objects in `filter`, which a replay does not need.
 *
 * @example
 * ```ts
 * import { nextEvent } from "watchword";
 *
 * function* speak(voice: HTMLAudioElement) {
 *   void voice.play();
 *   yield* nextEvent(voice, "ended");
 * }
 * ```
 */
export function nextEvent<Args extends unknown[]>(
  emitter: Emitter<Args>,
  name: string | symbol,
  filter?: (...args: Args) => unknown,
): Wait<Args[0]> {
  const target = Object(emitter) as Methods;
  const [add, remove] =
    METHODS.find((pair) => pair.every((method) => typeof target[method] === "function")) ??
    refuse("nextEvent: the first argument", emitter, "an EventTarget, or an emitter with on and off");
  const label = typeof name === "symbol" ? String(name) : checkName("nextEvent: the event's name", name);
  function listen(emit: unknown): () => void {
    target[add]!(name, emit);
    return () => target[remove]!(name, emit);
  }
  return firstOf("nextEvent", { kind: "nextEvent", label, listen }, filter);
}
