import type { Replay, Runtime } from "@watchword/core";
import { tellDifference } from "../../story.ts";
import type { Time } from "./time.ts";

/** The most real time that one frame makes up for. */
const MAX_FRAME = 100;

/** A run that can be put on any of its ticks. */
export type Tape = Pick<Replay, "firstTick" | "lastTick" | "seek"> & Partial<Pick<Replay, "difference">>;

/** Plays a tape at the speed of the game. */
export class Playback implements Time {
  readonly live = false;
  readonly recording = false;
  readonly held = true;
  readonly inPast = true;
  playing = false;
  /** The part of a tick that frames have paid for. */
  private carry = 0;

  constructor(
    private readonly ai: Runtime,
    private readonly tape: Tape,
  ) {}

  get firstTick(): number {
    return this.tape.firstTick;
  }

  get lastTick(): number {
    return this.tape.lastTick;
  }

  get notice(): string | undefined {
    const { difference } = this.tape;
    return (
      difference && `The replay differs from the recording on tick ${difference.tick}: ${tellDifference(difference)}`
    );
  }

  pause(): void {
    this.playing = false;
  }

  play(): void {
    if (this.ai.tick >= this.lastTick) this.seek(this.firstTick);
    this.playing = true;
  }

  step(): void {
    this.seek(Math.min(this.lastTick, this.ai.tick + 1));
  }

  seek(tick: number): void {
    this.playing = false;
    this.tape.seek(tick);
  }

  carryOn(): void {
    throw new Error("carryOn: this is a replay, with no game to carry on.");
  }

  frame(ms: number): void {
    if (!this.playing) return;
    const due = this.carry + (Math.min(ms, MAX_FRAME) * this.ai.tickRate) / 1000;
    this.carry = due % 1;
    if (due >= 1) this.tape.seek(Math.min(this.lastTick, this.ai.tick + Math.floor(due)));
    this.playing &&= this.ai.tick < this.lastTick;
  }
}
