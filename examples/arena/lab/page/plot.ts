import uPlot from "uplot";
import { element } from "../../view/dom.ts";

export interface Line {
  readonly label: string;
  readonly colour: string;
  /** One for each encounter of the three phases. */
  readonly values: readonly number[];
  readonly bold?: boolean;
}

export interface Plot {
  readonly title: string;
  /** What the upright axis shows, with its unit. */
  readonly measure: string;
  readonly lines: readonly Line[];
  readonly height: number;
  /** The top of the scale, so that plots side by side can share one. */
  readonly max: number;
  /** The names of the three phases. */
  readonly phases?: readonly string[] | undefined;
  /** The encounter to mark, asked at each redraw. */
  readonly marked?: () => number;
}

const AXIS = {
  stroke: "#a3aec6",
  labelFont: "12px system-ui, sans-serif",
  labelSize: 18,
  grid: { stroke: "#232e45", width: 1 },
  ticks: { show: false },
};
const shown = new Map<HTMLElement, (() => void)[]>();

function annotate(chart: uPlot, { phases = [], marked, lines }: Plot): void {
  const { ctx, bbox } = chart;
  const length = lines[0]!.values.length / 3;
  const xOf = (encounter: number): number => chart.valToPos(encounter, "x", true);
  ctx.save();
  ctx.font = `${12 * devicePixelRatio}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "bottom";
  ctx.fillStyle = "#a3aec6";
  phases.forEach((name, index) => ctx.fillText(name, xOf((index + 0.5) * length), bbox.top - 4));
  ctx.fillStyle = "#ffffff0c";
  if (phases.length > 0) ctx.fillRect(xOf(length + 0.5), bbox.top, xOf(2 * length) - xOf(length), bbox.height);
  ctx.fillStyle = "#ffc857";
  if (marked) ctx.fillRect(xOf(marked()) - 1, bbox.top, 2, bbox.height);
  ctx.restore();
}

function draw(holder: HTMLElement, plot: Plot): uPlot {
  const { lines, height, max } = plot;
  const encounters = lines[0]!.values.map((_, index) => index + 1);
  const series = lines.map(({ label, colour, bold }) => ({
    label,
    stroke: colour,
    width: bold ? 2.5 : 1.25,
    points: { show: false },
  }));
  const options: uPlot.Options = {
    width: holder.clientWidth,
    height,
    padding: [22, 10, 0, 0],
    scales: { x: { time: false }, y: { range: [0, max] } },
    axes: [
      { ...AXIS, size: 30, label: "Encounter" },
      { ...AXIS, size: 40, label: plot.measure },
    ],
    legend: { live: false },
    cursor: { show: false },
    series: [{}, ...series],
    hooks: { draw: [(chart) => annotate(chart, plot)] },
  };
  return new uPlot(options, [encounters, ...lines.map(({ values }) => [...values])], holder);
}

/** Puts a panel for each plot into `parent`, in place of those that it had. They follow its width. */
export function showPlots(parent: HTMLElement, plots: readonly Plot[]): uPlot[] {
  for (const dispose of shown.get(parent) ?? []) dispose();
  const holders = plots.map(() => element("div"));
  parent.replaceChildren(
    ...plots.map(({ title }, index) => element("figure", "panel", element("h3", "", title), holders[index]!)),
  );
  const disposers: (() => void)[] = [];
  shown.set(parent, disposers);
  return plots.map((plot, index) => {
    const holder = holders[index]!;
    const chart = draw(holder, plot);
    holder.role = "img";
    holder.ariaLabel = `${plot.title}: ${plot.measure}, by encounter`;
    const observer = new ResizeObserver(() => chart.setSize({ width: holder.clientWidth, height: plot.height }));
    observer.observe(holder);
    disposers.push(() => {
      observer.disconnect();
      chart.destroy();
    });
    return chart;
  });
}

export const PHASES = ["training on A", "B", "A again"];
