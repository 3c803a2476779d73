import type { VNode } from "preact";
import { Fragment, h } from "../jsx.ts";
import type { Session, Subject } from "../session.ts";
import { timeOf } from "../time-words.ts";
import type { Time } from "../time/time.ts";
import { shareAt } from "./lane.tsx";

const ICONS = {
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  step: "M11 3h2v10h-2zM3 3v10l7-5z",
};

export const togglePlay = ({ time }: Subject): void => (time.playing ? time.pause() : time.play());

export const stepBack = ({ ai, time }: Subject): void => time.seek(Math.max(time.firstTick, ai.tick - 1));

/** The state of time, in a word. */
export function phaseOf(time: Time): string {
  if (time.live && time.inPast) return "past";
  return !time.playing ? "paused" : time.live ? "live" : "playing";
}

export function CarryOn({ session: { time, act } }: { readonly session: Session }): VNode | undefined {
  if (!time.live || !time.inPast) return undefined;
  const carryOn = (): void => {
    time.carryOn();
    time.play();
  };
  return (
    <button class="primary" title="Forget what came after, and play on from here" onClick={() => act(carryOn)}>
      Carry on
    </button>
  );
}

/** It lies over the part of the lanes that can be gone to, which may be less than all. */
function Slider({ session }: { readonly session: Session }): VNode {
  const { ai, time, act } = session;
  const still = time.firstTick === time.lastTick;
  const seek = (tick: number): void => time.seek(Math.min(time.lastTick, Math.max(time.firstTick, tick)));
  return (
    <div class="track">
      <input
        class="scrub"
        type="range"
        aria-label="Time"
        aria-valuetext={`tick ${ai.tick}`}
        style={{ "--share": still ? 1 : 1 - shareAt(session, time.firstTick) }}
        min={time.firstTick}
        max={time.lastTick}
        value={ai.tick}
        disabled={still}
        // The slider holds still under the pointer.
        onPointerDown={() => act(() => still || time.pause())}
        onInput={({ currentTarget }) => act(() => seek(currentTarget.valueAsNumber))}
      />
    </div>
  );
}

/** The buttons and the slider that move time. */
export function Transport({ session }: { readonly session: Session }): VNode {
  const { ai, time, act } = session;
  const notice = session.problem ?? time.notice;
  const button = (icon: keyof typeof ICONS, label: string, key: string, action: (subject: Subject) => void): VNode => (
    <button
      class="icon"
      aria-label={label}
      aria-keyshortcuts={key}
      title={`${label} (${key})`}
      onClick={() => act(() => action(session))}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
  return (
    <>
      <div class="transport">
        <div class="buttons">
          {button("back", "Step back", ",", stepBack)}
          {button(time.playing ? "pause" : "play", time.playing ? "Pause" : "Play", "P", togglePlay)}
          {button("step", "Step", ".", () => time.step())}
          <span class="clock">
            <b>{timeOf(ai, ai.tick)}</b> <span>tick {ai.tick}</span>
          </span>
        </div>
        <Slider session={session} />
      </div>
      <p class="notice" role="status" hidden={!notice}>
        {notice}
      </p>
    </>
  );
}
