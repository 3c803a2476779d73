import type { Brain } from "@watchword/core";
import type { VNode } from "preact";
import { moodColour } from "../../overlay/palette.ts";
import { tell } from "../../story.ts";
import { h } from "../jsx.ts";
import type { Session } from "../session.ts";
import { timeOf } from "../time-words.ts";

/** The most stretches in a lane, which has about as many pixels. */
const RESOLUTION = 300;

/** How far along the timeline a tick is, from 0 to 1. */
export function shareAt({ time, history }: Session, tick: number): number {
  const start = history.startFor(time.lastTick);
  return Math.max(0, tick - start) / (time.lastTick - start || 1);
}

/** A brain's moods along the timeline. Each stretch names the change that began it, and its cause. */
export function Lane({ session, brain }: { readonly session: Session; readonly brain: Brain }): VNode {
  const { ai, time, history } = session;
  const changes = history.of(brain.id).filter((event) => event.type === "transition");
  const first = changes[0] ? changes[0].from : brain.mood;
  const stretches = [
    ...(first === null ? [] : [{ share: 0, mood: first, title: first }]),
    ...changes.map((change) => ({
      share: shareAt(session, change.tick),
      mood: change.to,
      title: `${timeOf(ai, change.tick)}: ${tell(change)}\n${history.causes.get(change)?.text ?? ""}`.trim(),
    })),
  ];
  // Each runs to the end, under the later ones. Of those that begin on one pixel, only the last would show.
  const shown = new Map(stretches.map((stretch) => [Math.floor(stretch.share * RESOLUTION), stretch]));
  return (
    <div class="lane" aria-hidden="true">
      {Array.from(shown.values(), ({ share, mood, title }) => (
        <i title={title} style={{ left: `${share * 100}%`, background: moodColour(brain, mood) }} />
      ))}
      {ai.tick < time.lastTick && <u style={{ left: `${shareAt(session, ai.tick) * 100}%` }} />}
    </div>
  );
}
