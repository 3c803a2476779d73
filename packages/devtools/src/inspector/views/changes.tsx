import type { BrainEvent } from "@watchword/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moodColour } from "../../overlay/palette.ts";
import { tell } from "../../story.ts";
import { classes, h } from "../jsx.ts";
import type { BrainProps, Session } from "../session.ts";
import { timeOf } from "../time-words.ts";
import type { Cause } from "../time/causes.ts";
import { reveal } from "./reveal.ts";

/** How many events are listed from before the moment that is showing, and how many from after it. */
const AROUND = 100;

function goTo({ ai, time }: Session, event: BrainEvent): void {
  time.seek(Math.max(time.firstTick, event.tick));
  // A signal from between two ticks has the number of the first, and shows with the second.
  const early = event.type === "transition" && ai.get(event.brain)?.mood === (event.from ?? undefined);
  if (early && event.from !== event.to && ai.tick < time.lastTick) time.step();
}

export function CauseLine({ cause }: { readonly cause: Cause | undefined }): VNode | undefined {
  return (
    cause && (
      <span class="cause">
        {cause.text}
        {cause.condition && " "}
        {cause.condition && <code>if {cause.condition}</code>}
      </span>
    )
  );
}

/** What has happened to a brain and why, the latest first. Each event is a button that goes to it. */
export function Changes({ session, brain }: BrainProps): VNode {
  const { ai, time, history } = session;
  const events = history.of(brain.id);
  const now = events.findLastIndex(({ tick }) => tick <= ai.tick);
  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const row = current.current;
    if (row) reveal(row.closest(".body")!, row.offsetTop, row.offsetHeight);
  }, [events[now]]);
  if (events.length === 0) return <p class="dim">Nothing has changed yet.</p>;

  const rows = events.slice(Math.max(0, now - AROUND), now + AROUND).map((event) => (
    <li key={event} ref={event === events[now] ? current : undefined}>
      <button
        class={classes("change", event.tick > ai.tick && "future")}
        style={{ "--colour": event.type === "transition" ? moodColour(brain, event.to) : undefined }}
        aria-current={event === events[now]}
        disabled={event.tick < time.firstTick}
        onClick={() => session.act(() => goTo(session, event))}
      >
        <time>{timeOf(ai, event.tick)}</time>
        <span class={classes("what", event.type === "fault" && "bad")}>{tell(event)}</span>
        <CauseLine cause={history.causes.get(event)} />
      </button>
    </li>
  ));
  return <ul class="changes">{rows.reverse()}</ul>;
}
