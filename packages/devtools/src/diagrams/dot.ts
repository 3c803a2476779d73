import type { AnyDefinition } from "@watchword/core";
import { printable } from "../story.ts";
import { ANY_STATE, indent, sketchOf, type Sketch, type SketchNode } from "./sketch.ts";

/** Graphviz reads backslash escapes and HTML entities even in a plain string. */
const quote = (text: string): string => `"${printable(text).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;

/** A state with machines is a frame round itself and them, and a dotted line leads to the start of each. */
function stateLines({ id, name, final, machines }: SketchNode): string[] {
  const node = `${id} [label=${quote(name)}${final ? ", peripheries=2" : ""}];`;
  if (machines.length === 0) return [node];
  const inner = machines.flatMap((machine) => [
    ...linesOf(machine),
    `${id} -> ${machine.id}start [label=${quote(machine.name)}, style=dotted, arrowhead=none];`,
  ]);
  return [`subgraph cluster_${id} {`, ...indent(["style=rounded;", node, ...inner]), "}"];
}

function linesOf({ id, nodes, initial, arrows, any }: Sketch): string[] {
  return [
    `${id}start [shape=point];`,
    ...nodes.flatMap(stateLines),
    ...(any ? [`${any} [label=${quote(ANY_STATE)}, style=dashed];`] : []),
    `${id}start -> ${initial};`,
    ...arrows.map(({ from, to, label }) => `${from} -> ${to} [label=${quote(label)}];`),
  ];
}

/** Returns a definition as a graph in Graphviz's DOT language, with its nested machines. */
export function toDot(definition: AnyDefinition): string {
  const lines = ["node [shape=box, style=rounded];", ...linesOf(sketchOf(definition))];
  return [`digraph ${quote(definition.name)} {`, ...indent(lines), "}"].join("\n");
}
