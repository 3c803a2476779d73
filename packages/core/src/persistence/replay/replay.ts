import { checkFunction, checkOptions, checkWhole } from "@watchword/checks";
import { engineOf, type Runtime } from "../runtime.ts";
import type { Difference } from "../save/compare.ts";
import { refusing } from "../save/document.ts";
import type { Spawner } from "../resolve-brains.ts";
import type { Recording } from "./format.ts";
import { inexactBrains } from "./monitor.ts";
import { Player } from "./player.ts";
import { readRecording } from "./read-recording.ts";

/** A recording, playing in a runtime. That runtime's `step` and `update` play it on too. */
export interface Replay {
  readonly firstTick: number;
  readonly lastTick: number;
  /** The first thing, in what has been played, that is not as it was recorded. */
  readonly difference: Difference | undefined;
  /** Goes to the end of a tick, forwards or backwards, through the nearest save. */
  seek(tick: number): void;
  /** Plays every tick from here to the end, and gives `difference`. */
  play(): Difference | undefined;
  /** Gives the runtime back to the game, where it stands. */
  stop(): void;
}

/**
 * Loads the start of a recording into a runtime that has the same systems as the recorded one. Until `stop`, the runtime
 * takes the recording's inputs and drops the game's, and `call` makes no request. `spawn` is as for `load`. With
 * `at` it begins on that tick, and so keeps the brains that were spawned well before.
 */
export function replay(
  ai: Runtime,
  recording: Recording | string,
  options: { readonly spawn?: Spawner | undefined; readonly at?: number | undefined } = {},
): Replay {
  const engine = engineOf("replay", ai);
  checkOptions("replay: options", options, ["spawn", "at"]);
  if (options.spawn !== undefined) checkFunction("replay: spawn", options.spawn);
  engine.checkUntapped("replay");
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

  engine.tap = player;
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
