import ts from "typescript";
import type { Flows } from "./flows.ts";
import { followValue } from "./values.ts";

/** A place in the source that names a property. */
export interface Mention {
  readonly name: ts.Identifier | ts.StringLiteral;
  /** Whose property it is. */
  readonly owner: ts.Type;
  /** The name is that of a constructor's parameter, which declares the property. */
  readonly isVariable: boolean;
}

/** What the source does with properties. */
export interface Uses {
  readonly mentions: Mention[];
  /** The types of what `new` and object literals make. */
  readonly made: Set<ts.Type>;
  /** Properties that a string names, each with the type that has it. */
  readonly quoted: [ts.Type, string][];
  /** Names that are used where the checker cannot follow. */
  readonly untraced: Set<string>;
  /** Those of them that may be asked of any object. The rest are asked of options and saved data, never of an instance. */
  readonly probed: Set<string>;
}

/** The language itself uses these. */
const PROTOCOLS = ["next", "throw", "return", "done", "value", "then", "toJSON", "toString", "valueOf"];

/** Whether a string may name a property of any object: before `in`, or given where a key is asked for. */
function mayBeKey(checker: ts.TypeChecker, node: ts.StringLiteralLike): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) return parent.operatorToken.kind === ts.SyntaxKind.InKeyword;
  const wanted = ts.isCallExpression(parent) && checker.getContextualType(node);
  return !!wanted && (wanted.isStringLiteral() || checker.isTypeAssignableTo(checker.getESSymbolType(), wanted));
}

const isSelection = (node: ts.Node): node is ts.NodeWithTypeArguments =>
  (ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node)) && /^(Pick|Omit)</.test(node.getText());

/** Reads the source, and tells `flows` wherever a value goes from one type to another. */
export function findUses(checker: ts.TypeChecker, files: readonly ts.SourceFile[], flows: Flows): Uses {
  const uses: Uses = {
    mentions: [],
    made: new Set(),
    quoted: [],
    untraced: new Set(PROTOCOLS),
    probed: new Set(PROTOCOLS),
  };
  const { mentions, made, quoted, untraced, probed } = uses;
  const { exposed } = flows;
  const typeOf = (node: ts.Node): ts.Type => checker.getTypeAtLocation(node);

  function mention(name: ts.Node | undefined, owner: ts.Type, isVariable = false): void {
    if (name && ts.isIdentifier(name)) mentions.push({ name, owner, isVariable });
    else if (name && ts.isStringLiteral(name)) quoted.push([owner, name.text]);
  }

  function quote(key: ts.Node, object: ts.Node): void {
    const type = checker.getBaseConstraintOfType(typeOf(key)) ?? typeOf(key);
    for (const part of type.isUnion() ? type.types : [type])
      if (part.isStringLiteral()) quoted.push([typeOf(object), part.value]);
  }

  function visitKeys(keys: ts.TypeNode, object: ts.TypeNode): void {
    for (const key of ts.isUnionTypeNode(keys) ? keys.types : [keys])
      if (ts.isLiteralTypeNode(key) && ts.isStringLiteral(key.literal))
        mentions.push({ name: key.literal, owner: typeOf(object), isVariable: false });
  }

  function visitLiteral(node: ts.ObjectLiteralExpression): void {
    const type = typeOf(node);
    made.add(type);
    for (const property of node.properties) {
      // What is spread may have more members than its type, which must not overwrite those before it.
      if (ts.isSpreadAssignment(property) && property !== node.properties[0]) exposed.add(typeOf(property.expression));
      mention(property.name, type);
    }
  }

  function visitClass(node: ts.ClassLikeDeclaration): void {
    const statics = checker.getTypeOfSymbol(typeOf(node).symbol);
    const type = checker.getDeclaredTypeOfSymbol(statics.symbol);
    made.add(type).add(statics);
    exposed.add(statics);
    // A save holds the fields of an error.
    if (type.getProperty("stack")) exposed.add(type);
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
      if (parent === symbol.valueDeclaration || symbol.flags & ts.SymbolFlags.Variable) mention(node, owner, true);
    })(constructor);
  }

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node) && mayBeKey(checker, node))
      for (const names of [untraced, probed]) names.add(node.text);
    else if (ts.isElementAccessExpression(node)) quote(node.argumentExpression, node.expression);
    else if (ts.isIndexedAccessTypeNode(node)) visitKeys(node.indexType, node.objectType);
    else if (isSelection(node)) visitKeys(node.typeArguments![1]!, node.typeArguments![0]!);
    else if (ts.isPropertyAccessExpression(node)) mention(node.name, typeOf(node.expression));
    else if (ts.isQualifiedName(node) && ts.findAncestor(node, ts.isTypeQueryNode))
      mention(node.right, typeOf(node.left));
    else if (ts.isObjectLiteralExpression(node)) visitLiteral(node);
    else if (ts.isClassLike(node)) visitClass(node);
    else if (ts.isPropertySignature(node) || ts.isMethodSignature(node)) mention(node.name, typeOf(node.parent));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      if (!node.dotDotDotToken) mention(node.propertyName ?? node.name, typeOf(node.parent));
    }
    followValue(checker, node, flows);
    ts.forEachChild(node, visit);
  }
  files.forEach(visit);
  flows.finish();
  return uses;
}
