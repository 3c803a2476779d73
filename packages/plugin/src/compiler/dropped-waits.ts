import type * as t from "@babel/types";
import {
  calleeName,
  chainOf,
  isCall,
  isFunction,
  isMember,
  keyOf,
  ownNodes,
  unwrap,
  type Fn,
  type Node,
} from "./ast.ts";
import { Definitions } from "./definitions.ts";
import { importedName, makesWait } from "./known-waits.ts";
import type { Scopes } from "./scopes.ts";

type Call = t.CallExpression | t.OptionalCallExpression;

/** Watchword's exports that are waits as they stand: `forever`, and the triggers. */
const WAITS = new Set(
  "forever alerted allyDown allyUp calm damaged forgotten heard lost lostInterest lostSight noticed sighted stuck suspicious".split(
    " ",
  ),
);
const LEGS = new Set(["moveTo", "follow", "watch"]);

/** The parts of an expression, one of which gives its value. */
function outcomesOf(expression: Node): Node[] {
  const node = unwrap(expression);
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(outcomesOf);
  if (node.type === "SequenceExpression") return outcomesOf(node.expressions.at(-1)!);
  // The left side is put to use, as the test.
  if (node.type === "LogicalExpression") return outcomesOf(node.right);
  // A wait is not a promise, so `await` hands it on as it is.
  return node.type === "AwaitExpression" ? outcomesOf(node.argument) : [node];
}

/** What a function may return. */
function resultsOf(fn: Fn): Node[] {
  if (fn.body.type !== "BlockStatement") return outcomesOf(fn.body);
  const returns = ownNodes(fn.body, ({ type }) => type === "ReturnStatement") as t.ReturnStatement[];
  return returns.flatMap(({ argument }) => (argument ? outcomesOf(argument) : []));
}

/** The expressions directly in a node whose values it throws away. */
function discardedBy(node: Node): Node[] {
  if (node.type === "ExpressionStatement") return outcomesOf(node.expression);
  if (node.type === "SequenceExpression") return node.expressions.slice(0, -1).flatMap(outcomesOf);
  if (node.type === "ForStatement") return [node.init, node.update].flatMap((part) => (part ? outcomesOf(part) : []));
  const callback = isCall(node) && calleeName(node) === "forEach" && node.arguments[0];
  return callback && isFunction(callback) && !callback.generator ? resultsOf(callback) : [];
}

/** Tells the expressions that are surely waits. It would rather miss one than raise a false alarm. */
class WaitFinder {
  private readonly definitions: Definitions;
  private readonly returnsWait = new Map<Fn, boolean>();

  constructor(private readonly scopes: Scopes) {
    this.definitions = new Definitions(scopes);
  }

  /** Whether it makes a wait, or names one. */
  isWait(node: Node): boolean {
    if (isCall(node)) return this.callMakesWait(node);
    const value = this.definitions.of(node);
    if (!isCall(value)) return WAITS.has(this.exportOf(value));
    return this.exportOf(value.callee) === "trigger" || this.callMakesWait(value);
  }

  private exportOf(node: Node): string {
    return importedName(this.scopes, this.definitions.of(node)) ?? "";
  }

  private callMakesWait(call: Call): boolean {
    const callee = this.definitions.of(call.callee);
    if (isFunction(callee)) return this.functionMakesWait(callee);
    // A drawing's `moveTo` takes numbers, even if it is of a figure's legs.
    if (isMember(callee) && LEGS.has(keyOf(callee) ?? "")) return this.isLegs(callee.object) && this.takesPoint(call);
    if (isMember(callee) && keyOf(callee) === "where") return this.isWait(unwrap(callee.object));
    if (isMember(callee) && keyOf(callee) === "use" && this.isLockUse(callee.object, call)) return true;
    return makesWait(this.scopes, { ...call, callee } as Call);
  }

  private functionMakesWait(fn: Fn): boolean {
    if (fn.async || fn.generator) return !fn.async;
    if (!this.returnsWait.has(fn)) {
      this.returnsWait.set(fn, false); // Ends a recursion.
      // A wait that is returned from a variable may also have been handed to something that runs it.
      const isFresh = (result: Node): boolean =>
        isCall(result) ? this.callMakesWait(result) : WAITS.has(this.exportOf(result));
      const results = resultsOf(fn);
      this.returnsWait.set(fn, results.length > 0 && results.every(isFresh));
    }
    return this.returnsWait.get(fn)!;
  }

  private isLegs(node: Node): boolean {
    const value = this.definitions.of(node);
    const id = this.scopes.bindingOf(value)?.id;
    const destructured = id && keyOf(this.scopes.parentOf(id)!);
    return [chainOf(node).at(-1), chainOf(value).at(-1), destructured].some((name) => /^legs$|Legs$/.test(name ?? ""));
  }

  private takesPoint({ arguments: given }: Call): boolean {
    return given.length <= 2 && !given.some(({ type }) => type === "NumericLiteral");
  }

  /** Much else has a `use`, so this asks for a lock that it saw made, or for an arm. */
  private isLockUse(receiver: Node, { arguments: [arm] }: Call): boolean {
    const lock = this.definitions.of(receiver);
    if (isCall(lock) && this.exportOf(lock.callee) === "createLock") return true;
    if (!arm) return false;
    const value = this.definitions.of(arm);
    return isFunction(value)
      ? /lock$/i.test(chainOf(receiver).at(-1)!) && this.functionMakesWait(value)
      : this.isWait(unwrap(arm));
  }
}

function describe(scopes: Scopes, wait: Node): string {
  const chain = chainOf(isCall(wait) ? wait.callee : wait);
  const name = chain.slice(chain.lastIndexOf("") + 1).join(".");
  const remedy = scopes.functionOf(wait)?.generator
    ? "Write yield* before it."
    : "Return it from a body, or yield* it in a generator.";
  return `${name ? `${name}${isCall(wait) ? "(…)" : ""}` : "A generator"} is dropped, so it never runs. ${remedy}`;
}

/** The waits and generators that a file makes and throws away, most often for want of a `yield*`. */
export function findDroppedWaits(scopes: Scopes): { node: Node; message: string }[] {
  const finder = new WaitFinder(scopes);
  return scopes.nodes
    .flatMap(discardedBy)
    .filter((node) => finder.isWait(node))
    .map((node) => ({ node, message: describe(scopes, node) }));
}
