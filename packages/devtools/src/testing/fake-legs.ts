import { createWait, race, sequence, type Wait, type WaitControl } from "@watchword/core";
import { copy, Unreachable, type Legs, type Vec, type Walking } from "@watchword/space";

/** Legs for a test. They walk in straight lines, on open ground. */
export interface FakeLegs extends Legs {
  speed: number;
  /** The goal of each `moveTo` that has begun. */
  readonly goals: readonly Vec[];
  /** Fails the running `moveTo` with `Unreachable`, on the next tick. */
  block(): void;
}

export function fakeLegs(real: Walking): FakeLegs {
  const goals: Vec[] = [];
  const running = new Set<WaitControl<never, Unreachable>>();
  const blocked: Wait<never, Unreachable> = createWait("blocked", (control: WaitControl<never, Unreachable>) => {
    running.add(control);
    const stop = (): void => void running.delete(control);
    return { cancel: stop, pause: stop, resume: () => running.add(control) };
  });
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
      return sequence(() => goals.push(goal), race(walk, blocked));
    },
    follow: (point) => real.follow(point),
    watch: (point) => real.watch(point),
    block() {
      for (const control of running) control.fail(new Unreachable("The test has blocked the way."));
      running.clear();
    },
  };
}
