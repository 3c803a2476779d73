import { Leaf } from "../tasks/leaf.ts";
import type { Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "./wait.ts";

class ForeverTask extends Leaf {
  get kind(): string {
    return "forever";
  }

  protected open(): void {}
}

function createForever(): Wait<never> & (() => Wait<never>) {
  const wait = new OwnWait<never>((parent: Parent, index: number) => new ForeverTask(parent, index));
  return Object.setPrototypeOf(() => wait, wait) as Wait<never> & (() => Wait<never>);
}

/** Waits until it is cancelled, at no cost per tick. `forever` and `forever()` are the same. */
export const forever = /* @__PURE__ */ createForever();
