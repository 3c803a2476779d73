import { checkName } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** A typed name for something that happens. As a wait, it ends at the next such signal and gives its payload. */
export interface Trigger<Payload = void> extends Wait<Payload> {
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

/** Makes a trigger. List it in a definition's `triggers` under the same name to use it in edges and reactions. */
export function trigger<Payload = void>(name: string): Trigger<Payload> {
  return new OwnTrigger(checkName("trigger: the name", name));
}
