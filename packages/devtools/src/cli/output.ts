import { isError } from "@watchword/checks";
import type { ScenarioRun } from "@watchword/scenario";
import { printable, tellStory } from "../story.ts";

/** The lines of a run as JSON, an event or a frame to each, so that no string has to hold them all. */
function* asJson({ events, frames }: ScenarioRun): Generator<string> {
  const plain = (_key: string, value: unknown): unknown =>
    isError(value) ? { name: value.name, message: value.message } : value;
  // JSON escapes only the first 32 control characters. The rest can stand only in strings, where an escape means the same.
  const line = (item: unknown, index: number): string =>
    (index > 0 ? "," : "") + printable(JSON.stringify(item, plain));
  yield '{"events":[';
  for (const [index, event] of events.entries()) yield line(event, index);
  yield '],"frames":[';
  for (const [index, frame] of frames.entries()) yield line(frame, index);
  yield "]}";
}

/** A run as the lines to print: its story, or all of it as JSON. */
export function output(run: ScenarioRun, tickRate: number, json: boolean | undefined): Iterable<string> {
  return json ? asJson(run) : tellStory(run.events, tickRate);
}
