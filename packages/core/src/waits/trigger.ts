import { checkName } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "./wait.ts";

/**
 * A typed event that a brain can be sent with `signal`. It is also a wait: `yield*` waits until the next such signal,
 * and returns its payload.
 */
export interface Trigger<Payload = void> extends Wait<Payload> {
  /** The name by which edges, reactions and saves refer to it. */
  readonly name: string;
}

/** The kind of the waits for the trigger `name`. */
export const awaiting = (name: string): string => `trigger ${name}`;

export class TriggerTask extends Leaf {
  constructor(
    parent: Parent,
    index: number,
    readonly kind: string,
  ) {
    super(parent, index);
  }

  override describe(): { wait: string; label: string } {
    return { wait: "trigger", label: this.kind.slice(awaiting("").length) };
  }

  /** A signal finds it among the tree's waiters, so there is nothing to register. */
  protected open(): void {}
}

export class OwnTrigger<Payload> extends OwnWait<Payload> implements Trigger<Payload> {
  readonly kind: string;

  constructor(readonly name: string) {
    const kind = awaiting(name);
    super((parent, index) => new TriggerTask(parent, index, kind));
    this.kind = kind;
  }

  override get isValue(): boolean {
    return true;
  }
}

/**
 * Creates a trigger: a typed event that the game can signal to a brain. To use it in edges and reactions, list it in
 * the definition's `triggers` under the same name.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, trigger } from "watchword";
 *
 * const paid = trigger<number>("paid");
 * const ferryman = defineBrain({
 *   name: "ferryman",
 *   initial: "wait",
 *   states: {
 *     wait: {
 *       *run() {
 *         const coins = yield* paid;
 *         console.log(coins, "coins");
 *       },
 *     },
 *   },
 * });
 *
 * createRuntime().spawn(ferryman).signal(paid, 2); // Prints: 2 coins
 * ```
 */
export function trigger<Payload = void>(name: string): Trigger<Payload> {
  return new OwnTrigger(checkName("trigger: the name", name));
}
