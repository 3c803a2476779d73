import type { REPEATABLE } from "@watchword/checks";
import { fail, forever, race, sequence, sleep, trigger, until, type Npc, type Wait } from "@watchword/core";
import { fallback } from "@watchword/core/decide";
import { Unreachable, type Legs } from "@watchword/space";

/**
 * A ready brain sends this to itself, once, the first time that it cannot get where it wants to. That is when there is
 * no way, a crowd blocks it, or its speed is 0. It reacts by calling `say`.
 *
 * - Cut off from a waypoint, it goes to the next that it has a way to, other than the one before, and tries again on
 *   each lap. Cut off from all such, it stands until there is a way to one.
 * - Cut off from its post, with no route, it waits in `return` until there is a way.
 * - Cut off from what it has sensed, it goes as near as it can.
 */
export const stuck = /* @__PURE__ */ trigger("stuck");

export type Walk = Wait<unknown, unknown>;

type Walker = Npc<string, Record<never, never>, { stuck: boolean }, { readonly legs: Legs }>;

/** The milliseconds between two looks at a speed that is 0. */
const SPEED_CHECK = 1000;

/**
 * One run of `attempt`: a generator that yields its walk, and again after each failure if it has a `way` to wait for. It is
 * written as a class, which takes a fifth of the memory, since nearly every ready brain is in one.
 */
class Attempt implements Iterator<Walk, void>, Record<typeof REPEATABLE, true> {
  private begun = false;
  private blocked = false;

  constructor(
    private readonly npc: Walker,
    private readonly walk: Walk,
    private readonly way: (() => Walk) | undefined,
    private readonly meanwhile: Walk,
  ) {}

  /** It has one wait and no effect before it, so it is exact with no plugin. A computed key would keep it in every bundle. */
  get "~watchword/repeatable"(): true {
    return true;
  }

  next(): IteratorResult<Walk, void> {
    return this.begun ? this.return() : this.begin();
  }

  throw(error: unknown): IteratorResult<Walk, void> {
    if (!(error instanceof Unreachable)) throw error;
    this.noteStuck();
    this.blocked = true;
    return this.way ? this.begin() : this.return();
  }

  return(): IteratorResult<Walk, void> {
    return { done: true, value: undefined };
  }

  private begin(): IteratorResult<Walk, void> {
    this.begun = true;
    return { done: false, value: sequence(() => this.setOff(), this.walk) };
  }

  private setOff(): unknown {
    const { npc, way, meanwhile } = this;
    const canMove = (): boolean => npc.host.legs.speed !== 0;
    if (!way) return !canMove() && fail(new Unreachable("Its speed is 0."));
    const goOn = (): unknown => {
      if (!this.blocked && canMove()) return undefined;
      this.blocked = false;
      this.noteStuck();
      return fail("It cannot set off.");
    };
    // The tick's sleep is for legs that fail at once although they know of a way.
    return fallback(goOn, () => race(sequence(sleep(0), until(canMove, { every: SPEED_CHECK }), way), meanwhile));
  }

  private noteStuck(): void {
    const { blackboard, signal } = this.npc;
    if (!blackboard.stuck) signal(stuck);
    blackboard.stuck = true;
  }
}

/**
 * Takes a walk. Whenever it cannot, it says so unless it has before. Then it does `meanwhile` until `way` ends, and sets
 * off again; or with no `way`, it ends. Stored saves hold the shape of this wait.
 */
export function attempt(npc: Walker, walk: Walk, way?: () => Walk, meanwhile: Walk = forever): Wait<void, unknown> {
  return sequence((): unknown => new Attempt(npc, walk, way, meanwhile));
}
