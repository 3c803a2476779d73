import { createElement, type ComponentChildren, type JSX, type VNode } from "preact";
import { printable } from "../story.ts";

export { Fragment } from "preact";

function asText(child: ComponentChildren): ComponentChildren {
  if (typeof child === "string") return printable(child.replaceAll("\n", " "));
  return Array.isArray(child) ? child.map(asText) : child;
}

/** What JSX compiles to: Preact's `createElement`, with all text made `printable`, so that no id can reorder its line. */
export function h(type: string, props: object | null, ...children: ComponentChildren[]): VNode<object> {
  return createElement(type, props, ...children.map(asText));
}

// eslint-disable-next-line @typescript-eslint/no-namespace -- It is where the compiler looks for the types of JSX.
export declare namespace h {
  export type { JSX };
}

/** A `class` attribute of the names that are not false. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");
