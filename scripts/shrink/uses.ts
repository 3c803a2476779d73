import ts from "typescript";
import { isOurs } from "./public-types.ts";

/** A place in the source that names a property. */
export interface Mention {
  readonly name: ts.Identifier;
  /** Whose property it is. */
  readonly owner: ts.Type;
  /** The name also stands for a variable, as in `{ tree }`. */
  readonly shorthand: "key" | "value" | undefined;
}

/** What the source does with properties. */
export interface Uses {
  readonly mentions: Mention[];
  /** The types of what `new` and object literals make. */
  readonly made: Set<ts.Type>;
  /** Pairs of types that are declared to be of one object. */
  readonly alike: [ts.Type, ts.Type][];
  /** Types whose keys are seen at run time: as data, in a copy, or by another library. */
  readonly exposed: Set<ts.Type>;
  /** Names that are also written as strings, or used where the checker cannot follow. */
  readonly untraced: Set<string>;
}

/** The language itself uses these. */
const PROTOCOLS = ["next", "throw", "return", "done", "value", "then", "toJSON", "toString", "valueOf"];
/** Calls that list, copy or set the keys of their arguments. */
const REFLECTS = /^(Object\.(keys|entries|assign|defineProperties)|JSON\.stringify|Reflect\.\w+|structuredClone)$/;

export const isClass = (type: ts.Type): boolean => type.symbol?.declarations?.some(ts.isClassLike) === true;

export function findUses(checker: ts.TypeChecker, files: readonly ts.SourceFile[]): Uses {
  const uses: Uses = { mentions: [], made: new Set(), alike: [], exposed: new Set(), untraced: new Set(PROTOCOLS) };
  const { mentions, made, alike, exposed, untraced } = uses;
  const asserted = new Set<ts.Type>();
  const typeOf = (node: ts.Node): ts.Type => checker.getTypeAtLocation(node);

  function mention(name: ts.Node | undefined, owner: ts.Type, shorthand?: Mention["shorthand"]): void {
    if (name && ts.isIdentifier(name)) mentions.push({ name, owner, shorthand });
  }

  /** Whether no save can hold a value of this type, as it is sure to have a function or an instance of ours in it, or in a part. */
  const isMachinery = (type: ts.Type, depth = 3): boolean =>
    type.getProperties().some((property) => {
      const value = checker.getTypeOfSymbol(property);
      if (value.getCallSignatures().length > 0) return true;
      return (
        !!value.symbol?.declarations?.every(isOurs) && (isClass(value) || (depth > 0 && isMachinery(value, depth - 1)))
      );
    });

  /** What is only said to be of a type may have come from anywhere, and so may the data in it. */
  function exposeDeeply(type: ts.Type): void {
    if (asserted.has(type) || isClass(type)) return;
    asserted.add(type);
    exposed.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(exposeDeeply);
    for (const index of checker.getIndexInfosOfType(type)) exposeDeeply(index.type);
    if (type.symbol?.declarations?.every(isOurs) && !isMachinery(type))
      for (const property of type.getProperties()) exposeDeeply(checker.getTypeOfSymbol(property));
  }

  function visitLiteral(node: ts.ObjectLiteralExpression): void {
    const type = typeOf(node);
    const wanted = checker.getContextualType(node)?.getNonNullableType();
    made.add(type);
    if (wanted) alike.push([type, wanted]);
    if (!wanted?.symbol?.declarations?.every(ts.isInterfaceDeclaration) || !isMachinery(wanted)) exposed.add(type);
    for (const property of node.properties) {
      if (ts.isSpreadAssignment(property)) exposed.add(typeOf(property.expression));
      else if (!wanted?.getProperty(property.name.getText())) exposed.add(type);
      mention(property.name, type, ts.isShorthandPropertyAssignment(property) ? "key" : undefined);
    }
  }

  function visitClass(node: ts.ClassLikeDeclaration): void {
    const statics = checker.getTypeOfSymbol(typeOf(node).symbol);
    const type = checker.getDeclaredTypeOfSymbol(statics.symbol);
    made.add(type).add(statics);
    exposed.add(statics);
    // A save holds the fields of an error.
    if (type.getProperty("stack")) exposed.add(type);
    for (const base of node.heritageClauses?.flatMap(({ types }) => types) ?? []) alike.push([type, typeOf(base)]);
    for (const member of node.members) {
      if (ts.isConstructorDeclaration(member)) visitParameters(member, type);
      else mention(member.name, ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ? statics : type);
    }
  }

  /** A parameter that declares a property gives it its name, so the two are renamed together. */
  function visitParameters(constructor: ts.ConstructorDeclaration, owner: ts.Type): void {
    const declared = new Set<ts.Node | undefined>(
      constructor.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, constructor)),
    );
    (function visit(node: ts.Node): void {
      if (!ts.isIdentifier(node)) return void ts.forEachChild(node, visit);
      const { parent } = node;
      const shorthand = ts.isShorthandPropertyAssignment(parent);
      const symbol = shorthand ? checker.getShorthandAssignmentValueSymbol(parent) : checker.getSymbolAtLocation(node);
      if (!symbol || !declared.has(symbol.valueDeclaration)) return;
      if (parent === symbol.valueDeclaration || symbol.flags & ts.SymbolFlags.Variable)
        mention(node, owner, shorthand ? "value" : undefined);
    })(constructor);
  }

  function visitCall(node: ts.CallExpression | ts.NewExpression): void {
    const reflects = REFLECTS.test(node.expression.getText());
    for (const argument of node.arguments ?? []) {
      const type = typeOf(argument);
      if (reflects) exposed.add(type);
      const wanted = type.flags & ts.TypeFlags.Object && checker.getContextualType(argument);
      if (wanted) alike.push([type, wanted]);
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node)) untraced.add(node.text.replace(/\?$/, ""));
    else if (ts.isPropertyAccessExpression(node)) mention(node.name, typeOf(node.expression));
    else if (ts.isQualifiedName(node) && ts.findAncestor(node, ts.isTypeQueryNode))
      mention(node.right, typeOf(node.left));
    else if (ts.isObjectLiteralExpression(node)) visitLiteral(node);
    else if (ts.isClassLike(node)) visitClass(node);
    else if (ts.isPropertySignature(node) || ts.isMethodSignature(node)) mention(node.name, typeOf(node.parent));
    else if (ts.isCallExpression(node) || ts.isNewExpression(node)) visitCall(node);
    else if (ts.isForInStatement(node)) exposed.add(typeOf(node.expression));
    else if (ts.isAsExpression(node)) exposeDeeply(typeOf(node));
    else if (ts.isTypePredicateNode(node) && node.type) exposeDeeply(typeOf(node.type));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      if (node.dotDotDotToken) exposed.add(typeOf(node.parent));
      else mention(node.propertyName ?? node.name, typeOf(node.parent), node.propertyName ? undefined : "key");
    }
    ts.forEachChild(node, visit);
  }
  files.forEach(visit);
  return uses;
}
