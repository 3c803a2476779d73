import { checkObject, checkVec, soundVec } from "@watchword/checks";
import { createWait, race, repeat, sequence, sleep, type Wait, type WaitControl } from "@watchword/core";
import { onGround } from "../paths/ground.ts";
import { copy, distance, type Vec } from "../vec.ts";
import type { Legs } from "./legs.ts";
import { isLookoutTick } from "./upkeep.ts";
import { walkerOfPose, type Walker } from "./walker.ts";

/** The milliseconds between two tries, for legs that do not tell when their world changes. */
const RETRY = 1000;

function watchWalls({ context, radius, pose, up }: Walker, goal: Vec): Wait {
  const { ai, planner, watchers } = context;
  return createWait("movement.untilReachable", (control, saved) => {
    /** The version of the walls in which there was no way. */
    let tried = saved === false ? planner.walls.version : undefined;
    /** Where the walker stood at the last look. */
    let from: Vec | undefined;
    function look(): void {
      const position = soundVec(pose, "position");
      if (!position) return;
      const moved = isLookoutTick(ai) && (!from || distance(from, position) > 0);
      if (!moved && tried === planner.walls.version) return;
      from = copy(position);
      tried = planner.walls.version;
      if (!planner.navigatorFor(radius).connects(onGround(position, up), onGround(goal, up))) return;
      watchers.delete(control);
      control.succeed();
    }
    watchers.set(control, look);
    if (saved === undefined) look();
    return { cancel: () => void watchers.delete(control), save: () => tried !== planner.walls.version };
  });
}

function tryAgain(legs: Legs, goal: Vec): Wait {
  if (!legs.pathTo) return sleep(RETRY);
  return sequence(() => {
    let whole: WaitControl;
    const look = (): void => void (legs.pathTo!(goal).status === "found" && whole.succeed());
    const found = createWait("untilReachable", (control) => void (whole = control));
    return race(found, repeat(look, sleep(RETRY)));
  });
}

/**
 * Waits until there is a way to a point, as when a door has opened or a wall has gone. It ends at once if there is one, and
 * does no search while the walls stay as they are. Among the walls of `createWalls` or a tile map, it also ends within a
 * second once the walker has been put where there is a way.
 *
 * Legs that are the game's own cannot tell of a change. Their `pathTo` is asked once a second; if they have none, the wait
 * ends after a second, for the brain to try its walk again.
 *
 * @example
 * ```ts
 * import { untilReachable, type Legs, type Vec } from "watchword/space";
 *
 * function* goHome(legs: Legs, home: Vec) {
 *   yield* untilReachable(legs, home);
 *   yield* legs.moveTo(home);
 * }
 * ```
 */
export function untilReachable(legs: Legs, point: Vec): Wait {
  checkObject("untilReachable: the legs", legs);
  const goal = copy(checkVec("untilReachable: the point", point));
  if (legs.untilReachable) return legs.untilReachable(goal);
  const walker = legs.pose && walkerOfPose.get(legs.pose);
  return walker ? watchWalls(walker, goal) : tryAgain(legs, goal);
}
