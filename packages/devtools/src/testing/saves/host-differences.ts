import { show } from "@watchword/checks";
import type { Difference } from "@watchword/core";
import { printable } from "../../story.ts";
import type { HostCall, HostsData } from "./host-watch.ts";

/** A difference on a host, in a call or in a value. */
export interface HostDifference extends Omit<Difference, "tick"> {
  readonly brain: string;
  /** What came out differently, in plain words. */
  readonly sentence: string;
}

const MAX_SHOWN = 200;
const shown = (text = "missing"): string => printable(text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);

/** Returns the first place at which two lists of calls part. */
export function compareCalls(expected: readonly HostCall[], found: readonly HostCall[]): HostDifference | undefined {
  let index = 0;
  while (index < expected.length && expected[index]!.text === found[index]?.text) index++;
  const [due, made] = [expected[index], found[index]];
  const call = made ?? due;
  if (!call) return undefined;
  const sentence = !due
    ? `${shown(call.text)} is called, and without the load it is not.`
    : !made
      ? `${shown(call.text)} is not called, and without the load it is.`
      : `${shown(made.text)} is called instead of ${shown(due.text)}.`;
  return { brain: call.brain, field: call.path, expected: due?.text, found: made?.text, sentence };
}

/** Lists the values in which hosts differ, the nearest first. */
export function* compareData(expected: HostsData, found: HostsData): Generator<HostDifference, undefined> {
  for (const [brain, due] of expected) {
    const held = found.get(brain);
    if (!held) continue;
    const differ = (field: string): HostDifference => ({
      brain,
      field,
      expected: due.get(field),
      found: held.get(field),
      sentence: `${shown(field)} of ${show(brain)} is ${shown(held.get(field))} instead of ${shown(due.get(field))}.`,
    });
    for (const [field, value] of due) if (held.get(field) !== value) yield differ(field);
    for (const field of held.keys()) if (!due.has(field)) yield differ(field);
  }
}

export const firstInData = (expected: HostsData, found: HostsData): HostDifference | undefined =>
  compareData(expected, found).next().value;
