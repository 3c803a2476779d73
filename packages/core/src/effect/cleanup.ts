import * as Effect from "effect/Effect";
import type { DetachedWork } from "./detached-work.ts";
import { OWN, SHARED, type AnyFiber, type FiberRecord } from "./fiber-record.ts";

type Resume = (effect: Effect.Effect<void>) => void;

/**
 * The fibers of a host that has closed. Cleanup takes no game time, so a sleep in it is cut short, with two exceptions:
 * shared work runs on undisturbed, and while a finalizer waits for a promise, so does the timeout round it.
 */
export class Cleanup {
  /** The fibers that have been told to end. */
  private readonly cancelled = new Set<AnyFiber>();
  /** How to cut short each sleep that is under way. */
  private readonly sleeps = new Map<AnyFiber, () => void>();

  /** `inTurn` runs an action in the brain's turn, with the host open. */
  constructor(
    private readonly fibers: ReadonlyMap<AnyFiber, FiberRecord>,
    private readonly detached: DetachedWork,
    private readonly inTurn: (action: () => void) => void,
  ) {}

  /** Interrupts the fibers that nothing else will end. */
  begin(): void {
    this.cancel([...this.fibers.values()].filter(({ role }) => role === OWN));
  }

  /** Whether a sleep of this fiber's may take time. */
  maySleep(fiber: AnyFiber): boolean {
    return !this.cancelled.has(fiber);
  }

  sleep(fiber: AnyFiber, ms: number, resume: Resume): void {
    const cancel = this.detached.delay(ms, () => {
      this.sleeps.delete(fiber);
      this.inTurn(() => resume(Effect.void));
    });
    this.sleeps.set(fiber, () => {
      cancel();
      resume(Effect.interrupt);
    });
  }

  /** Ends the sleep of a fiber, if it is in one. */
  wake(fiber: AnyFiber): void {
    const cutShort = this.sleeps.get(fiber);
    this.sleeps.delete(fiber);
    cutShort?.();
  }

  /** Called once all fibers are blocked. Ends what has no reason to go on, and returns whether there was any. */
  hurry(): boolean {
    const left = [...this.fibers.values()].filter(({ role }) => role !== SHARED);
    const finalizing = left.some(({ fiber }) => this.cancelled.has(fiber));
    this.detached.setFinalizing(this, left.length > 0);
    if (finalizing && left.some(({ waitsForOutside }) => waitsForOutside)) return false;
    const idle = left.filter(({ fiber }) => !this.cancelled.has(fiber));
    this.cancel(idle);
    for (const { fiber } of idle) this.wake(fiber);
    return idle.length > 0;
  }

  private cancel(records: readonly FiberRecord[]): void {
    for (const { fiber } of records) this.cancelled.add(fiber);
    for (const { fiber } of records) fiber.interruptUnsafe();
  }
}
