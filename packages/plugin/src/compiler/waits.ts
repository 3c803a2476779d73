import { createHash } from "node:crypto";
import type * as t from "@babel/types";
import { calleeName, chainOf, childrenOf, isCall, isFunction, ownNodes, unwrap, type Fn, type Node } from "./ast.ts";

/** The statements whose nesting decides the way back to a wait. A block round them changes nothing. */
const NESTING = /^(If|For|ForOf|While|DoWhile|Switch|Try)Statement$|^CatchClause$/;

/** The waits of one generator function, numbered from 1 in the order in which they end in the source. */
export class Waits {
  readonly all: t.YieldExpression[] = [];
  /** Of how they nest and what they call. It is a part of the save format. */
  readonly hash: string;
  private readonly ranges = new Map<Node, readonly [first: number, last: number]>();

  constructor(fn: Fn) {
    this.hash = createHash("sha256").update(this.number(fn.body)).digest("base64url").slice(0, 8);
  }

  /** Whether there is one in a node. */
  in(node: Node | null | undefined): boolean {
    return !!node && this.ranges.has(node);
  }

  /** The first and last in these nodes, as two arguments of a call. With none in them, no number lies between. */
  range(...nodes: (Node | null | undefined)[]): string {
    const numbers = nodes.flatMap((node) => (node && this.ranges.get(node)) ?? []);
    return numbers.length > 0 ? `${Math.min(...numbers)}, ${Math.max(...numbers)}` : "1, 0";
  }

  /** Returns the outline of the waits in a node. */
  private number(node: Node): string {
    const first = this.all.length + 1;
    const inner = isFunction(node)
      ? ""
      : childrenOf(node)
          .map((child) => this.number(child))
          .join("");
    if (node.type === "YieldExpression") this.all.push(node);
    if (this.all.length < first) return "";
    this.ranges.set(node, [first, this.all.length]);
    if (node.type !== "YieldExpression") return NESTING.test(node.type) ? `${node.type}(${inner})` : inner;
    const operand = unwrap(node.argument ?? node);
    return `${inner}${isCall(operand) ? calleeName(operand) : chainOf(operand).at(-1)};`;
  }
}

export const delegates = (fn: Fn): boolean =>
  fn.generator === true &&
  !fn.async &&
  ownNodes(fn.body, (node) => node.type === "YieldExpression" && !!node.delegate).length > 0;
