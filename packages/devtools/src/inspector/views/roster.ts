import { inspect, type Brain } from "@watchword/core";
import { moodColour } from "../../overlay/palette.ts";
import { h, withText, type Content, type View } from "../dom.ts";
import type { Session } from "../session.ts";
import { lane } from "./lane.ts";

/** A row's height in pixels. */
const ROW = 36;

/** How many rows show at once in a panel of some height. Only those, and one to each side, are in the page. */
const rowsIn = (height: number): number => Math.max(4, Math.floor(height / 4 / ROW));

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
export function moodBadge(brain: Brain): View {
  const words =
    brain.status === "faulted" ? `faulted in ${brain.mood}` : [brain.mood, ...conditionsOf(brain)].join(", ");
  return h("span.mood", { style: { color: moodColour(brain) } }, words);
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

function row(session: Session, brain: Brain, index: number, count: number): View {
  return h(
    "div.row",
    {
      role: "option",
      id: `brain-${index}`,
      "aria-selected": String(brain.id === session.chosen),
      "aria-posinset": index + 1,
      "aria-setsize": count,
      style: { top: `${index * ROW}px`, height: `${ROW}px` },
      onclick: () => (session.chosen = brain.id),
    },
    h("span.id", {}, brain.id),
    moodBadge(brain),
    lane(session, brain),
  );
}

/** The list of brains, each with its timeline of moods. */
export function roster(session: Session): Content {
  const all = session.ai.brains();
  const brains = matching(all, session.filter);
  session.chosen ??= all[0]?.id;
  const chosen = brains.findIndex(({ id }) => id === session.chosen);
  const shown = rowsIn(session.height);
  if (chosen >= 0 && session.revealed !== session.chosen) {
    session.revealed = session.chosen;
    session.scroll = Math.max((chosen + 1 - shown) * ROW, Math.min(session.scroll, chosen * ROW));
  }
  const first = Math.max(0, Math.min(Math.floor(session.scroll / ROW), brains.length - shown) - 1);

  function onkeydown(event: KeyboardEvent): void {
    const move = moveOf(event.key, shown);
    if (move === undefined || brains.length === 0) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(brains.length - 1, chosen + move));
    session.chosen = brains[index]!.id;
    session.revealed = undefined;
  }

  const total = `${all.length.toLocaleString("en")} ${all.length === 1 ? "brain" : "brains"}`;
  return [
    h(
      "div.filter",
      {},
      h("input", {
        type: "search",
        "aria-label": "Filter brains",
        placeholder: "Filter by id or mood",
        oninput: withText((text) => Object.assign(session, { filter: text, revealed: undefined })),
      }),
      h("span.dim", {}, brains === all ? total : `${brains.length.toLocaleString("en")} of ${total}`),
    ),
    h(
      "div.roster",
      {
        role: "listbox",
        tabindex: 0,
        "aria-label": "Brains",
        "aria-activedescendant": chosen >= first && chosen < first + shown + 2 && `brain-${chosen}`,
        style: { "max-height": `${shown * ROW}px` },
        onkeydown,
        onscroll: ({ target }: Event) => (session.scroll = (target as HTMLElement).scrollTop),
      },
      h(
        "div",
        { style: { height: `${brains.length * ROW}px` } },
        brains.slice(first, first + shown + 2).map((brain, at) => row(session, brain, first + at, brains.length)),
      ),
    ),
  ];
}
