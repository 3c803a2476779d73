import { ENDLESS } from "@watchword/checks";
import type { Deadline } from "../tasks/delay.ts";
import type { Owner } from "../tasks/owner.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import type { ChartRule, ChartState, Handler, Transition, TriggerRules } from "./chart.ts";
import type { Npc } from "./definition.ts";
import { isEdited } from "./edits.ts";
import { matchDelays, matchTransition, saveTransition, type SavedBody, type SavedState } from "./saved-state.ts";
import { Trail } from "./trail.ts";

/** The character whose functions a chart calls. */
export interface ChartOwner extends Owner {
  readonly npc: Npc;
}

/** The resume point of a running body, or null for one that has only just ended. */
export const pointOf = (body: Task): ResumePoint | null => (body.ended ? null : body.save());

/** The transition whose state is being entered, if any. A tool reads it on hearing the event, which has no payload. */
export let entering: Transition | undefined;

/**
 * Follows a chart by rules 6 to 13. It decides what happens and in which order; a *driver*, which is a subclass, supplies
 * the timers, runs the body and tells the world.
 *
 * Timers have *slots*: one for each of the state's `after` rules, and then one for a deferred transition. `Timer` is the
 * form in which the driver saves one.
 */
export abstract class Interpreter<Timer> {
  /** The state has been entered, and not yet left. */
  inside = false;
  /** The transition that is kept back, as by a `hold`. */
  held: Transition | undefined = undefined;
  /** The transition that waits a tick, since it would enter a state a second time in one chain. */
  deferred: Transition | undefined = undefined;
  private readonly trail = new Trail();

  constructor(
    protected readonly owner: ChartOwner,
    public state: ChartState,
  ) {}

  /** Nothing more may start: the call stack is unwinding, and then all is cancelled. */
  protected abstract get halted(): boolean;
  /** Transitions must wait. */
  protected abstract get holding(): boolean;
  /** The state's body, until its end has been dealt with. */
  protected abstract get bodyTask(): Task | undefined;
  /** Tells the world of the state that has just become current. */
  protected abstract announce(from: string | null, reason: string): void;
  /** Has `timerRang` called after `ms`, or when the `saved` timer would have. */
  protected abstract setTimer(slot: number, ms: number, saved?: Deadline<Timer>): void;
  /** Returns undefined for a slot whose timer is not running. */
  protected abstract saveTimer(slot: number): Deadline<Timer> | undefined;
  protected abstract startBody(): void;
  /** Cancels the timers, the body, and whatever else the driver runs in this state. */
  protected abstract cancelWork(): void;

  /** Whether the end of the state's body leads anywhere, so that even an empty one must run. */
  protected get awaitsEnd(): boolean {
    return this.state.done.length > 0;
  }

  enter(state: ChartState, from: string | null, reason: string): void {
    this.trail.add(this.owner.env.deliveries.chain, state);
    this.state = state;
    this.announce(from, reason);
    this.inside = true;
    this.invoke(state.enter);
    for (let slot = 0; slot < state.after.length && !this.halted; slot++) this.startDelay(slot);
    if (state.run || this.awaitsEnd) this.startBody();
  }

  /** Cancels all that the state has running, without `exit`. */
  cancel(): void {
    this.held = this.deferred = undefined;
    this.cancelWork();
  }

  leave(): void {
    this.cancel();
    if (!this.inside) return;
    this.inside = false;
    this.exit();
  }

  /** Takes a signal through the chart-wide rules, and then through the state's. */
  applyRules({ chartWide, own }: TriggerRules, payload: unknown): void {
    if (!this.follow(chartWide, payload)) this.follow(own, payload);
  }

  timerRang(slot: number): void {
    const { state, deferred } = this;
    const delay = state.after[slot];
    if (delay) return void this.follow(delay.rules, undefined);
    this.deferred = undefined;
    if (deferred) this.request(deferred);
  }

  /** Follows `done` or `failed`, once the body is closed. Returns whether a rule asked for a transition. */
  protected followEnd(failed: boolean, value: unknown): boolean {
    return this.follow(failed ? this.state.failed : this.state.done, value);
  }

  /** Makes the held transition if the last hold has ended, and returns whether it did. */
  releaseHeld(): boolean {
    if (!this.held || this.holding) return false;
    this.transition(this.held);
    return true;
  }

  /** `saveBody` stands in for `pointOf`. */
  save(saveBody = pointOf): SavedState<Timer> {
    const { state, held, deferred } = this;
    const after = state.after.map(({ key: { to, delay } }, slot) => {
      const timer = this.saveTimer(slot);
      return timer?.early ? { to, delay, due: timer.due, early: timer.early } : { to, delay, due: timer?.due ?? null };
    });
    return {
      after: after.length > 0 ? after : undefined,
      body: this.savedBody(saveBody),
      held: held && saveTransition(state, held),
      deferred: deferred && saveTransition(state, deferred),
      deferral: deferred && this.saveTimer(after.length)?.due,
    };
  }

  /**
   * Takes up the current state's timers and transitions from a save. Returns where the driver is to start the body: at a
   * point, at its top (null), or not at all. `previous` is the state that was saved, where its code is still at hand.
   */
  protected restore(saved: SavedState<Timer>, previous: ChartState | undefined): ResumePoint | null | undefined {
    const { state } = this;
    const delays = matchDelays(state, saved.after);
    for (let slot = 0; slot < state.after.length; slot++) {
      const delay = delays[slot];
      if (!delay) this.startDelay(slot);
      else if (delay.due !== null) this.setTimer(slot, 0, delay as Deadline<Timer>);
    }
    this.held = saved.held && matchTransition(state, saved.held, this.applies.bind(this));
    this.deferred = saved.deferred && matchTransition(state, saved.deferred, this.applies.bind(this));
    if (this.deferred)
      return void this.setTimer(state.after.length, 0, saved.deferral ? { due: saved.deferral } : undefined);

    const { body = null } = saved;
    if (!state.run && !this.awaitsEnd) return undefined;
    if (typeof body !== "string") return body;
    // A body that has ended starts again if it has been edited, or if nothing else would ever move the chart on.
    const goesOn = this.awaitsEnd || ENDLESS in state.run!;
    const stranded = saved.deferred || (body === "ended" && goesOn) || (body === "asked" && state.run);
    return stranded || (previous && isEdited(previous, state)) ? null : undefined;
  }

  protected exit(): void {
    this.invoke(this.state.exit);
  }

  /** Tries rules in order. Returns whether one of them asked for a transition. */
  private follow(rules: readonly ChartRule[], payload: unknown): boolean {
    for (const rule of rules) {
      if (this.owner.crashed) break;
      if (!this.applies(rule, payload)) continue;
      if (rule.to && !(rule.cause === "definition" && rule.to === this.state)) {
        if (!this.halted) this.request({ rule, payload });
        return true;
      }
      this.invoke(rule.do, payload);
      if (rule.to) break;
    }
    return false;
  }

  private applies(rule: ChartRule, payload: unknown): boolean {
    return !rule.if || Boolean(this.invoke(rule.if, payload));
  }

  private request(transition: Transition): void {
    const { to, preempt, cause } = transition.rule;
    if (this.holding && !preempt && !to!.final) {
      this.held ??= transition;
    } else if (cause === "body" && this.trail.has(this.owner.env.deliveries.chain, to!)) {
      this.deferred = transition;
      this.setTimer(this.state.after.length, 0);
    } else {
      this.transition(transition);
    }
  }

  private transition(transition: Transition): void {
    const { rule, payload } = transition;
    this.leave();
    if (!this.halted) this.invoke(rule.do, payload);
    entering = transition;
    if (!this.halted) this.enter(rule.to!, this.state.name, rule.reason);
    entering = undefined;
  }

  /** Starts an `after` rule from now. If the function of its delay is wrong, the owner crashes. */
  private startDelay(slot: number): void {
    const { owner } = this;
    const { delay } = this.state.after[slot]!;
    try {
      const ms =
        typeof delay === "number" ? delay : toMillis(delay(owner.npc) as Duration, `${owner.describe()}: after.delay`);
      if (ms !== Infinity) this.setTimer(slot, ms);
    } catch (error) {
      owner.crash(error);
    }
  }

  private savedBody(saveBody: typeof pointOf): SavedBody | undefined {
    const { state, bodyTask } = this;
    const hasDone = state.done.length > 0;
    if (state.run) return bodyTask ? saveBody(bodyTask) : hasDone ? "declined" : "ended";
    if (hasDone) return bodyTask ? null : "asked";
    return undefined;
  }

  /** Calls a function of the definition. If it throws, the owner crashes. */
  private invoke(handler: Handler | undefined, payload?: unknown): unknown {
    if (!handler) return undefined;
    const { owner } = this;
    try {
      const result = handler(owner.npc, payload);
      if (typeof result !== "object" || !owner.env.tasks.isWait(result)) return result;
      throw new TypeError(
        `${owner.describe()}: enter, exit, if and do cannot wait. Move the wait to run or to a reaction.`,
      );
    } catch (error) {
      owner.crash(error);
      return undefined;
    }
  }
}
