import { createWait, race, sequence, until, type Wait, type WaitControl } from "@watchword/core";
import { Blocked, copy, Unreachable, type Barrier, type Legs, type Vec, type Walking } from "@watchword/space";

/** Legs for a test. They walk in straight lines, on open ground. */
export interface FakeLegs extends Legs {
  speed: number;
  /** The goal of each `moveTo` that has begun. */
  readonly goals: readonly Vec[];
  /**
   * Fails the running `moveTo` with `Unreachable`, on the next tick. Given what is in the way, it fails a `moveTo` or `follow`
   * that may breach with `Blocked`. From then on `untilReachable` waits for `unblock`.
   */
  block(by?: Barrier): void;
  /** Lets `untilReachable` end, on the next tick. */
  unblock(): void;
}

export function fakeLegs(real: Walking): FakeLegs {
  const goals: Vec[] = [];
  /** How each running walk fails, if it does. */
  const running = new Set<(by: Barrier | undefined) => void>();
  let open = true;

  /** Never ends, but fails as the test says. */
  function obstacle(breach: boolean | undefined, hasGoal: boolean): Wait<never> {
    return createWait("blocked", (control: WaitControl<never, Unreachable | Blocked>) => {
      function block(by: Barrier | undefined): void {
        if (hasGoal || by) stop();
        if (by && breach) control.fail(new Blocked("The test has blocked the way.", by));
        else if (hasGoal) control.fail(new Unreachable("The test has blocked the way."));
      }
      const stop = (): void => void running.delete(block);
      running.add(block);
      return { cancel: stop, pause: stop, resume: () => running.add(block) };
    }) as Wait<never>;
  }

  return {
    goals,
    pose: real.pose,
    get speed() {
      return real.speed;
    },
    set speed(speed) {
      real.speed = speed;
    },
    moveTo(point, options) {
      const walk = real.moveTo(point, options);
      const goal = copy(point);
      return sequence(() => goals.push(goal), race(walk, obstacle(options?.breach, true)));
    },
    follow(point, options) {
      const walk = real.follow(point, options);
      return options?.breach ? race(walk, obstacle(true, false)) : walk;
    },
    watch: (point) => real.watch(point),
    untilReachable: () => until(() => open, { every: 0 }),
    block(by) {
      open = false;
      for (const block of [...running]) block(by);
    },
    unblock() {
      open = true;
    },
  };
}
