import type { Course, Swerve } from "./course.ts";
import { gap, type Point } from "./surface.ts";

const endOf = ({ corners, position }: Course): Point => corners.at(-1) ?? position;

/**
 * Finds the followers who must stop short of others that follow the same point, given the pairs of neighbours that both
 * follow. Each has the step that it takes in place of its own: none, or back out of those whom it overlaps.
 */
export function stopShort(pairs: readonly (readonly [Course, Course])[]): Map<Course, Swerve> {
  const steps = new Map<Course, Swerve>();
  // From the front of each queue to its back, so that it is known who has stopped.
  const queued = pairs
    .map(([a, b]) => (a.toGo <= b.toGo ? { ahead: a, behind: b } : { ahead: b, behind: a }))
    .sort((a, b) => a.behind.toGo - b.behind.toGo);
  for (const { ahead, behind } of queued) {
    const touch = ahead.radius + behind.radius;
    if (gap(endOf(ahead), endOf(behind)) >= touch / 2) continue;
    const apart = gap(ahead.position, behind.position);
    const stands = ahead.toGo === 0 || steps.has(ahead);
    if (Math.min(behind.toGo, stands ? apart : Infinity) >= touch + behind.stride) continue;
    const { x, z } = steps.get(behind) ?? { x: 0, z: 0 };
    const back = Math.max(0, Math.min(touch - apart, behind.stride / 2));
    // For two on one spot any line will do.
    const dx = apart > 0 ? (behind.position.x - ahead.position.x) / apart : 1;
    const dz = apart > 0 ? (behind.position.z - ahead.position.z) / apart : 0;
    steps.set(behind, { x: x + dx * back, z: z + dz * back });
  }
  return steps;
}
