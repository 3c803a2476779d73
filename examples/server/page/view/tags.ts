import { element, setText } from "../../../arena/view/dom.ts";
import { BOUNDS } from "../../map.ts";
import { BARKS, colourOf } from "./looks.ts";
import type { Sprite } from "./sprites.ts";

/** Gives a function that keeps a tag by each figure, with its name and what it says. */
export function createTags(layer: HTMLElement): (sprites: readonly Sprite[], me: string | undefined) => void {
  const tags = new Map<string, HTMLElement>();

  function add(id: string): HTMLElement {
    const tag = layer.appendChild(element("div", "", element("span"), element("q")));
    tags.set(id, tag);
    return tag;
  }

  return (sprites, me) => {
    for (const [id, tag] of tags) {
      if (sprites.some(({ figure }) => figure.id === id)) continue;
      tag.remove();
      tags.delete(id);
    }
    for (const {
      figure,
      pose: [x, y],
      cue,
    } of sprites) {
      const { id, kind, name, mood } = figure;
      const tag = tags.get(id) ?? add(id);
      // Guards' tags hang above and players' below, so that they do not meet in a fight.
      const isBelow = kind === "guard" ? y < 1.5 : y < BOUNDS.max.y - 1.5;
      tag.className = `tag ${kind}${isBelow ? " below" : ""}`;
      tag.style.cssText = `--x: ${(100 * x) / BOUNDS.max.x}%; --y: ${(100 * y) / BOUNDS.max.y}%; --colour: ${colourOf(figure, id === me)}`;
      setText(tag.querySelector("span")!, kind === "guard" || mood === "caught" ? `${name} · ${mood}` : name);
      setText(tag.querySelector("q")!, (cue && BARKS[cue.name]) ?? "");
    }
  };
}
