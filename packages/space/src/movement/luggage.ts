import { checkFinite, fields } from "@watchword/checks";
import type { Brain, Luggage } from "@watchword/core";
import { solidsOf, type Walls } from "../fixed-walls.ts";
import { checkWalker, checkWalks, isWalk, loadWalker, saveWithMomentum, type SavedWalker } from "./movement-save.ts";
import type { Progress } from "./progress.ts";
import { Walker } from "./walker.ts";

/** A walker in a parcel, with what its paths were planned for. */
interface PackedWalker {
  readonly walker: SavedWalker;
  readonly walls: number;
  readonly radius: number;
}

const checkPacked = /* @__PURE__ */ fields({ walker: checkWalker, walls: checkFinite, radius: checkFinite });

/** A number that is the same for walls that give the same paths. */
function fingerprint(walls: Walls): number {
  const text = JSON.stringify([walls.up, solidsOf(walls).map(({ bounds, outline, door }) => [bounds, outline, door])]);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 65_599 + text.charCodeAt(index)) % 68_719_476_731;
  return hash;
}

/** A walker takes its pose along, and each walk its goal. A path, or a search for one, holds only among the same walls. */
export function luggageOf(walls: Walls, legsOf: (brain: Brain) => unknown): Luggage<PackedWalker> {
  let known = { version: -1, print: 0 };
  function ownWalls(): number {
    const { version } = walls;
    if (known.version < 0 || !walls.changesSince(known.version)?.every(({ kind }) => kind !== "wall"))
      known = { version, print: fingerprint(walls) };
    known.version = version;
    return known.print;
  }
  return {
    pack(brain) {
      const legs = legsOf(brain);
      return legs instanceof Walker
        ? { walker: saveWithMomentum(legs), walls: ownWalls(), radius: legs.radius }
        : undefined;
    },
    check(part, waits) {
      if (part !== undefined) checkPacked("its luggage", part);
      checkWalks(waits);
    },
    unpack(brain, part, { waits, convertTick }) {
      const legs = legsOf(brain);
      if (!(legs instanceof Walker)) return;
      if (part) loadWalker(legs, part.walker);
      const ticket = part?.walker.ticket;
      legs.ticket = ticket && { ...ticket, tick: convertTick(ticket.tick), until: convertTick(ticket.until) };
      legs.body.motion = part?.walker.motion;
      const pathsHold = part?.walls === ownWalls() && part.radius === legs.radius;
      for (const wait of waits.filter(isWalk)) {
        const progress = wait.saved as Progress;
        const { goal, request } = progress;
        if (!pathsHold) {
          wait.saved = goal ? { goal } : {};
          continue;
        }
        // Doors, tiles and bounds are no part of the fingerprint.
        if (progress.points && (walls.doors.length > 0 || walls.bounds)) progress.stale ||= true;
        if (!request) continue;
        progress.request = { ...request, tick: convertTick(request.tick) };
        if (request.began !== undefined) progress.request.began = convertTick(request.began);
      }
    },
  };
}
