import type { AnyDefinition } from "@watchword/core";
import { printable } from "../story.ts";
import { ANY_STATE, indent, sketchOf, type Sketch, type SketchNode } from "./sketch.ts";

/** Writes as a character code all that Mermaid, Markdown or HTML could take for syntax, "direction LR" included. */
function escape(text: string): string {
  return (
    printable(text).replace(/[^\p{L}\p{N} ()]|(?<=direction) |^ | $/giu, (mark) => `#${mark.codePointAt(0)};`) || "#32;"
  );
}

function stateLines({ id, name, machines }: SketchNode): string[] {
  const state = `state "${escape(name)}" as ${id}`;
  if (machines.length === 0) return [state];
  const regions = machines.flatMap((machine, index) => [...(index > 0 ? ["--"] : []), ...linesOf(machine)]);
  return [`${state} {`, ...indent(regions), "}"];
}

function linesOf({ nodes, initial, arrows, any }: Sketch): string[] {
  return [
    ...nodes.flatMap(stateLines),
    ...(any ? [`state "(${ANY_STATE})" as ${any}`] : []),
    `[*] --> ${initial}`,
    ...arrows.map(({ from, to, label }) => `${from} --> ${to}: ${escape(label)}`),
    ...nodes.filter(({ final }) => final).map(({ id }) => `${id} --> [*]`),
  ];
}

/**
 * Returns a definition as a Mermaid state diagram, with its nested machines inside their states.
 *
 * @example
 * ```ts
 * import { toMermaid } from "watchword/devtools";
 * import { guard } from "watchword/guard";
 *
 * declare function writeFile(path: string, text: string): void;
 *
 * writeFile("guard.mmd", toMermaid(guard));
 * ```
 */
export function toMermaid(definition: AnyDefinition): string {
  return ["stateDiagram-v2", ...indent(linesOf(sketchOf(definition)))].join("\n");
}
