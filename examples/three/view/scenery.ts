import {
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  Shape,
  ShapeGeometry,
  type BufferGeometry,
  type Material,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { BLOCKS, boxOf, BRINK, RAILING, UPSTAIRS, type Block } from "../level.ts";
import { courses, paint } from "./paint.ts";

/** The metres after which a pattern repeats. */
const PATTERN = 4;
const STEPS = 16;

const count = (length: number): number[] => Array.from({ length }, (_, n) => n);

/** One mesh of many boxes, with its pattern laid on in world space, so that it is the same size on each. */
function meshOf(parts: BufferGeometry[], material: Material, castShadow = true): Mesh {
  const geometry = mergeGeometries(parts);
  const position = geometry.getAttribute("position");
  const normal = geometry.getAttribute("normal");
  const uv = geometry.getAttribute("uv");
  for (let n = 0; n < uv.count; n++) {
    const across = normal.getX(n) === 0 ? position.getX(n) : position.getZ(n);
    const along = normal.getY(n) === 0 ? position.getY(n) : position.getZ(n);
    uv.setXY(n, across / PATTERN, along / PATTERN);
  }
  return Object.assign(new Mesh(geometry, material), { castShadow, receiveShadow: true });
}

/** Treads whose middles lie on the ramp that characters walk on. */
function treadsOf({ x, y, z }: Block): BufferGeometry[] {
  const [rise, run] = [(y[1] - y[0]) / STEPS, (z[1] - z[0]) / STEPS];
  return count(STEPS).map((n) =>
    boxOf({ x, y: [y[0], y[1] - rise * (n + 0.5)], z: [z[0] + run * n, z[0] + run * (n + 1)] }),
  );
}

/** A lid that juts out a little. */
function copingOf({ x, y, z }: Block): BufferGeometry {
  const jut = 0.07;
  return boxOf({ x: [x[0] - jut, x[1] + jut], y: [y[1] - 0.12, y[1] + 0.03], z: [z[0] - jut, z[1] + jut] });
}

/** The battens along a crate's twelve edges. */
function battensOf({ x, y, z }: Block): BufferGeometry[] {
  const ends = ([from, to]: Block["x"]) => [[from - 0.03, from + 0.14] as const, [to - 0.14, to + 0.03] as const];
  return [0, 1].flatMap((a) =>
    [0, 1].flatMap((b) => [
      boxOf({ x, y: ends(y)[a]!, z: ends(z)[b]! }),
      boxOf({ x: ends(x)[a]!, y, z: ends(z)[b]! }),
      boxOf({ x: ends(x)[a]!, y: ends(y)[b]!, z }),
    ]),
  );
}

/** The terrace's railing, which is too thin to block sight. */
function railing(): BufferGeometry[] {
  const z = [BRINK - 0.12, BRINK - 0.05] as const;
  const bars = count(2 * RAILING + 1).map((n) =>
    boxOf({ x: [n - RAILING - 0.03, n - RAILING + 0.03], y: [UPSTAIRS, UPSTAIRS + 0.9], z }),
  );
  return [...bars, boxOf({ x: [-RAILING - 0.05, RAILING + 0.05], y: [UPSTAIRS + 0.9, UPSTAIRS + 0.97], z })];
}

/** Arched windows in the back wall, each of two panes. */
function windows(): Mesh {
  const pane = new Shape().moveTo(0.04, 0).lineTo(0.5, 0).lineTo(0.5, 1).quadraticCurveTo(0.5, 1.45, 0.04, 1.55);
  const panes = [-11, -7.5, -1.6, 1.6, 7.5, 11].flatMap((x) =>
    [0, Math.PI].map((turn) => new ShapeGeometry(pane).rotateY(turn).translate(x, UPSTAIRS + 1, -8.98)),
  );
  return new Mesh(mergeGeometries(panes), new MeshBasicMaterial({ color: "#f3b866", side: DoubleSide }));
}

/** Everything that stands still. */
export function createScenery(): Group {
  const all = (kind: Block["kind"]): Block[] => BLOCKS.filter((block) => block.kind === kind);
  const [yard, terrace] = all("floor");
  return new Group().add(
    meshOf([boxOf(yard!)], paint("#8791a3", courses(4, 4, "#b4b4b4"))),
    meshOf([boxOf(terrace!)], paint("#b39478", courses(2, 10, "#b4b4b4"))),
    meshOf(all("stairs").flatMap(treadsOf), paint("#a9a8ad", courses(4, 1, "#c4c4c4"))),
    meshOf(all("wall").map(boxOf), paint("#8d8896", courses(5, 10, "#aaa"))),
    meshOf(all("wall").map(copingOf), paint("#c4c0c4")),
    meshOf(all("hedge").map(boxOf), paint("#4f8a5e", courses(18, 18, "#d0d0d0"))),
    meshOf(all("crate").map(boxOf), paint("#b98450", courses(1, 14, "#999"))),
    meshOf(all("crate").flatMap(battensOf), paint("#7d5433")),
    meshOf(railing(), paint("#2a2e3d"), false),
    windows(),
  );
}
