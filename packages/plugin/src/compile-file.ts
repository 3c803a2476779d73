import { relative } from "node:path";
import { compile, type BuildWarning, type Compiled } from "./compiler/compile.ts";

/** A file's compiled code, and the map from that back to the file. */
export type Output = Pick<Compiled, "code" | "map">;

/** A warning as one line, which begins with a place that terminals and editors can follow. */
export const describe = ({ file, line, column, message }: BuildWarning): string =>
  `${file}:${line}:${column + 1}: ${message}`;

function compileIfValid(code: string, file: string, quote: boolean): Compiled | undefined {
  try {
    return compile(code, file, quote);
  } catch (error) {
    // The bundler reports a syntax error, in the way that its users know.
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Compiles a file of the project at `root`, and hands each warning to `warn`. Returns undefined if the code stays as it is. */
export function compileFile(
  code: string,
  path: string,
  root: string,
  warn: (warning: BuildWarning) => void,
  quote = false,
): Output | undefined {
  const compiled = compileIfValid(code, relative(root, path).replaceAll("\\", "/"), quote);
  compiled?.warnings.forEach((warning) => warn(warning));
  if (compiled === undefined || compiled.code === code) return undefined;
  return { code: compiled.code, map: Object.assign(compiled.map, { sources: [path], sourcesContent: [code] }) };
}
