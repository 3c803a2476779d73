import { join } from "node:path";
import ts from "typescript";
import { compareTypes } from "./compare-types.js";
import { readReport, writeModule } from "./released-module.js";
import { directionsOf } from "./roles.js";
import { shareInferringTypes } from "./share-inferring-types.js";

const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
  skipLibCheck: true,
};
/** It is never written, and is here so that it finds the same Effect and RxJS as the package does. */
const RELEASED = join(import.meta.dirname, "released.ts").replaceAll("\\", "/");

const parsed = new Map();

const isInstalled = (path) => path.includes("/node_modules/");

/** Compiles some files, taking those in `texts` from there. Installed files are parsed only once. */
function compile(files, texts = new Map()) {
  const host = ts.createCompilerHost(OPTIONS);
  const { getSourceFile } = host;
  host.getSourceFile = (path, version) => {
    if (texts.has(path)) return ts.createSourceFile(path, texts.get(path), version);
    if (!isInstalled(path)) return getSourceFile(path, version);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, version));
    return parsed.get(path);
  };
  return ts.createProgram(files, OPTIONS, host);
}

/** For each released export that today's entries lack, what became of it. */
function findLost(exports, entries, program) {
  const checker = program.getTypeChecker();
  const lost = new Map();
  for (const exported of exports) {
    const { entry, name, isValue } = exported;
    const module = entries[entry] && checker.getSymbolAtLocation(program.getSourceFile(entries[entry]));
    if (!module) lost.set(exported, `${entry}: the entry is removed.`);
    else if (!checker.tryGetMemberInModuleExports(name, module)) lost.set(exported, `${entry}: ${name} is removed.`);
    else if (isValue && !checker.getTypeOfSymbol(module).getProperty(name)) {
      lost.set(exported, `${entry}: ${name} has become a type only.`);
    }
  }
  return lost;
}

/**
 * Returns a sentence for each way in which today's declarations break a program written against a released report.
 * `entries` has the path of each entry's declarations, by its name in the report: `index`, `decide` and so on.
 */
export function findBreaks(report, entries) {
  const { declarations, exports } = readReport(report);
  const today = compile(Object.values(entries));
  const lost = findLost(exports, entries, today);
  const kept = exports.filter((exported) => !lost.has(exported));
  const { text, pairs } = writeModule(declarations, kept, (entry) => entries[entry].replace(/\.d\.ts$/, ".js"));
  const own = today.getSourceFiles().filter(({ fileName }) => !isInstalled(fileName));
  const texts = new Map([...own.map((file) => [file.fileName, file.text]), [RELEASED, text]]);
  shareInferringTypes(texts, RELEASED, new Set(kept.map(({ name }) => name)));
  const program = compile([...texts.keys()], texts);
  const [checker, file] = [program.getTypeChecker(), program.getSourceFile(RELEASED)];

  // A type that does not compile would be `any`, and so pass for everything.
  const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ messageText }) =>
      `A released declaration does not compile: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
  );
  const changes = pairs.flatMap(({ alias, exported: { entry, name, type }, isValue }) => {
    const [was, now] = file.statements
      .find((node) => node.name?.text === alias)
      .type.elements.map(checker.getTypeFromTypeNode);
    if (!isValue && ts.isInterfaceDeclaration(type) && now.isUnion()) {
      return [`${entry}: ${name} has become a union, which cannot be extended or implemented.`];
    }
    const directions = isValue || ts.isClassDeclaration(type) ? ["out"] : directionsOf(name);
    return directions.flatMap((direction) => compareTypes(checker, was, now, direction, `${entry}: ${name}`));
  });
  return [...new Set([...lost.values(), ...errors, ...changes])];
}
