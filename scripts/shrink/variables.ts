import type MagicString from "magic-string";
import ts from "typescript";
import { isShorthand, isVariableName } from "./edits.ts";

/** A parameter or a local variable. */
interface Variable {
  /** The parameter or the declaration whose name or pattern has it. */
  readonly declaration: ts.ParameterDeclaration | ts.VariableDeclaration;
  readonly name: ts.Identifier;
  readonly scope: ts.Node;
  /** Its name is one of them. */
  readonly mentions: ts.Identifier[];
}

const isLoop = (node: ts.Node): boolean => ts.isIterationStatement(node, false);
const SCOPES = [ts.isBlock, isLoop, ts.isFunctionLike, ts.isCaseBlock, ts.isCatchClause];
const functionOf = (node: ts.Node) =>
  ts.findAncestor(node, ts.isFunctionLike) as ts.FunctionLikeDeclaration | undefined;

/** The local variables of a statement, in their order. esbuild has renamed any that hid another, so a name and a scope tell each. */
function findVariables(statement: ts.Statement): Variable[] {
  const names: ts.Identifier[] = [];
  (function visit(node: ts.Node): void {
    if (!ts.isIdentifier(node)) ts.forEachChild(node, visit);
    else if (isVariableName(node)) names.push(node);
  })(statement);
  return names.flatMap((name) => {
    if ((name.parent as ts.NamedDeclaration).name !== name || ts.isShorthandPropertyAssignment(name.parent)) return [];
    const declaration = ts.findAncestor(name, (node) => ts.isVariableDeclaration(node) || ts.isParameter(node))!;
    const scope = ts.findAncestor(declaration, (node) => SCOPES.some((is) => is(node)));
    const mentions = names.filter(
      ({ text, pos }) => scope && text === name.text && pos >= scope.pos && pos < scope.end,
    );
    return scope ? { declaration, name, scope, mentions } : [];
  });
}

/** A closure may need its variable at any time, a jump to a `case` may pass a declaration by, and a save names a generator's. */
function mayShare({ scope, mentions }: Variable): boolean {
  const owner = functionOf(scope);
  return (
    !!owner && !owner.asteriskToken && !ts.isCaseBlock(scope) && mentions.every((name) => functionOf(name) === owner)
  );
}

/** Where a variable's value is last needed. A loop that uses it needs it to its end. */
function endOf({ scope, mentions }: Variable): number {
  if (ts.isForStatement(scope)) return scope.end;
  const outerLoop = (node: ts.Node): ts.Node | undefined =>
    node === scope ? undefined : (outerLoop(node.parent) ?? (isLoop(node) ? node : undefined));
  return Math.max(...mentions.map((name) => (outerLoop(name) ?? name).end));
}

/** The statement that declares a variable, if an assignment could stand for it and a minifier would not inline it or join it to both neighbours. */
function statementOf({ declaration, name, scope, mentions }: Variable): ts.Statement | undefined {
  const { initializer, parent: list } = declaration;
  if (!initializer || ts.isFunctionLike(initializer) || declaration.name !== name || !ts.isBlock(scope))
    return undefined;
  if (!ts.isVariableDeclarationList(list) || list.declarations.length > 1) return undefined;
  const place = scope.statements.findIndex((statement) => statement === list.parent);
  const isUsedAtOnce = mentions.length === 2 && mentions[1]!.end <= (scope.statements[place + 1]?.end ?? 0);
  const isInRun = [place - 1, place + 1].every((at) => scope.statements[at]?.kind === ts.SyntaxKind.VariableStatement);
  return isUsedAtOnce || isInRun ? undefined : scope.statements[place];
}

/**
 * Has a new variable take the place of one that is no longer needed, so that minified functions use fewer letters and are more
 * alike. The variable is named for all that it holds, as in `row$distance`. No line moves.
 */
export function shareVariables(file: ts.SourceFile, code: MagicString): void {
  for (const variables of file.statements.map(findVariables)) {
    const groups: [Variable, ...Variable[]][] = [];
    for (const variable of variables.filter(mayShare)) {
      const statement = statementOf(variable);
      const isFree = (group: Variable[]): boolean =>
        group[0]!.scope.end >= statement!.end &&
        functionOf(group[0]!.scope) === functionOf(variable.scope) &&
        endOf(group.at(-1)!) <= statement!.end;
      const group = statement && groups.find(isFree);
      if (group) code.remove(statement.getStart(), variable.name.getStart());
      if (!group?.push(variable)) groups.push([variable]);
    }
    for (const group of groups.filter(({ length }) => length > 1)) {
      const shared = group.map(({ name }) => name.text).join("$");
      for (const name of group.flatMap(({ mentions }) => mentions))
        code.update(name.getStart(), name.end, isShorthand(name) ? `${name.text}: ${shared}` : shared);
      const list = group[0].declaration.parent;
      if (ts.isVariableDeclarationList(list)) code.update(list.getStart(), list.declarations.pos, "let");
    }
  }
}
