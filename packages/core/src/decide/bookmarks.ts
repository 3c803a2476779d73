import { checkName, checkText, fields, listOf } from "@watchword/checks";
import { attach, attached } from "../brain/attachments.ts";
import type { Attachment } from "../brain/runner.ts";
import type { ChartState } from "../chart/chart.ts";
import type { ChartTask } from "../chart/nested-chart.ts";
import { savedBy, type BrainPart } from "../brain/brain-part.ts";
import { nameTaken } from "./nesting.ts";
import { RUNNING, STARTING } from "../tasks/task.ts";

/** Where each of a brain's machines with `resume` will begin. */
class BrainBookmarks implements Attachment {
  /** The name of the state, by the machine's. */
  states = new Map<string, string>();
  /** The machine that last used each name. */
  private readonly users = new Map<string, ChartTask>();

  /**
   * Lets a machine use the bookmark of its name, and returns the state that is marked. A function can make the same
   * machine anew on each call, so another is known only by running at the same time, or by having other states.
   */
  claim(machine: ChartTask): ChartState | undefined {
    const { chart, tree } = machine;
    const last = this.users.get(chart.name);
    // A reaction starts before the one that it replaces has ended.
    const lives = last?.tree === tree && (last.status === STARTING || last.status === RUNNING);
    if (last && (lives || statesOf(last) !== statesOf(machine)))
      throw nameTaken(`${tree.owner.describe()}:`, chart.name);
    this.users.set(chart.name, machine);
    return chart.states.get(this.states.get(chart.name) as string);
  }

  /** Marks the state that a machine has entered. After a final one, it begins anew. */
  move(machine: string, { name, final }: ChartState): void {
    if (final) this.states.delete(machine);
    else this.states.set(machine, name);
  }

  /** The marks outlast the body, but a patch may bring other machines of the same names. */
  stop(): void {
    this.users.clear();
  }
}

const statesOf = ({ chart }: ChartTask): string => JSON.stringify([...chart.states.keys()]);

const BOOKMARKS: BrainPart<readonly { readonly machine: string; readonly state: string }[]> = {
  key: "bookmarks",
  save(runner) {
    const states = attached(runner, BrainBookmarks)?.states;
    return states?.size ? Array.from(states, ([machine, state]) => ({ machine, state })) : undefined;
  },
  checker: () => listOf(fields({ machine: checkName, state: checkText })),
  restore(runner, saved) {
    const bookmarks = saved ? attach(runner, BrainBookmarks) : attached(runner, BrainBookmarks);
    if (bookmarks) bookmarks.states = new Map(saved?.map(({ machine, state }) => [machine, state]));
  },
};

export const Bookmarks = /* @__PURE__ */ savedBy(BOOKMARKS, BrainBookmarks);
export type Bookmarks = BrainBookmarks;
