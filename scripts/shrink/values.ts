import ts from "typescript";
import { isClass, type Flows } from "./flows.ts";
import { isOurs } from "./public-types.ts";

/** Calls that list, copy or set the keys of their arguments. */
const REFLECTS = /^(Object\.(keys|entries|assign|defineProperties)|Reflect\.\w+|structuredClone)$/;
const TESTS = /\.(some|every|filter|find\w*)$/;
const AND = ts.SyntaxKind.AmpersandAmpersandToken;
const CHOICES = [ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken, AND];

/** Tells `flows` of each other type that the value of this node takes on, or that this declaration stands for. */
export function followValue(checker: ts.TypeChecker, node: ts.Node, flows: Flows): void {
  const { parent } = node;
  const typeOf = (node: ts.Node): ts.Type => checker.getTypeAtLocation(node);

  // Generic code of ours may do anything with the data that it is given.
  if (ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node)) {
    const named = checker.getSymbolAtLocation(ts.isTypeReferenceNode(node) ? node.typeName : node.expression);
    const generic = named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
    if (generic?.declarations?.some(isOurs))
      for (const argument of node.typeArguments ?? []) flows.lend(typeOf(argument));
  } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const declaration = checker.getResolvedSignature(node)?.declaration;
    const declared =
      declaration && isOurs(declaration) && checker.getSignatureFromDeclaration(declaration as ts.SignatureDeclaration);
    if (declared && declared.typeParameters)
      node.arguments?.forEach((given, index) => flows.add(typeOf(given), declared.getTypeParameterAtPosition(index)));
  } else if (ts.isHeritageClause(node)) {
    const derived = checker.getDeclaredTypeOfSymbol(typeOf(parent).symbol);
    for (const base of node.types) flows.add(derived, typeOf(base));
  } else if (ts.isTypePredicateNode(node) && node.type) flows.assume(typeOf(node.type));
  else if (ts.isTypeParameterDeclaration(node) && node.constraint) flows.assumed.add(typeOf(node.constraint));
  else if (ts.isForInStatement(node)) flows.exposed.add(typeOf(node.expression));
  else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword) {
    const declared = typeOf(node.left);
    for (const signature of typeOf(node.right).getConstructSignatures()) flows.add(signature.getReturnType(), declared);
  }
  if (!ts.isExpression(node) || (parent as ts.NamedDeclaration).name === node || ts.isPartOfTypeNode(node)) return;

  // What is called, or has a member read, goes nowhere.
  if ((ts.isCallExpression(parent) || ts.isPropertyAccessExpression(parent)) && parent.expression === node) return;
  const type = typeOf(node);
  if (type.flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.StringLike | ts.TypeFlags.BooleanLike)) return;
  if (ts.isAsExpression(parent)) {
    const asserted = typeOf(parent);
    if (asserted.flags & ts.TypeFlags.Never) flows.leave(type);
    else if (!checker.isArrayLikeType(type) && !checker.isTypeAssignableTo(type, asserted)) flows.assume(asserted);
    flows.add(type, asserted);
    return flows.add(asserted, type);
  }
  if (ts.isCallExpression(parent) && REFLECTS.test(parent.expression.getText())) {
    // An instance that is assigned to shares names with what it is given, and shows no others.
    const isAssignedTo = parent.expression.getText() === "Object.assign" && parent.arguments[0] === node;
    const own = checker.getApparentType(type);
    if (isAssignedTo && isClass(own)) for (const given of parent.arguments.slice(1)) flows.add(typeOf(given), own);
    else flows.exposed.add(type);
  }
  const wanted = contextOf(checker, node);
  if (wanted) flows.add(type, wanted);
  const merged = mergedType(checker, node);
  if (merged) flows.add(type, merged);
}

/** The type that is asked for in an expression's place. A pattern that takes it apart asks for none, nor does a list's test. */
function contextOf(checker: ts.TypeChecker, node: ts.Expression): ts.Type | undefined {
  const { parent } = node;
  const place = ts.findAncestor(parent, (above) =>
    !ts.isExpression(above) || ts.isCallLikeExpression(above) || ts.isFunctionLike(above)
      ? !ts.isObjectLiteralElement(above)
      : false,
  )!;
  if (ts.isVariableDeclaration(place) && !place.type && !ts.isIdentifier(place.name)) return undefined;
  const test = ts.isArrowFunction(parent) ? parent : node;
  if (ts.isArrowFunction(test) && ts.isCallExpression(test.parent) && TESTS.test(test.parent.expression.getText()))
    return undefined;
  return checker.getContextualType(node);
}

/** The type of the choice, the list or the result that an expression is one case of. It may leave out a case that is like another. */
function mergedType(checker: ts.TypeChecker, node: ts.Expression): ts.Type | undefined {
  const { parent } = node;
  if (ts.isConditionalExpression(parent))
    return parent.condition === node ? undefined : checker.getTypeAtLocation(parent);
  // What stands before `&&` is the result only if it is falsy, and then it has no members.
  if (ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.kind === AND) return undefined;
  if (ts.isBinaryExpression(parent) && CHOICES.includes(parent.operatorToken.kind))
    return checker.getTypeAtLocation(parent);
  if (ts.isArrayLiteralExpression(parent)) return checker.getTypeAtLocation(parent).getNumberIndexType();
  if (!ts.isReturnStatement(parent)) return undefined;
  return checker.getSignatureFromDeclaration(ts.findAncestor(parent, ts.isFunctionLike)!)?.getReturnType();
}
