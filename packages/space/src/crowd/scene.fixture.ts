// Plays a crowd's scene, and measures what a player would see of it.
import { createRuntime, defineBrain } from "@watchword/core";
import { createMovement, distance } from "../index.ts";

export const at = (x, y = 0) => ({ x, y });
export const box = (left, top, right, bottom) => ({ min: at(left, top), max: at(right, bottom) });
/** A wall along x = 0, with a gap of that width. */
export const door = (width) => [box(-0.5, -40, 0.5, -width / 2), box(-0.5, width / 2, 0.5, 40)];

/** Walkers in rows and columns from a corner. `more` gives each the rest of its options. */
export function block(corner, columns, rows, gap, more) {
  return Array.from({ length: columns * rows }, (_, index) => {
    const from = at(corner.x + (index % columns) * gap, corner.y + Math.floor(index / columns) * gap + index / 1000);
    return { from, ...more(from, index) };
  });
}

const errand = defineBrain({
  name: "errand",
  initial: "going",
  states: { going: { run: ({ host }) => host.run(), done: "there", failed: "stuck" }, there: {}, stuck: {} },
});

/** Each agent starts at `from`, and walks `to` a point, does what `run(legs)` gives, or stands. Its other keys are a walker's options. */
export function stage({ agents, tickRate, ...options }) {
  const ai = createRuntime({ tickRate });
  const movement = createMovement(ai, { radius: 0.4, solid: true, ...options });
  const walkers = agents.map(({ from, to, run = (legs) => to && legs.moveTo(to), ...rest }, index) => {
    const pose = { position: { ...from }, facing: { ...from, x: 1, y: 0, ...("z" in from && { z: 0 }) } };
    let legs;
    function host(brain) {
      legs = movement.add(brain, { pose, speed: 3, ...rest });
      return { run: () => run(legs, ai) };
    }
    return { brain: ai.spawn(errand, { id: `${index}`, host }), legs, position: pose.position, to };
  });
  return { ai, walkers };
}

/** Counts the ticks in a row on which a step swings by over half a radian, and the other way from the last. */
function watchShudder(position) {
  let [last, step, turn, run] = [{ ...position }, undefined, 0, 0];
  return () => {
    const next = at(position.x - last.x, position.y - last.y);
    if (!next.x && !next.y) return run;
    const angle = step ? Math.atan2(step.x * next.y - step.y * next.x, step.x * next.x + step.y * next.y) : 0;
    run = Math.abs(angle) > 0.5 && Math.abs(turn) > 0.5 && angle * turn < 0 ? run + 1 : 0;
    [last, step, turn] = [{ ...position }, next, angle];
    return run;
  };
}

/** The least distance between two, as a share of that at which they touch. */
export function leastGap(walkers) {
  const sorted = walkers.map(({ position, legs }) => ({ ...position, r: legs.radius })).sort((a, b) => a.x - b.x);
  const widest = Math.max(...sorted.map(({ r }) => r));
  let least = Infinity;
  for (const [index, a] of sorted.entries()) {
    for (let next = index + 1, b; (b = sorted[next]) && b.x - a.x < 4 * widest; next++)
      least = Math.min(least, distance(a, b) / (a.r + b.r));
  }
  return least;
}

const isIn = ({ min, max }, { x, y }, r) => x > min.x - r && x < max.x + r && y > min.y - r && y < max.y + r;

/** Plays until every walk has ended, or for `limit` seconds. */
export function play(scene, limit = 60) {
  const { ai, walkers } = stage(scene);
  const shudders = walkers.map(({ position }) => watchShudder(position));
  const boxes = Array.isArray(scene.walls) ? scene.walls : [];
  const seen = { gap: Infinity, shudder: 0, inWall: false };
  do {
    ai.step();
    seen.gap = Math.min(seen.gap, leastGap(walkers));
    seen.shudder = Math.max(seen.shudder, ...shudders.map((watch) => watch()));
    seen.inWall ||= walkers.some(({ position, legs }) =>
      boxes.some((wall) => isIn(wall, position, legs.radius - 1e-6)),
    );
  } while (ai.tick < limit * ai.tickRate && walkers.some(({ brain }) => brain.mood === "going"));
  const late = walkers.filter(({ brain }) => brain.mood !== "there").length;
  return { ...seen, late, seconds: ai.tick / ai.tickRate, ai, walkers };
}
