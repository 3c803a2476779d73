// What can change, and when.
import ts from "typescript";
import type { Member } from "./members.ts";
import type { Mention } from "./uses.ts";

/** Whether this is the target of an assignment, or a part of one. */
export function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return parent.left === node && kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === ts.SyntaxKind.PlusPlusToken || parent.operator === ts.SyntaxKind.MinusMinusToken;
  const isPart = [
    ts.isNonNullExpression,
    ts.isParenthesizedExpression,
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isObjectLiteralElementLike,
  ];
  return ts.isDeleteExpression(parent) || (isPart.some((is) => is(parent)) && isAssigned(parent));
}

const isReadonly = (node: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly) !== 0;

const isInitialized = (field: ts.PropertyAccessExpression): boolean =>
  field.expression.kind === ts.SyntaxKind.ThisKeyword &&
  ts.isConstructorDeclaration(ts.findAncestor(field, ts.isFunctionLike) ?? field);

/** The mentions that find the same value whenever they are read from the same object, once that has been made. */
export function constantMentions({ kept, published, mentions, declarations }: Member): Mention[] {
  const isSet = ({ name }: Mention): boolean =>
    ts.isPropertyAccessExpression(name.parent) && isAssigned(name.parent) && !isInitialized(name.parent);
  const changes = published || mentions.some(isSet) || [...declarations].some(ts.isAccessor);
  return mentions.filter(({ name, owner }) => {
    const own = owner.getProperty(name.text)?.declarations;
    const isFixed = own?.every(isReadonly) === true;
    const isField = own?.every((node) => ts.isPropertyDeclaration(node) || ts.isParameter(node));
    return changes
      ? isFixed && isField && !own.some((node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract)
      : isFixed || !kept;
  });
}

const mayWrite = (node: ts.Node): boolean =>
  ts.isYieldExpression(node) ||
  ts.isAwaitExpression(node) ||
  ts.isSpreadElement(node) ||
  isAssigned(node) ||
  (ts.isCallLikeExpression(node) && !ts.isBinaryExpression(node) && !node.getText().startsWith("Math."));

/** Whether `use` is reached from `pattern` at most once, with nothing written in between and no other `catch` for a throw. */
export function isUndisturbed(pattern: ts.Node, use: ts.Node): boolean {
  const scope = ts.findAncestor(pattern, ts.isFunctionLike) as ts.FunctionLikeDeclaration;
  const isApart = (node: ts.Node): boolean =>
    node.pos > pattern.pos &&
    (ts.isFunctionLike(node) ||
      ts.isClassLike(node) ||
      ts.isIterationStatement(node, false) ||
      ts.isTryStatement(node));
  // What is destructured in its turn may be read much later.
  if (scope.asteriskToken || ts.isVariableDeclaration(use.parent) || ts.findAncestor(use, isApart)) return false;
  const disturbs = (node: ts.Node): boolean | undefined =>
    node.end > pattern.end &&
    node.pos < use.pos &&
    ((node.end <= use.pos && mayWrite(node)) || ts.forEachChild(node, disturbs));
  return !disturbs(scope);
}
