import { messageOf } from "@watchword/checks";
import { inspect, type AnyDefinition, type Brain, type BrainEvent, type Inspection, type Save } from "@watchword/core";
import { refusalsOf } from "@watchword/core/parts";
import { mapRules, type Link } from "../../graph.ts";
import { tell } from "../../story.ts";
import { everyWait } from "../activities.ts";
import { previewCondition } from "../preview.ts";
import type { Subject } from "../session.ts";
import { libraryTriggerOf } from "./payloads.ts";

/** What came of sending a trigger by hand. */
export interface Outcome {
  readonly sent: boolean;
  readonly text: string;
  /** The rules whose `if` refused it, each by its place in the definition. */
  readonly refusals?: readonly { readonly rule: string; readonly condition: string }[];
}

/** The triggers that a brain's running waits would hear. */
export const awaitedBy = (inspection: Inspection): string[] =>
  everyWait(inspection).flatMap(({ wait, label, listens = [] }) => (wait === "trigger" ? label! : listens));

/** The rules that a signal meets in one state of a definition, each with its place there. */
function rulesIn(definition: AnyDefinition, state: string, trigger: string): (Link & { place: string })[] {
  const rules: (Link & { place: string })[] = [];
  mapRules(definition, (rule, site) => {
    const { key, reason, from, index, of } = site;
    const place = `${from === undefined ? "" : `${from}.`}on.${reason}${of > 1 ? `[${index}]` : ""}`;
    if (key === "on" && reason === trigger && (from ?? state) === state) rules.push({ ...site, ...rule, place });
    return rule;
  });
  return rules;
}

function rulesOf(brain: Brain, inspection: Inspection, trigger: string): ReturnType<typeof rulesIn> {
  const nested = everyWait(inspection).flatMap(({ definition, label = "" }) =>
    definition
      ? rulesIn(definition, label, trigger).map((rule) => ({ ...rule, place: `${definition.name} › ${rule.place}` }))
      : [],
  );
  return [...rulesIn(inspection.definition, brain.mood, trigger), ...nested];
}

function readPayload(definition: AnyDefinition, trigger: string, text: string): unknown {
  let payload: unknown;
  try {
    payload = text.trim() === "" ? undefined : JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`the payload is not JSON. ${messageOf(error)}`, { cause: error });
  }
  libraryTriggerOf(definition, trigger)?.shape?.check("payload", payload);
  return payload;
}

/** A save to come back to, if the game is one that goes back in time. */
function saveOf({ ai, time }: Subject): Save | undefined {
  try {
    return time.recording ? ai.save() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Signals a brain with a payload in JSON. That of a library's trigger is checked first. Nothing is known of a game's own,
 * so it is tried, and undone if it faults the brain.
 */
export function send(subject: Subject, brain: Brain, trigger: string, json: string): Outcome {
  const before = inspect(brain);
  let payload: unknown;
  try {
    payload = readPayload(before.definition, trigger, json);
  } catch (error) {
    return { sent: false, text: `Not sent: ${messageOf(error)}` };
  }
  if (brain.status !== "running") return { sent: false, text: `Not sent: it has ${brain.status}.` };

  subject.time.carryOn();
  const rules = rulesOf(brain, before, trigger);
  const save = saveOf(subject);
  const events: BrainEvent[] = [];
  const listening = brain.events$.subscribe((event) => events.push(event));
  let refused: Set<unknown>;
  try {
    refused = refusalsOf(brain, trigger, () => brain.signal(trigger, payload));
  } finally {
    listening.unsubscribe();
    if (save && events.some(({ type }) => type === "fault")) subject.ai.load(save);
  }

  const fault = events.find((event) => event.type === "fault");
  if (fault && save)
    return {
      sent: false,
      text: `Undone, since it faulted the brain. Does the payload lack a field? ${messageOf(fault.error)}`,
    };
  const { causes } = subject.history;
  for (const event of events)
    if ("reason" in event && event.reason === trigger) causes.set(event, { text: "Sent by hand, from the inspector." });

  const sent = (result: string): Outcome => ({ sent: true, text: `Sent ${trigger}: ${result}.` });
  if (events.some(({ type }) => type !== "reaction")) return sent(events.map(tell).join(", "));
  const { pending } = inspect(brain);
  const refusals = rules
    .filter((rule) => refused.has(rule.if))
    .map(({ place, to, if: condition }) => ({
      rule: to === undefined ? place : `${place} → ${to}`,
      condition: previewCondition(condition),
    }));
  if (events.length > 0) return { ...sent(events.map(tell).join(", ")), refusals };
  if (pending) return { ...sent(`the change to ${pending.to} (${pending.reason}) is held back for now`), refusals };
  if (refusals.length < rules.length) return { ...sent("a rule took it, with no change of state"), refusals };
  if (rules.length > 0) return { ...sent("no change"), refusals };
  const awaited = awaitedBy(before).includes(trigger);
  return sent(awaited ? "a wait was told, with no change of state" : `nothing in ${brain.mood} listens for it`);
}
