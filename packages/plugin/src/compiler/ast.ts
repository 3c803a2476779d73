import type * as t from "@babel/types";

export type Node = t.Node;
export type Fn = t.Function;

/** Keys under which there are only types or comments. */
const SKIPPED = /^(loc|extra|\w*[cC]omments|type(Annotation|Parameters|Arguments)|returnType|superType\w+|implements)$/;
const TYPES = /^TS(Interface|TypeAlias|Declare|IndexSignature|ImportEquals)/;
const WRAPPERS = /^(Parenthesized|TSAs|TSSatisfies|TSNonNull|TSInstantiation)Expression$|^TSTypeAssertion$/;

export const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";
export const isType = (node: Node): boolean => TYPES.test(node.type);
export const isFunction = (node: Node): node is Fn => "params" in node && "body" in node;
export const isLoop = (node: Node): node is t.Loop => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
export const isCall = (node: Node): node is t.CallExpression | t.OptionalCallExpression =>
  node.type === "CallExpression" || node.type === "OptionalCallExpression";
export const isMember = (node: Node): node is t.MemberExpression | t.OptionalMemberExpression =>
  node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
export const isWrapper = (node: Node): boolean => WRAPPERS.test(node.type);

export const lineOf = (node: Node): number => node.loc!.start.line;
export const contains = (outer: Node, inner: Node): boolean => outer.start! <= inner.start! && inner.end! <= outer.end!;

/** A function's nodes are walked once for each of its waits, and no tree is ever changed. */
const knownChildren = new WeakMap<Node, readonly Node[]>();

/** The nodes directly in one that are code and not types, in the order of the source. */
export function childrenOf(node: Node): readonly Node[] {
  const known = knownChildren.get(node);
  if (known) return known;
  const children: Node[] = [];
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== "object" || SKIPPED.test(key)) continue;
    for (const child of Array.isArray(value) ? (value as unknown[]) : [value])
      if (isNode(child) && !isType(child)) children.push(child);
  }
  children.sort((a, b) => a.start! - b.start!);
  knownChildren.set(node, children);
  return children;
}

/** Visits a node and all in it, parents first. Where `visit` returns false, it goes no deeper. */
export function walk(node: Node, visit: (node: Node) => boolean | void): void {
  if (visit(node) !== false) for (const child of childrenOf(node)) walk(child, visit);
}

/** The nodes in `root` that pass a test, without those in the functions inside it. */
export function ownNodes(root: Node, test: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  walk(root, (node) => {
    if (test(node)) found.push(node);
    return !isFunction(node);
  });
  return found;
}

/** An expression without its brackets and type assertions. */
export function unwrap(node: Node): Node {
  return isWrapper(node) ? unwrap((node as t.ParenthesizedExpression).expression) : node;
}

/** The name of a key that is not computed. */
export function keyOf(node: Node): string | undefined {
  const key = "key" in node ? node.key : isMember(node) ? node.property : undefined;
  if (key?.type === "StringLiteral") return key.value;
  if (key?.type === "PrivateName") return `#${key.id.name}`;
  return key?.type === "Identifier" && !("computed" in node && node.computed) ? key.name : undefined;
}

/** A chain such as `host.legs.moveTo`, as its names. A step that has none is "". */
export function chainOf(expression: Node): string[] {
  const node = unwrap(expression);
  if (isMember(node)) return [...chainOf(node.object), keyOf(node) ?? ""];
  return [node.type === "Identifier" ? node.name : node.type === "ThisExpression" ? "this" : ""];
}

/** The last name of what a call calls. */
export const calleeName = (call: t.CallExpression | t.OptionalCallExpression): string => chainOf(call.callee).at(-1)!;

/** The identifiers that a pattern declares or assigns. */
export function namesIn(pattern: Node | null): t.Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "RestElement" ? part : part.value));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "TSParameterProperty":
      return namesIn(pattern.parameter);
    default:
      return pattern && isWrapper(pattern) ? namesIn(unwrap(pattern)) : [];
  }
}

/** Whether an expression has the same primitive value wherever it stands. */
export function isConstant(expression: Node): boolean {
  const node = unwrap(expression);
  if (node.type === "Identifier") return /^(undefined|Infinity|NaN)$/.test(node.name);
  if (/^(UnaryExpression|BinaryExpression|TemplateLiteral)$/.test(node.type)) return childrenOf(node).every(isConstant);
  return /^(String|Numeric|Boolean|Null|BigInt)Literal$|^TemplateElement$/.test(node.type);
}
