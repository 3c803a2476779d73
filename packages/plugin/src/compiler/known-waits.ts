import type * as t from "@babel/types";
import { chainOf, isCall, isFunction, isMember, keyOf, unwrap, type Node } from "./ast.ts";
import type { Binding, Scopes } from "./scopes.ts";

/** The functions of Watchword's entries that return a wait, and do nothing else. */
const MAKERS = new Set(
  `all approach call createWait direct each fail forever hold nextEvent nextValue race repeat sequence sleep timeout
  withSetup branch cooldown fallback invert machine pick retry rush select times until untilReachable utility when
  flee flock holdFormation intercept keepDistance surround wander`.split(/\s+/),
);
const LEGS = new Set(["moveTo", "follow", "turnTo", "watch"]);
const ANSWERS = new Set(["best", "all", "reserve"]);
const OURS = /^(watchword|@watchword\/core)(\/|$)/;

/** The name under which Watchword exports what an expression refers to, if it does. */
export function importedName(scopes: Scopes, expression: Node): string | undefined {
  const node = unwrap(expression);
  const binding = scopes.bindingOf(isMember(node) ? node.object : node);
  if (binding?.kind !== "import") return undefined;
  const specifier = binding.declaration;
  if (!OURS.test((scopes.parentOf(specifier) as t.ImportDeclaration).source.value)) return undefined;
  if (isMember(node)) return specifier.type === "ImportNamespaceSpecifier" ? chainOf(node).at(-1) : undefined;
  return specifier.type === "ImportSpecifier" ? chainOf(specifier.imported)[0] : undefined;
}

/** The function that a variable always holds, if that is plain to see. */
export function functionIn({ declaration, writes, id }: Binding): t.Function | undefined {
  const isOwn = declaration.type === "VariableDeclarator" && declaration.id === id && declaration.init;
  const value = isOwn ? unwrap(declaration.init!) : declaration;
  return writes.length === 0 && isFunction(value) && (isOwn || ("id" in value && value.id === id)) ? value : undefined;
}

/** Whether a call is `tactics.find(…).best()` or its like, or `objects.use(legs, …)`. */
function asksTactics({ callee, arguments: [first, second] }: t.CallExpression | t.OptionalCallExpression): boolean {
  const member = unwrap(callee);
  if (!isMember(member)) return false;
  const method = keyOf(member) ?? "";
  if (method === "use") return !!first && !!second && /^legs$|Legs$/.test(chainOf(first).at(-1) ?? "");
  const query = unwrap(member.object);
  return ANSWERS.has(method) && isCall(query) && /tactics\.find$/i.test(chainOf(query.callee).join("."));
}

/** Whether an expression is a call that surely makes a wait or a generator, as far as one file shows. */
export function makesWait(scopes: Scopes, expression: Node): boolean {
  const node = unwrap(expression);
  if (!isCall(node)) return false;
  if (MAKERS.has(importedName(scopes, node.callee) ?? "") || asksTactics(node)) return true;
  const [method = "", receiver = ""] = chainOf(node.callee).reverse();
  if (LEGS.has(method) && /legs$/i.test(receiver)) return true;
  const binding = scopes.bindingOf(unwrap(node.callee));
  const fn = binding && functionIn(binding);
  return fn?.generator === true && !fn.async;
}
