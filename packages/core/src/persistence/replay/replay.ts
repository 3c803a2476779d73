import { checkFunction, checkOptions, checkWhole } from "@watchword/checks";
import { checkUntapped, setTap } from "../persistent-engine.ts";
import { engineOf, type Runtime } from "../runtime.ts";
import type { Difference } from "../save/compare.ts";
import { refusing } from "../save/document.ts";
import type { Spawner } from "../resolve-brains.ts";
import type { Recording } from "./format.ts";
import { inexactBrains } from "./monitor.ts";
import { Player } from "./player.ts";
import { readRecording } from "./read-recording.ts";

/** The playback controls that `replay` returns. The runtime's `step` and `update` advance the playback too. */
export interface Replay {
  /** The tick on which the recording begins. */
  readonly firstTick: number;
  /** The tick on which the recording ends. */
  readonly lastTick: number;
  /** The first difference from the recording in what has been played so far, if any. */
  readonly difference: Difference | undefined;
  /** Jumps to the end of a tick, forwards or backwards, by way of the nearest save. */
  seek(tick: number): void;
  /** Plays every tick from here to the end, and returns `difference`. */
  play(): Difference | undefined;
  /**
   * Ends the replay, and hands the runtime back to the game in its current state. A `call` that is pending then stays
   * so until you `ai.load(ai.save())`.
   */
  stop(): void;
}

/**
 * Replays a recording in a runtime, which must have the same systems as the recorded one. It loads the recording's
 * start, and returns the playback controls. Until `stop`, the runtime takes the recording's inputs and drops the
 * game's, and `call` makes no request.
 *
 * The option `spawn` is as for `load`. With `at` it begins on that tick, and so keeps the brains that were spawned well
 * before. `spawn` must build each host as the game did, from the id and the notes: poses and blackboards come from the
 * recording. A bad recording is refused with a `LoadError`.
 *
 * @example
 * ```ts
 * import { createRuntime, replay, type AnyDefinition } from "watchword";
 *
 * declare const bugReport: string;
 * declare const guard: AnyDefinition;
 *
 * const playback = replay(createRuntime(), bugReport, { spawn: () => ({ definition: guard }) });
 * const difference = playback.play();
 * if (difference) console.log(`${difference.field} differs on tick ${difference.tick}`);
 * ```
 */
export function replay(
  ai: Runtime,
  recording: Recording | string,
  options: { readonly spawn?: Spawner | undefined; readonly at?: number | undefined } = {},
): Replay {
  const engine = engineOf("replay", ai);
  checkOptions("replay: options", options, ["spawn", "at"]);
  if (options.spawn !== undefined) checkFunction("replay: spawn", options.spawn);
  checkUntapped(engine, "replay");
  const { chapters } = refusing("recording", () => readRecording(recording, engine.parts));
  const firstTick = chapters[0]!.save.tick;
  const lastTick = chapters.at(-1)!.save.tick + chapters.at(-1)!.steps.length - 1;
  const at = options.at === undefined ? undefined : checkWhole("replay: at", options.at, firstTick, lastTick);
  const player = new Player(engine, chapters, options.spawn);

  function checkPlaying(call: string): void {
    engine.checkIdle(call);
    if (engine.tap !== player) throw new Error(`${call}: this replay has been stopped.`);
  }

  /** A chapter that the recorded run itself began from. */
  const isStart = (number: number): boolean => number === 0 || chapters[number]!.loaded === true;
  const latest = (tick: number, usable: (number: number) => boolean): number =>
    chapters.findLastIndex(({ save }, number) => save.tick <= tick && usable(number));
  const nearestTo = (tick: number): number =>
    latest(tick, (number) => isStart(number) || inexactBrains(chapters[number]!.save).length === 0);

  function seek(tick: number): void {
    checkPlaying("seek");
    checkWhole("seek: the tick", tick, firstTick, lastTick);
    const known = player.difference;
    const nearest = nearestTo(tick);
    const { clock } = engine;
    if (player.finished || clock.tick > tick || clock.tick < chapters[nearest]!.save.tick) player.open(nearest);
    engine.step(tick - clock.tick);
    if (player.difference !== known && !isStart(player.origin)) {
      // The save on the way may be at fault rather than the code, so go the long way before saying so.
      player.difference = known;
      player.open(latest(tick, isStart));
      engine.step(tick - clock.tick);
    }
    player.adoptCarry();
  }

  setTap(engine, player);
  try {
    player.open(at === undefined ? 0 : nearestTo(at));
    if (at !== undefined) seek(at);
  } catch (error) {
    player.close();
    throw error;
  }

  return {
    firstTick,
    lastTick,
    get difference() {
      return player.difference;
    },
    seek,
    play() {
      checkPlaying("play");
      if (!player.finished) engine.step(lastTick - engine.clock.tick);
      player.playOpenSteps();
      player.adoptCarry();
      return player.difference;
    },
    stop: () => player.close(),
  };
}
