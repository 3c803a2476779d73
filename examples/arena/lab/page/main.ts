// The lab's page, which draws the report that was written into it.
/// <reference types="vite/client" />
import "./lab.css";
import type { Contender, LearningCurve } from "watchword/learning";
import { find, tableRow } from "../../view/dom.ts";
import { answer, describeQualifying, headlines, RULES, type Report } from "../report.ts";
import { SUBJECT_NAMES, type SubjectName } from "../subjects.ts";
import { gainPanels } from "./gains.ts";
import { PHASES, showPlots, type Plot } from "./plot.ts";
import { Viewer } from "./viewer.ts";

type Palette = Partial<Record<Contender, string>>;

const SWITCH: Palette = {
  learner: "#ffc857",
  frozen: "#6aa9ff",
  reset: "#8fd96c",
  uniform: "#8791a8",
  "best fixed": "#b78cff",
  "no switch": "#4fd1c5",
  joint: "#ff6b6b",
};
const CONTEXTS: Palette = { separate: "#ffc857", pooled: "#6aa9ff", shuffled: "#b78cff" };

/** A plot for each rule, of the contenders that have a colour, to one scale. */
function regretPlots(curves: readonly LearningCurve[], palette: Palette, phases?: readonly string[]): Plot[] {
  const drawn = curves.filter(({ contender }) => contender in palette);
  if (drawn.length === 0) return [];
  const max = 1.05 * Math.max(...drawn.flatMap(({ regret }) => regret));
  return RULES.map((rule) => {
    const lines = drawn
      .filter(({ learner }) => learner === rule)
      .map(({ contender, regret }, index) => ({
        label: contender,
        colour: palette[contender]!,
        values: regret,
        bold: index === 0,
      }));
    // The learner comes first, and is drawn last, since controls share its training.
    return { title: rule, measure: "Regret, HP an encounter", lines: lines.toReversed(), height: 280, max, phases };
  });
}

const report = JSON.parse(find("#report").textContent) as Report;
const subject = find<HTMLSelectElement>("[name=subject]");
const viewer = new Viewer();

function showSubject(): void {
  const study = report[subject.value as SubjectName];
  const contexts = regretPlots(study.curves, CONTEXTS);
  find("#qualifying").textContent = describeQualifying(study);
  find("#contexts-section").hidden = contexts.length === 0;
  showPlots(find("#switch"), regretPlots(study.curves, SWITCH, PHASES));
  showPlots(find("#contexts"), contexts);
  find("#gains").replaceChildren(...gainPanels(study.gains));
  viewer.open(study);
}

find("#answer").textContent = answer(report);
find("#headlines").append(...headlines(report).map((row, index) => tableRow(index === 0 ? "th" : "td", row)));
subject.append(...SUBJECT_NAMES.map((name) => new Option(name)));
subject.addEventListener("change", showSubject);
showSubject();
