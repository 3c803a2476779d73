import { put, show, type Path } from "@watchword/checks";
import { printParseErrorCode, visit } from "jsonc-parser";
import { CliError } from "./cli-error.ts";
import { readText } from "./text-file.ts";

const MAX_DEPTH = 2000;

const EXPECTED: Record<string, string> = {
  PropertyNameExpected: "a key in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote",
  UnexpectedEndOfComment: "the end of the comment",
  InvalidNumberFormat: "a number",
  UnexpectedEndOfNumber: "a number",
};

/** A JSON file that has been read. */
export interface JsonFile {
  readonly value: unknown;
  /** Returns an error that begins with the file, line and column of the value at `path`, or of its nearest parent. */
  errorAt(path: Path, message: string): CliError;
}

/** Builds the value. A key given twice is refused, since one of its values would be lost. */
function parse(text: string, at: (line: number, column: number) => string): unknown {
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let key = "";
  const add = (value: unknown): void => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else put(parent, key, value);
  };
  const begin = (value: (typeof open)[number], line: number, column: number): void => {
    add(value);
    if (open.push(value) > MAX_DEPTH) throw new CliError(`${at(line, column)}: nested more than ${MAX_DEPTH} deep.`);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, column) {
        if (Object.hasOwn(open.at(-1)!, name))
          throw new CliError(`${at(line, column)}: the key ${show(name)} is given twice. Keep one.`);
        key = name;
      },
      onError(code, offset, length, line, column) {
        const found = length === 0 ? "the file ends" : `found ${show(text.slice(offset, offset + length))}`;
        const expected =
          EXPECTED[printParseErrorCode(code)] ?? "a JSON value, with strings and keys in plain double quotes";
        throw new CliError(`${at(line, column)}: not valid JSON: expected ${expected}, but ${found}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/** The line and column of the longest start of `path` that the text has. */
function locate(text: string, path: Path): [line: number, column: number] {
  let best: [number, number] = [0, 0];
  let depth = -1;
  const consider = (here: Path, line: number, column: number): void => {
    if (here.length > depth && here.every((step, index) => step === path[index])) {
      best = [line, column];
      depth = here.length;
    }
  };
  const value = (_offset: number, _length: number, line: number, column: number, here: () => Path): void =>
    consider(here(), line, column);
  visit(
    text,
    {
      onObjectBegin: value,
      onArrayBegin: value,
      onLiteralValue: (_value, ...rest) => value(...rest),
      onObjectProperty: (name, _offset, _length, line, column, here) => consider([...here(), name], line, column),
    },
    { allowTrailingComma: true },
  );
  return best;
}

/** Reads JSON as people save it: in UTF-8 or UTF-16, with any line ends, comments and trailing commas. */
export function readJson(file: string, megabytes: number): JsonFile {
  const text = readText(file, megabytes);
  const at = (line: number, column: number): string => `${file}:${line + 1}:${column + 1}`;
  if (text.trim() === "") throw new CliError(`${file}: the file is empty.`);
  return {
    value: parse(text, at),
    errorAt: (path, message) => new CliError(`${at(...locate(text, path))}: ${message}`),
  };
}
