import ts from "typescript";
import { isAssigned, isUndisturbed } from "./changes.ts";
import type { Edits } from "./edits.ts";

/**
 * Reads a member where it is used, in place of a variable that was destructured from it, as `this.clock` for the `clock` of
 * `const { clock } = this`. With fewer variables, minified functions are more alike. `constant` has the names in patterns
 * whose member never changes; any other must be used once, before it could.
 */
export function inlineAliases(
  checker: ts.TypeChecker,
  file: ts.SourceFile,
  constant: ReadonlySet<ts.Node>,
  edits: Edits,
): void {
  /** The variable that each alias is now read from. None stands for `this`. */
  const roots = new Map<ts.Node, ts.Identifier | undefined>();
  const symbolAt = (name: ts.Identifier, at: ts.Node = name) =>
    checker.resolveName(name.text, at, ts.SymbolFlags.Value, false);
  const thisAt = (node: ts.Node) =>
    ts.findAncestor(node, (above) => ts.isFunctionLike(above) && !ts.isArrowFunction(above));

  function usesOf(name: ts.Identifier, scope: ts.Node): ts.Identifier[] {
    const symbol = symbolAt(name);
    const uses: ts.Identifier[] = [];
    (function visit(node: ts.Node): void {
      if (!ts.isIdentifier(node)) return void ts.forEachChild(node, visit);
      const { parent } = node;
      const isKey =
        !ts.isShorthandPropertyAssignment(parent) &&
        [(parent as ts.NamedDeclaration).name, (parent as ts.BindingElement).propertyName].includes(node);
      if (node.text === name.text && !isKey && symbolAt(node) === symbol) uses.push(node);
    })(scope);
    return uses;
  }

  /** Whether an expression is `this`, or a variable that keeps its value. */
  function isFixed(source: ts.Expression): boolean {
    if (!ts.isIdentifier(source)) return source.kind === ts.SyntaxKind.ThisKeyword;
    const scope = ts.findAncestor(symbolAt(source)?.valueDeclaration, ts.isFunctionLike);
    return scope !== undefined && !usesOf(source, scope).some(isAssigned);
  }

  function visitPattern(pattern: ts.ObjectBindingPattern, source: ts.Expression | undefined): void {
    const scope = ts.findAncestor(pattern, ts.isFunctionLike);
    if (!scope || ts.findAncestor(pattern, ts.isConstructorDeclaration) || (source && !isFixed(source))) return;
    if (pattern.elements.some(({ dotDotDotToken }) => dotDotDotToken)) return;
    const root = source && (roots.has(source) ? roots.get(source) : ts.isIdentifier(source) ? source : undefined);
    const mayStand = (use: ts.Identifier): boolean =>
      !isAssigned(use) &&
      !(ts.isCallExpression(use.parent) && use.parent.expression === use) &&
      (!source || (root ? symbolAt(root, use) === symbolAt(root) : thisAt(use) === thisAt(pattern)));

    const aliases = pattern.elements.flatMap((element) => {
      const { name, propertyName = name, initializer } = element;
      if (!ts.isIdentifier(name) || initializer) return [];
      const key = edits.keyOf(propertyName);
      const uses = usesOf(name, scope);
      if (!constant.has(propertyName) && !(uses.length === 1 && isUndisturbed(pattern, uses[0]!))) return [];
      return uses.every(mayStand) && (key !== propertyName.getText() || uses.length <= 2) ? { element, key, uses } : [];
    });
    const isWhole = aliases.length === pattern.elements.length;
    if (!source && !isWhole) return;
    const object = source ? edits.textOf(source) : `object$${pattern.pos}`;
    for (const { key, uses } of aliases)
      for (const use of uses) {
        edits.setValue(use, `${object}.${key}`);
        roots.set(use, source ? root : use);
      }
    if (isWhole) edits.replace(source ? pattern.parent.parent.parent : pattern, source ? "" : object);
    else for (const { element } of aliases) edits.remove(element);
  }

  (function visit(node: ts.Node): void {
    if (ts.isObjectBindingPattern(node)) {
      const { parent } = node;
      const isAlone =
        ts.isVariableDeclaration(parent) &&
        ts.isVariableStatement(parent.parent.parent) &&
        parent.parent.getChildAt(1).getChildCount() === 1;
      if (isAlone || (!ts.isBindingElement(parent) && !parent.initializer)) visitPattern(node, parent.initializer);
    }
    ts.forEachChild(node, visit);
  })(file);
}
