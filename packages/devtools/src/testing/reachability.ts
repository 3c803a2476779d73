import type { AnyDefinition } from "@watchword/core";
import { checked, linksOf, statesOf, type Link } from "../graph.ts";

/** The links that can fire in a state: none behind a rule that always leads somewhere. */
function liveLinks(links: readonly Link[], mood: string): Link[] {
  const closed = new Set<string>();
  return links.filter((link) => {
    if (link.from !== undefined && link.from !== mood) return false;
    if (link.key === "after") return link.delay !== Infinity;
    const [any, wide] = [`${link.key} ${link.reason}`, `brain-wide ${link.reason}`];
    if (closed.has(any) || (link.from === undefined && closed.has(wide))) return false;
    // A brain-wide rule that leads to the current mood ends only the brain-wide list.
    if (!link.if) closed.add(link.from === undefined && link.to === mood ? wide : any);
    return true;
  });
}

/**
 * Returns the states that no edges lead to from the initial one, from the definition alone. Each `if` is taken to hold
 * sometimes.
 */
export function unreachableStates<D extends AnyDefinition>(definition: D): (keyof D["states"] & string)[] {
  const links = linksOf(checked(definition));
  const states = new Map(statesOf(definition));
  const reached = new Set([definition.initial]);
  for (const mood of reached) {
    if (!states.get(mood)?.final) for (const { to } of liveLinks(links, mood)) reached.add(to!);
  }
  return [...states.keys()].filter((mood) => !reached.has(mood));
}
