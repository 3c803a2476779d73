import type { ChartState, Handler } from "../chart/chart.ts";
import { Interpreter, type ChartOwner } from "../chart/interpreter.ts";
import type { SavedState } from "../chart/saved-state.ts";
import { BodyTask } from "../tasks/body-task.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { TaskTree } from "../tasks/task-tree.ts";
import type { Task } from "../tasks/task.ts";
import { UNSET } from "../time/timers.ts";
import { isCoolingDown } from "./cooling-down.ts";
import type { BrainEvent } from "./events.ts";
import { TurnAlarm } from "./turn-alarm.ts";

/** The indices of a brain's trees. */
const BODY = 0;
const REACTION = 1;

/** A reaction that waits, with what is needed to call it again. */
interface Reaction {
  readonly tree: TaskTree;
  readonly trigger: string;
  readonly payload: unknown;
}

/** How far a reaction has got. */
export interface SavedReaction {
  readonly trigger: string;
  readonly payload: unknown;
  readonly place: ResumePoint | null;
}

interface Publisher extends ChartOwner {
  publish(event: BrainEvent): void;
}

/**
 * Drives the interpreter for a brain's own chart, whose state is the mood, and adds reactions (rule 14). Its timers are
 * alarms, saved as the tick on which they are due. All of it runs in the brain's turn.
 */
export class BrainDriver extends Interpreter<number> {
  declare protected readonly owner: Publisher;
  body: TaskTree | undefined = undefined;
  reaction: Reaction | undefined = undefined;
  /** Each is ranked by its slot. */
  private alarms: TurnAlarm[] | undefined = undefined;

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- It asks more of the owner than its base does.
  constructor(owner: Publisher, state: ChartState) {
    super(owner, state);
  }

  /** Whether a rule, a reaction or a wait would get the trigger `name`, whose waits are of `kind`. */
  listens(name: string, kind: string): boolean {
    return this.state.on.has(name) || !!this.body?.isWaitingFor(kind) || !!this.reaction?.tree.isWaitingFor(kind);
  }

  /** Takes a signal through the rules, then the reaction, then the waits that were there when it came (rule 6). */
  dispatch(name: string, kind: string, payload: unknown): void {
    if (!this.inside) return;
    let waits = this.body?.isWaitingFor(kind) ? this.body.waiting(kind) : undefined;
    if (this.reaction) waits = this.reaction.tree.waiting(kind).concat(waits ?? []);

    const rules = this.state.on.get(name);
    if (rules) {
      this.applyRules(rules, payload);
      this.owner.settle();
      if (rules.reaction && this.inside && !this.state.final) this.react(name, rules.reaction, payload);
    }
    if (waits) for (const wait of waits) wait.settle(false, payload);
  }

  /** Does the next thing that is ready, and returns whether there was one. */
  step(): boolean {
    const { body, reaction } = this;
    if (this.releaseHeld()) return true;
    if (reaction?.tree.root?.ended) this.reactionEnded(reaction.tree);
    else if (!reaction && body?.root?.ended) this.bodyEnded(body, body.root);
    else if ((reaction?.tree ?? body)?.runNext()) this.owner.env.deliveries.spend("waits that wake one another");
    else return false;
    return true;
  }

  /** Whether `step` has something to do, or a transition waits. */
  get restless(): boolean {
    return !!this.held || !!this.body?.restless || !!this.reaction?.tree.restless;
  }

  /** With a transition kept back, the code after a hold must not run. */
  holdEnded(): void {
    if (!this.held) return;
    if (this.holding) return this.owner.active?.stall();
    this.body?.halt();
    this.reaction?.tree.halt();
  }

  /** Starts the current state's timers, body and reaction again, from where they were saved. */
  resume(saved: SavedState<number>, reaction: SavedReaction | undefined, previous: ChartState | undefined): void {
    const { state, owner } = this;
    const point = this.restore(saved, previous);
    const handler = reaction && state.on.get(reaction.trigger)?.reaction;
    if (point !== undefined) this.body = this.resumeTree(BODY, () => state.run?.(owner.npc), point, !!handler);
    if (!handler) return;
    const { trigger, payload, place } = reaction;
    this.reaction = {
      trigger,
      payload,
      tree: this.resumeTree(REACTION, () => handler(owner.npc, payload), place, false),
    };
  }

  protected get halted(): boolean {
    return this.owner.crashed;
  }

  protected get holding(): boolean {
    return (this.body?.holds ?? 0) + (this.reaction?.tree.holds ?? 0) > 0;
  }

  protected get bodyTask(): Task | undefined {
    return this.body?.root;
  }

  protected announce(from: string | null, reason: string): void {
    const { owner, state } = this;
    owner.publish({ type: "transition", tick: owner.env.clock.tick, brain: owner.id, from, to: state.name, reason });
  }

  protected setTimer(slot: number, ms: number, saved?: number): void {
    const { clock } = this.owner.env;
    const due = saved ?? clock.tick + clock.ticksIn(ms);
    (this.alarms ??= []).push(new TurnAlarm(this.owner, slot, due, () => this.timerRang(slot)));
  }

  saveTimer(slot: number): number | null {
    const due = this.alarms?.find(({ rank }) => rank === slot)?.due ?? UNSET;
    return due === UNSET ? null : due;
  }

  protected startBody(): void {
    const { state, owner } = this;
    const tree = (this.body = new TaskTree(owner, BODY));
    tree.start(new BodyTask(tree, () => state.run?.(owner.npc)));
  }

  protected cancelWork(): void {
    const { body, reaction, alarms } = this;
    this.body = this.reaction = this.alarms = undefined;
    if (alarms) for (const alarm of alarms) alarm.clear();
    body?.close();
    reaction?.tree.close();
  }

  private bodyEnded(body: TaskTree, { failed, value }: Task): void {
    this.body = undefined;
    body.close();
    if (!this.followEnd(failed, value) && failed) this.owner.crash(value);
  }

  private react(trigger: string, handler: Handler, payload: unknown): void {
    const { owner } = this;
    owner.publish({ type: "reaction", tick: owner.env.clock.tick, brain: owner.id, trigger });
    const tree: TaskTree = new TaskTree(owner, REACTION, () => this.admit({ tree, trigger, payload }));
    tree.start(new BodyTask(tree, () => handler(owner.npc, payload)));
    if (this.reaction?.tree !== tree) this.closeReaction(tree);
  }

  /**
   * A reaction has come to its first wait. The old reaction and the body make way before that wait starts, so that a
   * walk in it finds the legs free.
   */
  private admit(reaction: Reaction): boolean {
    if (this.holding) return false;
    const replaced = this.reaction;
    this.reaction = reaction;
    replaced?.tree.close();
    this.body?.pause();
    return true;
  }

  private reactionEnded(tree: TaskTree): void {
    this.reaction = undefined;
    this.closeReaction(tree);
    this.body?.unpause();
  }

  /** A reaction has no `failed` edge, so a failure is a fault, unless its cooldown has only declined it. */
  private closeReaction(tree: TaskTree): void {
    const { root } = tree;
    if (root?.ended && root.failed && !isCoolingDown(root.value)) this.owner.crash(root.value);
    tree.close();
  }

  /** Starts a tree at `point`, or from its top if it no longer has that shape. */
  private resumeTree(index: number, source: () => unknown, point: ResumePoint | null, paused: boolean): TaskTree {
    const tree = new TaskTree(this.owner, index);
    tree.paused = paused;
    tree.start(new BodyTask(tree, source), point);
    if (!tree.mismatched) return tree;
    tree.close();
    this.owner.exact?.startsOver(tree);
    return this.resumeTree(index, source, null, paused);
  }
}
