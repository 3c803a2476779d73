import { checkWhole, fields } from "@watchword/checks";
import type { Runtime, System } from "@watchword/core";

/** Work that is done a step at a time. */
export interface Job {
  /** Its place in the line: the lowest is served first. It is saved with the job's wait. */
  number: number;
  /** Does a little, and returns how much work that was. A job that has finished leaves the queue. */
  step(): number;
}

/** The system that shares a counted budget in each tick among a runtime's position queries and searches for objects. */
export class WorkQueue implements System<{ issued: number }> {
  readonly name = "tactics work";
  /** Work may begin while any of this is left, so the last step of a tick can overrun. */
  budget = 4000;
  /** These are called before the work of each tick, and may add jobs to it. */
  readonly preparations: (() => void)[] = [];
  readonly jobs = new Set<Job>();
  private issued = 0;

  issue(): number {
    return this.issued++;
  }

  sense(): void {
    const { jobs, budget } = this;
    for (const prepare of this.preparations) prepare();
    if (jobs.size === 0) return;
    let left = budget;
    for (const job of [...jobs].sort((a, b) => a.number - b.number)) {
      const isFirst = left === budget;
      while (left > 0 && jobs.has(job)) left -= Math.max(1, job.step());
      if (left > 0) continue;
      // One that has had a whole tick to itself goes to the back, so that a great job holds up no small one for long.
      if (isFirst && jobs.has(job)) job.number = this.issue();
      return;
    }
  }

  save(): { issued: number } {
    return { issued: this.issued };
  }

  check(saved: unknown): void {
    fields({ issued: checkWhole })("saved", saved);
  }

  load({ issued }: { issued: number }): void {
    this.issued = issued;
  }
}

/** Returns a runtime's queue, and adds it if there is none yet. */
export function workQueueIn(ai: Runtime): WorkQueue {
  const found = ai.systems().find((system) => system instanceof WorkQueue);
  if (found) return found;
  const queue = new WorkQueue();
  ai.use(queue);
  return queue;
}
