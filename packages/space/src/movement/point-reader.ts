import { checkVec, isVec } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import type { Vec } from "../vec.ts";

/** Calls a brain's function for the point to follow or watch, and checks what it gives. */
export class PointReader {
  /** The object that the function last gave, which tells whose position it reads even once it throws. */
  private latest: Vec | undefined = undefined;

  constructor(
    private readonly who: string,
    private readonly point: () => Vec,
    private readonly spoilt: Pick<SpoiltPoses, "excuses">,
  ) {}

  /** Gives undefined while the point is the position of a spoilt pose. Any other bad point throws. */
  read(): Vec | undefined {
    const { point } = this;
    try {
      const found = point();
      this.latest = found ?? this.latest;
      return isVec(found) ? found : checkVec(`${this.who} the point to follow or watch`, found);
    } catch (error) {
      if (this.spoilt.excuses(this.latest)) return undefined;
      throw error;
    }
  }
}
