import { checkObject, listNames, show } from "@watchword/checks";
import type { Chart } from "../../chart/chart.ts";
import type { ResumePoint } from "../../tasks/resume-point.ts";
import type { BrainPart } from "../../brain/brain-part.ts";
import type { Snapshot } from "./format.ts";

/** The saved brain that a `Migration` is asked about. */
export interface OldBrain {
  /** The brain's id. */
  readonly id: string;
  /** Its definition's name. */
  readonly name: string;
  /** The name of the state that it was saved in. */
  readonly mood: string;
}

/** The `migrate` option, which adapts a save to a game that has changed since it was made. */
export interface Migration {
  /** Returns the state to use instead, for each brain whose saved state is gone. Its `enter` is not called. */
  mood?(brain: OldBrain): string | undefined;
  /** Updates each brain's saved blackboard: change `fields` in place, or return new ones. */
  blackboard?(fields: Record<string, unknown>, brain: OldBrain): Record<string, unknown> | void;
  /**
   * Whether to accept another tick rate. The clock goes to the nearest tick, and each delay keeps the time that it has
   * left.
   */
  readonly tickRate?: boolean;
}

/** Makes a snapshot fit a chart, or throws. */
export function migrate(snapshot: Snapshot, chart: Chart, migration: Migration): Snapshot {
  if (!migration.blackboard && chart.states.has(snapshot.mood)) return snapshot;
  const { id, name } = snapshot;
  const old = { id, name, mood: snapshot.mood };
  const mood = chart.states.has(old.mood) ? old.mood : (migration.mood?.(old) ?? old.mood);
  if (!chart.states.has(mood)) {
    throw new Error(
      `Brain ${show(id)} is in the mood ${show(mood)}, which ${show(chart.name)} does not have. ` +
        `${listNames(mood, "moods", [...chart.states.keys()])} Name one with migrate: { mood: (brain) => … }.`,
    );
  }
  const blackboard = checkObject(
    "What migrate.blackboard returned",
    migration.blackboard?.(snapshot.blackboard, old) ?? snapshot.blackboard,
  );
  if (Object.hasOwn(blackboard, "mood")) throw new TypeError("migrate.blackboard returned mood, a reserved field.");
  return { ...snapshot, mood, blackboard };
}

/** Returns the function that takes a tick of a save made on tick `now` to a clock that runs `ratio` times as fast. */
export function retimer(now: number, ratio: number): (tick: number) => number {
  const newNow = Math.round(now * ratio);
  if (ratio === 1) return (tick) => tick;
  return (tick) =>
    newNow + (tick > now ? Math.max(1, Math.ceil((tick - now) * ratio - 1e-9)) : Math.round((tick - now) * ratio));
}

/** Takes every deadline of a snapshot to another clock. */
export function retime(snapshot: Snapshot, parts: readonly BrainPart[], convert: (tick: number) => number): Snapshot {
  const shift = (point: ResumePoint | null): ResumePoint | null =>
    point && {
      ...point,
      ...(point.due !== undefined && { due: convert(point.due) }),
      ...(point.arms && { arms: point.arms.map(shift) }),
    };
  const { after, body, reaction } = snapshot;
  const timed = parts.filter((part) => part.retime && snapshot[part.key] !== undefined);
  return {
    ...snapshot,
    after: after?.map((rule) => ({ ...rule, due: rule.due === null ? null : convert(rule.due) })),
    body: typeof body === "object" ? shift(body) : body,
    reaction: reaction && { ...reaction, place: shift(reaction.place) },
    ...Object.fromEntries(timed.map((part) => [part.key, part.retime!(snapshot[part.key], convert)])),
  };
}
