import { isObject, isVec } from "@watchword/checks";
import type { Activity, Brain, Inspection } from "@watchword/core";
import { distance, inspectMovement, type Vec } from "@watchword/space";
import { h, type Content, type View } from "../dom.ts";
import { seconds, type Session } from "../session.ts";
import { preview } from "./preview.ts";
import { describeSteering } from "./steering.ts";

const timeLeft = (ms: number): View => h("span.left", {}, ms === Infinity ? seconds(ms) : `${seconds(ms)} left`);

const item = (name: string, detail: Content, end?: Content, more?: Content): View =>
  h("li", {}, h("div.line", {}, h("b", {}, name), h("span.detail", {}, detail), end), more);

/** A walk is shown by its goal and by how far that is along its path; any other custom wait, by what it would save. */
function progressOf({ wait, data }: Activity, position: Vec | undefined): { detail: string; end?: View } {
  if (!wait.startsWith("movement.")) return { detail: data === undefined ? "" : preview(data) };
  const { points = [], goal = points.at(-1) } = (isObject(data) ? data : {}) as { points?: Vec[]; goal?: Vec };
  const detail = isVec(goal) ? `to ${preview(goal)}` : "";
  if (!position || points.length === 0) return { detail };
  const way = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? position, point), 0);
  return { detail, end: h("span.left", {}, `${way.toFixed(1)} to go`) };
}

function scoreBars({ scores = {}, label }: Activity): Content {
  const most = Math.max(1, ...Object.values(scores));
  return Object.entries(scores).map(([option, score]) =>
    h(
      option === label ? "div.score.running" : "div.score",
      {},
      h("span", {}, option === label ? `▸ ${option}` : option),
      h("span.bar", {}, h("i", { style: { width: `${(Math.max(0, score) / most) * 100}%` } })),
      h("span", {}, score.toFixed(2)),
    ),
  );
}

/** Whether a wait only passes on to its one arm. To show it would push what matters down and to the right. */
const isWrapper = ({ wait, label, arms }: Activity): boolean =>
  arms.length === 1 && ((wait === "generator" && label === undefined) || (wait === "sequence" && label === "1 of 1"));

function branch(activity: Activity, position: Vec | undefined): View {
  if (isWrapper(activity)) return branch(activity.arms[0]!, position);
  const steering = describeSteering(activity);
  if (steering) return item(steering.name, steering.detail, false, h("ul", {}, branch(steering.walk, position)));
  const { wait, label, left, listens = [], definition, arms } = activity;
  const { detail, end } = progressOf(activity, position);
  const where = definition ? `${definition.name}: ${label}` : (label ?? detail);
  return item(wait, where, left === undefined ? end : timeLeft(left), [
    listens.length > 0 && h("div.aside", {}, `listens for ${listens.join(", ")}`),
    h("div", {}, scoreBars(activity)),
    arms.length > 0 &&
      h(
        "ul",
        {},
        arms.map((arm) => branch(arm, position)),
      ),
  ]);
}

/** What a brain is waiting for, and for how long yet: the running branch of its body, and all that can cut it short. */
export function waits({ ai }: Session, brain: Brain, inspection: Inspection): Content {
  const { body, reaction, directed, frozen, kept, after, pending, cooldowns } = inspection;
  const position = inspectMovement(ai)?.poseOf(brain)?.position;
  const branches = (activities: readonly Activity[]): View[] => activities.map((one) => branch(one, position));
  const items = [
    ...(frozen === undefined ? [] : [item("frozen", "all below stands still", timeLeft(frozen))]),
    ...(brain.timeScale === 1 ? [] : [item("time scale", `× ${brain.timeScale}; times below are the brain's own`)]),
    ...(reaction
      ? [item("reaction", `to ${reaction.trigger}; the body is paused`, false, h("ul", {}, branches(reaction.waits)))]
      : []),
    ...(directed
      ? [item("directed", `by ${directed.by}; the body is paused`, false, h("ul", {}, branches(directed.waits)))]
      : []),
    ...branches(body),
    ...after.map(({ to, left }) => item("after", to === undefined ? "" : `→ ${to}`, timeLeft(left))),
    ...(pending ? [item("pending", `→ ${pending.to} (${pending.reason})`)] : []),
    ...(kept ? [item("kept", `${kept.join(", ")}, for the next state`)] : []),
    ...Object.entries(cooldowns).map(([name, left]) => item("cooling down", name, timeLeft(left))),
  ];
  if (items.length > 0) return h("ul.waits", {}, items);
  return h("p.dim", {}, brain.status === "faulted" ? "Nothing: it has faulted." : "Nothing but its edges' triggers.");
}
