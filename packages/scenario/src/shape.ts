import { isObject, listNames, show, type Path } from "@watchword/checks";
import * as Schema from "effect/Schema";
import * as SchemaAST from "effect/SchemaAST";
import type { Issue } from "effect/SchemaIssue";
import { ScenarioError } from "./error.ts";

/** Deeper than any schema here goes. */
const MAX_DEPTH = 8;

/** The first fault in a tree of issues, and the path to it. */
function firstFault(issue: Issue, path: Path): { readonly issue: Issue; readonly path: Path } {
  if (issue._tag === "Pointer") return firstFault(issue.issue, [...path, ...(issue.path as Path)]);
  return issue._tag === "Composite" ? firstFault(issue.issues[0], path) : { issue, path };
}

function partAt(ast: SchemaAST.AST, path: Path): SchemaAST.AST {
  return path.reduce((part, step) => {
    if (part._tag === "Arrays") return part.rest[0]!;
    return (part as SchemaAST.Objects).propertySignatures.find(({ name }) => name === step)!.type;
  }, ast);
}

/** A copy without the keys that are set to undefined, which in code is a way of leaving them out. */
function withoutUndefined(value: unknown, depth: number): unknown {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withoutUndefined(item, depth - 1));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutUndefined(item, depth - 1)]));
}

/** Checks a value against a schema, and words the first fault by the schema's `expected` annotations. */
export function checkShape(schema: Schema.Codec<unknown>, value: unknown): void {
  const result = Schema.decodeUnknownResult(schema, { onExcessProperty: "error" })(withoutUndefined(value, MAX_DEPTH));
  if (result._tag === "Success") return;

  const { issue, path } = firstFault(result.failure.issue, []);
  if (issue._tag === "UnexpectedKey") {
    const valid = (issue.ast as SchemaAST.Objects).propertySignatures.map(({ name }) => String(name));
    throw new ScenarioError(path, `is an unknown key. ${listNames(path.at(-1), "keys", valid)}`);
  }
  const found = path.reduce(
    (part, step) => (isObject(part) || Array.isArray(part) ? part[step as never] : undefined),
    value,
  );
  const part = partAt(schema.ast, path);
  const names =
    part._tag === "Union" ? part.types.flatMap((type) => (type._tag === "Literal" ? [String(type.literal)] : [])) : [];
  const hint = names.length > 0 ? ` ${listNames(found, "names", names)}` : "";
  throw new ScenarioError(
    path,
    `is ${show(found)}, but must be ${SchemaAST.resolve(part)?.expected as string}.${hint}`,
  );
}
