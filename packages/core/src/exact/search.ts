import { eachPart, isReference, type Step } from "./references.ts";

/** The values that a search starts from, by their names. */
export type Roots = Readonly<Record<string, unknown>>;

/** How many values a search looks at: in all, and in one object, so that a long list does not hide what lies beside it. */
export interface Reach {
  readonly budget: number;
  readonly width: number;
}

/** An object that some search has come to. */
interface Node {
  readonly value: object;
  /** How many of its values a search looks at, or -1 until they have been read. */
  size: number;
  /** The first of those that is an object. */
  first: Edge | undefined;
  /** The number of the last search that has come to it, and how. */
  search: number;
  from: Node | undefined;
  step: Step;
  /** The node after it in that search's queue. */
  next: Node | undefined;
}

interface Edge {
  readonly to: Node;
  readonly step: Step;
  /** How many values lie before it. */
  readonly position: number;
  next: Edge | undefined;
}

/**
 * Breadth-first searches for objects, one after another, while nothing changes. Each goes only as far as it must. Most
 * brains' hosts lead to the same world, so an object is read only by the first search that comes to it.
 */
export class Search {
  private readonly nodes = new Map<object, Node>();
  private number = 0;
  private origin: object | undefined = undefined;
  private budget = 0;
  private head: Node | undefined = undefined;
  private tail: Node | undefined = undefined;

  constructor(private readonly reach: Reach) {}

  /** The steps to an object from the roots of `origin`. If that is the same as last time, the search goes on. */
  find<Origin extends object>(value: object, origin: Origin, rootsOf: (origin: Origin) => Roots): Step[] | undefined {
    if (origin !== this.origin) this.begin(origin, rootsOf(origin));
    const goal = this.nodeOf(value);
    for (; goal.search !== this.number && this.head && this.budget > 0; this.head = this.head.next) {
      const node = this.head;
      if (node.size < 0) this.read(node);
      for (let edge = node.first; edge && edge.position < this.budget; edge = edge.next)
        this.visit(edge.to, node, edge.step);
      this.budget -= node.size;
    }
    return goal.search === this.number ? stepsTo(goal) : undefined;
  }

  private begin(origin: object, roots: Roots): void {
    this.origin = origin;
    this.number++;
    this.budget = this.reach.budget;
    this.head = this.tail = undefined;
    for (const name in roots) {
      const root = roots[name];
      if (isReference(root)) this.visit(this.nodeOf(root), undefined, name);
    }
  }

  private visit(node: Node, from: Node | undefined, step: Step): void {
    if (node.search === this.number) return;
    node.search = this.number;
    node.from = from;
    node.step = step;
    node.next = undefined;
    if (this.tail) this.tail.next = node;
    else this.head = node;
    this.tail = node;
  }

  private read(node: Node): void {
    let last: Edge | undefined;
    node.size = 0;
    eachPart(node.value, (step, part) => {
      if (isReference(part)) {
        const edge = { to: this.nodeOf(part), step, position: node.size, next: undefined };
        last = last ? (last.next = edge) : (node.first = edge);
      }
      return ++node.size < this.reach.width;
    });
  }

  private nodeOf(value: object): Node {
    let node = this.nodes.get(value);
    if (!node) {
      node = { value, size: -1, first: undefined, search: 0, from: undefined, step: 0, next: undefined };
      this.nodes.set(value, node);
    }
    return node;
  }
}

const stepsTo = ({ from, step }: Node): Step[] => (from ? [...stepsTo(from), step] : [step]);
