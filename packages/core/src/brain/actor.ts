import { BodyTask } from "../tasks/body-task.ts";
import type { GeneratorSource } from "../tasks/owner.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { TaskTree } from "../tasks/task-tree.ts";
import { CANCELLED, type Task } from "../tasks/task.ts";
import { DIRECTED, resumeTree, type Role } from "./brain-driver.ts";
import type { Attachment, Runner } from "./runner.ts";

/** A running `direct`, as its actor knows it. */
export interface Order extends Task {
  readonly script: (npc: never) => unknown;
  settle(failed: boolean, value: unknown): void;
  /** Fails it with `Interrupted`. `why` ends the sentence that begins with the actor's name. */
  interrupt(why: string): void;
}

/** An order's arm. It runs in the actor's turn, but is the director's code, and is saved as a part of the director. */
class DirectedTree extends TaskTree {
  constructor(
    actor: Runner,
    readonly origin: Order,
  ) {
    super(actor, DIRECTED);
  }

  override get exact(): GeneratorSource | undefined {
    return this.origin.tree.exact;
  }
}

/** A brain as others direct it (rule 22): the order that has taken it, and a newer one that has yet to. */
export class Actor implements Attachment, Role {
  /** Its root is missing until no reaction runs. */
  tree: DirectedTree | undefined = undefined;
  next: Order | undefined = undefined;

  constructor(readonly runner: Runner) {
    runner.driver.role = this;
  }

  get awaited(): boolean {
    return this.next !== undefined;
  }

  /** Puts an order in line, in place of any other there. */
  summon(order: Order): void {
    this.next?.interrupt(TAKEN);
    this.next = order;
  }

  step(): boolean {
    const { runner, tree, next } = this;
    const { driver } = runner;
    if (tree?.root?.ended) {
      this.close();
      if (runner.crashed) tree.origin.interrupt(FAULTED);
      else tree.origin.settle(tree.root.failed, tree.root.value);
    } else if (next && driver.holds === 0) {
      this.next = undefined;
      if (driver.state.final) next.interrupt(FINAL);
      else this.take(next);
    } else if (tree && !tree.root && !driver.reaction) {
      tree.start(new BodyTask(tree, this.armOf(tree.origin)));
    } else {
      return false;
    }
    return true;
  }

  /** Takes up a saved order that had taken the actor, and whose arm had begun unless `point` is undefined. */
  resume(order: Order, point: ResumePoint | null | undefined): void {
    const { runner } = this;
    const { driver } = runner;
    this.take(order);
    if (point === undefined) return;
    // The arm's waits begin while the reaction's have let go, as they did the first time.
    driver.reaction?.tree.pause();
    const paused = runner.frozen || !!driver.reaction;
    this.tree = resumeTree(() => new DirectedTree(runner, order), this.armOf(order), point, paused);
    if (!runner.frozen) driver.reaction?.tree.unpause();
  }

  /** The director no longer waits for `order`. */
  dismiss(order: Order): void {
    if (this.next === order) this.next = undefined;
    if (this.tree?.origin === order) this.close();
  }

  /** A restore leaves the arm alone, since that is the director's to restore. */
  stop(): void {
    const { runner, tree, next } = this;
    if (runner.env.gate.loading && !runner.leaving && !runner.crashed) return;
    this.interrupt(runner.crashed ? FAULTED : runner.leaving ? GONE : "has changed its state", tree?.origin, next);
  }

  interrupt(why: string, ...orders: (Order | undefined)[]): void {
    for (const order of orders) {
      if (!order) continue;
      this.dismiss(order);
      order.interrupt(why);
    }
  }

  private take(order: Order): void {
    const older = this.tree?.origin;
    const tree = new DirectedTree(this.runner, order);
    this.close();
    older?.interrupt(TAKEN);
    // Closing the older arm has cancelled this order too, if that arm had led to it.
    if (order.status === CANCELLED) return;
    this.tree = tree;
    this.runner.driver.body?.pause();
  }

  /** The tree is still the actor's meanwhile, so that the end of a `hold` in it lets no transition through. */
  private close(): void {
    if (this.tree?.closed === false) this.tree.close();
    this.tree = undefined;
  }

  private armOf({ script }: Order): () => unknown {
    return () => script(this.runner.npc as never);
  }
}

export const GONE = "is gone";
export const FAULTED = "has faulted";
const FINAL = "is in a final state";
const TAKEN = "has been taken by a newer direct";
