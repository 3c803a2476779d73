import type { Brain } from "@watchword/core";
import type { CandidateView, TacticsView } from "@watchword/tactics";
import { COLOURS, stateColour } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** With more candidates than this on the canvas, only the best have their scores, and each test is named once. */
const MAX_LABELLED = 24;
const MAX_SCORES = 12;

function drawKept(pen: Pen, { position, score, tested, chosen, peek }: CandidateView, labelled: boolean): void {
  const colour = chosen ? COLOURS.accent : tested ? COLOURS.good : COLOURS.muted;
  if (peek && chosen) pen.line([position, peek], { stroke: colour, width: 2, dash: [2, 3] });
  pen.mark("circle", position, chosen ? 7 : 2 + 3 * score, {
    stroke: colour,
    fill: tested ? colour : undefined,
    wash: 0.6,
  });
  if (labelled) pen.label(`${tested ? "" : "≤ "}${score.toFixed(2)}`, position, 15, colour);
}

/** The crosses of one test have one colour. */
function drawRefused(pen: Pen, refused: readonly CandidateView[], labelsEach: boolean): void {
  const names = [...new Set(refused.map(({ refusedBy }) => refusedBy!))].sort();
  names.forEach((name, index) => {
    const [colour, own] = [stateColour(index), refused.filter(({ refusedBy }) => refusedBy === name)];
    for (const { position } of own) {
      pen.mark("cross", position, 3, { stroke: colour, width: 1.5 });
      if (labelsEach) pen.label(name, position, 15, colour);
    }
    if (!labelsEach) pen.label(`${name} × ${own.length}`, own[own.length >> 1]!.position, 15, colour);
  });
}

/** Draws the reserved spots, and the candidates of the last query of the brain in focus, or with none, of any brain. */
export function drawQueries(pen: Pen, tactics: TacticsView, focus: Brain | undefined): void {
  for (const { position, spacing } of tactics.reservations())
    if (pen.shows(position, spacing))
      pen.mark("circle", position, spacing * pen.scale, { stroke: COLOURS.accent, alpha: 0.5, dash: [3, 4] });
  const shown = tactics.lastQuery(focus)?.candidates.filter(({ position }) => pen.shows(position)) ?? [];
  const few = shown.length <= MAX_LABELLED;
  const kept = shown.filter(({ refusedBy }) => refusedBy === undefined);
  kept.sort((a, b) => Number(b.chosen) - Number(a.chosen) || Number(b.tested) - Number(a.tested) || b.score - a.score);
  kept.forEach((candidate, rank) => drawKept(pen, candidate, few || rank < MAX_SCORES));
  drawRefused(
    pen,
    shown.filter(({ refusedBy }) => refusedBy !== undefined),
    few,
  );
}
