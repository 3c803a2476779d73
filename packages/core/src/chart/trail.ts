import type { ChartState } from "./chart.ts";

/** The states that a chart has entered in the latest chain of deliveries, for rule 11. */
export class Trail {
  private chain = 0;
  /** Most chains enter one state, and so need no list. */
  private first: ChartState | undefined = undefined;
  private others: ChartState[] | undefined = undefined;

  has(chain: number, state: ChartState): boolean {
    return chain === this.chain && (state === this.first || this.others?.includes(state) === true);
  }

  add(chain: number, state: ChartState): void {
    if (chain !== this.chain) {
      this.chain = chain;
      this.first = state;
      this.others = undefined;
    } else if (!this.has(chain, state)) (this.others ??= []).push(state);
  }
}
