import { graphlib, layout } from "@dagrejs/dagre";
import type { AnyDefinition } from "@watchword/core";
import type { Vec } from "@watchword/space";
import { ANY_STATE } from "../../diagrams/sketch.ts";
import { statesOf } from "../../graph.ts";
import { edgesOf, type Edge } from "./edges.ts";

/** In pixels. The text is monospaced, so its size is known without a page to measure it in. */
const STATE = { letter: 7.3, padding: 18, height: 24 };
export const REASON = { letter: 6.1, height: 12 };

/** A graph that is wider than this, or has more edges for each state, cannot be read as a whole. */
const MAX_WIDTH = 420;
const MAX_EDGES_PER_STATE = 2;

/** A state's box, by its centre. The one with no `state` is where the brain-wide edges start. */
export interface Box extends Vec {
  readonly state: string | undefined;
  readonly text: string;
  readonly final: boolean;
  readonly width: number;
  readonly height: number;
}

/** An edge. Its place is that of its label. */
export interface Arrow extends Edge, Vec {
  readonly points: readonly Vec[];
}

/** A state graph, laid out. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

/** A way back into the same state, on the right of its box. The layout leaves room for one, but draws it as a spike. */
function loopOf(arrow: Arrow & { readonly width: number }, { x, y, width }: Box): Arrow {
  const side = x + width / 2;
  const corners = [
    [-5, -9],
    [14, -14],
    [14, 14],
    [-5, 9],
  ] as const;
  return {
    ...arrow,
    x: side + 17 + arrow.width / 2,
    y,
    points: corners.map(([dx, dy]) => ({ x: side + dx, y: y + dy })),
  };
}

function arrange(definition: AnyDefinition): Layout | undefined {
  const edges = edgesOf(definition);
  const states = [
    ...statesOf(definition).map(([state, { final = false }]) => ({ state, text: state, final })),
    ...(edges.some(({ from }) => from === undefined) ? [{ state: undefined, text: ANY_STATE, final: false }] : []),
  ];
  if (edges.length > MAX_EDGES_PER_STATE * states.length) return undefined;
  // Numbers stand for the names, which could be any text.
  const idOf = (name: string | undefined): string => String(states.findIndex(({ state }) => state === name));

  const graph = new graphlib.Graph().setGraph({
    nodesep: 14,
    edgesep: 10,
    ranksep: 22,
    marginx: 6,
    marginy: 6,
  });
  const boxes = states.map((state) => {
    const box = { ...state, x: 0, y: 0, width: state.text.length * STATE.letter + STATE.padding, height: STATE.height };
    graph.setNode(idOf(state.state), box);
    return box;
  });
  const arrows = edges.map((edge) => {
    const width = Math.max(...edge.reasons.map(({ length }) => length)) * REASON.letter;
    const arrow = {
      ...edge,
      x: 0,
      y: 0,
      points: [],
      labelpos: "c",
      width,
      height: edge.reasons.length * REASON.height,
    };
    graph.setEdge(idOf(edge.from), idOf(edge.to), arrow);
    return arrow;
  });
  layout(graph); // This writes the places into the boxes and the arrows.
  const { width, height } = graph.graph() as { width: number; height: number };
  if (width > MAX_WIDTH) return undefined;
  const drawn = arrows.map((arrow) =>
    arrow.from === arrow.to
      ? loopOf(
          arrow,
          boxes.find(({ state }) => state === arrow.to)!,
        )
      : arrow,
  );
  return { width, height, boxes, arrows: drawn };
}

const layouts = /* @__PURE__ */ new WeakMap<AnyDefinition, Layout | undefined>();

/** The graph of a definition or of a nested machine, if it can be read as a whole. It is laid out once. */
export function layoutOf(definition: AnyDefinition): Layout | undefined {
  if (!layouts.has(definition)) layouts.set(definition, arrange(definition));
  return layouts.get(definition);
}
