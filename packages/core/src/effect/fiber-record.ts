import * as Context from "effect/Context";
import { never } from "effect/Effect";
import { isFiber, type Fiber } from "effect/Fiber";
import { hasProperty } from "effect/Predicate";
import type { Scope } from "effect/Scope";
import { serviceKey } from "../waits/service-key.ts";

export type AnyFiber = Fiber<unknown, unknown>;

/** What a fiber is blocked on while it waits for Watchword: for a wait, or for its generator's next Effect. */
export const WATCHWORD = {};

/** A fiber, as far as its descendants need to know it. */
interface Lineage {
  readonly starter: Lineage | undefined;
  role: Role;
}

/** Who is to end a fiber once its body is cancelled. */
type Role = typeof OWN | typeof ARM | typeof SHARED;
/** Watchword. */
export const OWN = 0;
/** The race, timeout or concurrent `forEach` that it is a part of. */
const ARM = 1;
/** The `Cache`, `RcMap` or request batch that it works for, when the last caller has left. */
export const SHARED = 2;

export const SCOPE = /* @__PURE__ */ serviceKey<Scope>("effect/Scope");

const scopeOf = (fiber: AnyFiber): unknown => Context.getOrUndefined(fiber.context, SCOPE);

/** Tells shared work from a fiber that the body has forked. Effect does not mark it, so it is known by how it begins. */
export class FiberRecord {
  /** Only something outside the body's fibers can wake it, such as a promise. */
  waitsForOutside = false;
  private readonly lineage: Lineage;
  /** The fibers that it has started since it was last blocked. */
  private started: FiberRecord[] = [];

  /** A `root` is a fiber that was run rather than forked. */
  constructor(
    readonly fiber: AnyFiber,
    private readonly root: boolean,
    starter: FiberRecord | undefined,
  ) {
    // An `RcMap` runs each lookup in the scope of its entry, which also owns whatever the lookup leaves running.
    const inOtherScope = root && starter !== undefined && scopeOf(fiber) !== scopeOf(starter.fiber);
    this.lineage = { starter: starter?.lineage, role: inOtherScope ? SHARED : OWN };
    starter?.started.push(this);
  }

  get role(): Role {
    for (let above: Lineage | undefined = this.lineage; above; above = above.starter) {
      if (above.role === SHARED) return SHARED;
    }
    return this.lineage.role;
  }

  /** Shared work starts at once, and its first caller goes straight on to wait for it. */
  blocked(on: object | undefined): void {
    const arms = on instanceof Set ? on : undefined;
    this.waitsForOutside = !(on === WATCHWORD || on === never || arms || isFiberList(on));
    for (const { fiber, root, lineage } of this.started.splice(0)) {
      const awaited = on === fiber || isDeferred(on) || (root && on === undefined);
      if (arms?.has(fiber)) lineage.role = ARM;
      else if (awaited && fiber.currentOpCount > 0) lineage.role = SHARED;
    }
  }
}

/** Effect's own would bring the rest of its module into every game's bundle. */
const isDeferred = (value: unknown): boolean => hasProperty(value, "~effect/Deferred");

const isFiberList = (value: unknown): boolean => Array.isArray(value) && isFiber(value[0]);
