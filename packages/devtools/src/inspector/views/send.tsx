import { inspectPerception, type Seen } from "@watchword/perception";
import { distance } from "@watchword/space";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Fragment, h } from "../jsx.ts";
import { partsOf } from "../preview.ts";
import { libraryTriggerOf } from "../send/payloads.ts";
import { awaitedBy, send, type Outcome } from "../send/send.ts";
import type { BrainProps } from "../session.ts";
import { targetsAsked } from "./senses.tsx";

/** The longest payload of a game's own that is offered again. */
const MAX_EXAMPLE = 1000;

/** The first target under "Why did it not see me?", in round numbers, for an example to be about. */
function nearestTarget({ session, brain }: BrainProps): Seen {
  const perception = inspectPerception(session.ai);
  const [target] = perception ? targetsAsked(session, brain, perception) : [];
  const { id, position } = target ?? { id: "player", position: { x: 0, y: 0 } };
  const seen = { id, position, distance: distance(perception?.positionOf(brain) ?? position, position) };
  return JSON.parse(JSON.stringify(seen), (_, part: unknown) =>
    typeof part === "number" ? Number(part.toFixed(2)) : part,
  ) as Seen;
}

/** A value as JSON that is short enough to edit, or else nothing. */
function editable(value: unknown): string {
  try {
    const json = JSON.stringify(value, null, 1)?.replace(/\n */g, " ") ?? "";
    return json.length > MAX_EXAMPLE ? "" : json;
  } catch {
    return "";
  }
}

function typeOf(value: unknown, depth = 2): string {
  if (typeof value !== "object" || value === null || depth === 0) return value === null ? "null" : typeof value;
  if (Array.isArray(value)) return `${value.length > 0 ? typeOf(value[0], depth) : "unknown"}[]`;
  const fields = partsOf(value, 12).map(([name, part]) => `${name}: ${typeOf(part, depth - 1)}`);
  return `{ ${fields.join(", ")} }`;
}

/** What is known of a trigger's payload: all, for one of the library's; for a game's, what it has been seen to carry. */
function payloadOf(props: BrainProps, trigger: string): { note: string; type?: string; example?: string } {
  const known = libraryTriggerOf(props.inspection.definition, trigger);
  const { shape } = known ?? {};
  if (shape) return { note: "Payload", type: shape.type, example: editable(shape.example(nearestTarget(props))) };
  if (known) return { note: "It has no payload." };
  const last = props.session.payloads?.get(trigger);
  if (last === undefined)
    return { note: "It is the game's own, and has changed no state with a payload so far.", example: "" };
  return { note: "The game last sent", type: typeOf(last), example: editable(last) };
}

function OutcomeLine({ outcome: { sent, text, refusals = [] } }: { readonly outcome: Outcome }): VNode {
  return (
    <>
      <p class={sent ? undefined : "bad"}>{text}</p>
      <ul class="refusals">
        {refusals.map(({ rule, condition }) => (
          <li>
            <code>{rule}</code> was refused by its <code>if</code>: <code class="left">{condition}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The form that signals a brain by hand. Give it the brain's id as its key, so that it starts afresh for another. */
export function SendForm(props: BrainProps): VNode {
  const { session, brain, inspection } = props;
  const [{ picked, typed, outcome }, setForm] = useState<{ picked?: string; typed?: string; outcome?: Outcome }>({});
  // A wait for a trigger may end while its payload is being typed.
  const names = [...new Set([...Object.keys(inspection.definition.triggers ?? {}), ...awaitedBy(inspection), picked])];
  const trigger = picked ?? names[0];
  if (trigger === undefined) return <p class="dim">It has no triggers.</p>;
  const { note, type, example } = payloadOf(props, trigger);
  const json = typed ?? example ?? "";
  const edit = (text: string): void => setForm({ picked: trigger, typed: text, outcome });

  function onSubmit(event: Event): void {
    event.preventDefault();
    session.act(() => setForm({ picked: trigger, typed, outcome: send(session, brain, trigger!, json) }));
  }

  return (
    <form onSubmit={onSubmit}>
      <div class="chips" role="group" aria-label="Trigger">
        {names.map(
          (name) =>
            name !== undefined && (
              <button type="button" aria-pressed={name === trigger} onClick={() => setForm({ picked: name })}>
                {name}
              </button>
            ),
        )}
      </div>
      <p class="shape">
        {note} {type && <code>{type}</code>}
      </p>
      {example !== undefined && (
        <textarea
          aria-label="Payload"
          placeholder="A payload as JSON, or none"
          spellcheck={false}
          rows={3}
          value={json}
          // The example follows its target, but not under the caret.
          onFocus={() => edit(json)}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
        />
      )}
      <p class="submit">
        <button class="primary">Send</button>
        {session.time.inPast && <span class="dim">Sending carries on from this moment.</span>}
      </p>
      <div role="status">{outcome && <OutcomeLine outcome={outcome} />}</div>
    </form>
  );
}
