import { checkWhole } from "@watchword/checks";
import {
  compareSaves,
  inspect,
  replay,
  type Recording,
  type Replay,
  type Runtime,
  type RuntimeEvent,
  type Save,
} from "@watchword/core";
import { everyWait } from "../activities.ts";
import { Causes } from "./causes.ts";
import { History } from "./history.ts";
import { Playback } from "./playback.ts";
import { RecentPast, type Limits } from "./recent-past.ts";
import type { Time } from "./time.ts";

/** A visit to the past, and what it takes to come back. */
interface Visit {
  readonly recording: Recording;
  readonly present: Save;
  readonly tape: Replay;
  readonly playback: Playback;
}

/**
 * Time travel in a running game. In the present the runtime is being recorded. In the past it is replaying that
 * recording, paused, so that only this moves it. A visit ends at the present, or by making its moment the present.
 */
export class LiveTime implements Time {
  readonly live = true;
  readonly history: History;
  readonly causes: Causes;
  private readonly recent: RecentPast;
  private readonly subscription: { unsubscribe(): void };
  private visit: Visit | undefined;
  /** The recording of a visit that a load has ended. Nothing can be recorded until that load has returned. */
  private abandoned: Recording | undefined;
  /** This is moving the runtime, so its events are no news. */
  private moving = false;
  /** The pause is this one's doing, rather than the game's. */
  private holding = false;
  /** How far the tick is ahead of the scheduler's time, which no load moves. It tells from which tick a load has come. */
  private lead: number;
  private reviewDue = false;
  private closed = false;

  constructor(
    private readonly ai: Runtime,
    private readonly limits: Limits,
    private readonly onSeek: (() => void) | undefined,
  ) {
    this.history = new History(ai, ai.ticksIn(limits.keep));
    this.causes = new Causes(ai);
    this.lead = ai.tick - this.ticksRun;
    this.recent = new RecentPast(ai, limits);
    this.subscription = ai.events$.subscribe((event) => this.hear(event));
  }

  get firstTick(): number {
    return Math.max((this.visit?.tape ?? this.recent).firstTick, this.history.startFor(this.lastTick));
  }

  get lastTick(): number {
    return this.visit?.tape.lastTick ?? this.ai.tick;
  }

  get inPast(): boolean {
    return this.moving || this.visit !== undefined;
  }

  get playing(): boolean {
    return this.visit?.playback.playing ?? !this.ai.paused;
  }

  get notice(): string | undefined {
    return this.visit ? this.visit.playback.notice : this.recent.notice;
  }

  get held(): boolean {
    return this.holding || this.inPast;
  }

  get recording(): boolean {
    return this.visit !== undefined || this.recent.recording;
  }

  private get ticksRun(): number {
    return Math.round((this.ai.scheduler.now() * this.ai.tickRate) / 1000);
  }

  pause(): void {
    this.checkAttached("pause");
    this.holding ||= !this.ai.paused;
    this.ai.paused = true;
    this.visit?.playback.pause();
  }

  play(): void {
    this.checkAttached("play");
    if (this.visit) this.visit.playback.play();
    else this.ai.paused = this.holding = false;
  }

  step(): void {
    this.checkStill("step");
    this.pause();
    this.review();
    if (this.visit) this.seek(this.ai.tick + 1);
    else this.ai.step();
  }

  seek(tick: number): void {
    this.checkStill("seek");
    this.review();
    checkWhole("seek: the tick", tick, this.firstTick, this.lastTick);
    this.pause();
    if (tick === this.ai.tick) return;
    const { visit } = this;
    if (visit) this.travel(visit.present, () => visit.tape.seek(tick));
    else this.goBack(tick);
  }

  carryOn(): void {
    this.checkStill("carryOn");
    const recording = this.visit?.recording ?? this.abandoned;
    if (!recording) return;
    this.leave();
    this.history.rewind();
    this.resume(recording);
  }

  frame(ms: number): void {
    this.review();
    const { visit } = this;
    if (!visit?.playback.playing) return;
    this.travel(visit.present, () => visit.playback.frame(ms));
    if (!this.visit && !this.closed) this.play();
  }

  /** Leaves the game to go on from the moment that is showing. */
  close(): void {
    if (this.closed) return;
    const visiting = this.visit ?? this.abandoned;
    this.closed = true;
    this.subscription.unsubscribe();
    this.causes.close();
    this.leave();
    this.recent.stop();
    if (visiting) this.renewCalls();
    if (this.holding) this.ai.paused = false;
  }

  private checkAttached(call: string): void {
    if (this.closed) throw new Error(`${call}: this inspector has been detached.`);
  }

  private checkStill(call: string): void {
    this.checkAttached(call);
    if (this.moving) throw new Error(`${call} cannot be called in the middle of a seek. Call it from the game loop.`);
  }

  private hear(event: RuntimeEvent): void {
    if (this.moving) return;
    if (event.type === "load") {
      // The game's own load wins over a visit, and what it does next must not be dropped.
      const recording = this.visit?.recording ?? this.abandoned;
      const lastTick = this.visit?.tape.lastTick ?? this.lead + this.ticksRun;
      this.leave();
      this.abandoned = recording;
      if (event.brain === undefined) this.history.loaded(lastTick);
      else this.history.rewind();
      this.reviewSoon();
    } else if (!this.visit) {
      this.history.add(event, this.causes.of(event));
      if (event.type !== "transition" || event.from !== null) return;
      this.recent.spawned();
      this.reviewSoon();
    }
  }

  /** A microtask is the first moment that is sure to be outside a tick. */
  private reviewSoon(): void {
    if (this.reviewDue) return;
    this.reviewDue = true;
    queueMicrotask(() => {
      this.reviewDue = false;
      this.review();
    });
  }

  /** Catches up with what the game has done by itself: loaded, unpaused, stepped, spawned or despawned. */
  private review(): void {
    if (this.closed) return;
    const { ai, visit } = this;
    if (!ai.paused) this.holding = false;
    if (this.abandoned || (visit && (!ai.paused || ai.tick >= visit.tape.lastTick))) this.carryOn();
    if (this.visit) return;
    this.causes.connect();
    this.history.advance(ai.tick);
    this.recent.review();
  }

  private goBack(tick: number): void {
    // A recording makes do with part of what cannot be saved. This throws instead, before any of that is lost.
    const present = this.ai.save();
    const recording = this.recent.stop()!;
    this.travel(present, () => {
      const tape = replay(this.ai, recording, { spawn: this.limits.spawn, at: tick });
      this.visit = { recording, present, tape, playback: new Playback(this.ai, tape) };
    });
  }

  /** Moves through the past, and ends the visit on reaching the present. If that fails, the present is loaded. */
  private travel(present: Save, move: () => void): void {
    const { ai, limits } = this;
    const before = ai.tick;
    this.moving = true;
    try {
      move();
      if (this.visit && ai.tick === this.visit.tape.lastTick) this.comeBack(this.visit);
    } catch (error) {
      this.leave();
      ai.load(present, { spawn: limits.spawn });
      this.lead = ai.tick - this.ticksRun;
      this.recent.review();
      throw error;
    } finally {
      this.moving = false;
      if (ai.tick !== before) this.onSeek?.();
    }
  }

  private comeBack({ tape, present, recording }: Visit): void {
    tape.play();
    this.leave();
    // A replay can stray, as when a brain reads its host. Looking back must not change the present.
    if (compareSaves(present, this.ai.save())) this.ai.load(present, { spawn: this.limits.spawn });
    this.resume(recording);
  }

  private leave(): void {
    this.visit?.tape.stop();
    this.visit = this.abandoned = undefined;
    this.lead = this.ai.tick - this.ticksRun;
  }

  private resume(recording: Recording): void {
    this.renewCalls();
    this.recent.review(recording);
  }

  /** A `call` that began in a replay has made no request, and a load makes it. */
  private renewCalls(): void {
    const { ai, moving } = this;
    if (!ai.brains().some((brain) => everyWait(inspect(brain)).some(({ wait }) => wait === "call"))) return;
    this.moving = true;
    try {
      ai.load(ai.save());
    } finally {
      this.moving = moving;
    }
  }
}
