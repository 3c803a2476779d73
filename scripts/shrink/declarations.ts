import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import type MagicString from "magic-string";
import ts from "typescript";
import { isVariableName } from "./edits.ts";
import { orderByLikeness } from "./likeness.ts";

type Declaration = ts.FunctionDeclaration | ts.VariableDeclaration;

function declarationsIn(statement: ts.Statement): readonly Declaration[] {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
  return ts.isFunctionDeclaration(statement) ? [statement] : [];
}

/** The parts of a declaration that run at import. Of a class, those are its base, its keys and its static members. */
function evaluatedIn(declaration: Declaration): readonly ts.Node[] {
  const value = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  if (!value || ts.isFunctionLike(value)) return [];
  if (!ts.isClassExpression(value)) return [value];
  const parts = value.members.flatMap((member) => (/^static\b/.test(member.getText()) ? member : (member.name ?? [])));
  return [...(value.heritageClauses ?? []), ...parts];
}

/** For each declaration, those that may be read while it is evaluated. */
function findNeeds(declarations: readonly Declaration[]): Set<number>[] {
  const indexes = new Map(declarations.map(({ name }, index) => [name!.getText(), index]));
  function mentionedIn(part: ts.Node): number[] {
    const found: number[] = [];
    (function visit(node: ts.Node): void {
      if (!ts.isIdentifier(node)) ts.forEachChild(node, visit);
      else if (isVariableName(node) && indexes.has(node.text)) found.push(indexes.get(node.text)!);
    })(part);
    return found;
  }
  const mentioned = declarations.map(mentionedIn);
  return declarations.map((declaration) => {
    const needs = new Set(evaluatedIn(declaration).flatMap(mentionedIn));
    for (const need of needs) for (const further of mentioned[need]!) needs.add(further);
    return needs;
  });
}

/**
 * Finds an order for the declarations of a minified bundle that puts like code together, with each still in its own file and after
 * what it needs. Returns their texts in that order, and where in the bundle's sources they begin. `finish` gives a text's final form.
 */
export function orderDeclarations(
  bundle: ts.SourceFile,
  map: string,
  finish: (text: string) => string,
): { text: string; origin: SourceMapping }[] {
  const sourceMap = new SourceMap(JSON.parse(map) as SourceMapPayload);
  const declarations = bundle.statements.flatMap(declarationsIn);
  const origins = declarations.map(({ name }) => {
    const { line, character } = bundle.getLineAndCharacterOfPosition(name!.getStart());
    return sourceMap.findEntry(line, character) as SourceMapping;
  });
  const needs = findNeeds(declarations);
  const mayPass = (one: number, other: number): boolean =>
    origins[one]!.originalSource === origins[other]!.originalSource && !(other < one && needs[one]!.has(other));
  const texts = declarations.map((declaration) => declaration.getText());
  return orderByLikeness(texts.map(finish), mayPass).map((index) => ({ text: texts[index]!, origin: origins[index]! }));
}

/** Puts the statements that begin on these lines first, in this order. Each takes along the comment that names its source file. */
export function putFirst(file: ts.SourceFile, lines: readonly number[], code: MagicString): void {
  const statements = file.statements.filter((node) => !ts.isImportDeclaration(node));
  const byLine = new Map(statements.map((node) => [file.getLineAndCharacterOfPosition(node.getStart()).line, node]));
  const comments = [...file.text.matchAll(/^\/\/ \S+$/gm)];
  let source: string | undefined;
  for (const node of new Set([...lines.map((line) => byLine.get(line)!), ...statements])) {
    const comment = comments.findLast(({ index }) => index < node.getStart())![0];
    const isNamed = comment === source || node.getFullText().includes(comment) || ts.isExportDeclaration(node);
    if (!isNamed) code.prependRight(node.pos, `\n\n${comment}`);
    source = comment;
    code.move(node.pos, node.end, file.text.length);
  }
  code.append("\n");
}
