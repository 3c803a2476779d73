import { checkFunction, checkName } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent } from "../tasks/task.ts";
import { ask } from "./condition.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** A trigger, or some of its signals as chosen by `where`. It is a wait for the next of them, and `each` takes them all. */
export interface Signals<Payload = void> extends Wait<Payload> {
  /**
   * Returns a wait for the first signal whose payload passes `test`. The test is made as each signal comes, so a pause
   * keeps the one that passed.
   *
   * @example
   * ```ts
   * import { trigger } from "watchword";
   *
   * const animationEnded = trigger<string>("animationEnded");
   *
   * function* finishSlam() {
   *   yield* animationEnded.where((clip) => clip === "slam");
   * }
   * ```
   */
  where<Narrow extends Payload>(test: (payload: Payload) => payload is Narrow): Signals<Narrow>;
  /** Returns a wait for the first signal for whose payload `test` returns anything truthy. */
  where(test: (payload: Payload) => unknown): Signals<Payload>;
}

/**
 * A typed event that a brain can be sent with `signal`. It is also a wait: `yield*` waits until the next such signal,
 * and returns its payload.
 */
export interface Trigger<Payload = void> extends Signals<Payload> {
  /** The name by which edges, reactions and saves refer to it. */
  readonly name: string;
}

/** The kind of the waits for the trigger `name`. */
export const awaiting = (name: string): string => `trigger ${name}`;

/** How many names of triggers are remembered. A game that makes ever new ones may have any. */
const MAX_NAMES = 10_000;
const names = /* @__PURE__ */ new Set<string>();

/**
 * Whether some trigger may have this name. A brain's own table cannot tell a mistake, since a body waits for triggers
 * that are not in it, and a game may send one signal to brains of every kind.
 */
export const isTriggerName = (name: string): boolean => names.has(name) || names.size === MAX_NAMES;

type Test = (payload: unknown) => unknown;

export class TriggerTask extends Leaf {
  constructor(
    parent: Parent,
    index: number,
    readonly kind: string,
    private readonly test?: Test,
  ) {
    super(parent, index);
  }

  /** A signal finds it among the tree's waiters, so there is nothing to register. */
  protected open(point: ResumePoint | undefined): void;
  protected open(): void {}

  override settle(failed: boolean, payload: unknown): void {
    if (this.accepts(payload)) super.settle(failed, payload);
  }

  protected accepts(payload: unknown): boolean {
    const { test } = this;
    return this.waiting && (!test || ask(this.tree, () => test(payload)));
  }
}

/** The wait for a signal of the trigger `name` that passes `test`. */
export class TriggerWait<Payload> extends OwnWait<Payload> implements Signals<Payload> {
  readonly kind: string;

  constructor(
    readonly name: string,
    readonly test?: Test,
  ) {
    const kind = awaiting(name);
    super((parent, index) => new TriggerTask(parent, index, kind, test));
    this.kind = kind;
  }

  where<Narrow>(next: (payload: Payload) => unknown): Signals<Narrow> {
    checkFunction("where: the test", next);
    return narrowed(this, next as Test);
  }
}

/** The wait for those of another's signals that pass `next` as well. */
function narrowed<Narrow>({ name, test }: Pick<TriggerWait<unknown>, "name" | "test">, next: Test): Signals<Narrow> {
  return new TriggerWait(name, (payload) => (!test || test(payload)) && next(payload));
}

export class OwnTrigger<Payload> extends TriggerWait<Payload> implements Trigger<Payload> {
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
  checkName("trigger: the name", name);
  if (names.size < MAX_NAMES) names.add(name);
  return new OwnTrigger(name);
}
