import { isBuiltIn } from "@watchword/checks";

/** A step into an object: a key, an index, a key of a Map, or a position in a Set or among a Map's values. */
export type Step = string | number | readonly ["key", string | number] | readonly ["item", number];

/** How to get to an object from a root. */
export interface Route {
  readonly from: Route | undefined;
  readonly step: Step;
  readonly value: object;
}

export const isReference = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** Whether an object is the platform's, or is legs or senses. What is inside those is not restored before the load. */
function isOpaque(value: object): boolean {
  const isInstance = Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) !== null;
  return (
    Symbol.toStringTag in value ||
    (isInstance && (("moveTo" in value && "follow" in value) || ("recall" in value && "share" in value)))
  );
}

/** Calls `visit` with what an object holds, until that returns false. No getter is run. */
function eachPart(value: object, visit: (step: Step, part: unknown) => boolean): void {
  let position = 0;
  if (Array.isArray(value)) {
    while (position < value.length && visit(position, value[position])) position++;
  } else if (isBuiltIn(value, "Map")) {
    for (const [key, part] of value as Map<unknown, unknown>) {
      const step: Step = typeof key === "string" || Number.isFinite(key) ? ["key", key as string] : ["item", position];
      if (!visit(step, part)) return;
      position++;
    }
  } else if (isBuiltIn(value, "Set")) {
    for (const part of value as Set<unknown>) if (!visit(["item", position++], part)) return;
  } else if (isOpaque(value)) {
    visit("pose", Object.getOwnPropertyDescriptor(value, "pose")?.value);
  } else if (typeof value === "object") {
    for (const key in value) if (!visit(key, Object.getOwnPropertyDescriptor(value, key)?.value)) return;
  }
}

export function follow(value: unknown, step: Step): unknown {
  if (typeof step !== "object") return (value as Record<string, unknown> | undefined)?.[step];
  if (step[0] === "key") return (value as Map<unknown, unknown> | undefined)?.get(step[1]);
  return [...((value as Set<unknown> | undefined)?.values() ?? [])][step[1]];
}

/** The part of `container` that has this `id`, for a list whose order has changed. */
export function findById(container: unknown, id: unknown): unknown {
  let found: unknown;
  if (!isReference(container)) return undefined;
  eachPart(container, (_, part) => {
    if (isReference(part) && Reflect.get(part, "id") === id) found = part;
    return found === undefined;
  });
  return found;
}

export const stepsOf = (route: Route | undefined): Step[] => (route ? [...stepsOf(route.from), route.step] : []);

/** A breadth-first search from some roots, which goes only as far as it must, and looks at no more than `budget` values. */
export class Search {
  private readonly found = new Map<object, Route>();
  private readonly queue: Route[] = [];
  private next = 0;

  /** It takes at most `width` values from any one object, so that a long list does not hide what lies beside it. */
  constructor(
    roots: Iterable<readonly [name: string, value: unknown]>,
    private budget: number,
    private readonly width: number,
  ) {
    for (const [name, value] of roots) this.add(undefined, name, value);
  }

  /** Only the roots, and what has been found so far. */
  known(value: object): Route | undefined {
    return this.found.get(value);
  }

  find(value: object): Route | undefined {
    const { found, queue } = this;
    while (!found.has(value) && this.next < queue.length && this.budget > 0) {
      const route = queue[this.next++]!;
      let room = this.width;
      eachPart(route.value, (step, part) => {
        this.add(route, step, part);
        return --this.budget > 0 && --room > 0;
      });
    }
    return found.get(value);
  }

  private add(from: Route | undefined, step: Step, value: unknown): void {
    if (!isReference(value) || this.found.has(value)) return;
    const route = { from, step, value };
    this.found.set(value, route);
    this.queue.push(route);
  }
}
