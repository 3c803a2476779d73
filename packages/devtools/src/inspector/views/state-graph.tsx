import type { AnyDefinition, NestedEvent, TransitionEvent } from "@watchword/core";
import type { VNode } from "preact";
import { tell } from "../../story.ts";
import { everyWait } from "../activities.ts";
import { Fragment, h } from "../jsx.ts";
import type { BrainProps, Session } from "../session.ts";
import { timeOf } from "../time-words.ts";
import { CauseLine } from "./changes.tsx";
import { edgesOf, type GraphProps } from "./edges.ts";
import { Junction } from "./junction.tsx";
import { layoutOf } from "./layout.ts";
import { WholeGraph } from "./whole-graph.tsx";

type Change = TransitionEvent | NestedEvent;

function edgeTaken(definition: AnyDefinition, { from, to, reason }: Change): GraphProps["taken"] {
  const edges = edgesOf(definition).filter((edge) => edge.to === to && edge.reasons.includes(reason));
  // Brain-wide rules are tried first.
  const edge = edges.find((edge) => edge.from === undefined) ?? edges.find((edge) => edge.from === from);
  return edge && from !== null ? { ...edge, reason } : undefined;
}

function figure({ ai, history }: Session, definition: AnyDefinition, live: string, changes: readonly Change[]): VNode {
  const last = changes.findLast(({ tick, to }) => tick <= ai.tick && to === live);
  const props = { definition, live, taken: last && edgeTaken(definition, last) };
  const layout = layoutOf(definition);
  return (
    <figure>
      <figcaption>
        <b>{definition.name}</b>{" "}
        {last ? `${tell({ ...last, type: "transition" })} at ${timeOf(ai, last.tick)}` : `in ${live}`}
        <CauseLine cause={last && history.causes.get(last)} />
      </figcaption>
      {layout ? <WholeGraph {...props} layout={layout} /> : <Junction {...props} />}
    </figure>
  );
}

/** A brain's state graph, and that of each machine that it is running, with the live state and the last edge marked. */
export function StateGraphs({ session, brain, inspection }: BrainProps): VNode {
  const events = session.history.of(brain.id);
  const transitions = events.filter((event) => event.type === "transition");
  const nested = events.filter((event) => event.type === "nested");
  return (
    <>
      {figure(session, inspection.definition, brain.mood, transitions)}
      {everyWait(inspection).flatMap(({ definition, label = "" }) => {
        const own = nested.filter(({ machine }) => machine === definition?.name);
        return definition ? figure(session, definition, label, own) : [];
      })}
    </>
  );
}
