// Turns a released API report into a module that the compiler can read beside today's declarations.
import ts from "typescript";

const parse = (text) => ts.createSourceFile("report.ts", text, ts.ScriptTarget.Latest, true);
const nameOf = (statement) => (statement.declarationList?.declarations[0] ?? statement).name;
const isType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

/**
 * Reads a report's declarations, and its exports as `{ entry, name, local, isValue, type }`.
 * `local` is the report's own name for an export, such as `Lock_2`, and `type` declares it as a type, if it is one.
 */
export function readReport(report) {
  const { statements } = parse(/^```ts\n([^]*)^```/m.exec(report)[1]);
  const declarations = statements.filter((node) => !ts.isModuleDeclaration(node) && !ts.isExportDeclaration(node));
  const exports = statements.filter(ts.isModuleDeclaration).flatMap((namespace) =>
    namespace.body.statements[0].exportClause.elements.map(({ name, propertyName = name }) => {
      const own = declarations.filter((node) => nameOf(node)?.text === propertyName.text);
      return {
        entry: namespace.name.text.replace(/_$/, ""),
        name: name.text,
        local: propertyName.text,
        isValue: !own.every(isType),
        type: own.find((node) => isType(node) || ts.isClassDeclaration(node)),
      };
    }),
  );
  return { declarations, exports };
}

/**
 * Writes the module. Each export is declared as `Name$released`, and its plain name is imported from today's entry. So
 * a released function takes today's `Runtime`, and each type is judged once, by itself, whatever mentions it.
 *
 * It also declares the pairs to compare, as tuples of the released type and today's, which share their type parameters.
 * Returns the text, and for each pair `{ alias, exported, isValue }`.
 */
export function writeModule(declarations, exports, pathOf) {
  const byLocal = new Map(exports.map((exported) => [exported.local, exported]));
  const lines = declarations.map((node) => {
    if (ts.isImportDeclaration(node)) return node.getText();
    const [text, name] = [node.getText(), nameOf(node)];
    const end = name.end - node.getStart();
    return `declare ${text.slice(0, end)}${byLocal.has(name.text) ? "$released" : ""}${text.slice(end)}`;
  });
  for (const { entry, name, local } of byLocal.values()) {
    lines.push(`import { ${name} as ${local} } from ${JSON.stringify(pathOf(entry))};`);
  }

  const pairs = [];
  for (const exported of exports) {
    const { entry, name, local, type } = exported;
    const today = `import(${JSON.stringify(pathOf(entry))}).${name}`;
    const addPair = (isValue, parameters) => {
      const alias = `Pair$${pairs.length}`;
      const list = (show) => (parameters.length > 0 ? `<${parameters.map(show).join(", ")}>` : "");
      const use = (target) => `${isValue ? "typeof " : ""}${target}${list((parameter) => parameter.name.text)}`;
      lines.push(`type ${alias}${list((node) => node.getText())} = [${use(`${local}$released`)}, ${use(today)}];`);
      pairs.push({ alias, exported, isValue });
    };
    if (exported.isValue) addPair(true, []);
    if (!type) continue;
    const parameters = type.typeParameters ?? [];
    const required = parameters.filter((parameter) => !parameter.default);
    addPair(false, parameters);
    if (required.length < parameters.length) addPair(false, required);
  }
  return { text: lines.join("\n"), pairs };
}
