import ts from "typescript";
import type { Edits } from "./edits.ts";

/** Writes a pattern that has one name left as a plain read, `const rows = bodies.rows`, which looks like any other. */
export function flattenPatterns(file: ts.SourceFile, edits: Edits): void {
  (function visit(node: ts.Node): void {
    if (edits.isReplaced(node)) return;
    ts.forEachChild(node, visit);
    if (!ts.isVariableDeclaration(node) || !ts.isObjectBindingPattern(node.name) || node.type) return;
    const [only, ...others] = node.name.elements.filter((element) => !edits.isReplaced(element));
    if (!only || others.length > 0 || only.initializer || only.dotDotDotToken) return;
    const { name, propertyName = name } = only;
    if (!ts.isIdentifier(name) || !ts.isIdentifier(propertyName)) return;
    if (!node.initializer || !ts.isLeftHandSideExpression(node.initializer) || ts.isOptionalChain(node.initializer))
      return;
    edits.replace(node.name, name.text);
    edits.append(node.initializer, `.${edits.keyOf(propertyName)}`);
  })(file);
}
