export { bakeNavMesh, type BakeOptions, type Triangles } from "./bake.ts";
export type { Crossing, Link } from "./link.ts";
export { createNavMovement, type NavLegs, type NavMovement, type NavMovementOptions } from "./nav-movement.ts";
