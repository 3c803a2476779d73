import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ANY_STATE } from "../../diagrams/sketch.ts";
import { statesOf } from "../../graph.ts";
import { stateColour } from "../../overlay/palette.ts";
import { classes, h } from "../jsx.ts";
import { edgesOf, isSameEdge, type Edge, type GraphProps } from "./edges.ts";

/** One side of the junction: for each row, the reasons that join it to the hub. */
interface Side {
  readonly name: "in" | "out";
  readonly reasons: readonly (readonly string[])[];
  /** The row of the edge that was last taken, if that is on this side, and its reason. */
  readonly taken?: { readonly row: number; readonly reason: string } | undefined;
}

/** Whether the rail between a row and the next is on the way from `hub` to any of `ends`. */
const onRail = (row: number, hub: number, ends: readonly number[]): boolean =>
  ends.some((end) => row >= Math.min(hub, end) && row < Math.max(hub, end));

/** A row's part of one side: a wire from its state to the rail, with the reasons on it, and the rail above and below. */
function wire({ name, reasons, taken }: Side, row: number, hub: number): VNode {
  const ends = reasons.flatMap((own, index) => (own.length > 0 && index !== hub ? index : []));
  const lit = taken && taken.row !== hub ? [taken.row] : [];
  const rail = (half: string, above: number): VNode | false =>
    onRail(above, hub, ends) && <i class={classes("rail", half, onRail(above, hub, lit) && "lit")} />;
  const joined = row === hub ? ends.length > 0 : ends.includes(row);
  const labels = reasons[row]!.flatMap((reason, index) => [
    index > 0 && ", ",
    row === taken?.row && reason === taken.reason ? <b class="taken">{reason}</b> : reason,
  ]);
  return (
    <div class={`way ${name}`}>
      {rail("up", row - 1)}
      {rail("down", row)}
      {joined && (
        <i
          class={classes(
            "wire",
            (row === hub) === (name === "in") && "arrow",
            lit.length > 0 && (row === hub || row === lit[0]) && "lit",
          )}
        />
      )}
      {labels.length > 0 && (
        <span class="reasons">
          {row === hub && "↻ "}
          {labels}
        </span>
      )}
    </div>
  );
}

/**
 * A graph that would be a tangle, as a column of states with the edges of one: its ways in on the left, and its ways out
 * on the right. No lines cross, however many there are. That one is the live state, until another is clicked.
 */
export function Junction({ definition, live, taken }: GraphProps): VNode {
  const [picked, pick] = useState<string | undefined>(undefined);
  const edges = edgesOf(definition);
  const states: (string | undefined)[] = statesOf(definition).map(([name]) => name);
  const centre = picked !== undefined && states.includes(picked) ? picked : live;
  const hub = states.indexOf(centre);
  if (edges.some(({ from, to }) => from === undefined && to === centre)) states.push(undefined);
  const reasonsOf = (joins: (edge: Edge, state: string | undefined) => boolean): string[][] =>
    states.map((state) => [...new Set(edges.filter((edge) => joins(edge, state)).flatMap(({ reasons }) => reasons))]);
  const arrival = edges.some((edge) => edge.to === centre && isSameEdge(edge, taken)) ? taken : undefined;
  const mark = arrival && { row: states.indexOf(arrival.from), reason: arrival.reason };
  const ways: Side = {
    name: "in",
    reasons: reasonsOf(({ from, to }, state) => to === centre && from === state && state !== centre),
    taken: mark,
  };
  const exits: Side = {
    name: "out",
    reasons: reasonsOf(
      ({ from, to }, state) => to === state && (from === centre || (from === undefined && to !== centre)),
    ),
    taken: mark?.row === hub ? mark : undefined,
  };

  return (
    <ul class="junction" aria-label={`${definition.name} is in ${live}`}>
      <li class="legend">
        <span>Ways into {centre}</span>
        <span />
        <span>Ways out</span>
      </li>
      {states.map((state, row) => (
        <li>
          {wire(ways, row, hub)}
          <button
            class={classes("state", state === undefined && "any", state === live && "live")}
            style={{ "--colour": stateColour(row) }}
            title={state && `Show the edges of ${state}`}
            aria-pressed={row === hub}
            disabled={state === undefined}
            onClick={() => pick(state === live || state === picked ? undefined : state)}
          >
            {state ?? ANY_STATE}
          </button>
          {wire(exits, row, hub)}
        </li>
      ))}
    </ul>
  );
}
