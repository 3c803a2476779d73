import { ENDLESS } from "@watchword/checks";
import { forever, race, repeat, sequence, trigger, type Npc, type Wait } from "@watchword/core";
import { distance, untilReachable, type Legs, type MoveOptions, type Pose, type Vec } from "@watchword/space";
import { attempt, type Walk } from "./attempt.ts";

export { stuck } from "./attempt.ts";

/** Tells a ready brain that it has been hurt. The payload is the amount. */
export const damaged = /* @__PURE__ */ trigger<number>("damaged");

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

export function walkTo(npc: Patroller, point: Vec, options?: MoveOptions): Wait<void, unknown> {
  return attempt(npc, npc.host.legs.moveTo(point, options));
}

/** Walks back to its duty. If there is no way, one with a route goes on with that, and one without waits for a way. */
export function returnTo(npc: Patroller, point: Vec, meanwhile: Walk = forever): Wait<void, unknown> {
  const { legs, route } = npc.host;
  if (route?.length || legs.speed === 0) return walkTo(npc, point);
  return attempt(npc, legs.moveTo(point), () => untilReachable(legs, point), meanwhile);
}

export const footing = ({ host }: Pick<Patroller, "host">, point: Vec): Vec => host.footing?.(point) ?? point;

/** Walks as near as it can to where it has sensed something. */
export function approach(npc: Patroller, point: Vec): Wait<void, unknown> {
  return walkTo(npc, footing(npc, point), { nearest: true });
}

/** Follows a point, which is read on every tick. That is cheapest by a function that all brains share. */
export function pursue<Chaser extends Patroller>(
  npc: Chaser,
  point: (blackboard: Chaser["blackboard"]) => Vec,
): Wait<void, unknown> {
  const { blackboard, host } = npc;
  const { footing } = host;
  return attempt(
    npc,
    host.legs.follow(() => (footing ? footing(point(blackboard)) : point(blackboard))),
  );
}

export const lastSeen = (blackboard: { readonly lastSeen: Vec }): Vec => blackboard.lastSeen;

/**
 * Waits for a way to the waypoint that it is bound for or to a later one, and makes that its waypoint. The place that it
 * has come from does not count, or it would go there again and again.
 */
function wayOn({ blackboard, host: { legs } }: Patroller, route: readonly Vec[]): Walk {
  const indexAt = (ahead: number): number => (blackboard.waypoint + ahead) % route.length;
  const last = route[indexAt(route.length - 1)]!;
  const ways = route
    .map((_, ahead) => indexAt(ahead))
    .filter((index, ahead) => ahead === 0 || distance(route[index]!, last) > 0)
    .map((index) => sequence(untilReachable(legs, route[index]!), () => (blackboard.waypoint = index)));
  return race(...ways);
}

/** Walks the route in a loop, from the waypoint that it was last bound for. `stop` runs at each, and while it is cut off. */
export function walkRoute(npc: Patroller, stop?: Wait<unknown>): Wait<void, unknown> {
  const { blackboard, host } = npc;
  const { legs, route = [] } = host;
  if (route.length === 0) return forever;
  const rounds = repeat(
    () => legs.moveTo(route[blackboard.waypoint % route.length]!),
    () => (blackboard.waypoint = (blackboard.waypoint + 1) % route.length),
    ...(stop ? [stop] : []),
  );
  return attempt(npc, rounds, () => wayOn(npc, route), stop ? repeat(stop) : forever);
}

const endless = <Body extends object>(body: Body): Body => Object.assign(body, { [ENDLESS]: true });

/** The body of a state that only walks the route. */
export const patrol = /* @__PURE__ */ endless((npc: Patroller) => walkRoute(npc));
