import type { Vec } from "@watchword/space";
import type { VNode } from "preact";
import { ANY_STATE } from "../../diagrams/sketch.ts";
import { stateColour } from "../../overlay/palette.ts";
import { classes, h } from "../jsx.ts";
import { isSameEdge, type GraphProps } from "./edges.ts";
import { REASON, type Arrow, type Box, type Layout } from "./layout.ts";

const pair = ({ x, y }: Vec): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const middle = (a: Vec, b: Vec): Vec => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** A line through some points, with its corners rounded off and a head at its end. */
function arrowPath(points: readonly Vec[]): string {
  const [before, tip] = points.slice(-2) as [Vec, Vec];
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const barb = (turn: number): string =>
    pair({ x: tip.x + 6 * Math.cos(angle + turn), y: tip.y + 6 * Math.sin(angle + turn) });
  const bends = points
    .slice(1, -1)
    .map((point, at) => `L${pair(middle(points[at]!, point))}Q${pair(point)} ${pair(middle(point, points[at + 2]!))}`);
  return `M${pair(points[0]!)}${bends.join("")}L${pair(tip)}M${barb(0.5)}L${pair(tip)}L${barb(-0.5)}`;
}

/** `taken` is the reason, if this is the last edge. `leaving` is whether it leads out of the live state. */
function drawArrow(arrow: Arrow, leaving: boolean, taken: string | undefined): VNode {
  const { from = ANY_STATE, to, points, reasons, x, y } = arrow;
  return (
    <g class={classes("edge", taken !== undefined ? "last" : leaving && "leaving")}>
      <title>{`${from} → ${to}: ${reasons.join(", ")}`}</title>
      <path d={arrowPath(points)} />
      {reasons.map((reason, line) => (
        <text
          class={classes(reason === taken && "taken")}
          x={x}
          y={y + (line + 0.5 - reasons.length / 2) * REASON.height}
        >
          {reason}
        </text>
      ))}
    </g>
  );
}

function drawBox({ state, text, final, x, y, width, height }: Box, index: number, live: boolean): VNode {
  return (
    <g
      class={classes("state", state === undefined && "any", live && "live")}
      style={{ "--colour": stateColour(index) }}
    >
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={final ? 1 : height / 2} />
      <text x={x} y={y}>
        {text}
      </text>
    </g>
  );
}

/** A graph with all its edges at once. */
export function WholeGraph({ definition, live, taken, layout }: GraphProps & { readonly layout: Layout }): VNode {
  const { width, height, boxes, arrows } = layout;
  const draw = (arrow: Arrow): VNode =>
    drawArrow(
      arrow,
      arrow.from === live || (arrow.from === undefined && arrow.to !== live),
      isSameEdge(arrow, taken) ? taken!.reason : undefined,
    );
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`${definition.name} is in ${live}`}
      style={{ maxWidth: `${width}px` }}
    >
      {arrows.filter((arrow) => !isSameEdge(arrow, taken)).map(draw)}
      {arrows.filter((arrow) => isSameEdge(arrow, taken)).map(draw)}
      {boxes.map((box, index) => drawBox(box, index, box.state === live))}
    </svg>
  );
}
