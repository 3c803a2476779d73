import { REPEATABLE } from "@watchword/checks";
import { fail, forever, repeat, sequence, trigger, type Npc, type Wait } from "@watchword/core";
import { Unreachable, type Legs, type MoveOptions, type Pose, type Vec } from "@watchword/space";

/** Tells a ready brain that it has been hurt. The payload is the amount. */
export const damaged = /* @__PURE__ */ trigger<number>("damaged");
/** A ready brain sends this to itself, once, the first time that it cannot get where it wants to. */
export const stuck = /* @__PURE__ */ trigger("stuck");

/** What every ready brain needs of the game. */
export interface PatrolHost {
  readonly legs: Legs;
  /** The pose that its legs move. */
  readonly pose: Pose;
  /** Walked in a loop. With none, it stands. */
  readonly route?: readonly Vec[] | undefined;
  /** Where it would stand to be at something that it has sensed. Default: at that very point, however high. */
  readonly footing?: ((point: Vec) => Vec) | undefined;
  /** Gets its complaint when it cannot move. Default: a warning on the console. */
  readonly say?: ((line: string) => void) | undefined;
}

/** What every ready brain keeps on its blackboard. */
export interface PatrolMemory {
  /** The index of the point on its route that it is bound for. */
  waypoint: number;
  stuck: boolean;
}

type Patroller = Npc<string, Record<never, never>, PatrolMemory, PatrolHost>;

/** The reaction to `stuck`. */
export function complain({ id, host: { say = (line) => console.warn(`Brain "${id}": ${line}`) } }: Patroller): void {
  say("I cannot get there, so I will stand here.");
}

function* tryWalk(
  { blackboard, host, signal }: Patroller,
  walk: Wait<unknown, unknown>,
): Generator<Wait<unknown, unknown>, void> {
  const checkLegs = (): unknown => host.legs.speed === 0 && fail(new Unreachable("Its speed is 0."));
  try {
    yield* sequence(checkLegs, walk);
  } catch (error) {
    if (!(error instanceof Unreachable)) yield* fail(error);
    if (!blackboard.stuck) signal(stuck);
    blackboard.stuck = true;
  }
}

/** Takes a walk. If it cannot, it stands, says so unless it has before, and ends. */
function attempt(npc: Patroller, walk: Wait<unknown, unknown>): Wait<void, unknown> {
  // It has one wait that takes time, and no effect before that, so it is exact with no plugin.
  return sequence(() => Object.assign(tryWalk(npc, walk), { [REPEATABLE]: true }));
}

export function walkTo(npc: Patroller, point: Vec, options?: MoveOptions): Wait<void, unknown> {
  return attempt(npc, npc.host.legs.moveTo(point, options));
}

export const footing = ({ host }: Pick<Patroller, "host">, point: Vec): Vec => host.footing?.(point) ?? point;

/** Walks as near as it can to where it has sensed something. */
export function approach(npc: Patroller, point: Vec): Wait<void, unknown> {
  return walkTo(npc, footing(npc, point), { nearest: true });
}

export function pursue(npc: Patroller, point: () => Vec): Wait<void, unknown> {
  const { legs, footing } = npc.host;
  return attempt(npc, legs.follow(footing ? () => footing(point()) : point));
}

/** Walks the route in a loop, beginning with the waypoint that it was last bound for. `stops` run at each. */
export function patrol(npc: Patroller, ...stops: Wait<unknown>[]): Wait<void, unknown> {
  const { blackboard, host } = npc;
  const { legs, route = [] } = host;
  if (route.length === 0) return forever;
  const rounds = repeat(
    () => legs.moveTo(route[blackboard.waypoint % route.length]!),
    () => (blackboard.waypoint = (blackboard.waypoint + 1) % route.length),
    ...stops,
  );
  return attempt(npc, rounds);
}
