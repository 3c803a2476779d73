import type * as t from "@babel/types";
import { chainOf, isCall, ownNodes, unwrap, type Fn, type Node } from "./ast.ts";
import { mutates } from "./facts.ts";
import { makesWait } from "./known-waits.ts";
import { targetOf, type Scopes } from "./scopes.ts";

/** Calls that are made for their own sake, and do no harm if they are made again. */
const HARMLESS = /^(console|assert|expect|invariant|check|validate)/;

/** Whether a node has an effect outside the function that it is in. */
function acts(scopes: Scopes, fn: Fn, node: Node): boolean {
  const isStatement = scopes.parentOf(node)?.type === "ExpressionStatement";
  if (!mutates(node)) return isStatement && isCall(node) && !HARMLESS.test(chainOf(node.callee)[0]!);
  const chain = chainOf(targetOf(node) ?? (node as t.CallExpression).callee);
  const binding = scopes.lookUp(chain[0]!, node);
  if (binding?.scope.fn !== fn) return true;
  const { declaration } = binding;
  const isOwnObject =
    declaration.type === "VariableDeclarator" && /^(Object|Array|New)Expression$/.test(declaration.init?.type ?? "");
  return chain.length > 1 && !isOwnObject;
}

/** The waits that a plain function returns after it has acted. A restore makes such a wait again, and so acts again. */
export function waitsAfterActing(scopes: Scopes, fn: Fn): Node[] {
  if (fn.generator || fn.async) return [];
  const returns = ownNodes(fn.body, ({ type }) => type === "ReturnStatement") as t.ReturnStatement[];
  const values = fn.body.type === "BlockStatement" ? returns.flatMap(({ argument }) => argument ?? []) : [fn.body];
  return values.filter((value) => {
    const last =
      unwrap(value).type === "SequenceExpression" ? (unwrap(value) as t.SequenceExpression).expressions : [value];
    if (!makesWait(scopes, last.at(-1)!)) return false;
    return last.length > 1 || ownNodes(fn.body, (node) => node.end! <= value.end! && acts(scopes, fn, node)).length > 0;
  });
}
