import { graphlib, layout } from "@dagrejs/dagre";
import type { AnyDefinition } from "@watchword/core";
import type { Vec } from "@watchword/space";
import { ANY_STATE } from "../../diagrams/sketch.ts";
import { linksOf, statesOf } from "../../graph.ts";

/** In pixels. The text is monospaced, so its size is known without a page to measure it in. */
const STATE = { letter: 7.3, padding: 18, height: 24 };
export const REASON = { letter: 6.1, height: 12 };

/** A graph that its labels make wider than this is laid out without them. */
const MAX_LABELLED_WIDTH = 460;

/** A state's box, by its centre. The one with no `state` is where the brain-wide edges start. */
export interface Box extends Vec {
  readonly state: string | undefined;
  readonly text: string;
  readonly final: boolean;
  readonly width: number;
  readonly height: number;
}

/** All the rules that lead from one state to another. Its place is that of its label. */
export interface Arrow extends Vec {
  readonly from: string | undefined;
  readonly to: string;
  readonly reasons: readonly string[];
  readonly points: readonly Vec[];
}

/** A state graph, laid out. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** There is room for a label on every arrow. */
  readonly labelled: boolean;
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

function arrange(definition: AnyDefinition, labelled: boolean): Layout {
  const links = linksOf(definition);
  const states = [
    ...statesOf(definition).map(([state, { final = false }]) => ({ state, text: state, final })),
    ...(links.some(({ from }) => from === undefined) ? [{ state: undefined, text: ANY_STATE, final: false }] : []),
  ];
  // Numbers stand for the names, which could be any text.
  const idOf = (name: string | undefined): string => String(states.findIndex(({ state }) => state === name));

  const graph = new graphlib.Graph().setGraph({
    nodesep: 14,
    edgesep: 10,
    ranksep: labelled ? 22 : 26,
    marginx: 6,
    marginy: 6,
  });
  const boxes = states.map((state) => {
    const box = { ...state, x: 0, y: 0, width: state.text.length * STATE.letter + STATE.padding, height: STATE.height };
    graph.setNode(idOf(state.state), box);
    return box;
  });
  const arrows = new Map<string, Arrow & { readonly width: number }>();
  for (const { from, to, reason } of links) {
    const key = `${idOf(from)} ${idOf(to)}`;
    const reasons = [...new Set([...(arrows.get(key)?.reasons ?? []), reason])];
    const width = Math.max(...reasons.map(({ length }) => length)) * REASON.letter;
    const size = labelled ? { width, height: reasons.length * REASON.height } : { width: 1, height: 1 };
    const arrow = { from, to: to!, reasons, x: 0, y: 0, points: [], labelpos: "c", ...size };
    arrows.set(key, arrow);
    graph.setEdge(idOf(from), idOf(to), arrow);
  }
  layout(graph); // This writes the places into the boxes and the arrows.
  const { width, height } = graph.graph() as { width: number; height: number };
  if (labelled && width > MAX_LABELLED_WIDTH) return arrange(definition, false);
  const drawn = Array.from(arrows.values(), (arrow) =>
    arrow.from === arrow.to
      ? loopOf(
          arrow,
          boxes.find(({ state }) => state === arrow.to)!,
        )
      : arrow,
  );
  return { width, height, labelled, boxes, arrows: drawn };
}

const layouts = /* @__PURE__ */ new WeakMap<AnyDefinition, Layout>();

/** The graph of a definition or of a nested machine. It is laid out once. */
export function layoutOf(definition: AnyDefinition): Layout {
  if (!layouts.has(definition)) layouts.set(definition, arrange(definition, true));
  return layouts.get(definition)!;
}
