// Lists the members of classes that nothing outside the library can name, so that the build may shorten them. A game's own
// minifier cannot: it never knows who else reads a property.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

/** The packages that most games bundle. */
const SHORTENED = /\/packages\/(core|space|perception|guard)\//;
/** Compiled generators call these members by name. */
const CALLED = /\/core\/src\/exact\/(frame|shape)\.ts$/;
const isOurs = (node) => /\/packages\/\w+\/src\//.test(node.getSourceFile().fileName);
const isMember = (node) => ts.isClassLike(node.parent) || ts.isParameterPropertyDeclaration(node, node.parent);

/** Whether a property may be anything but a member of our own classes and interfaces, such as a module's export. */
const isForeign = (symbol) =>
  !symbol?.declarations?.every((node) => isOurs(node) && node.name && (isMember(node) || ts.isTypeElement(node)));

function openProgram(root) {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, include: ["packages/*/src"] },
    ts.sys,
    root,
  );
  return ts.createProgram(fileNames, options);
}

/** The properties that a class has from another library's class or interface. */
function inheritedNames(checker, node) {
  const bases = node.heritageClauses?.flatMap(({ types }) => types) ?? [];
  const properties = bases.flatMap((base) => checker.getTypeAtLocation(base).getProperties());
  return properties.filter(({ declarations }) => !declarations?.every(isOurs)).map(({ name }) => name);
}

/** The names that one node shows to be known elsewhere: to another library, in stored data, or as text. */
function namesKeptBy(checker, node) {
  if (ts.isStringLiteralLike(node)) return [node.text.replace(/\?$/, "")];
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties.map(({ name }) => name?.text).filter((key) => key && !implementsMethod(checker, node, key));
  }
  if (ts.isClassLike(node)) return inheritedNames(checker, node);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
    const { text } = node.propertyName ?? node.name;
    return isForeign(text && checker.getTypeAtLocation(node.parent).getProperty(text)) ? [text] : [];
  }
  if (!ts.isPropertyAccessExpression(node)) return [];
  const symbol = checker.getSymbolAtLocation(node.name);
  const fillsData = ts.isAssignmentTarget(node) && !symbol?.declarations?.some(isMember);
  return isForeign(symbol) || fillsData ? [node.name.text] : [];
}

/** The names of the members, and the strings, in the report of the public API. */
function membersIn(report) {
  const names = [];
  (function visit(node) {
    if (ts.isTypeElement(node) || ts.isClassElement(node)) names.push(node.name?.text);
    if (ts.isStringLiteral(node)) names.push(node.text);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile("report.d.ts", report.split("```")[1].slice("ts".length), ts.ScriptTarget.Latest));
  return names;
}

/** Whether a key of an object literal stands for a method of an interface of ours. No stored data has one. */
function implementsMethod(checker, literal, key) {
  const declarations = checker.getContextualType(literal)?.getNonNullableType().getProperty(key)?.declarations;
  return declarations?.every((node) => isOurs(node) && ts.isMethodSignature(node)) === true;
}

/** Writes the list into `folder`. The report of the public API must be up to date. */
export function writeInternalNames(root, _entries, folder) {
  const program = openProgram(root);
  const checker = program.getTypeChecker();
  const members = new Set();
  const report = readFileSync(join(root, "api/report/watchword.api.md"), "utf8");
  // The language itself calls the last three.
  const kept = new Set([...membersIn(report), "throw", "return", "toJSON"]);
  function visit(node) {
    const named = node.name && ts.isIdentifier(node.name);
    const { fileName } = node.getSourceFile();
    if (named && (isMember(node) || ts.isMethodSignature(node)) && SHORTENED.test(fileName))
      members.add(node.name.text);
    if (named && (isMember(node) || ts.isTypeElement(node)) && CALLED.test(fileName)) kept.add(node.name.text);
    for (const name of namesKeptBy(checker, node)) kept.add(name);
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (isOurs(file)) ts.forEachChild(file, visit);
  const names = [...members].filter((name) => !kept.has(name)).sort();
  writeFileSync(join(folder, "names.txt"), `${names.join("\n")}\n`);
}
