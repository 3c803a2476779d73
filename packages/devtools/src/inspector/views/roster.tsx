import { inspect, type Brain } from "@watchword/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moodColour } from "../../overlay/palette.ts";
import { Fragment, h } from "../jsx.ts";
import type { Session } from "../session.ts";
import { Lane } from "./lane.tsx";
import { reveal } from "./reveal.ts";

/** A row's height in pixels. */
const ROW = 22;

/** How many rows show at once in a panel of some height. Only those, and one to each side, are in the page. */
const rowsIn = (height: number): number => Math.max(6, Math.floor(height / 5 / ROW));

/** How many rows a key moves by. */
function moveOf(key: string, page: number): number | undefined {
  const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
  return (moves as Partial<Record<string, number>>)[key];
}

/** What has taken a brain out of its own time, in a few words each. */
function conditionsOf(brain: Brain): string[] {
  const { directed } = inspect(brain);
  const { frozen, timeScale } = brain;
  return [frozen && "frozen", directed && `directed by ${directed.by}`, timeScale !== 1 && `× ${timeScale}`].filter(
    (words) => typeof words === "string",
  );
}

/** A brain's mood, in its colour and in words. */
export function MoodBadge({ brain }: { readonly brain: Brain }): VNode {
  const words =
    brain.status === "faulted" ? `faulted in ${brain.mood}` : [brain.mood, ...conditionsOf(brain)].join(", ");
  return (
    <span class="mood" title={words} style={{ color: moodColour(brain) }}>
      {words}
    </span>
  );
}

function matching(all: Brain[], filter: string): Brain[] {
  const text = filter.trim().toLowerCase();
  const fits = ({ id, mood, status, frozen }: Brain): boolean =>
    id.toLowerCase().includes(text) ||
    mood.toLowerCase().includes(text) ||
    status === text ||
    (frozen && text === "frozen");
  return text === "" ? all : all.filter(fits);
}

const countOf = ({ length }: readonly Brain[]): string =>
  `${length.toLocaleString("en")} ${length === 1 ? "brain" : "brains"}`;

export function Filter({ session }: { readonly session: Session }): VNode {
  return (
    <input
      class="filter"
      type="search"
      aria-label="Filter brains"
      title="By id or mood"
      placeholder={`Filter ${countOf(session.ai.brains())}`}
      value={session.filter}
      onInput={({ currentTarget }) => session.choose({ filter: currentTarget.value })}
    />
  );
}

/** The list of brains, each with its timeline of moods. */
export function Roster({ session }: { readonly session: Session }): VNode {
  const all = session.ai.brains();
  const brains = matching(all, session.filter);
  const chosen = brains.findIndex(({ id }) => id === session.chosen);
  const shown = rowsIn(session.height);
  const list = useRef<HTMLDivElement>(null);
  const [scroll, setScroll] = useState(0);
  const first = Math.max(0, Math.min(Math.floor(scroll / ROW), brains.length - shown) - 1);

  useLayoutEffect(() => {
    if (chosen >= 0) reveal(list.current!, chosen * ROW, ROW);
    setScroll(list.current!.scrollTop);
  }, [session.chosen, session.filter, chosen >= 0]);

  function onKeyDown(event: KeyboardEvent): void {
    const move = moveOf(event.key, shown);
    if (move === undefined || brains.length === 0) return;
    event.preventDefault();
    session.choose({ chosen: brains[Math.max(0, Math.min(brains.length - 1, chosen + move))]!.id });
  }

  const row = (brain: Brain, index: number): VNode => (
    <div
      key={brain.id}
      class="row"
      role="option"
      id={`brain-${index}`}
      aria-selected={index === chosen}
      aria-posinset={index + 1}
      aria-setsize={brains.length}
      style={{ top: `${index * ROW}px`, height: `${ROW}px` }}
      onClick={() => session.choose({ chosen: brain.id })}
    >
      <span class="id" title={brain.id}>
        {brain.id}
      </span>
      <MoodBadge brain={brain} />
      <Lane session={session} brain={brain} />
    </div>
  );

  return (
    <>
      <div
        ref={list}
        class="roster"
        role="listbox"
        tabIndex={0}
        aria-label="Brains"
        aria-activedescendant={chosen >= first && chosen < first + shown + 2 ? `brain-${chosen}` : undefined}
        style={{ maxHeight: `${shown * ROW}px` }}
        onKeyDown={onKeyDown}
        onScroll={({ currentTarget }) => setScroll(currentTarget.scrollTop)}
      >
        <div style={{ height: `${brains.length * ROW}px` }}>
          {brains.slice(first, first + shown + 2).map((brain, at) => row(brain, first + at))}
        </div>
      </div>
      {brains !== all && (
        <p class="found">
          {brains.length.toLocaleString("en")} of {countOf(all)}
        </p>
      )}
    </>
  );
}
