import { checkFunction } from "@watchword/checks";
import type { Npc, TriggerTable } from "../chart/definition.ts";
import { pointOf } from "../chart/interpreter.ts";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Details, Parent } from "../tasks/task.ts";
import type { ErrorOf, ServicesOf, ValueOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { Actor, FAULTED, GONE, type Order } from "./actor.ts";
import { attach, attached } from "./attachments.ts";
import type { Brain } from "./brain.ts";
import { DIRECT, Interrupted } from "./interrupted.ts";
import { runnerOf, runnerOfTask, type Runner } from "./runner.ts";

/** The `at` of an order that has taken its actor. It has `arms` too once its arm has begun. */
const TAKEN = 1;

class DirectTask extends Leaf implements Order {
  constructor(
    parent: Parent,
    index: number,
    public actor: Runner | undefined,
    readonly script: Order["script"],
  ) {
    super(parent, index);
  }

  get kind(): string {
    return DIRECT;
  }

  override describe(): Details {
    return { label: this.actor?.id };
  }

  interrupt(why: string): void {
    this.settle(true, new Interrupted(`direct: ${this.actor ? `brain "${this.actor.id}"` : "the actor"} ${why}.`));
    const director = runnerOfTask(this);
    if (director.env.gate.loading) director.carryOn();
  }

  protected open(point: ResumePoint | undefined): void {
    const director = runnerOfTask(this);
    const { deliveries, roster } = director.env;
    // A load may have made the actor anew, while the script still has its old handle.
    const saved = roster.get(point?.data as string);
    const actor = (this.actor = saved ? runnerOf(DIRECT, saved.brain) : this.actor);
    if (actor === director || (actor && actor.env !== director.env)) {
      const whom = actor === director ? "itself. Run the arm with yield*" : "a brain of another runtime";
      return director.crash(new Error(`${director.describe()} cannot direct ${whom}.`));
    }
    if (actor?.driver.inside && saved && point?.at === TAKEN) {
      return actor.borrowTurn(() => attach(actor, Actor).resume(this, point.arms?.[0]));
    }
    deliveries.post(actor ?? director, DIRECT, () => {
      if (!this.waiting) return;
      if (!actor?.driver.inside) return this.interrupt(actor?.status === "faulted" ? FAULTED : GONE);
      attach(actor, Actor).summon(this);
      actor.carryOn();
    });
  }

  protected override close(): void {
    const { actor } = this;
    actor?.borrowTurn(() => attached(actor, Actor)?.dismiss(this));
  }

  protected override progress(): Partial<ResumePoint> {
    const { actor } = this;
    const tree = actor && attached(actor, Actor)?.tree;
    if (tree?.origin !== this) return { data: actor?.id };
    return { data: actor!.id, at: TAKEN, ...(tree.root && { arms: [pointOf(tree.root)] }) };
  }
}

/** Interrupts every `direct` that a brain gives or obeys, and returns whether there was one. */
export function interruptDirects(runner: Runner, why: string): boolean {
  const own = attached(runner, Actor);
  const waits = runner.driver.trees().flatMap((tree) => tree.waiting(DIRECT));
  const orders = [own?.tree?.origin, own?.next, ...waits].filter((order) => order instanceof DirectTask);
  for (const order of orders) order.actor?.borrowTurn(() => attach(order.actor!, Actor).interrupt(why, order));
  return orders.length > 0;
}

/**
 * Has another brain run a wait, as a cutscene does with its actors, and returns that wait's result. The script gets the
 * actor's npc. Meanwhile the actor's own `run` is paused and its changes of state wait; afterwards it carries on.
 *
 * Fails with `Interrupted` if the actor is lost: if it is undefined, despawned, faulted or in a final state, changes state
 * by a `preempt` rule, or is taken by a newer `direct`. A throw in the script faults the actor, not the director.
 *
 * - An actor that is in a `hold`, or frozen, begins afterwards. Its reactions pause the script.
 * - If the director is frozen or reacts, the script runs on, and its result is kept.
 * - It fails with the error of a wait that fails in the script, and with `Interrupted` if the script throws, or either
 *   brain is released.
 * - The script is saved as a part of the director, and so is exact if the director's definition is. It gets the
 *   runtime's Effect services, and not any that are provided around the `direct`.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, direct, sleep } from "watchword";
 *
 * const ai = createRuntime();
 * const extra = defineBrain({ name: "extra", initial: "idle", states: { idle: {} } });
 * const herald = ai.spawn(extra, { id: "herald" });
 *
 * function* scene() {
 *   yield* direct(herald, function* ({ id }) {
 *     yield* sleep("1 second");
 *     console.log(`${id}: Hear ye!`);
 *   });
 * }
 *
 * ai.spawn(defineBrain({ name: "director", initial: "play", states: { play: { run: scene } } }));
 * ai.advance("1 second"); // Prints: herald: Hear ye!
 * ```
 */
export function direct<Mood extends string, Triggers extends TriggerTable, Blackboard, Host, Out>(
  actor: Brain<Mood, Triggers, Blackboard, Host> | undefined,
  script: (npc: Npc<Mood, Triggers, Blackboard, Host>) => Out,
): Wait<ValueOf<() => Out>, ErrorOf<() => Out> | Interrupted, ServicesOf<() => Out>> {
  const runner = actor === undefined ? undefined : runnerOf("direct", actor);
  checkFunction("direct: the script, as in direct(actor, (npc) => wait),", script);
  return new OwnWait((parent, index) => new DirectTask(parent, index, runner, script));
}
