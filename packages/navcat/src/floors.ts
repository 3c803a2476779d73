import { distance, type Vec } from "@watchword/space";
import { getNodeByRef, getNodeRefType, isValidNodeRef, NodeType, queryPolygons, type NodeRef } from "navcat";
import { FARTHEST, gap, type Foothold, type Surface } from "./surface.ts";

/** How many polygons are walked through, at most, to tell which of several floors is the nearest. */
const MAX_POLYGONS = 1024;

/** A place that can be walked to, and about how long the walk is. */
interface Reached {
  readonly place: Foothold;
  readonly walk: number;
}

/** Yields the polygons that can be walked to without a link, nearest first. */
function* flood(surface: Surface, start: Foothold | undefined): Generator<NodeRef, undefined> {
  const { navMesh, filter } = surface;
  const open: Reached[] = start ? [{ place: start, walk: 0 }] : [];
  const done = new Set<NodeRef>();
  while (open.length > 0 && done.size < MAX_POLYGONS) {
    const { place, walk } = open.sort((a, b) => b.walk - a.walk).pop()!;
    if (done.has(place.polygon)) continue;
    done.add(place.polygon);
    // The navmesh may have changed since this was put in the queue.
    if (!isValidNodeRef(navMesh, place.polygon)) continue;
    for (const link of getNodeByRef(navMesh, place.polygon).links) {
      const polygon = navMesh.links[link]!.toNodeRef;
      if (done.has(polygon) || getNodeRefType(polygon) !== NodeType.POLY || !filter.passFilter(polygon, navMesh))
        continue;
      const next = surface.closest(polygon, place);
      open.push({ place: next, walk: walk + distance(place, next) });
    }
    yield place.polygon;
  }
}

/**
 * Returns the height of the ground at any x and z, as it spreads from an origin up and down stairs. Where floors lie over one
 * another, it is that of the one which is the shortest walk away. The answers do not depend on the order of the questions.
 */
export function floorsFrom(surface: Surface, origin: Vec): (x: number, z: number) => number {
  const { navMesh, filter, margin, headroom } = surface;
  const polygons = flood(surface, surface.under(origin));
  const ranks = new Map<NodeRef, number>();
  const rankOf = ({ polygon }: Foothold): number => ranks.get(polygon) ?? MAX_POLYGONS;

  function heightAt(x: number, z: number): number {
    const point = { x, y: origin.y, z };
    const floors = queryPolygons(navMesh, [x - margin, -FARTHEST, z - margin, x + margin, FARTHEST, z + margin], filter)
      .map((polygon) => surface.closest(polygon, point))
      .filter((floor) => gap(floor, point) <= margin)
      .sort((a, b) => gap(a, point) - gap(b, point));
    const isLevelWith = (one: Foothold) => (other: Foothold) => Math.abs(one.y - other.y) < headroom / 2;
    if (floors.every(isLevelWith(floors[0]!))) return floors[0]?.y ?? origin.y;
    while (!floors.some(({ polygon }) => ranks.has(polygon))) {
      const { value: polygon } = polygons.next();
      if (polygon === undefined) return origin.y;
      ranks.set(polygon, ranks.size);
    }
    const first = floors.reduce((best, floor) => (rankOf(floor) < rankOf(best) ? floor : best));
    return floors.find(isLevelWith(first))!.y;
  }

  const heights = new Map<string, number>();
  return (x, z) => {
    const key = `${x} ${z}`;
    if (!heights.has(key)) heights.set(key, heightAt(x, z));
    return heights.get(key)!;
  };
}
