import { distance, type Vec } from "@watchword/space";
import { findNodePath, findStraightPath, getNodeByRef, getNodeRefType, NodeType, type NodeRef } from "navcat";
import type { Link } from "./link.ts";
import { fromArray, gap, toArray, toPoint, type Foothold, type Point, type Surface } from "./surface.ts";

/** A turn of a path, or its end. */
export interface Corner extends Point {
  /** The link that leads to it. */
  readonly link?: Link;
  /** It is the way back on to the navmesh, for a walker that stands beside that. */
  readonly entry?: boolean;
}

/** What a search has come to. */
export interface Way {
  /** Empty if the start is not on the navmesh. */
  readonly corners: Corner[];
  /** Whether it ends at the goal. If not, it ends as near as there is a way to. */
  readonly complete: boolean;
  /** How many polygons were looked at. */
  readonly work: number;
}

/** Pulls the string through each run of polygons by itself, since navcat's own cuts the corners before a link. */
function cornersOf(surface: Surface, nodes: readonly NodeRef[], start: Foothold, end: Foothold): Corner[] {
  const { navMesh } = surface;
  const corners: Corner[] = [];
  let [from, first] = [start, 0];
  function pull(to: Foothold, last: number): void {
    const { path } = findStraightPath(navMesh, toArray(from), toArray(to), nodes.slice(first, last));
    corners.push(...path.slice(1, -1).map(({ position }) => fromArray(position)), toPoint(to));
  }
  nodes.forEach((node, index) => {
    if (getNodeRefType(node) === NodeType.POLY) return;
    const { offMeshConnectionId: id, area, flags } = getNodeByRef(navMesh, node);
    const ends = [navMesh.offMeshConnections[id]!.start, navMesh.offMeshConnections[id]!.end].map(fromArray);
    if (navMesh.offMeshConnectionAttachments[id]!.startPolyNode !== nodes[index - 1]) ends.reverse();
    pull(surface.closest(nodes[index - 1]!, ends[0]!), index);
    [from, first] = [surface.closest(nodes[index + 1]!, ends[1]!), index + 1];
    corners.push({ ...toPoint(from), link: { id, area, flags } });
  });
  pull(end, nodes.length);
  return corners;
}

/** Finds the way from one point to another, or to the nearest place that there is one to. */
export function findWay(surface: Surface, from: Vec, goal: Vec): Way {
  const start = surface.under(from);
  if (!start) return { corners: [], complete: false, work: 1 };
  let work = 0;
  const search = (end: Foothold): { path: NodeRef[]; seen: NodeRef[] } => {
    const { navMesh, filter } = surface;
    const { path, nodes } = findNodePath(navMesh, start.polygon, end.polygon, toArray(start), toArray(end), filter);
    const seen = Object.keys(nodes).map(Number);
    work += 1 + seen.length;
    return { path, seen };
  };

  const floor = surface.under(goal);
  let end = floor ?? surface.nearest(goal) ?? start;
  const first = search(end);
  let { path } = first;
  if (path.at(-1) !== end.polygon) {
    // navcat stops at the polygon whose edge has the nearest middle, which need not hold the nearest point.
    const aim = end;
    end = first.seen
      .filter((node) => getNodeRefType(node) === NodeType.POLY)
      .map((polygon) => surface.closest(polygon, aim))
      .reduce((best, place) => (distance(place, aim) < distance(best, aim) ? place : best));
    ({ path } = search(end));
  }
  const corners = cornersOf(surface, path, start, end);
  if (gap(from, start) > surface.tolerance) corners.unshift({ ...toPoint(start), entry: true });
  return { corners, complete: end === floor, work };
}

/** Whether a link is still there, and may be taken. */
export function isOpen({ navMesh, filter }: Surface, { id }: Link): boolean {
  const node = navMesh.offMeshConnectionAttachments[id]?.offMeshNode;
  return node !== undefined && filter.passFilter(node, navMesh);
}
