import type { Brain } from "@watchword/core";
import type { PerceptionView } from "@watchword/perception";
import { distance } from "@watchword/space";
import type { VNode } from "preact";
import type { TargetView } from "../../overlay/ground.ts";
import { Fragment, h } from "../jsx.ts";
import { preview } from "../preview.ts";
import type { BrainProps, Session } from "../session.ts";
import { seconds } from "../time-words.ts";
import { inWords } from "../sight-words.ts";
import type { Verdict } from "../time/causes.ts";

const MAX_PERCEPTS = 50;
const MAX_EXPLAINED = 4;
const COLUMNS = ["Target", "Sense", "Where", "When", "Suspicion"];

type SensesProps = BrainProps & { readonly perception: PerceptionView };

/** What a brain remembers, the newest first. */
export function Percepts({ session: { ai }, brain, perception }: SensesProps): VNode {
  const all = perception.perceptsOf(brain).sort((a, b) => b.time - a.time);
  if (all.length === 0) return <p class="dim">It knows of nobody.</p>;
  const suspicions = perception.suspicionsOf(brain);
  const rows = all.slice(0, MAX_PERCEPTS).map(({ id, sense, from, position, active, time, attitude }) => (
    <tr>
      <td>{attitude === "hostile" ? id : `${id} (${attitude})`}</td>
      <td>{from === undefined ? sense : `told by ${from}`}</td>
      <td>{preview(position)}</td>
      <td>{active ? "now" : `${seconds(ai.now() - time)} ago`}</td>
      <td>{suspicions.has(id) ? `${Math.round(suspicions.get(id)! * 100)}%` : "–"}</td>
    </tr>
  ));
  return (
    <>
      <table>
        <tr>
          {COLUMNS.map((column) => (
            <th>{column}</th>
          ))}
        </tr>
        {rows}
      </table>
      {all.length > MAX_PERCEPTS && <p class="dim">And {all.length - MAX_PERCEPTS} older ones.</p>}
    </>
  );
}

/** The targets whose ids hold what the user has typed: one that is just that, then those that are no brains, by nearness. */
export function targetsAsked({ ai, target }: Session, brain: Brain, perception: PerceptionView): TargetView[] {
  const own = perception.positionOf(brain);
  const asked = target.trim();
  return perception
    .targets()
    .filter(({ id }) => id === asked || (id !== brain.id && id.toLowerCase().includes(asked.toLowerCase())))
    .map((view) => ({
      view,
      rank: view.id === asked ? 0 : ai.get(view.id) ? 2 : 1,
      away: distance(own ?? view.position, view.position),
    }))
    .sort((a, b) => a.rank - b.rank || a.away - b.away)
    .map(({ view }) => view);
}

export function TargetField({ session }: { readonly session: Session }): VNode {
  return (
    <input
      type="search"
      aria-label="Target"
      placeholder="Any target's id"
      value={session.target}
      onInput={({ currentTarget }) => session.choose({ target: currentTarget.value })}
    />
  );
}

/** Why a brain does or does not see the nearest targets, or any that the user names. */
export function Explanations({ session, brain, perception }: SensesProps): VNode {
  const { ai, history } = session;
  // By the end of a tick the brain has moved. What its sample found is what explains a change on that tick.
  const sample = history
    .of(brain.id)
    .flatMap((event) => (event.tick === ai.tick && history.causes.get(event)?.sample) || []);
  const sampled = (id: string): Verdict | undefined => sample.find((verdict) => verdict.id === id);
  const asked = session.target.trim();
  const found = targetsAsked(session, brain, perception).map(({ id }) => id);
  const ids = new Set(asked === "" ? [...sample.map(({ id }) => id), ...found] : found.length > 0 ? found : [asked]);
  const verdicts = [...ids].slice(0, MAX_EXPLAINED).flatMap((id) => {
    const now = perception.explain(brain, id);
    return sampled(id) ?? (now ? { ...now, id, text: inWords(now) } : []);
  });
  if (verdicts.length === 0) return <p class="dim">There are no targets.</p>;
  return (
    <ul class="why">
      {verdicts.map(({ seen, reason, text }) => (
        <li>
          <b class={seen ? "good" : "bad"}>{reason}</b> {text}
        </li>
      ))}
    </ul>
  );
}
