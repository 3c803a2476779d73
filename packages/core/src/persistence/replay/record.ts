import { checkBoolean, checkOptions, refuse } from "@watchword/checks";
import { checkUntapped, setTap } from "../persistent-engine.ts";
import { engineOf, type Runtime } from "../runtime.ts";
import type { Json } from "../save/codec.ts";
import { refusing } from "../save/document.ts";
import { toMillis, type Duration } from "../../time/duration.ts";
import type { Recording } from "./format.ts";
import { readRecording } from "./read-recording.ts";
import { RecordingTap } from "./recording-tap.ts";

/** The options of `record`. */
export interface RecordOptions {
  /** How much of the latest game time to keep. At most `saveEvery` more is kept. Default: all. */
  readonly keep?: Duration | undefined;
  /**
   * The time between keyframes, the saves that a replay seeks by. Default 5 seconds, or 20 with no trace, or half of
   * `keep` if that is less.
   */
  readonly saveEvery?: Duration | undefined;
  /**
   * Whether to keep every change of state, so that a replay can name the field that differs. That costs a save on each
   * tick. False keeps a digest of each tick instead, which finds the tick and is cheap enough to leave on. Default true.
   */
  readonly trace?: boolean | undefined;
  /** JSON of your own to store with it, such as the level's name. */
  readonly notes?: unknown;
  /** An earlier recording of this run, to continue. What it holds up to the runtime's tick is kept. */
  readonly from?: Recording | undefined;
}

/**
 * A recording in progress, as returned by `record`. It packs what it holds into bytes, and `recording` and `stop`
 * unpack that into objects, which take about six times its `size`. Once `size` passes 100 million, `onWarning` gets
 * `large-recording`: with a trace, that is after five minutes of 20 guards.
 */
export interface Recorder {
  /** The earliest tick that it still holds. */
  readonly firstTick: number;
  /** About how many characters the JSON text of what it holds would have. It is counted, and the same on every machine. */
  readonly size: number;
  /** Returns what has been kept so far, and goes on recording. */
  recording(): Recording;
  /** Stops recording, and returns what has been kept. Disposing of the runtime stops it too. */
  stop(): Recording;
}

/**
 * Starts recording a runtime, for `replay`: its current state, and then every input with its tick. By default it costs a
 * save on each tick, which lets a replay name the first field that differs. For a long or a large game, give `trace: false`.
 *
 * An input is anything that the game does rather than a brain: between ticks, in a subscriber, in `onError`, on
 * `ai.scheduler`, or in a system that does not save.
 *
 * - Recorded are signals, spawns, despawns, the results of `call` and of custom waits, and all that systems list in
 *   `inputs`, such as poses, targets and noises.
 * - Not recorded, so that a replay finds a difference, are writes to a blackboard from outside, promises in raw
 *   Effects, whatever a brain reads from its host, and changes to `inputs` by a subscriber or a scheduled action in
 *   mid-tick.
 *
 * Loading a save from within the recorded time, as in a rollback, drops what was recorded after it, and adds a full
 * save, so give such a game a `keep`. Any other load begins the recording afresh.
 *
 * @example
 * ```ts
 * import { createRuntime, record } from "watchword";
 *
 * const ai = createRuntime();
 * const recorder = record(ai, { keep: "30 seconds", notes: { level: "docks" } });
 * ai.advance("2 seconds");
 * const bugReport = JSON.stringify(recorder.stop());
 * ```
 */
export function record(ai: Runtime, options: RecordOptions = {}): Recorder {
  const engine = engineOf("record", ai);
  checkOptions("record: options", options, ["keep", "saveEvery", "trace", "notes", "from"]);
  const trace = checkBoolean("record: trace", options.trace ?? true);
  const keep = toMillis(options.keep ?? Infinity, "record: keep");
  const saveEvery = toMillis(options.saveEvery ?? Math.min(trace ? 5000 : 20_000, keep / 2), "record: saveEvery");
  if (keep < Infinity && saveEvery === Infinity) refuse("record: saveEvery", saveEvery, "finite, since keep is");
  checkUntapped(engine, "record");

  const notes = options.notes === undefined ? undefined : (JSON.parse(JSON.stringify(options.notes)) as Json);
  const tap = new RecordingTap(
    engine,
    { keep: engine.clock.ticksIn(keep), saveEvery: engine.clock.ticksIn(saveEvery), trace, notes },
    options.from === undefined ? undefined : refusing("recording", () => readRecording(options.from, engine.parts)),
  );
  setTap(engine, tap);
  return {
    get firstTick() {
      return tap.chapters.firstTick;
    },
    get size() {
      return tap.chapters.size;
    },
    recording: () => tap.recording(),
    stop() {
      tap.close();
      return tap.recording();
    },
  };
}
