import type { Json } from "../save/codec.ts";
import type { Save } from "../save/format.ts";

export const RECORDING_FORMAT = "watchword recording";
export const RECORDING_VERSION = 2;

/** One thing that the game can change in a system, with its value. Without a value it is gone. */
export type Setting = readonly [system: string, key: string, value?: Json];

/** What the game did. Values are encoded as in a save. */
export type Action =
  | { readonly type: "signal"; readonly brain: string; readonly trigger: string; readonly payload: Json }
  | {
      readonly type: "spawn";
      readonly brain: string;
      readonly name: string;
      readonly blackboard: Json;
      readonly settings: readonly Setting[];
    }
  | { readonly type: "despawn"; readonly brain: string }
  /** With a `brain`, it sets that brain's `timeScale`, or else freezes it for `freeze` milliseconds, or thaws it at null. */
  | {
      readonly type: "settings";
      readonly settings: readonly Setting[];
      readonly brain?: string;
      readonly timeScale?: number;
      readonly freeze?: Json;
    }
  /** The result of a custom wait, or the answer to a `call`. `wait` counts the brain's waits from left to right. */
  | {
      readonly type: "result" | "answer";
      readonly brain: string;
      readonly wait: number;
      readonly failed: boolean;
      readonly value: Json;
    };

/** An action and its moment: `at` counts the times since the last tick that the runtime has called the game's code. */
export type Input = Action & { readonly at: number };

export const DIGEST_LENGTH = 5;
/** Each number of a digest has 24 bits. */
export const DIGEST_MASK = 0xffffff;

/**
 * Hashes of a tick: of the brains' data, of their events and new waits, of the poses, and of the systems. The last number
 * is the first two again with each brain's share weighted by its id, which tells whose a difference is.
 */
export type Digest = readonly number[];

/** All from the end of one tick to the end of the next. A step that ends in a load, or ends the recording, has no tick. */
export interface Step {
  /** The tick that it ends with. */
  readonly tick?: number;
  readonly inputs?: readonly Input[];
  readonly events?: readonly Json[];
  /** How the save changed, as a patch. With no trace, only a step that has no tick has one, from the chapter's save. */
  readonly changes?: Json;
  /** With no trace, this stands in for the events and changes of a step that has a tick. */
  readonly digest?: Digest;
  /** Beside a digest: the save's `carry`, unless that is 0. */
  readonly carry?: number;
}

/** A save, and the steps from there to the next. */
export interface Chapter {
  readonly save: Save;
  readonly settings: readonly Setting[];
  /** The game loaded this save, so it does not follow from the steps before. */
  readonly loaded?: boolean;
  /** A new recorder began with this save, so the game may have changed some inputs since the last step. */
  readonly resumed?: boolean;
  /** False if it was recorded with no trace. */
  readonly trace?: boolean;
  readonly steps: readonly Step[];
}

/** A recorded run, which `replay` can play again. It is plain JSON. */
export interface Recording {
  /** Marks the JSON as a recording. */
  readonly format: typeof RECORDING_FORMAT;
  /** The version of the format. */
  readonly version: number;
  /** The `notes` that the game passed to `record`. */
  readonly notes?: Json;
  /**
   * Reasons for which a replay may differ, though the code is the same. They name a value that was reduced to its plain
   * fields, such as a DOM event; an error whose class no system lists; and a body that the starting save starts from
   * its top. With `keep`, any tick can be the start, so only exact bodies replay reliably.
   */
  readonly warnings: readonly string[];
  /** The run itself, in parts: each is a save, and the inputs and events from there to the next. */
  readonly chapters: readonly Chapter[];
}
