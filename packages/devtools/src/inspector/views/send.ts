import { messageOf } from "@watchword/checks";
import type { Brain, BrainEvent, Inspection } from "@watchword/core";
import {
  alerted,
  calm,
  forgotten,
  heard,
  inspectPerception,
  lost,
  noticed,
  sighted,
  suspicious,
} from "@watchword/perception";
import { distance } from "@watchword/space";
import { tell } from "../../story.ts";
import { everyWait } from "../activities.ts";
import { h, withText, type Content } from "../dom.ts";
import type { Session } from "../session.ts";
import { targetsAsked } from "./senses.ts";

/** The definition's triggers, and any other that a running wait would hear. */
function triggersOf(inspection: Inspection): string[] {
  const awaited = everyWait(inspection).flatMap(({ wait, label, listens = [] }) =>
    wait === "trigger" ? label! : listens,
  );
  return [...new Set([...Object.keys(inspection.definition.triggers ?? {}), ...awaited])];
}

/** A handler of one of perception's triggers would fault without a payload, so one is made up about the nearest target. */
function usualPayload(session: Session, brain: Brain, trigger: unknown): unknown {
  const perception = inspectPerception(session.ai);
  const [target] = perception ? targetsAsked(session, brain, perception) : [];
  if (!perception || !target) return undefined;
  const { id, position } = target;
  const among = (...triggers: unknown[]): boolean => triggers.includes(trigger);
  if (among(noticed, lost, forgotten)) return { id, position, sense: "sight" };
  if (among(heard)) return { id, position, sense: "hearing", loudness: 1, strength: 1, attitude: "hostile" };
  if (among(suspicious, alerted, calm)) return { id, position, value: among(calm) ? 0 : 1 };
  const seen = { id, position, distance: distance(perception.positionOf(brain) ?? position, position) };
  return among(sighted) ? { ...seen, count: 1, all: [structuredClone(seen)] } : undefined;
}

function send(session: Session, brain: Brain, { definition }: Inspection, name: string): string {
  let payload: unknown;
  try {
    payload =
      session.payload.trim() === ""
        ? usualPayload(session, brain, (definition.triggers as Record<string, unknown> | undefined)?.[name])
        : JSON.parse(session.payload);
  } catch (error) {
    return `The payload is not JSON: ${messageOf(error)}`;
  }
  session.time.carryOn();
  const events: BrainEvent[] = [];
  const listening = brain.events$.subscribe((event) => events.push(event));
  brain.signal(name, payload);
  listening.unsubscribe();
  return `Sent ${name}: ${events.map(tell).join(", ") || "no change of state"}.`;
}

/** The form that signals a brain by hand. */
export function sendForm(session: Session, brain: Brain, inspection: Inspection): Content {
  const names = triggersOf(inspection);
  if (names.length === 0) return h("p.dim", {}, "It has no triggers.");
  const name = names.includes(session.trigger) ? session.trigger : names[0]!;
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    session.outcome = send(session, brain, inspection, name);
  };
  return [
    h(
      "form",
      { onsubmit },
      h(
        "select",
        { "aria-label": "Trigger", value: name, oninput: withText((text) => (session.trigger = text)) },
        names.map((value) => h("option", { value }, value)),
      ),
      h("input", {
        "aria-label": "Payload",
        placeholder: "Payload, as JSON",
        spellcheck: "false",
        value: session.payload,
        oninput: withText((text) => (session.payload = text)),
      }),
      h("button", {}, "Send"),
    ),
    h("p.dim", { role: "status" }, session.time.inPast ? "Sending carries on from this moment." : session.outcome),
  ];
}
