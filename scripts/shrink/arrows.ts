import type MagicString from "magic-string";
import ts from "typescript";

/**
 * Writes a file's plain functions as arrows, which minify to less. They go to the top, as declarations are hoisted. One that
 * uses `this` would not pass the compiler, and a generator, an assertion or an overloaded function is left as it is.
 */
export function writeAsArrows(file: ts.SourceFile, code: MagicString): void {
  const functions = file.statements.filter(ts.isFunctionDeclaration);
  const top = file.statements.find((statement) => !ts.isImportDeclaration(statement))?.getFullStart() ?? 0;
  for (const node of functions) {
    const { name, body, asteriskToken } = node;
    const isAsync = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async;
    if (!name || !body || asteriskToken || isAsync) continue;
    if (/^(never|asserts)\b/.test(node.type?.getText() ?? "")) continue;
    if (functions.some((other) => other !== node && other.name?.text === name.text)) continue;
    if (/\bthis\b/.test(node.parameters[0]?.name.getText() ?? "")) continue;
    const keyword = node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.FunctionKeyword)!;
    code.update(keyword.getStart(), name.end, `const ${name.text} = `);
    code.prependRight(body.getStart(), "=> ");
    code.appendLeft(node.end, ";\n");
    if (node.getFullStart() > top) code.move(node.getFullStart(), node.end, top);
  }
}
