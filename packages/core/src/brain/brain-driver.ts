import type { Chart, ChartState, Handler } from "../chart/chart.ts";
import { Interpreter, type ChartOwner } from "../chart/interpreter.ts";
import type { SavedState } from "../chart/saved-state.ts";
import { BodyTask } from "../tasks/body-task.ts";
import { deadlineOf, type Deadline } from "../tasks/delay.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { TaskTree } from "../tasks/task-tree.ts";
import type { Task } from "../tasks/task.ts";
import { edgesOf, leadsAnywhere, withLatest, type KeptSignal } from "./backlog.ts";
import { isCoolingDown } from "./cooling-down.ts";
import type { BrainEvent } from "./events.ts";
import { TurnAlarm } from "./turn-alarm.ts";

/** The indices of a brain's trees. */
export const BODY = 0;
export const DIRECTED = 1;
const REACTION = 2;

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

/** All that is under way in a brain's state. */
export interface SavedActivity extends SavedState<number> {
  readonly reaction?: SavedReaction | undefined;
  readonly backlog?: readonly KeptSignal[] | undefined;
  /** Another brain directs it, and has the arm in its own resume point. */
  readonly directed?: boolean | undefined;
}

/** What the driver knows of the brains that direct its own (rule 22). */
export interface Role {
  /** The arm that it is running for one of them. */
  readonly tree: TaskTree | undefined;
  /** Another waits for a hold or a freeze to end. */
  readonly awaited: boolean;
  /** Begins or ends an arm, and returns whether there was one to. */
  step(): boolean;
  /** Fails them all. */
  stop(): void;
}

interface Publisher extends ChartOwner {
  readonly chart: Chart;
  publish(event: BrainEvent): void;
  thaw(): void;
}

/** Starts a tree that `create` makes at `point`, or another from its top if it no longer has that shape. */
export function resumeTree<Tree extends TaskTree>(
  create: () => Tree,
  source: () => unknown,
  point: ResumePoint | null,
  paused: boolean,
): Tree {
  const tree = create();
  tree.paused = paused;
  tree.start(new BodyTask(tree, source), point);
  if (!tree.mismatched) return tree;
  tree.close();
  tree.exact?.startsOver(tree);
  return resumeTree(create, source, null, paused);
}

/**
 * Drives the interpreter for a brain's own chart, whose state is the mood. It decides which of the brain's trees runs: a
 * reaction (rule 14) before a directed arm (rule 22) before the body, and none in a freeze (rule 21). Its timers are
 * alarms, saved as the tick on which they are due. All of it runs in the brain's turn.
 */
export class BrainDriver extends Interpreter<number> {
  declare protected readonly owner: Publisher;
  body: TaskTree | undefined = undefined;
  reaction: Reaction | undefined = undefined;
  role: Role | undefined = undefined;
  frozen = false;
  /** It is never empty. */
  backlog: readonly KeptSignal[] | undefined = undefined;
  /** Each is ranked by its slot. */
  alarms: TurnAlarm[] | undefined = undefined;

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- It asks more of the owner than its base does.
  constructor(owner: Publisher, state: ChartState) {
    super(owner, state);
  }

  /** Its running trees, the body first. */
  trees(): TaskTree[] {
    return [this.body, this.role?.tree, this.reaction?.tree].filter((tree) => tree !== undefined);
  }

  get holds(): number {
    return (this.body?.holds ?? 0) + (this.role?.tree?.holds ?? 0) + (this.reaction?.tree.holds ?? 0);
  }

  /** Whether a rule, a reaction or a wait would get the trigger `name`, whose waits are of `kind`. */
  listens(name: string, kind: string): boolean {
    return (
      this.state.on.has(name) ||
      !!this.body?.isWaitingFor(kind) ||
      !!this.reaction?.tree.isWaitingFor(kind) ||
      !!this.role?.tree?.isWaitingFor(kind) ||
      this.keeps(name)
    );
  }

  /** Takes a signal through the rules, then the reaction, then the waits that were there when it came (rule 6). */
  dispatch(name: string, kind: string, payload: unknown): void {
    if (!this.inside) return;
    let waits = this.body?.isWaitingFor(kind) ? this.body.waiting(kind) : undefined;
    if (this.role?.tree) waits = this.role.tree.waiting(kind).concat(waits ?? []);
    if (this.reaction) waits = this.reaction.tree.waiting(kind).concat(waits ?? []);
    if (this.keeps(name)) this.backlog = withLatest(this.backlog, { trigger: name, payload });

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
    const { body, reaction, role } = this;
    if (this.frozen) return false;
    if (this.releaseHeld()) return true;
    const top = reaction?.tree ?? role?.tree ?? body;
    if (reaction?.tree.root?.ended) this.reactionEnded(reaction.tree);
    else if (top === body && body?.root?.ended) this.bodyEnded(body, body.root);
    else if (this.backlog && !this.held) this.offer(this.backlog);
    else if (role?.step()) return true;
    else if (top?.paused) top.unpause();
    else if (top?.runNext()) this.owner.env.deliveries.spend("waits that wake one another");
    else return false;
    return true;
  }

  /** Whether `step` may have something to do, or a transition waits. */
  get restless(): boolean {
    const { body } = this;
    return !!(this.held || this.backlog || body?.restless || body?.paused || this.reaction?.tree.restless);
  }

  /** Starts the current state's timers, body and reaction again, from where they were saved. */
  resume(saved: SavedActivity, previous: ChartState | undefined): void {
    const { state, owner, frozen } = this;
    const { reaction } = saved;
    const point = this.restore(saved, previous);
    const handler = reaction && state.on.get(reaction.trigger)?.reaction;
    const create = (index: number) => (): TaskTree => new TaskTree(owner, index);
    // A director that was restored first has started its arm, which must let go while the body's waits begin.
    const arm = this.role?.tree;
    const paused = frozen || !!(handler || arm || saved.directed);
    arm?.pause();
    this.backlog = saved.backlog?.length ? saved.backlog : undefined;
    if (point !== undefined) this.body = resumeTree(create(BODY), () => state.run?.(owner.npc), point, paused);
    if (handler) {
      const { trigger, payload, place } = reaction;
      const tree = resumeTree(create(REACTION), () => handler(owner.npc, payload), place, frozen);
      this.reaction = { trigger, payload, tree };
    } else if (!frozen) {
      arm?.unpause();
    }
  }

  /** It is frozen or directed. */
  get occupied(): boolean {
    return this.frozen || !!this.role?.tree;
  }

  protected get halted(): boolean {
    return this.owner.crashed;
  }

  protected get holding(): boolean {
    return this.occupied || this.holds > 0;
  }

  protected get bodyTask(): Task | undefined {
    return this.body?.root;
  }

  protected announce(from: string | null, reason: string): void {
    const { owner, state } = this;
    owner.publish({ type: "transition", tick: owner.env.clock.tick, brain: owner.id, from, to: state.name, reason });
  }

  protected setTimer(slot: number, ms: number, saved?: Deadline): void {
    const old = this.alarmIn(slot);
    if (old) old.start(saved ?? ms);
    else this.addAlarm(slot, saved ?? ms);
  }

  protected saveTimer(slot: number): Deadline | undefined {
    const alarm = this.alarmIn(slot);
    return alarm?.pending ? deadlineOf(alarm, this.owner) : undefined;
  }

  protected startBody(): void {
    const { state, owner } = this;
    const tree = (this.body = new TaskTree(owner, BODY));
    tree.start(new BodyTask(tree, () => state.run?.(owner.npc)));
  }

  protected cancelWork(): void {
    const { body, reaction, alarms } = this;
    // What would have kept a transition back is overruled, with all that waited for it.
    if (this.holding) {
      this.backlog = undefined;
      this.role?.stop();
    }
    this.body = this.reaction = this.alarms = undefined;
    if (alarms) for (const alarm of alarms) alarm.clear();
    body?.close();
    reaction?.tree.close();
    if (this.frozen) this.owner.thaw();
  }

  private alarmIn(slot: number): TurnAlarm | undefined {
    return this.alarms?.find(({ rank }) => rank === slot);
  }

  private addAlarm(slot: number, length: number | Deadline): void {
    const alarm = new TurnAlarm(this.owner, slot, length, () => this.timerRang(slot));
    // An empty list that is pushed to makes room for 17.
    this.alarms = this.alarms?.concat(alarm) ?? [alarm];
  }

  /** Whether a signal goes into the backlog. */
  private keeps(trigger: string): boolean {
    return !!this.held && (this.occupied || !!this.backlog) && leadsAnywhere(this.owner.chart, trigger);
  }

  private offer([signal, ...rest]: readonly KeptSignal[]): void {
    this.backlog = rest.length > 0 ? rest : undefined;
    const rules = this.inside && this.state.on.get(signal!.trigger);
    if (rules) this.applyRules(edgesOf(rules), signal!.payload);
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
    if (this.frozen || this.holds > 0) return false;
    const replaced = this.reaction;
    this.reaction = reaction;
    replaced?.tree.close();
    this.body?.pause();
    this.role?.tree?.pause();
    return true;
  }

  private reactionEnded(tree: TaskTree): void {
    this.reaction = undefined;
    this.closeReaction(tree);
  }

  /** A reaction has no `failed` edge, so a failure is a fault, unless its cooldown has only declined it. */
  private closeReaction(tree: TaskTree): void {
    const { root } = tree;
    if (root?.ended && root.failed && !isCoolingDown(root.value)) this.owner.crash(root.value);
    tree.close();
  }
}
