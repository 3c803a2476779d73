// A courtyard, with a terrace on pillars along its back and a flight of stairs at each side. Units are metres.
import { BoxGeometry, type BufferGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

type Span = readonly [from: number, to: number];

/** Something that blocks sight and walking, and can be walked on. A flight of `stairs` climbs towards -z. */
export interface Block {
  readonly kind: "floor" | "wall" | "stairs" | "crate" | "hedge";
  readonly x: Span;
  readonly y: Span;
  readonly z: Span;
}

/** The height of the terrace. */
export const UPSTAIRS = 3.2;
/** The z of the terrace's open edge. */
export const BRINK = -4;
/** How far the railing along that edge reaches to either side. */
export const RAILING = 10;

const at = (x: number, y: number, z: number) => ({ x, y, z });
const block = (kind: Block["kind"], x: Span, y: Span, z: Span): Block => ({ kind, x, y, z });
const post = (kind: Block["kind"], x: number, z: number, half: number, y: Span): Block =>
  block(kind, [x - half, x + half], y, [z - half, z + half]);

export const BLOCKS: readonly Block[] = [
  block("floor", [-13, 13], [-0.8, 0], [-9, 9]),
  block("floor", [-13, 13], [UPSTAIRS - 0.3, UPSTAIRS], [-9, BRINK]),
  block("stairs", [-13, -10], [0, UPSTAIRS], [BRINK, 3]),
  block("stairs", [10, 13], [0, UPSTAIRS], [BRINK, 3]),
  ...[-6, -2, 2, 6].map((x) => post("wall", x, BRINK - 0.4, 0.3, [0, UPSTAIRS - 0.3])),
  block("wall", [-13.5, 13.5], [-0.8, 6.4], [-9.5, -9]),
  block("wall", [-13.5, -13], [-0.8, 4.2], [-9, BRINK]),
  block("wall", [13, 13.5], [-0.8, 4.2], [-9, BRINK]),
  block("wall", [-13.5, -13], [-0.8, 0.6], [BRINK, 9]),
  block("wall", [13, 13.5], [-0.8, 0.6], [BRINK, 9]),
  block("wall", [-13.5, 13.5], [-0.8, 0.6], [9, 9.5]),

  // Cover in the courtyard and on the terrace.
  block("wall", [-3.5, 3.5], [0, 2.2], [0, 0.6]),
  post("crate", -7.8, 7.4, 0.9, [0, 1.8]),
  post("crate", -9.4, 7.8, 0.55, [0, 1.1]),
  post("crate", 8, 7.2, 0.9, [0, 1.8]),
  post("crate", -4.5, -7.9, 0.9, [UPSTAIRS, UPSTAIRS + 1.8]),
  post("crate", 4.5, -7.9, 0.9, [UPSTAIRS, UPSTAIRS + 1.8]),

  // The nook in which the player starts.
  block("hedge", [-2.6, 2.6], [0, 1.9], [5.2, 6]),
  block("hedge", [-2.6, -1.8], [0, 1.9], [6, 7.6]),
  block("hedge", [1.8, 2.6], [0, 1.9], [6, 7.6]),
];

export const START = at(0, 0, 6.9);

export const isUnderTerrace = ({ y, z }: { y: number; z: number }): boolean => z < BRINK - 0.8 && y < UPSTAIRS / 2;

/** Each guard starts on the last point of its route. */
export const ROUTES = {
  yard: [at(-6, 0, 3), at(-6, 0, -2), at(6, 0, -2), at(6, 0, 3)],
  terrace: [at(5, UPSTAIRS, -5), at(-5, UPSTAIRS, -5)],
  rounds: [at(-11.5, UPSTAIRS, -6.2), at(11.5, UPSTAIRS, -6.2), at(11.5, 0, 4.2), at(-11.5, 0, 4.2)],
};

/** A block as a box in its place. */
export function boxOf({ x, y, z }: Omit<Block, "kind">): BoxGeometry {
  const box = new BoxGeometry(x[1] - x[0], y[1] - y[0], z[1] - z[0]);
  return box.translate((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2);
}

/** To eyes and feet, stairs are a smooth ramp: a box whose front is pressed flat. */
function rampOf(stairs: Block): BoxGeometry {
  const ramp = boxOf(stairs);
  const corners = ramp.getAttribute("position");
  const middle = (stairs.z[0] + stairs.z[1]) / 2;
  for (let n = 0; n < corners.count; n++) if (corners.getZ(n) > middle) corners.setY(n, stairs.y[0]);
  return ramp;
}

/** All blocks as one geometry, which both the navmesh and the test of sight are built from. */
export function createSolid(): BufferGeometry {
  return mergeGeometries(BLOCKS.map((block) => (block.kind === "stairs" ? rampOf(block) : boxOf(block))));
}
