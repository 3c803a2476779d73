import { checkName, checkOptions } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import { atan2, cos, sin } from "../angles.ts";
import type { Legs, Superseded } from "../movement/legs.ts";
import { onGround } from "../paths/ground.ts";
import { gap, type Spot } from "../paths/obstacle.ts";
import { copy, type Vec } from "../vec.ts";
import { Cells } from "./cells.ts";
import { clamp, turnBetween } from "./feelers.ts";
import { Groups, type Member, type Membership } from "./groups.ts";
import { readLeash, roam, type Leash, type Roaming, type WanderOptions } from "./roam.ts";
import { checkLegs, readSpacing, steer } from "./steer.ts";

/** A walker heeds those within this many times its spacing, and no more than so many of them from each cell. */
const RANGE = 2.5;
const HEEDED = 10;
/** The weights of the three rules, beside 1 for its own heading. */
const SEPARATION = 4;
const ALIGNMENT = 1.5;
const COHESION = 0.5;
/** The weight of the pull to the heart of the flock, at the flock's edge. */
const HOMING = 0.6;
/** How fast it turns to go with the others, in radians a second, and how much its own whims count among them. */
const AGILITY = 3;
const WILL = 0.6;

/** The options of `flock`. */
export interface FlockOptions extends WanderOptions {
  /** The flock's name. All in one runtime who give the same one flock together. Default `"flock"`. */
  readonly group?: string | undefined;
  /** How far it likes to be from its neighbours, centre to centre. Default: four times the legs' radius, or 1 with none. */
  readonly spacing?: number | undefined;
}

interface Flocking extends Roaming, Membership {
  /** The heading that the others call for, if there are any. */
  course: number | undefined;
  /** The circle that the flock fills. One who is outside it has lost the others. */
  pack: Leash | undefined;
}

interface Boid extends Spot, Member<Flocking, number> {
  readonly position: Vec;
  /** Its heading, as a direction. */
  readonly dx: number;
  readonly dy: number;
}

/** Reynolds's three rules, and a pull to the heart that keeps the flock in one piece. */
function courseOf(boid: Boid, others: readonly Boid[], heart: Boid, radius: number): number {
  const spacing = boid.terms;
  let [x, y, withX, withY, count] = [boid.dx, boid.dy, 0, 0, 0];
  for (const other of others) {
    const apart = gap(boid, other);
    if (other === boid || apart > RANGE * spacing) continue;
    // Two on one spot part to either side.
    const side = boid.pilot.brain.serial < other.pilot.brain.serial ? 1 : -1;
    const toX = apart ? (other.x - boid.x) / apart : side * boid.dy;
    const toY = apart ? (other.y - boid.y) / apart : -side * boid.dx;
    const push = SEPARATION * Math.max(0, 1 - apart / spacing);
    const pull = COHESION * Math.max(0, apart / spacing - 1);
    x -= push * toX;
    y -= push * toY;
    withX += ALIGNMENT * other.dx + pull * toX;
    withY += ALIGNMENT * other.dy + pull * toY;
    count++;
  }
  const homing = HOMING / radius;
  x += withX / (count || 1) + homing * (heart.x - boid.x);
  y += withY / (count || 1) + homing * (heart.y - boid.y);
  return atan2(y, x);
}

function arrange(members: readonly Member<Flocking, number>[]): void {
  const boids: Boid[] = [];
  const middle = { x: 0, y: 0 };
  let widest = 0;
  for (const { pilot, terms } of members) {
    const position = pilot.locate();
    if (!position) continue;
    const { x, y } = onGround(position, pilot.feelers.up);
    const { heading } = pilot.memory;
    const [dx, dy] = heading === undefined ? [0, 0] : [cos(heading), sin(heading)];
    boids.push({ x, y, dx, dy, position, pilot, terms });
    middle.x += (x - middle.x) / boids.length;
    middle.y += (y - middle.y) / boids.length;
    widest = Math.max(widest, terms);
  }
  const cells = new Cells<Boid>(RANGE * widest);
  for (const boid of boids) cells.add(boid, boid);
  // The middle may be in a wall, where one of them is not.
  const heart = boids.reduce((best, boid) => (gap(boid, middle) < gap(best, middle) ? boid : best));
  const pack = { centre: copy(heart.position), radius: widest * (RANGE + Math.sqrt(boids.length)) };
  for (const boid of boids) {
    const { memory } = boid.pilot;
    const alone = boids.length === 1 || memory.heading === undefined;
    memory.course = alone ? undefined : courseOf(boid, cells.near(boid, HEEDED), heart, pack.radius);
    memory.pack = pack;
  }
}

const flocks = /* @__PURE__ */ new Groups(arrange, 1);

/**
 * Wanders with a group, as boids do: it keeps apart from its neighbours, goes their way, and stays with them. One that has lost the
 * others finds its way back. With `around` and `radius` the flock stays in that circle, which may move. It never ends.
 *
 * @example
 * ```ts
 * import { race, trigger } from "watchword";
 * import { flock, type Legs } from "watchword/space";
 *
 * const smelledPrey = trigger("smelledPrey");
 *
 * function* roamWithPack(legs: Legs, pack: string) {
 *   yield* race(flock(legs, { group: pack }), smelledPrey);
 * }
 * ```
 */
export function flock(legs: Legs, options: FlockOptions = {}): Wait<never, Superseded> {
  checkLegs("flock", legs, true);
  checkOptions("flock: options", options, ["group", "spacing", "around", "radius"]);
  const group = checkName("flock: group", options.group ?? "flock");
  const spacing = readSpacing("flock", legs, options.spacing, 4) || 1;
  const { point, leash } = readLeash("flock", options);
  return steer<Flocking>(legs, {
    name: "flock",
    point,
    join: (pilot) => flocks.join(group, pilot, spacing),
    decide(pilot, at) {
      flocks.consult(group, pilot);
      const { heading = 0, course, pack } = pilot.memory;
      const own = leash(pilot, at);
      const turn = course === undefined ? 0 : clamp(turnBetween(heading, course), AGILITY * pilot.seconds);
      const lost = pack && pilot.feelers.gap(pilot.position, pack.centre) > pack.radius;
      roam(pilot, own ?? (lost || pilot.memory.returning ? pack : undefined), turn, course === undefined ? 1 : WILL);
    },
  }) as Wait<never, Superseded>;
}
