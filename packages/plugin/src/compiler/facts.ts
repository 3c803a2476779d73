// What a file shows about the values of its variables.
import { calleeName, chainOf, childrenOf, isCall, isMember, unwrap, type Node } from "./ast.ts";
import { targetOf, type Binding, type Scopes } from "./scopes.ts";

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete|clear)$/;

/** Whether an expression itself changes a variable or an object. */
export const mutates = (node: Node): boolean =>
  !!targetOf(node) || (isCall(node) && isMember(unwrap(node.callee)) && MUTATORS.test(calleeName(node)));

/** The expression that changes the object, or a part of the object, that a reference leads to. */
export function changeThrough(scopes: Scopes, reference: Node): Node | undefined {
  const start = scopes.outermost(reference);
  let node = start;
  let parent = scopes.parentOf(node)!;
  while (isMember(parent) && parent.object === node) {
    node = scopes.outermost(parent);
    parent = scopes.parentOf(node)!;
  }
  const isSubject = targetOf(parent) === node || (isCall(parent) && parent.callee === node);
  return node !== start && isSubject && mutates(parent) ? parent : undefined;
}

/** The expressions from which a variable gets its value, or of which it gets a part. */
function sourcesOf(scopes: Scopes, { declaration, writes }: Binding): Node[] {
  const loop = scopes.parentOf(scopes.parentOf(declaration)!);
  const first =
    declaration.type !== "VariableDeclarator" ? null : loop?.type === "ForOfStatement" ? loop.right : declaration.init;
  const later = writes.flatMap((write) => {
    const parent = scopes.parentOf(write)!;
    return parent.type === "AssignmentExpression" && parent.operator === "=" ? parent.right : [];
  });
  return first ? [first, ...later] : later;
}

/** Whether a variable holds what a wait has given, or a part of that. */
export function holdsResult(scopes: Scopes, binding: Binding, seen = new Set<Binding>()): boolean {
  if (binding.kind === "catch") return true;
  if (seen.has(binding)) return false;
  seen.add(binding);
  return sourcesOf(scopes, binding).some((source) => {
    let node = unwrap(source);
    while (isMember(node)) node = unwrap(node.object);
    // Senses and legs answer with copies, as waits do.
    if (isCall(node) && chainOf(node.callee).some((name) => /(senses|legs)$/i.test(name))) return true;
    const other = scopes.bindingOf(node);
    return node.type === "YieldExpression" || (!!other && holdsResult(scopes, other, seen));
  });
}

const highest = (counts: readonly number[]): number => Math.max(0, ...counts);

/**
 * How many times `now()` counts in an expression: once in a moment, and not at all in a duration, which is what one moment
 * less another is. NaN where a moment is in it in some other way.
 */
export function timesIn(scopes: Scopes, expression: Node, seen: readonly Binding[] = []): number {
  const node = unwrap(expression);
  const of = (part: Node): number => timesIn(scopes, part, seen);
  const somehow = (parts: readonly Node[]): number => (parts.every((part) => of(part) === 0) ? 0 : NaN);
  if (isCall(node)) {
    const [name, receiver = ""] = chainOf(node.callee).reverse();
    if (name === "now") return /^(Date|performance|scheduler)$/.test(receiver) ? 0 : 1;
    return receiver === "Math" && /^(min|max|round|floor|ceil)$/.test(name!) ? highest(node.arguments.map(of)) : 0;
  }
  switch (node.type) {
    case "Identifier": {
      const binding = scopes.bindingOf(node);
      return binding ? timesInVariable(scopes, binding, seen) : 0;
    }
    case "BinaryExpression":
      if (node.operator === "+") return of(node.left) + of(node.right);
      // What is taken from a moment may be one that this file does not show as such.
      if (node.operator === "-")
        return of(node.left) === 1 && mayBeTime(node.right) ? 0 : Math.max(0, of(node.left) - of(node.right));
      return node.operator === "*" || node.operator === "/" ? somehow(childrenOf(node)) : 0;
    case "ConditionalExpression":
      return highest([of(node.consequent), of(node.alternate)]);
    case "LogicalExpression":
      return highest([of(node.left), of(node.right)]);
    case "ObjectProperty":
      return of(node.value);
    default:
      return node.type === "ObjectExpression" || node.type === "ArrayExpression" ? somehow(childrenOf(node)) : 0;
  }
}

const mayBeTime = (node: Node): boolean =>
  /^(\w*[a-z](At|Time)|time|start(ed)?|since|began)$/.test(chainOf(node).at(-1)!);

export function timesInVariable(scopes: Scopes, binding: Binding, seen: readonly Binding[] = []): number {
  if (seen.includes(binding) || !binding.scope.fn) return 0;
  const of = (node: Node): number => timesIn(scopes, node, [...seen, binding]);
  const stored = binding.references.some((reference) => {
    const change = changeThrough(scopes, reference);
    const values =
      change?.type === "AssignmentExpression" ? [change.right] : change && isCall(change) ? change.arguments : [];
    return binding.kind !== "parameter" && values.some((value) => of(value) !== 0);
  });
  const sources = sourcesOf(scopes, binding);
  const isLiteral = sources.some((source) => /^(Object|Array|New)Expression$/.test(unwrap(source).type));
  return stored && isLiteral ? NaN : highest(sources.map(of));
}
