import { refuse } from "@watchword/checks";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Task } from "../tasks/task.ts";
import { awaiting, OwnTrigger, TriggerTask, type Trigger } from "./trigger.ts";

/** The triggers after which `when`, `until` or `utility` is re-evaluated: a list, or just one. */
export type Triggers = readonly Trigger<unknown>[] | Trigger<unknown>;

/** The names of `triggers`, each once. */
export function namesOf(what: string, triggers: unknown): string[] {
  const names = [triggers].flat().map((trigger) => {
    if (trigger instanceof OwnTrigger) return trigger.name;
    return refuse(what, trigger, "a trigger or a list of them", "Make one with trigger(name).");
  });
  return [...new Set(names)];
}

/** Lower than the index of any other arm, so that a node hears of a signal before the arms that it may cancel. */
const FIRST = -1e6;

/** A node that listens. */
export interface ListeningTask extends Task {
  /** Told of each signal while the body is paused. It may take note of what holds then, but start or end nothing. */
  signalledWhilePaused?(): void;
}

/** The wait for one signal. */
export class TriggerListener extends TriggerTask {
  constructor(
    private readonly group: TriggerListeners,
    readonly name: string,
  ) {
    super(group.node, FIRST + group.names.indexOf(name), awaiting(name));
  }

  override settle(failed: boolean, value: unknown): void {
    if (!this.waiting) return;
    if (this.tree.paused) this.group.node.signalledWhilePaused?.();
    if (this.group.isFull(this.name)) return;
    super.settle(failed, value);
    this.group.reopen(this.name);
  }
}

/** Keeps a node listening. Each signal reaches the node's `armEnded` as a `TriggerListener`, which it hands to `remove`. */
export class TriggerListeners {
  private readonly listeners: TriggerListener[] = [];

  /** `room` is how many signals of each trigger are kept while the body is paused. */
  constructor(
    readonly node: ListeningTask,
    readonly names: readonly string[],
    private readonly room = 1,
  ) {}

  /** Called only once the node is known to wait, since a reaction that waits pauses the body. */
  open(kept: readonly (ResumePoint | null)[] = []): void {
    for (const point of kept) {
      const name = this.names.find((name) => awaiting(name) === point?.wait);
      if (name !== undefined && point?.result) this.listeners.push(new TriggerListener(this, name).start(point));
    }
    for (const name of this.names) this.reopen(name);
  }

  reopen(name: string): void {
    if (!this.listeners.some((listener) => listener.name === name && listener.waiting))
      this.listeners.push(new TriggerListener(this, name).start());
  }

  isFull(name: string): boolean {
    let kept = 0;
    for (const listener of this.listeners) if (listener.name === name && !listener.waiting) kept++;
    return kept >= this.room;
  }

  remove(listener: TriggerListener): void {
    this.listeners.splice(this.listeners.indexOf(listener), 1);
  }

  close(): void {
    for (const listener of this.listeners) listener.cancel();
  }

  /** The points of the signals that are kept. */
  save(): ResumePoint[] {
    const kept = this.listeners.filter(({ waiting }) => !waiting);
    return kept.sort((a, b) => a.index - b.index).map((listener) => listener.save());
  }
}
