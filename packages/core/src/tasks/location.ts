import { BodyTask } from "./body-task.ts";
import { BRIDGE, Task, type Parent, type Path, type Scope } from "./task.ts";

/** A body, and the path from there to one of its tasks. */
interface Location {
  readonly scope: Scope;
  readonly path: Path;
}

/** Where arm `index` of `parent` is, or the task that `below` leads on to. */
export function locate(parent: Parent, index: number, below: Path = []): Location | undefined {
  if (parent instanceof BodyTask) return { scope: parent, path: [index, ...below] };
  if (!(parent instanceof Task)) return undefined;
  // A bridge's index is a fiber's number, which differs from run to run.
  const [first = 0, ...rest] = parent.originOf?.(index) ?? [parent.kind === BRIDGE ? -1 : parent.index, index];
  return locate(parent.parent, first, [...rest, ...below]);
}

/** Tells a body whose background tasks are being restored of an arm that has started in it. */
export function reportArm(parent: Parent, index: number, arm: unknown): void {
  const location = locate(parent, index);
  location?.scope.background?.armStarted(location.path, arm);
}

/** Whether a background task still runs that was started at or beneath arm `index` of `parent`. */
export function hasBackground(parent: Parent, index: number): boolean {
  const location = parent.tree.hasBackground ? locate(parent, index) : undefined;
  return location?.scope.background?.hasUnder(location.path) === true;
}
