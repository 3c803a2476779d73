import { formatPath, show } from "@watchword/checks";
import { DEFAULT_FIGURES } from "@watchword/guard/sizing";
import type { Level } from "@watchword/levels";
import { ScenarioError } from "./error.ts";
import { COMMON_FIGURES, OWN_FIGURES } from "./figures.ts";
import { intruderTrack } from "./intruder.ts";
import { MemoryBudget } from "./memory-budget.ts";
import { LIMITS, type CheckedScenario, type ScenarioGuard } from "./scenario.ts";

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

/** Turns a scenario that has a level into one that holds all that the level gives. `check` checks a plain scenario. */
export function placeInLevel(
  scenario: Record<string, unknown>,
  level: Level,
  check: (value: unknown) => CheckedScenario,
): CheckedScenario {
  const own = check({ guards: [], ticks: 0, ...scenario });
  let drawn: CheckedScenario;
  try {
    drawn = check({ ticks: 0, guards: level.guards.map(fromEditor) });
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    const [, index, ...rest] = error.path;
    const guard = level.guards[index as number];
    throw new ScenarioError(
      ["level"],
      guard ? `has a guard ${show(guard.id)} whose ${formatPath(rest.slice(-1))} ${error.problem}` : error.problem,
    );
  }

  const guards = [...own.guards, ...drawn.guards].map((guard) => scaled(guard, level.tileSize));
  if (guards.length === 0) {
    throw new ScenarioError(
      ["level"],
      'has no guards. In Tiled, draw a polyline or a polygon on an object layer and name it "guard". ' +
        'In LDtk, give an entity a field "patrol" that is a list of points.',
    );
  }
  // A scenario's walls are shapes alone, and it has nobody to open a door.
  const walls = [
    ...(own.walls ?? []),
    ...level.walls
      .filter(({ door }) => door === undefined)
      .map((wall) => ("polygon" in wall ? { polygon: wall.polygon } : { min: wall.min, max: wall.max })),
  ];
  // The intruder's way is planned among these walls, whether or not the guards' are.
  if (!own.targets) new MemoryBudget({ ticks: 0, walls, guards });
  const { tickRate = 60 } = own;
  const { min, max } = level.bounds;
  const start = level.targets[0] ?? { id: "intruder", position: { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 } };
  const targets = own.targets ?? [
    { id: start.id, track: intruderTrack(start.position, guards, walls, level.tileSize, tickRate) },
  ];
  const rest = targets.reduce((last, { track }) => Math.max(last, track.at(-1)?.tick ?? 0), 0);
  const most = Math.min(LIMITS.ticks, Math.floor(LIMITS.poses / Math.max(guards.length, targets.length)));
  const ticks =
    scenario.ticks === undefined ? Math.min(most, rest + Math.ceil(EPILOGUE_SECONDS * tickRate)) : own.ticks;
  return { ...own, ticks, walls, guards, targets };
}
