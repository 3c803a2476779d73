import ts from "typescript";
import type { Edits } from "./edits.ts";

/** Whether an expression is a number, a sum of numbers or a short string. */
function isPlain(node: ts.Node): boolean {
  if (ts.isBinaryExpression(node)) return isPlain(node.left) && isPlain(node.right);
  if (ts.isStringLiteral(node)) return node.text.length < 12;
  return ts.isNumericLiteral(ts.isPrefixUnaryExpression(node) ? node.operand : node);
}

const isSum = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;

const isIndex = ({ parent }: ts.Node): boolean =>
  isSum(parent) ? isIndex(parent) : ts.isElementAccessExpression(parent);

/** Whether a name is read as a value, and could as well be any other expression. */
function isRead(name: ts.Identifier): boolean {
  const { parent } = name;
  if ((parent as ts.NamedDeclaration).name === name || (parent as ts.BindingElement).propertyName === name)
    return false;
  return !ts.isTypeNode(parent) && !ts.isComputedPropertyName(parent);
}

/**
 * Puts each plain constant's value in the place of its name. A bundle declares these with `var`, and
 * so a game's minifier leaves them, though the name of one costs more than its value.
 */
export function inlineConstants(checker: ts.TypeChecker, files: readonly ts.SourceFile[], edits: Edits): void {
  const constants = files
    .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
    .flatMap(({ declarationList: list }) => (list.flags & ts.NodeFlags.Const ? list.declarations : []))
    .filter(({ initializer }) => initializer && isPlain(initializer));
  const names = new Set(constants.map(({ name }) => name.getText()));
  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    const symbol = ts.isIdentifier(node) && names.has(node.text) && isRead(node) && checker.getSymbolAtLocation(node);
    if (!symbol) return;
    const { valueDeclaration } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const constant = constants.find((declaration) => declaration === valueDeclaration);
    if (!constant) return;
    const value = constant.initializer!.getText();
    const sum = node.parent;
    if (!isSum(sum) || sum.right !== node || !isIndex(sum) || !/^\d+$/.test(value))
      return edits.setValue(node, `(${value})`);
    // An index is a whole number, so `row + AT + 1` can be folded.
    const last =
      isSum(sum.parent) && sum.parent.left === sum && ts.isNumericLiteral(sum.parent.right) ? sum.parent.right : node;
    const total = Number(value) + (last === node ? 0 : Number(last.text));
    edits.replaceFrom(sum.operatorToken, last, total === 0 ? "" : `+ ${total}`);
  }
  files.forEach(visit);
}
