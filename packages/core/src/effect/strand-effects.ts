import { Clock } from "effect/Clock";
import * as Context from "effect/Context";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { Random } from "effect/Random";
import * as Scope from "effect/Scope";
import type { Strand } from "../tasks/strand.ts";
import { sleep } from "../waits/sleep.ts";
import { FiberHost } from "./fiber-host.ts";

function gameClock(now: () => number): Clock {
  const nanos = (): bigint => BigInt(Math.round(now() * 1e6));
  return {
    currentTimeMillisUnsafe: now,
    currentTimeMillis: Effect.sync(now),
    currentTimeNanosUnsafe: nanos,
    currentTimeNanos: Effect.sync(nanos),
    monotonicTimeNanosUnsafe: nanos,
    monotonicTimeNanos: Effect.sync(nanos),
    sleep: (duration) => sleep(Math.max(0, Duration.toMillis(duration))),
  };
}

function brainRandom(random: () => number): Random {
  return {
    nextDoubleUnsafe: random,
    nextIntUnsafe: () => Math.floor((random() * 2 - 1) * Number.MAX_SAFE_INTEGER),
  };
}

/** What the raw Effects of one body or reaction share: services, game time, the brain's random stream and a scope. */
export class StrandEffects {
  readonly hosts = new Set<FiberHost>();
  readonly context: Context.Context<never>;
  private readonly scope = Scope.makeUnsafe();

  constructor(private readonly strand: Strand) {
    const { engine, npc } = strand.owner;
    this.context = (engine.services ?? Context.empty()).pipe(
      Context.add(Clock, gameClock(engine.now)),
      Context.add(Random, brainRandom(npc.random)),
      Context.add(Scope.Scope, this.scope),
    );
  }

  close(): void {
    for (const host of this.hosts) host.close();
    const exit = this.exit();
    if (this.scope.state._tag === "Empty") Scope.closeUnsafe(this.scope, exit);
    else new FiberHost(this.strand).cleanUp(Scope.close(this.scope, exit));
  }

  /** How the strand ended, as its finalizers are told. */
  private exit(): Exit.Exit<unknown, unknown> {
    const { root } = this.strand;
    if (!root?.ended) return Exit.interrupt();
    return root.failed ? Exit.fail(root.value) : Exit.succeed(root.value);
  }
}
