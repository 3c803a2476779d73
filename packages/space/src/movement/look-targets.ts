import { checkFunction } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import { createWait, type Brain, type Wait, type WaitControl } from "@watchword/core";
import type { Vec } from "../vec.ts";
import { PointReader } from "./point-reader.ts";

interface LookTarget {
  readonly control: WaitControl<never>;
  readonly point: PointReader;
  /** Of several, the latest holds. */
  readonly order: number;
  paused: boolean;
}

/** The running `watch` waits of one pair of legs. */
export class LookTargets {
  private readonly lookTargets: LookTarget[] = [];
  /** The latest that is not paused. */
  private current: LookTarget | undefined = undefined;

  constructor(
    private readonly who: string,
    private readonly spoilt: SpoiltPoses,
    /** Called when another target holds, or the time scale of a brain that watches has changed. */
    private readonly onChange: () => void = () => {},
  ) {}

  /** The brain that is watching, if any is. */
  get watcher(): Brain | undefined {
    return this.current?.control.brain;
  }

  watch(point: () => Vec): Wait<never> {
    checkFunction(`${this.who} watch's argument, as in watch(() => point),`, point);
    return createWait<never>("movement.watch", (control, saved) => {
      const { lookTargets } = this;
      const order = (saved as number | undefined) ?? (lookTargets.at(-1)?.order ?? 0) + 1;
      const target: LookTarget = {
        control,
        point: new PointReader(this.who, point, this.spoilt),
        order,
        paused: false,
      };
      lookTargets.splice(lookTargets.findLastIndex((other) => other.order <= order) + 1, 0, target);
      this.changed();
      const setPaused = (paused: boolean): void => {
        target.paused = paused;
        this.changed();
      };
      const cancel = (): void => {
        lookTargets.splice(lookTargets.indexOf(target), 1);
        this.changed();
      };
      return {
        cancel,
        pause: () => setPaused(true),
        resume: () => setPaused(false),
        rescale: this.onChange,
        save: () => order,
      };
    });
  }

  /** Has `legs` face the watched point, and says whether there is one. An error faults the brain that watches. */
  apply(legs: { face(point: Vec): void; blame?(error: unknown): unknown }): boolean {
    const target = this.current;
    try {
      const point = target?.point.read();
      if (point) legs.face(point);
    } catch (error) {
      target?.control.fault(legs.blame?.(error) ?? error);
    }
    return target !== undefined;
  }

  private changed(): void {
    this.current = this.lookTargets.findLast(({ paused }) => !paused);
    this.onChange();
  }
}
