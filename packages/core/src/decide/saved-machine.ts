// How a nested machine's state is laid out in its resume point.
import { anything, checkBoolean, checkWhole, fields, fits, listOf } from "@watchword/checks";
import type { Chart, ChartState, DelayKey } from "../chart/chart.ts";
import { checkSavedTransition, type SavedBody, type SavedState, type SavedTransition } from "../chart/saved-state.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";

/** Stands for a body that has ended. */
const ENDED: ResumePoint = { wait: "ended" };
/** JSON drops a symbol, so only `redefine` gets this back. */
const SOURCE = /* @__PURE__ */ Symbol("state");

/** The point's `data`. Its arms are the body, the deferred transition's timer, each `after` timer, and kept signals. */
interface Data {
  readonly state: string;
  /** How many `after` rules the state had. */
  readonly delays: number;
  readonly after?: readonly DelayKey[];
  /** The body was over, and no `done` rule had declined its result. */
  readonly idle?: boolean;
  readonly held?: SavedTransition;
  readonly deferred?: SavedTransition;
  /** The state itself. */
  readonly [SOURCE]?: ChartState;
}

const checkData = /* @__PURE__ */ fields({
  state: anything,
  delays: checkWhole,
  "after?": /* @__PURE__ */ listOf(/* @__PURE__ */ fields({ to: anything, delay: anything })),
  "idle?": checkBoolean,
  "held?": checkSavedTransition,
  "deferred?": checkSavedTransition,
});

/** A machine at one moment. */
export interface SavedMachine extends SavedState<ResumePoint> {
  readonly state: ChartState;
  /** The state as it was before a hot reload. */
  readonly previous?: ChartState | undefined;
  /** The signals that are kept for it while the body is paused. */
  readonly signals: readonly (ResumePoint | null)[];
}

const keysOf = ({ after }: ChartState): DelayKey[] => after.map(({ key }) => ({ ...key }));

export function packMachine(saved: SavedMachine): Pick<ResumePoint, "data" | "arms"> {
  const { state, after = [], body = null, held, deferred, deferral = null, signals } = saved;
  const ended = body === "ended" || body === "declined";
  const data: Data = {
    state: state.name,
    delays: after.length,
    ...(held && { held }),
    ...(deferred && { deferred }),
    ...(after.length > 0 && { after: keysOf(state) }),
    ...((body === null || body === "ended") && { idle: true }),
  };
  if (ended) Object.defineProperty(data, SOURCE, { value: state });
  const own = ended ? ENDED : body === "asked" ? null : body;
  return { data, arms: [own, deferral, ...after.map(({ due }) => due), ...signals] };
}

function unpackBody(point: ResumePoint | null | undefined, idle: boolean | undefined): SavedBody {
  if (!point) return idle ? null : "asked";
  if (point.wait === ENDED.wait) return idle ? "ended" : "declined";
  return point;
}

/** Returns undefined if the point is not one of this chart's. */
export function unpackMachine(chart: Chart, point: ResumePoint): SavedMachine | undefined {
  const data = point.data as Data;
  const state = fits(checkData, data) ? chart.states.get(data.state) : undefined;
  if (!state) return undefined;
  const [body, deferral, ...others] = point.arms ?? [];
  const keys = data.after ?? (data.delays === state.after.length ? keysOf(state) : []);
  return {
    state,
    previous: data[SOURCE],
    after: keys.slice(0, others.length).map((key, slot) => ({ ...key, due: others[slot] ?? null })),
    body: unpackBody(body, data.idle),
    held: data.held,
    deferred: data.deferred,
    deferral: deferral ?? undefined,
    signals: others.slice(data.delays),
  };
}
