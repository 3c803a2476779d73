import type { Cue } from "watchword/guard";

/** What a client sends as `input`: the state of its controls. What follows from that is for the server to decide. */
export interface Input {
  /** The way to walk, each from -1 to 1. */
  readonly x: number;
  readonly y: number;
  readonly whistle: boolean;
}

/** A guard or a player, as it is drawn. */
export interface Figure {
  readonly id: string;
  readonly kind: "guard" | "player";
  /** A player's is a stranger's text: never show it as markup. */
  readonly name: string;
  readonly mood: string;
  /** The blows that a player can still take. */
  readonly health?: number;
  /** x and y of its position, then of its facing. */
  readonly pose: readonly [number, number, number, number];
}

/** All that clients learn of a zone, sent after each tick. */
export interface Frame {
  readonly figures: readonly Figure[];
  /** Those raised since the last frame. */
  readonly cues: readonly { readonly id: string; readonly cue: Cue | "whistle" }[];
}

/** Sent once to a client that joins: its player's id, which all can see, and the secret that steers that player. */
export interface Welcome {
  readonly id: string;
  readonly token: string;
}

/** A player is caught by so many blows. */
export const HEALTH = 8;
/** The reason for which a zone refuses one player too many. */
export const FULL = "This zone is full.";

/** Whether a value has the form of a welcome's token. */
export const isToken = (value: unknown): value is string => typeof value === "string" && /^[0-9a-f]{32}$/.test(value);

/** A client that sends more in one second, Colyseus's own pings and requests included, or over 4 kB in one, is dropped. */
export const MAX_MESSAGES_PER_SECOND = 60;

const isAxis = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= 1;

/** Gives undefined for all but an `Input` with no other keys. */
export function readInput(message: unknown): Input | undefined {
  if (typeof message !== "object" || message === null || Object.keys(message).length !== 3) return undefined;
  const { x, y, whistle } = message as Record<string, unknown>;
  return isAxis(x) && isAxis(y) && typeof whistle === "boolean" ? { x, y, whistle } : undefined;
}
