import { formatPath, show } from "@watchword/checks";
import { DEFAULT_FIGURES } from "@watchword/guard/sizing";
import type { Level } from "@watchword/levels";
import { createWalls, type Box, type Vec, type Walls } from "@watchword/space";
import { ScenarioError } from "./error.ts";
import { COMMON_FIGURES, OWN_FIGURES } from "./figures.ts";
import { intruderTrack } from "./intruder.ts";
import { MemoryBudget } from "./memory-budget.ts";
import { placeGuards } from "./place-guards.ts";
import { LIMITS, type CheckedScenario, type LevelSetup, type ScenarioGuard } from "./scenario.ts";

type Check = (value: unknown) => CheckedScenario;

/** The figures that grow with the tile. */
const LENGTHS = ["speed", "runSpeed", "range", "radius", "attackRange", "hearing", "earshot"];
/** In tiles: narrow enough for a gap of one. */
const RADIUS = 0.3;
/** How long the run goes on after the last target has come to rest. */
const EPILOGUE_SECONDS = 15;

/** A drawn guard as a scenario would have it. Custom properties that are no figure of its brain are the game's own. */
function fromEditor({ id, brain: name, position, route, options }: Level["guards"][number]): object {
  const brain = Object.keys(OWN_FIGURES).find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
  const figures = [
    ...COMMON_FIGURES,
    ...(Object.hasOwn(OWN_FIGURES, brain) ? OWN_FIGURES[brain as ScenarioGuard["brain"]] : []),
  ];
  const given = new Map(Object.entries(options).map(([key, value]) => [key.toLowerCase(), value]));
  const next = route.find(({ x, y }) => x !== position.x || y !== position.y);
  return {
    id,
    brain,
    position,
    route,
    facing: next && { x: next.x - position.x, y: next.y - position.y },
    team: given.get("team"),
    options: Object.fromEntries(figures.map((figure) => [figure, given.get(figure.toLowerCase())])),
  };
}

/** A guard whose default lengths are in tiles. */
function scaled(guard: ScenarioGuard, tileSize: number): ScenarioGuard {
  const lengths = Object.entries({ radius: RADIUS, ...DEFAULT_FIGURES[guard.brain] }).filter(([name]) =>
    LENGTHS.includes(name),
  );
  const given = Object.entries(guard.options ?? {}).filter(([, value]) => value !== undefined);
  const defaults = lengths.map(([figure, tiles]) => [figure, (tiles as number) * tileSize] as const);
  return { ...guard, options: Object.fromEntries([...defaults, ...given]) };
}

/** Keeps a guard's body within the bounds, where a route may have been drawn on their very edge, or beyond. */
function keptIn(guard: ScenarioGuard, { min, max }: Box): ScenarioGuard {
  const clamp = (point: Vec, axis: "x" | "y"): number => {
    const margin = Math.min(guard.options?.radius ?? 0, (max[axis] - min[axis]) / 2);
    return Math.max(min[axis] + margin, Math.min(max[axis] - margin, point[axis]));
  };
  const inside = (point: Vec): Vec => ({ ...point, x: clamp(point, "x"), y: clamp(point, "y") });
  return { ...guard, position: inside(guard.position), ...(guard.route && { route: guard.route.map(inside) }) };
}

function checkGuardsOf(guards: Level["guards"], check: Check): readonly ScenarioGuard[] {
  try {
    return check({ ticks: 0, guards: guards.map(fromEditor) }).guards;
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    const [, index, ...rest] = error.path;
    const guard = guards[index as number];
    throw new ScenarioError(
      ["level"],
      guard ? `has a guard ${show(guard.id)} whose ${formatPath(rest.slice(-1))} ${error.problem}` : error.problem,
    );
  }
}

function describeWalls({ wallSources }: Level): string {
  return `Walls: ${wallSources.join("; ") || "none"}`;
}

function describePlaced(guards: readonly ScenarioGuard[]): string {
  const at = ({ x, y }: Vec): string => `(${Math.round(x * 10) / 10}, ${Math.round(y * 10) / 10})`;
  const beats = guards.map(({ id, route = [] }) => `${id} between ${route.map(at).join(" and ")}`);
  return (
    `Guards: the level has none, so ${guards.length === 1 ? "1 was" : `${guards.length} were`} placed: ${beats.join("; ")}. ` +
    'To have your own, draw a polyline called "guard" in Tiled, or give an entity a field "patrol" in LDtk.'
  );
}

/** Gives guards and a start to a level that has no guards. */
function populated(level: Level, walls: Walls): Level {
  const placement = placeGuards(level, walls, RADIUS * level.tileSize);
  if (!placement)
    throw new ScenarioError(["level"], `has no floor on which a guard would fit. ${describeWalls(level)}.`);
  const guards = placement.routes.map((route, index) => ({
    id: `guard-${index + 1}`,
    brain: "guard",
    position: route[0],
    route: [...route],
    options: {},
  }));
  return { ...level, guards, targets: [{ id: level.targets[0]?.id ?? "intruder", position: placement.start }] };
}

/** Turns a scenario that has a level into one that holds all that the level gives. `check` checks a plain scenario. */
export function placeInLevel(
  scenario: Record<string, unknown>,
  given: Level,
  check: Check,
): { scenario: CheckedScenario; setup: LevelSetup } {
  const own = check({ guards: [], ticks: 0, ...scenario });
  const { bounds = given.bounds, tickRate = 60 } = own;
  // A scenario's walls are shapes alone, and it has nobody to open a door.
  const walls = [
    ...(own.walls ?? []),
    ...given.walls
      .filter(({ door }) => door === undefined)
      .map((wall) => ("polygon" in wall ? { polygon: wall.polygon } : { min: wall.min, max: wall.max })),
  ];
  const isEmpty = own.guards.length + given.guards.length === 0;
  if (isEmpty) check({ guards: [], ticks: 0, walls, bounds });
  const level = isEmpty ? populated({ ...given, bounds }, createWalls(walls)) : given;
  const guards = [...own.guards, ...checkGuardsOf(level.guards, check)].map((guard) =>
    keptIn(scaled(guard, level.tileSize), bounds),
  );
  // The intruder's way is planned among these walls, whether or not the guards' are.
  if (!own.targets) new MemoryBudget({ ticks: 0, walls, guards });
  const { min, max } = bounds;
  const start = level.targets[0] ?? { id: "intruder", position: { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 } };
  const tracked = own.targets ?? [
    {
      id: start.id,
      track: intruderTrack(start.position, guards, createWalls(walls, { bounds }), level.tileSize, tickRate),
    },
  ];
  const targets = own.solid
    ? tracked.map((target) => ({ ...target, radius: target.radius ?? RADIUS * level.tileSize }))
    : tracked;
  const rest = targets.reduce((last, { track }) => Math.max(last, track.at(-1)?.tick ?? 0), 0);
  const most = Math.min(LIMITS.ticks, Math.floor(LIMITS.poses / Math.max(guards.length, targets.length)));
  const ticks =
    scenario.ticks === undefined ? Math.min(most, rest + Math.ceil(EPILOGUE_SECONDS * tickRate)) : own.ticks;
  const placed = isEmpty ? guards : [];
  const notes = [describeWalls(level), ...(isEmpty ? [describePlaced(placed)] : [])];
  return { scenario: { ...own, ticks, bounds, walls, guards, targets }, setup: { notes, placedGuards: placed } };
}
