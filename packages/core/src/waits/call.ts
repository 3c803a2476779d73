import { checkFunction } from "@watchword/checks";
import { Leaf } from "../tasks/leaf.ts";
import type { Result } from "../tasks/resume-point.ts";
import type { Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "./wait.ts";

export class CallTask extends Leaf {
  /** What the promise has given. Until that lands the call counts as pending, and a load makes it again. */
  answer: Result | undefined;
  private readonly controller = new AbortController();

  constructor(
    parent: Parent,
    index: number,
    private readonly request: (signal: AbortSignal) => unknown,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "call";
  }

  protected open(): void {
    const { owner } = this.tree;
    if (!owner.admits({ type: "request" })) return;
    const answered = (failed: boolean) => (value: unknown) => this.answered({ failed, value });
    try {
      Promise.resolve(this.request(this.controller.signal)).then(answered(false), answered(true));
    } catch (error) {
      owner.crash(error);
    }
  }

  answered(result: Result): void {
    const { owner } = this.tree;
    if (!this.waiting || !owner.admits({ type: "answer", wait: this, result })) return;
    this.answer = result;
    owner.env.inbox.add(owner.serial, () => this.settle(result.failed, result.value));
  }

  protected override close(): void {
    this.controller.abort();
  }
}

/**
 * Waits for a promise, such as a request to a server, and returns its value at the start of the next tick. Cancelling
 * the wait aborts the `AbortSignal`.
 *
 * A rejection fails the wait. One that shows a bug, such as a `ReferenceError`, reaches `catch` and the `failed` edge
 * too, but no behaviour tree node retries it or falls back from it.
 *
 * A `TypeError` counts as a bug too. `fallback`, `retry`, `invert`, `select`, `utility` and `rush` fail with such an
 * error at once. To recover from one, catch it and `fail` with another error.
 *
 * The `TypeError` with which `fetch` rejects when the network fails is an ordinary failure. It is known only by its
 * message: by the package `is-network-error`, and some wordings of Bun, Cloudflare Workers, Safari and React Native.
 *
 * @example
 * ```ts
 * import { call } from "watchword";
 *
 * function* greet(say: (line: string) => void) {
 *   const line = yield* call((signal) => fetch("/greeting", { signal }).then((response) => response.text()));
 *   say(line);
 * }
 * ```
 */
export function call<A>(request: (signal: AbortSignal) => PromiseLike<A>): Wait<A, unknown> {
  checkFunction("call: the argument", request);
  return new OwnWait((parent, index) => new CallTask(parent, index, request));
}
