import {
  checkArray,
  checkFunction,
  checkObject,
  checkOptions,
  checkRuntime,
  checkBoolean,
  isObject,
  refuse,
} from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { squadsIn } from "@watchword/guard";
import { inspectPerception, type PerceptionView } from "@watchword/perception";
import { inspectMovement, type MovementView, type Vec } from "@watchword/space";
import { inspectTactics } from "@watchword/tactics";
import { drawSearch, drawTarget, drawWalls, type SearchMap, type TargetView } from "./ground.ts";
import { Noises } from "./noises.ts";
import { COLOURS, moodColour } from "./palette.ts";
import { Pen, type OverlayContext } from "./pen.ts";
import { drawQueries } from "./queries.ts";
import { drawMemories, drawRay, drawZones, visibilityNear, type Look } from "./senses.ts";

/** With more brains or targets than this on the canvas, they are dots, but for the one in focus and a few with senses. */
const MAX_DETAILED = 60;

const LAYERS = [
  "walls",
  "search",
  "queries",
  "zones",
  "paths",
  "rays",
  "memories",
  "noises",
  "targets",
  "moods",
] as const;

/** One kind of thing that an overlay draws. */
export type Layer = (typeof LAYERS)[number];

/** The options of `createOverlay`. */
export interface OverlayOptions {
  /** Whose search maps to draw. Default: all the runtime's squads. */
  readonly squads?: readonly { likelihood(): SearchMap }[] | undefined;
  /** Set a layer to false to leave it out. */
  readonly layers?: { readonly [Name in Layer]?: boolean | undefined } | undefined;
}

/** Draws what a runtime's brains sense and do. */
export interface Overlay {
  /** Which layers are drawn. They can be switched at any time. */
  readonly layers: { [Name in Layer]: boolean };
  /** The id of the brain to draw more strongly, and in full however many there are. */
  focus: string | undefined;
  /** Draws the present moment. The context's transform takes the world to the canvas, and its state is left as it was. */
  draw(context: OverlayContext): void;
  /** Stops listening for noises. */
  dispose(): void;
}

/** A brain that has a place in the world. */
interface Figure extends Look {
  readonly brain: Brain;
  readonly position: Vec;
  readonly senses: boolean;
}

/** All that one drawing is made from. */
interface Picture {
  readonly ai: Runtime;
  readonly pen: Pen;
  readonly layers: Overlay["layers"];
  readonly perception: PerceptionView | undefined;
  readonly movement: MovementView | undefined;
  readonly targets: readonly TargetView[];
}

/** The brains to draw in full, with the one in focus last, and those to draw as dots. */
function figuresOf({ ai, pen, perception, movement }: Picture, focus: string | undefined): [Figure[], Figure[]] {
  const figures: Figure[] = [];
  for (const brain of ai.brains()) {
    const sensing = perception?.positionOf(brain);
    const position = sensing ?? movement?.poseOf(brain)?.position;
    if (position)
      figures.push({ brain, position, senses: !!sensing, colour: moodColour(brain), focused: brain.id === focus });
  }
  const focused = figures.filter(({ focused }) => focused);
  const others = figures.filter(({ focused }) => !focused);
  const shown = others.filter(({ position }) => pen.shows(position));
  if (shown.length > MAX_DETAILED) {
    const watchers = shown.filter(({ senses }) => senses);
    if (watchers.length > MAX_DETAILED) return [focused, shown];
    return [[...watchers, ...focused], shown.filter(({ senses }) => !senses)];
  }
  const looksIn = ({ brain, position }: Figure): boolean =>
    !pen.shows(position) &&
    !!perception?.eyesOf(brain).some((eye) => eye.zones.some(({ loseRange }) => pen.shows(eye.position, loseRange)));
  return [[...others.filter(looksIn).slice(0, MAX_DETAILED), ...shown, ...focused], []];
}

function drawCrowd(pen: Pen, figures: readonly Figure[]): void {
  const byColour = new Map<string, Vec[]>();
  for (const { colour, position } of figures)
    if (!byColour.get(colour)?.push(position)) byColour.set(colour, [position]);
  for (const [colour, positions] of byColour) pen.dots(positions, colour);
}

function drawSight({ pen, perception, targets }: Picture, figures: readonly Figure[]): void {
  if (!perception) return;
  for (const figure of [undefined, ...figures]) {
    const others = targets.filter(({ id, sensable }) => sensable && id !== figure?.brain.id);
    for (const eye of perception.eyesOf(figure?.brain).slice(0, MAX_DETAILED))
      drawZones(pen, perception, eye, visibilityNear(eye, others), figure ?? { colour: COLOURS.muted, focused: false });
  }
}

function drawPathAndSenses({ ai, pen, layers, perception, movement }: Picture, figure: Figure): void {
  const { brain, position, colour } = figure;
  const path = layers.paths ? (movement?.pathOf(brain) ?? []) : [];
  if (path.length > 0) {
    pen.line([position, ...path], { stroke: colour, alpha: 0.8, width: 1.5, dash: [6, 5] });
    pen.mark("circle", path.at(-1)!, 3.5, { stroke: colour, width: 1.5 });
  }
  if (!perception) return;
  if (layers.rays) for (const ray of perception.raysOf(brain)) drawRay(pen, ray);
  if (layers.memories) drawMemories(pen, position, perception.perceptsOf(brain), ai.now(), figure);
}

function drawMood({ pen, perception }: Picture, { brain, position, colour, focused }: Figure): void {
  const suspicion = [...(perception?.suspicionsOf(brain).values() ?? [])].reduce((a, b) => Math.max(a, b), 0);
  const words = [brain.id, brain.status === "faulted" ? `faulted in ${brain.mood}` : brain.mood];
  if (suspicion > 0) words.push(`${Math.round(suspicion * 100)}%`);
  pen.mark("circle", position, 5, { fill: colour, stroke: COLOURS.night, width: 1.5 });
  if (focused) pen.mark("circle", position, 9, { stroke: COLOURS.text, width: 1.5 });
  pen.label(words.join(" · "), position, -21, colour);
}

function readOptions(options: OverlayOptions): Overlay["layers"] {
  checkOptions("createOverlay: options", options, ["squads", "layers"]);
  checkArray("createOverlay: squads", options.squads ?? []).forEach((squad, index) => {
    const what = `createOverlay: squads[${index}]`;
    checkFunction(`${what}.likelihood`, checkObject(what, squad).likelihood);
  });
  const given = checkOptions("createOverlay: layers", options.layers ?? {}, LAYERS);
  const shown = LAYERS.map((name) => [name, checkBoolean(`createOverlay: layers.${name}`, given[name] ?? true)]);
  return Object.fromEntries(shown) as Overlay["layers"];
}

/**
 * Creates a debug overlay for any 2D canvas: vision cones, paths, noises and moods. It finds the runtime's perception,
 * movement and squads by itself.
 *
 * @example
 * ```ts
 * import type { Runtime } from "watchword";
 * import { createOverlay } from "watchword/devtools";
 *
 * declare const ai: Runtime;
 * declare const context: CanvasRenderingContext2D;
 *
 * const overlay = createOverlay(ai, { layers: { rays: false } });
 * overlay.draw(context); // On each frame, with the camera's transform set.
 * ```
 */
export function createOverlay(ai: Runtime, options: OverlayOptions = {}): Overlay {
  checkRuntime("createOverlay", ai);
  const layers = readOptions(options);
  let noises: Noises | undefined;
  let disposed = false;

  /** Perception may be added after the overlay is made. */
  function findPerception(): PerceptionView | undefined {
    const perception = inspectPerception(ai);
    if (perception && !disposed) noises ??= new Noises(ai, perception);
    return perception;
  }
  findPerception();

  function paint(context: OverlayContext, focus: string | undefined): void {
    const [perception, movement] = [findPerception(), inspectMovement(ai)];
    const walls =
      [perception?.walls, movement?.walls].find((walls) => walls?.bounds ?? walls?.list.length) ??
      (movement ?? perception)?.walls;
    const pen = new Pen(context, walls?.up ?? "z");
    if (!(pen.scale > 0)) return;
    const targets = perception?.targets() ?? [];
    const picture = { ai, pen, layers, perception, movement, targets };
    const [detailed, dots] = figuresOf(picture, focus);

    if (layers.walls && walls) drawWalls(pen, walls);
    if (layers.search) for (const squad of options.squads ?? squadsIn(ai)) drawSearch(pen, squad.likelihood());
    const tactics = layers.queries && inspectTactics(ai);
    if (tactics) drawQueries(pen, tactics, focus === undefined ? undefined : ai.get(focus));
    if (layers.moods) drawCrowd(pen, dots);
    if (layers.zones) drawSight(picture, detailed);
    for (const figure of detailed) drawPathAndSenses(picture, figure);
    if (layers.noises) noises?.draw(pen);
    // A target that is a brain too is drawn as that brain.
    const shown = layers.targets ? targets.filter(({ id, position }) => !ai.get(id) && pen.shows(position)) : [];
    for (const target of shown) drawTarget(pen, target, shown.length <= MAX_DETAILED);
    if (layers.moods) for (const figure of detailed) drawMood(picture, figure);
  }

  const overlay: Overlay = {
    layers,
    focus: undefined,
    draw(context) {
      if (!isObject(context) || typeof context.getTransform !== "function")
        refuse("draw: the argument", context, "a 2D context", 'Get one with canvas.getContext("2d").');
      context.save();
      try {
        paint(context, overlay.focus);
      } finally {
        context.restore();
      }
    },
    dispose() {
      disposed = true;
      noises?.stop();
      noises = undefined;
    },
  };
  return overlay;
}
