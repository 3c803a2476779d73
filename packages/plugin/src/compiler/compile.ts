import { parse, type ParserPlugin } from "@babel/parser";
import type * as t from "@babel/types";
import MagicString, { type SourceMap } from "magic-string";
import { waitsAfterActing } from "./acting.ts";
import { isFunction, keyOf, lineOf, type Node } from "./ast.ts";
import { findDroppedWaits } from "./dropped-waits.ts";
import { Edits, PREFIX } from "./edits.ts";
import { compileGenerator } from "./generator.ts";
import { mark, nameOf } from "./marks.ts";
import { Scopes } from "./scopes.ts";
import { delegates } from "./waits.ts";

export interface BuildWarning {
  readonly file: string;
  readonly line: number;
  /** From 0. */
  readonly column: number;
  readonly message: string;
}

export interface Compiled {
  readonly code: string;
  readonly map: SourceMap;
  readonly warnings: BuildWarning[];
}

/** A file in which none of these words occurs has no generator and makes no wait. */
const WORTH_PARSING = /yield|watchword|legs/i;

function parseProgram(code: string, file: string): t.Program {
  const plugins: ParserPlugin[] = ["decorators-legacy", "decoratorAutoAccessors"];
  if (/\.[cm]?tsx?$/.test(file)) plugins.push("typescript");
  if (!/\.[cm]?ts$/.test(file)) plugins.push("jsx");
  return parse(code, { sourceType: "unambiguous", plugins, createParenthesizedExpressions: true, attachComment: false })
    .program;
}

/** Compiled code imports `watchword/frames`, which a CommonJS module cannot. */
const isCommonJs = (program: t.Program, code: string): boolean =>
  program.sourceType === "script" && /\brequire\s*\(|\bmodule\.exports\b|\bexports\.\w/.test(code);

/** A minifier renames what the compiler declared, but leaves its import. */
const isCompiled = (program: t.Program): boolean =>
  program.body.some((node) => node.type === "ImportDeclaration" && node.source.value === "watchword/frames");

/**
 * Compiles each generator function of a file that has a `yield*`, so that an exact brain can save it. The types stay in.
 * With `quote`, each wait keeps its text, for the inspector.
 * Returns undefined if there is nothing to change or to say, and throws at a syntax error.
 */
export function compile(code: string, file: string, quote = false): Compiled | undefined {
  if (!WORTH_PARSING.test(code) || code.includes(PREFIX)) return undefined;
  const program = parseProgram(code, file);
  if (isCommonJs(program, code) || isCompiled(program)) return undefined;
  const scopes = new Scopes(program);
  const edits = new Edits(code);
  const warnings: BuildWarning[] = [];
  const warn = (node: Node, message: string): void =>
    void warnings.push({ file, line: lineOf(node), column: node.loc!.start.column, message });
  const usesWatchword = code.includes("watchword");
  const context = { file, scopes, edits, quoted: quote ? code : undefined };
  const header: string[] = [];

  for (const { node, message } of findDroppedWaits(scopes)) warn(node, message);
  for (const fn of scopes.nodes.filter(isFunction)) {
    for (const wait of waitsAfterActing(scopes, fn)) {
      const site = JSON.stringify(`${nameOf(scopes, fn) || "A function"} (${file}:${lineOf(wait)})`);
      edits.wrap(wait, `${edits.helper("acted")}(`, `, ${site})`);
    }
    if (!delegates(fn)) continue;
    const name = `${PREFIX}shape${header.length}`;
    const { shape, refused } = compileGenerator(fn, name, mark(scopes, edits, fn), context);
    header.push(`var ${name} = /* @__PURE__ */ ${edits.helper("shape")}(${JSON.stringify(shape)});`);
    // Any other file's generators are most likely no brain's. Should one be, a save says the same.
    if (refused && usesWatchword) warn(refused, shape.refusal!);
  }
  if (usesWatchword && scopes.nodes.some((node) => node.type === "ObjectProperty" && keyOf(node) === "exact")) {
    header.push(`${edits.helper("install")}();`);
  }
  if (edits.imports.size === 0 && warnings.length === 0) return undefined;

  const text = new MagicString(code);
  if (edits.imports.size > 0) {
    const names = Array.from(edits.imports, (name) => `${name} as ${PREFIX}${name}`).join(", ");
    text.appendLeft(program.body[0]!.start!, `import { ${names} } from "watchword/frames"; ${header.join(" ")}`);
  }
  edits.applyTo(text);
  return {
    code: text.toString(),
    map: text.generateMap({ hires: "boundary", source: file, includeContent: true }),
    warnings,
  };
}
