// Time as the player has it: forwards, backwards, and back to a save.
import { LoadError, type Save } from "watchword";
import { distance, type Vec } from "watchword/space";
import { isOver, type Heist } from "./heist.ts";
import type { Steering } from "./thief.ts";

/** The rewind goes through a save of every so many ticks, at this many times the game's speed, for up to a minute. */
const EVERY = 3;
const SPEED = 3;
const MOST_SAVES = 1200;
const SLOT = "watchword stealth quick save";

/** What the player is holding down. */
export interface Held {
  readonly steering: Steering;
  readonly rewind: boolean;
}

/** `quickSave` and `quickLoad` give what to tell the player. */
export interface Session {
  /** Plays or rewinds for one frame of so many milliseconds. */
  frame(ms: number, held: Held): void;
  /** Whether the clock is waiting for the player's first move, as it does in a new game and after a load. */
  isWaiting(): boolean;
  /** Throws a coin, if time is passing. */
  toss(aim: Vec): void;
  quickSave(): string;
  quickLoad(): string;
  restart(): void;
}

/** Whether a guard is about to lay hands on the thief. A save of that would take the place of one that can be played on from. */
const isCornered = ({ guards, pose }: Heist): boolean =>
  guards.some(({ mood, host }) => mood === "chase" && distance(host.pose.position, pose.position) < host.attackRange);

/** `storage` is asked for at each use, since a browser can refuse even that. */
export function createSession(heist: Heist, storage: () => Pick<Storage, "getItem" | "setItem">): Session {
  const { ai, thief } = heist;
  const start = ai.save();
  let past: Save[] = [start];
  /** The ticks that the rewind has yet to go back. */
  let owed = 0;
  let loadedTick = 0;
  const isWaiting = (): boolean => ai.tick === 0 || ai.tick === loadedTick;

  function remember(): void {
    if (ai.tick - (past.at(-1)?.tick ?? -EVERY) >= EVERY && past.push(ai.save()) > MOST_SAVES) past.shift();
  }

  function rewind(ms: number): void {
    owed += (SPEED * ms * ai.tickRate) / 1000;
    const goal = ai.tick - Math.round(owed);
    while (past.length > 1 && past.at(-2)!.tick >= goal) past.pop();
    const save = past.at(-1);
    if (!save || save.tick < goal || save.tick >= ai.tick) return;
    owed -= ai.tick - save.tick;
    ai.load(save);
  }

  function play(ms: number, steering: Steering): void {
    owed = 0;
    // The inspector can turn the clock back too.
    while (past.length > 0 && past.at(-1)!.tick > ai.tick) past.pop();
    if ((isWaiting() && steering.x === 0 && steering.y === 0) || isOver(heist)) return;
    const { x, y, run } = thief.blackboard.steering;
    if (steering.x !== x || steering.y !== y || steering.run !== run) thief.signal("steer", steering);
    ai.update(ms);
    remember();
  }

  function load(save: Save | string): void {
    ai.load(save);
    past = [ai.save()];
    loadedTick = ai.tick;
  }

  /** Storage can be full or forbidden, and a save can be from before the level was edited. */
  function excuse(failure: string, error: unknown): string {
    if (error instanceof LoadError || error instanceof DOMException) return `${failure}: ${error.message}`;
    throw error;
  }

  return {
    frame(ms, held) {
      if (ai.paused) return;
      if (held.rewind) rewind(ms);
      else play(ms, held.steering);
    },
    isWaiting,
    toss(aim) {
      if (!isWaiting() && !ai.paused) thief.signal("toss", aim);
    },
    quickSave() {
      if (isOver(heist) || isCornered(heist)) return "It is too late to save";
      try {
        storage().setItem(SLOT, JSON.stringify(ai.save()));
        return "Saved";
      } catch (error) {
        return excuse("Not saved", error);
      }
    },
    quickLoad() {
      try {
        const save = storage().getItem(SLOT);
        if (save === null) return "There is no save yet";
        load(save);
        return "Loaded";
      } catch (error) {
        return excuse("Not loaded", error);
      }
    },
    restart: () => load(start),
  };
}
