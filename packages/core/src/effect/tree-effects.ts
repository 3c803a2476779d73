import type { Clock } from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { Random } from "effect/Random";
import * as Scope from "effect/Scope";
import type { TaskTree } from "../tasks/task-tree.ts";
import type { Parent } from "../tasks/task.ts";
import { millisOf } from "../time/duration.ts";
import { serviceKey } from "../waits/service-key.ts";
import { sleepMillis } from "../waits/sleep.ts";
import { closeScope } from "./close-scope.ts";
import type { DetachedWork } from "./detached-work.ts";
import { FiberHost, type HostGroup } from "./fiber-host.ts";
import { SCOPE } from "./fiber-record.ts";

/** What the raw Effects of one runtime share. */
export interface EffectRuntime {
  readonly services: Context.Context<never> | undefined;
  readonly detached: DetachedWork;
}

const CLOCK = /* @__PURE__ */ serviceKey<Clock>("effect/Clock");
const RANDOM = /* @__PURE__ */ serviceKey<Random>("effect/Random");

function gameClock(now: () => number): Clock {
  const nanos = (): bigint => BigInt(Math.round(now() * 1e6));
  return {
    currentTimeMillisUnsafe: now,
    currentTimeMillis: Effect.sync(now),
    currentTimeNanosUnsafe: nanos,
    currentTimeNanos: Effect.sync(nanos),
    monotonicTimeNanosUnsafe: nanos,
    monotonicTimeNanos: Effect.sync(nanos),
    sleep: (duration) => sleepMillis(Math.max(0, millisOf(duration))),
  };
}

function brainRandom(random: () => number): Random {
  return {
    nextDoubleUnsafe: random,
    nextIntUnsafe: () => Math.floor((random() * 2 - 1) * Number.MAX_SAFE_INTEGER),
  };
}

/** What the raw Effects of one body or reaction share: services, game time, the brain's random stream and a scope. */
export class TreeEffects implements HostGroup {
  readonly hosts = new Set<FiberHost>();
  readonly context: Context.Context<never>;
  readonly detached: DetachedWork;
  private readonly scope = Scope.makeUnsafe();

  constructor(
    private readonly tree: TaskTree,
    { services = Context.empty(), detached }: EffectRuntime,
  ) {
    const { owner } = tree;
    this.detached = detached;
    this.context = services.pipe(
      Context.add(
        CLOCK,
        gameClock(() => owner.env.clock.now()),
      ),
      Context.add(
        RANDOM,
        brainRandom(() => owner.random()),
      ),
      Context.add(SCOPE, this.scope),
    );
  }

  get hasFinalizers(): boolean {
    return this.scope.state._tag === "Open";
  }

  createHost(anchor: Parent): FiberHost {
    const host = new FiberHost(anchor, this);
    this.hosts.add(host);
    return host;
  }

  close(): void {
    for (const host of this.hosts) host.close();
    const exit = this.exit();
    if (this.scope.state._tag === "Empty") closeScope(this.scope, exit);
    else this.createHost(this.tree).cleanUp(() => closeScope(this.scope, exit));
  }

  /** How the tree ended, as its finalizers are told. */
  private exit(): Exit.Exit<unknown, unknown> {
    const { root } = this.tree;
    if (!root?.ended) return Exit.interrupt();
    return root.failed ? Exit.fail(root.value) : Exit.succeed(root.value);
  }
}

/** Those of a tree, which are made when it first meets a raw Effect. */
export function effectsOf(tree: TaskTree, runtime: EffectRuntime): TreeEffects {
  return tree.resources instanceof TreeEffects ? tree.resources : (tree.resources = new TreeEffects(tree, runtime));
}
