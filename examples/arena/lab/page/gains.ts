import type { Gain } from "watchword/learning";
import { element, tableRow } from "../../view/dom.ts";
import { RULES, verdictOf, withInterval } from "../report.ts";

function intervalBar(gain: Gain, reach: number): HTMLElement {
  const { mean, low, high } = gain;
  const percent = (value: number): number => 50 + (50 * value) / reach;
  const [range, dot] = [element("span", "range"), element("span", "mean")];
  range.style.left = `${percent(low)}%`;
  range.style.width = `${percent(high) - percent(low)}%`;
  dot.style.left = `${percent(mean)}%`;
  return element("div", `interval ${verdictOf(gain)}`, range, dot);
}

/** A panel for each rule, with every gain drawn to one scale. */
export function gainPanels(gains: readonly Gain[]): HTMLElement[] {
  const reach = Math.ceil(Math.max(1, ...gains.flatMap(({ low, high }) => [-low, high])));
  return RULES.map((rule) => {
    const rows = gains
      .filter(({ learner }) => learner === rule)
      .map((gain, index, all) => {
        const control = gain.over === "first learner" ? RULES[0] : gain.over;
        const name = gain.over === all[index - 1]?.over ? "" : control;
        return tableRow("td", [name, gain.span, withInterval(gain), intervalBar(gain, reach)]);
      });
    const table = element(
      "table",
      "",
      tableRow("th", ["Over", "On", "HP an encounter", `−${reach} to +${reach} HP`]),
      ...rows,
    );
    return element("div", "panel scrolls", element("h3", "", rule), table);
  });
}
