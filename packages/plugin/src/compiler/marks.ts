// A save must tell a compiled generator from one that is not, so each compiled function is marked.
import type * as t from "@babel/types";
import { keyOf, type Fn, type Node } from "./ast.ts";
import { PREFIX, type Edits } from "./edits.ts";
import type { Scopes } from "./scopes.ts";

const PURE = "/* @__PURE__ */";

/** The name that the language gives a function, or "". */
export function nameOf(scopes: Scopes, fn: Fn): string {
  if ("id" in fn && fn.id) return fn.id.name;
  if ("key" in fn) return keyOf(fn) ?? "";
  const parent = scopes.parentOf(scopes.outermost(fn))!;
  const target =
    parent.type === "VariableDeclarator"
      ? parent.id
      : "left" in parent && /^Assignment/.test(parent.type)
        ? parent.left
        : undefined;
  if (target) return target.type === "Identifier" ? target.name : "";
  return parent.type === "ExportDefaultDeclaration"
    ? "default"
    : /Property$/.test(parent.type)
      ? (keyOf(parent) ?? "")
      : "";
}

/** Marks a function where it is made. Returns the name by which a declaration, which is hoisted, marks itself instead. */
export function mark(scopes: Scopes, edits: Edits, fn: Fn): string | undefined {
  const parent = scopes.parentOf(fn)!;
  const name = nameOf(scopes, fn);
  if (fn.type === "FunctionDeclaration") {
    if (fn.id) return scopes.lookUp(name, fn.body) === scopes.bindingOf(fn.id) ? name : undefined;
    const brackets = fn.start! + edits.textOf(fn).indexOf("*") + 1;
    edits.wrap({ start: brackets, end: brackets }, `${PREFIX}default`);
    return `${PREFIX}default`;
  }
  if (fn.type === "FunctionExpression") {
    // As an argument it would lose the name that it gets from its variable or key, but for the object round it.
    const key = fn.id || !name ? undefined : JSON.stringify(name);
    edits.wrap(fn, `${PURE} ${edits.helper("mark")}(${key ? `{ [${key}]: ` : ""}`, `${key ? ` }[${key}]` : ""})`);
  } else if ("key" in fn) {
    markMethod(edits, fn, parent);
  }
  return undefined;
}

function markMethod(edits: Edits, method: t.ObjectMethod | t.ClassMethod | t.ClassPrivateMethod, parent: Node): void {
  const name = keyOf(method);
  const isSymbol = method.computed && /^Symbol\.\w+$/.test(edits.textOf(method.key));
  const key = name === undefined ? (isSymbol ? edits.textOf(method.key) : undefined) : JSON.stringify(name);
  if (key === undefined) return;
  if (method.type === "ObjectMethod") return edits.wrap(parent, `${PURE} ${edits.helper("markMethods")}(`, `, ${key})`);
  if (method.type === "ClassMethod") {
    return edits.wrap(
      method,
      "",
      ` static { ${edits.helper("markMethods")}(${method.static ? "this" : "this.prototype"}, ${key}); }`,
    );
  }
  const marking = `${edits.helper("mark")}(this.${name})`;
  edits.wrap(method, "", method.static ? ` static { ${marking}; }` : ` #${PREFIX}${name!.slice(1)} = ${marking};`);
}
