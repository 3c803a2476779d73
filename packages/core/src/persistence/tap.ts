import type { Gate } from "../engine/gate.ts";
import type { Save } from "./save/format.ts";
import type { System } from "./system.ts";

/** A recorder or a replay: a gate that also hears of saves, loads and hand-overs. */
export interface Tap extends Gate<System> {
  /** The recording decides what happens, and not the game. */
  readonly replaying: boolean;
  /** The game has made a save. */
  saved?(save: Save): void;
  /** The game has loaded a save, which it gave as `source`. */
  loaded(source: unknown): void;
  /** A brain may be about to be released or adopted. If it is, call what this returns afterwards. */
  interrupt?(): () => void;
  close(): void;
}
