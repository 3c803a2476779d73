import { messageOf } from "@watchword/checks";
import type { Difference, RuntimeEvent } from "@watchword/core";

/** Text that cannot move the cursor, change the colour or reorder its line, in a terminal or on a page. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** What happened, without when or to whom. */
export function tell(event: RuntimeEvent): string {
  switch (event.type) {
    case "transition":
      return `${event.from === null ? "starts in" : `${event.from} →`} ${event.to} (${event.reason})`;
    case "nested": {
      const within = event.path
        .slice(0, -1)
        .map((state) => `${state} › `)
        .join("");
      return `${event.from === null ? "starts in" : `${within}${event.from} →`} ${within}${event.to} (${event.reason})`;
    }
    case "reaction":
      return `reacts to ${event.trigger}`;
    case "load":
      return "a save is loaded";
    case "fault":
      return `faults in ${event.mood}: ${messageOf(event.error)}`;
  }
}

/** One line for each event: its time, its tick, its brain, and what happened. */
export function* tellStory(events: readonly RuntimeEvent[], tickRate: number): Generator<string> {
  const heading = (event: RuntimeEvent): [time: string, tick: string, brain: string] => [
    `${(event.tick / tickRate).toFixed(2)} s`,
    `tick ${event.tick}`,
    event.type === "load" ? "" : printable(event.brain),
  ];
  // Two passes, since the lines of a long run take far more memory than its events.
  const widths = events.reduce(
    (widest, event) => heading(event).map(({ length }, column) => Math.max(length, widest[column]!)),
    [0, 0, 0],
  );
  for (const event of events) {
    const [time, tick, brain] = heading(event);
    yield [time.padStart(widths[0]!), tick.padEnd(widths[1]!), brain.padEnd(widths[2]!), printable(tell(event))].join(
      "  ",
    );
  }
}

const MAX_SHOWN = 200;

/** What each number of a digest stands for. */
const IN_DIGEST = /* @__PURE__ */ new Map([
  ["digest.brains", "the mood, blackboard, wait or random stream"],
  ["digest.events", "an event or a new wait"],
  ["digest.poses", "a pose"],
  ["digest.systems", "a system's state"],
]);

/** A difference in a sentence, without its tick. */
export function tellDifference({ brain, field, expected, found }: Difference): string {
  const shown = (value: unknown): string => {
    const text = JSON.stringify(value) ?? "missing";
    return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  };
  const whose = brain === undefined ? "" : ` of ${shown(brain)}`;
  const hashed = IN_DIGEST.get(field);
  if (hashed) {
    return printable(`${hashed}${whose} is not as recorded.`);
  }
  return printable(`${field}${whose} is ${shown(found)} instead of ${shown(expected)}.`);
}
