/** An inspector's control of time: what its buttons and its slider do. Only `pause` can be called in a tick. */
export interface TimeControls {
  /** The earliest tick that `seek` can go to. */
  readonly firstTick: number;
  /** The latest tick that `seek` can go to. */
  readonly lastTick: number;
  /** The runtime is replaying what has been recorded. It is paused, and drops the game's inputs. */
  readonly inPast: boolean;
  /** Time is passing: the game's, or in the past the recording's. */
  readonly playing: boolean;
  /** Stops time, in the game or in its recording. */
  pause(): void;
  /** Lets time pass. From the past, that plays the recording up to the present, and then the game goes on. */
  play(): void;
  /** Pauses, and goes on by one tick. */
  step(): void;
  /** Pauses, and goes to the end of a tick. At `lastTick` it is in the present again. */
  seek(tick: number): void;
  /** Makes this moment the present, and forgets what came after it. It does not let time pass. */
  carryOn(): void;
}

/** Those controls, and what the panel needs besides. */
export interface Time extends TimeControls {
  /** The game can be carried on, as a replay file cannot. */
  readonly live: boolean;
  /** The game is being recorded, and so has agreed to be taken back in time. */
  readonly recording: boolean;
  /** No game is running, and that is not the game's own doing. */
  readonly held: boolean;
  /** Why it cannot go back, or why the past may be shown wrongly. */
  readonly notice: string | undefined;
  /** Called once a frame, with the real milliseconds since the last. */
  frame(ms: number): void;
}
