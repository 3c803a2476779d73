import { isObject, isVec } from "@watchword/checks";
import type { Activity } from "@watchword/core";
import { distance, inspectMovement, type Vec } from "@watchword/space";
import type { ComponentChildren, VNode } from "preact";
import { classes, Fragment, h } from "../jsx.ts";
import { preview } from "../preview.ts";
import type { BrainProps, Session } from "../session.ts";
import { seconds } from "../time-words.ts";
import { Fields } from "./blackboard.tsx";
import { describeSteering } from "./steering.ts";

interface ItemProps {
  readonly name: string;
  readonly detail: string;
  /** How much is left of it, in words. */
  readonly end?: string | undefined;
  readonly children?: ComponentChildren;
}

function Item({ name, detail, end, children }: ItemProps): VNode {
  return (
    <li>
      <div class="line">
        <b>{name}</b>
        <span class="detail">{detail}</span>
        {end && <span class="left">{end}</span>}
      </div>
      {children}
    </li>
  );
}

const timeLeft = (ms: number): string => (ms === Infinity ? seconds(ms) : `${seconds(ms)} left`);

/** A walk is shown by its goal and by how far that is along its path; any other custom wait, by what it would save. */
function progressOf({ wait, data }: Activity, position: Vec | undefined): { detail: string; end?: string } {
  if (!wait.startsWith("movement.")) return { detail: data === undefined ? "" : preview(data) };
  const { points = [], goal = points.at(-1) } = (isObject(data) ? data : {}) as { points?: Vec[]; goal?: Vec };
  const detail = isVec(goal) ? `to ${preview(goal)}` : "";
  if (!position || points.length === 0) return { detail };
  const way = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? position, point), 0);
  return { detail, end: `${way.toFixed(1)} to go` };
}

function scoreBars({ scores = {}, label }: Activity): VNode[] {
  const most = Math.max(1, ...Object.values(scores));
  return Object.entries(scores).map(([option, score]) => (
    <div class={classes("score", option === label && "running")}>
      <span>{option === label ? `▸ ${option}` : option}</span>
      <span class="bar">
        <i style={{ width: `${(Math.max(0, score) / most) * 100}%` }} />
      </span>
      <span>{score.toFixed(2)}</span>
    </div>
  ));
}

/** Where an exact generator and its helpers wait, each with its locals. */
function stackFrames(session: Session, { stack = [] }: Activity): VNode[] {
  return stack.map(({ name, file, line, code, locals }) => (
    <li class="frame">
      <div class="line">
        <b>{name}</b>
        <span class="site" title={`${file}:${line}`}>
          {file.split("/").at(-1)}:{line}
        </span>
      </div>
      {code && <code>{code}</code>}
      <Fields session={session} value={locals} path={[file, name]} />
    </li>
  ));
}

/** Whether a wait only passes on to its arms. To show it would push what matters down and to the right. */
const isWrapper = ({ wait, label, arms, stack = [] }: Activity): boolean =>
  stack.length > 0 ||
  (arms.length === 1 && ((wait === "generator" && label === undefined) || (wait === "sequence" && label === "1 of 1")));

function branch(session: Session, activity: Activity, position: Vec | undefined): VNode {
  const { wait, label, left, listens = [], definition } = activity;
  const steering = describeSteering(activity);
  const arms = (steering ? [steering.walk] : activity.arms).map((arm) => branch(session, arm, position));
  if (isWrapper(activity))
    return (
      <>
        {stackFrames(session, activity)}
        {arms}
      </>
    );
  const { detail, end } = steering ? { ...steering, end: undefined } : progressOf(activity, position);
  return (
    <Item
      name={steering?.name ?? wait}
      detail={definition ? `${definition.name}: ${label}` : (label ?? detail)}
      end={left === undefined ? end : timeLeft(left)}
    >
      {listens.length > 0 && <div class="aside">listens for {listens.join(", ")}</div>}
      {scoreBars(activity)}
      {arms.length > 0 && <ul>{arms}</ul>}
    </Item>
  );
}

/** What a brain is waiting for, and for how long yet: the running branch of its body, and all that can cut it short. */
export function Waits({ session, brain, inspection }: BrainProps): VNode {
  const { body, reaction, directed, frozen, kept, after, pending, cooldowns } = inspection;
  const position = inspectMovement(session.ai)?.poseOf(brain)?.position;
  const branches = (activities: readonly Activity[]): VNode[] =>
    activities.map((activity) => branch(session, activity, position));
  const items = [
    frozen !== undefined && <Item name="frozen" detail="all below stands still" end={timeLeft(frozen)} />,
    brain.timeScale !== 1 && (
      <Item name="time scale" detail={`× ${brain.timeScale}; times below are the brain's own`} />
    ),
    reaction && (
      <Item name="reaction" detail={`to ${reaction.trigger}; the body is paused`}>
        <ul>{branches(reaction.waits)}</ul>
      </Item>
    ),
    directed && (
      <Item name="directed" detail={`by ${directed.by}; the body is paused`}>
        <ul>{branches(directed.waits)}</ul>
      </Item>
    ),
    ...branches(body),
    ...after.map(({ to, left }) => (
      <Item name="after" detail={to === undefined ? "" : `→ ${to}`} end={timeLeft(left)} />
    )),
    pending && <Item name="pending" detail={`→ ${pending.to} (${pending.reason})`} />,
    kept && <Item name="kept" detail={`${kept.join(", ")}, for the next state`} />,
    ...Object.entries(cooldowns).map(([name, left]) => <Item name="cooling down" detail={name} end={timeLeft(left)} />),
  ];
  if (items.some(Boolean)) return <ul class="waits">{items}</ul>;
  return (
    <p class="dim">{brain.status === "faulted" ? "Nothing: it has faulted." : "Nothing but its edges' triggers."}</p>
  );
}
