import { checkFunction, isBuiltIn, isError, isObject, put } from "@watchword/checks";
import { runnerOfTask } from "../brain/runner.ts";
import { decode, Encoder } from "../persistence/save/codec.ts";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Details, Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";

/** Something outside that emits values. */
interface Source {
  /** The kind of the waits for it. */
  readonly kind: string;
  readonly label?: string;
  /** Begins to listen, and returns what stops that. */
  listen(emit: (...args: unknown[]) => void, fail: (error: unknown) => void): () => void;
}

type Filter = (...args: never) => unknown;

/**
 * What a save or a recording keeps of a value. An event is seldom plain data, and must not make a save throw: it keeps
 * its fields, inherited ones too, with null for each of the game's objects.
 */
function plainCopy(value: unknown): unknown {
  if (isError(value)) return value;
  let data = value;
  if (isObject(value) && !Array.isArray(value) && !isBuiltIn(value, "Map") && !isBuiltIn(value, "Set")) {
    const fields = (data = {});
    for (const key in value) if (typeof value[key] !== "function") put(fields, key, value[key]);
  }
  return decode(new Encoder(() => null).encode("", data, { errors: true }), []);
}

class ListenerTask extends Leaf {
  private stop: (() => void) | undefined = undefined;
  /** Made as the value comes, since an emitter may change or reuse its event afterwards. */
  private copy: { readonly value: unknown } | undefined = undefined;

  constructor(
    parent: Parent,
    index: number,
    private readonly source: Source,
    private readonly filter: Filter | undefined,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return this.source.kind;
  }

  override describe(): Details {
    const { label } = this.source;
    return label === undefined ? {} : { label };
  }

  protected open(): void {
    // As a call of the game's, so that a value which comes at once is recorded too.
    runnerOfTask(this).env.gate.callGame(() => {
      try {
        this.stop = this.source.listen(this.emit, (error) => this.give(true, error));
      } catch (error) {
        this.tree.owner.crash(error);
      }
    });
    if (!this.waiting) this.close();
  }

  override settle(failed: boolean, value: unknown): void {
    this.close();
    super.settle(failed, value);
  }

  protected override close(): void {
    const { stop } = this;
    this.stop = undefined;
    try {
      stop?.();
    } catch (error) {
      this.fault(error);
    }
  }

  protected override resumePoint(): ResumePoint {
    const point = super.resumePoint();
    return this.copy ? { ...point, result: { failed: this.failed, value: this.copy.value } } : point;
  }

  private readonly emit = (...args: unknown[]): void => {
    try {
      if (this.waiting && (!this.filter || this.filter(...(args as never)))) this.give(false, args[0]);
    } catch (error) {
      this.fault(error);
    }
  };

  private give(failed: boolean, value: unknown): void {
    if (!this.waiting) return;
    const result = { failed, value: plainCopy(value) };
    if (!this.tree.owner.admits({ type: "result", wait: this, result })) return;
    this.copy = result;
    this.settle(failed, value);
  }

  /** Keeps a bug of this brain's from the emitter's other listeners. */
  private fault(error: unknown): void {
    const { owner } = this.tree;
    owner.env.deliveries.post(owner, "a fault", () => owner.crash(error));
  }
}

/** The wait for the first value of `source` that passes `filter`. `call` names the function that was given them. */
export function firstOf<A, E>(call: string, source: Source, filter: Filter | undefined): Wait<A, E> {
  if (filter !== undefined) checkFunction(`${call}: the filter`, filter);
  return new OwnWait((parent, index) => new ListenerTask(parent, index, source, filter));
}
