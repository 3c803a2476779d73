// What a generator does that a restore cannot bring back, and that a save therefore warns of.
import type * as t from "@babel/types";
import {
  calleeName,
  chainOf,
  contains,
  isCall,
  isFunction,
  isMember,
  lineOf,
  ownNodes,
  unwrap,
  walk,
  type Fn,
  type Node,
} from "./ast.ts";
import { changeThrough } from "./facts.ts";
import { functionIn } from "./known-waits.ts";
import type { Binding, Scopes } from "./scopes.ts";

type Hazard = [code: string, text: string];

const LISTENS = /^(on|once|addEventListener|addListener|subscribe|listen)$/;
const OPPOSITES =
  "on off,add remove,add delete,start stop,begin end,open close,show hide,enable disable,play stop,lock unlock,light douse,acquire release,attach detach,claim release,register unregister,subscribe unsubscribe";
const REMEDY =
  "which a load does not do again for a new host. Write yield* withSetup(setup, wait), where setup returns its cleanup.";

function areOpposites(first: string, second: string): boolean {
  return OPPOSITES.split(",").some((pair) => {
    const [on, off] = pair.split(" ") as [string, string];
    const swapped = first.replace(new RegExp(`^${on}`), off).replace(new RegExp(`${capital(on)}$`), capital(off));
    return swapped !== first && swapped === second;
  });
}

const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

/** What an expression assigns to or calls, if that is outside the generator's own data and the blackboard. */
function subjectOf(scopes: Scopes, fn: Fn, node: Node): string[] | undefined {
  const target =
    node.type === "AssignmentExpression" && node.operator === "=" ? node.left : isCall(node) ? node.callee : undefined;
  if (!target || (node.type === "AssignmentExpression" && !isMember(target))) return undefined;
  let root = unwrap(target);
  while (isMember(root)) root = unwrap(root.object);
  const declaration = scopes.bindingOf(root)?.declaration;
  const isOwn =
    declaration?.type === "VariableDeclarator" &&
    contains(fn, declaration) &&
    /^(Object|Array|New)Expression$/.test(declaration.init?.type ?? "");
  const chain = chainOf(target);
  return isOwn || chain.includes("blackboard") ? undefined : chain;
}

function undoes(scopes: Scopes, fn: Fn, cleanup: Node, setup: Node): boolean {
  const [before, after] = [subjectOf(scopes, fn, setup), subjectOf(scopes, fn, cleanup)];
  if (!before || !after || isCall(setup) !== isCall(cleanup)) return false;
  if (String(before) !== String(after))
    return String(before.slice(0, -1)) === String(after.slice(0, -1)) && areOpposites(before.at(-1)!, after.at(-1)!);
  const flagOf = (node: Node): boolean | undefined =>
    isCall(node) ? node.arguments.find((part) => part.type === "BooleanLiteral")?.value : undefined;
  return !isCall(setup) || (flagOf(setup) !== undefined && flagOf(setup) === !flagOf(cleanup));
}

function handsOutListener(scopes: Scopes, fn: Fn, node: Node): boolean {
  const isClosure = (part: Node): boolean => {
    const binding = scopes.bindingOf(unwrap(part));
    return isFunction(unwrap(part)) || (binding?.scope.fn === fn && !!functionIn(binding));
  };
  if (!subjectOf(scopes, fn, node)) return false;
  return isCall(node)
    ? LISTENS.test(calleeName(node)) && node.arguments.some(isClosure)
    : isClosure((node as t.AssignmentExpression).right);
}

/** The set-up of the game's that is in force at a wait. */
export function setupsAt(scopes: Scopes, fn: Fn, wait: Node): Hazard[] {
  const isEffect = (node: Node): boolean => isCall(node) || node.type === "AssignmentExpression";
  const earlier = ownNodes(fn.body, (node) => isEffect(node) && node.end! <= wait.start!);
  const cleanups = scopes
    .ancestorsOf(wait)
    .flatMap((node) =>
      node.type === "TryStatement" && node.finalizer && !contains(node.finalizer, wait)
        ? ownNodes(node.finalizer, isEffect)
        : [],
    );
  return earlier.flatMap((setup): Hazard[] => {
    if (handsOutListener(scopes, fn, setup))
      return [["setup-lost", `line ${lineOf(setup)} hands the game a listener, ${REMEDY}`]];
    if (!cleanups.some((cleanup) => undoes(scopes, fn, cleanup, setup))) return [];
    return [["setup-lost", `line ${lineOf(setup)} sets up what a finally block undoes, ${REMEDY}`]];
  });
}

/** Whether a reference uses the variable's value, and does not merely add to it, as a log or a count of calls does. */
function isRead(scopes: Scopes, binding: Binding, reference: t.Identifier): boolean {
  const change = binding.writes.includes(reference) ? scopes.parentOf(reference) : changeThrough(scopes, reference);
  return !change || scopes.parentOf(change)?.type !== "ExpressionStatement";
}

/** Whether a plain function returns a generator as a part of a wait, and so is called again at each load. */
function isFactoryOf(scopes: Scopes, outer: Fn, fn: Fn): boolean {
  const around = scopes.ancestorsOf(fn);
  const inDefinition = around.some((node) => node.type === "ObjectProperty" && chainOf(node.key)[0] === "states");
  return (
    scopes.functionOf(fn) === outer &&
    !inDefinition &&
    (outer.body.type !== "BlockStatement" || around.some(({ type }) => type === "ReturnStatement"))
  );
}

/** The variables of the plain functions round a generator that it counts on, and that no save holds. */
export function unsavedVariables(scopes: Scopes, fn: Fn): Hazard[] {
  const used = new Set<Binding>();
  walk(fn.body, (node) => {
    const binding = scopes.bindingOf(node);
    const outer = binding?.scope.fn;
    if (outer && !outer.generator && !contains(fn, outer) && isRead(scopes, binding, node as t.Identifier))
      used.add(binding);
  });
  return [...used].flatMap((binding): Hazard[] => {
    const { scope, writes, references, declaration, name } = binding;
    const init = declaration.type === "VariableDeclarator" ? declaration.init : undefined;
    const isAssigned = writes.some((write) => scopes.functionOf(write) !== scope.fn);
    const isMadeThere = /^(Object|Array|New)Expression$/.test(init?.type ?? "");
    const isChanged =
      isMadeThere && references.some((reference) => contains(fn, reference) && changeThrough(scopes, reference));
    const isDrawn =
      !!init && ownNodes(init, (node) => isCall(node) && /^(random|now)$/.test(calleeName(node))).length > 0;
    if (!isAssigned && !((isChanged || isDrawn) && isFactoryOf(scopes, scope.fn!, fn))) return [];
    const text = `"${name}" is a variable of the plain function round it (line ${lineOf(binding.id)}), which no save holds. Declare it in the generator, or keep it on the blackboard.`;
    return [["outer-variable", text]];
  });
}
