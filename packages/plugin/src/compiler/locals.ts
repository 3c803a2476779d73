import { contains, isCall, isConstant, isFunction, isLoop, unwrap, type Fn, type Node } from "./ast.ts";
import { PREFIX } from "./edits.ts";
import { changeThrough, holdsResult, timesInVariable } from "./facts.ts";
import type { Binding, Scopes } from "./scopes.ts";
import type { Local } from "./shape.ts";

/** Whether a variable has the same value, or an equal function, whenever its declaration is run. It is never saved. */
function isFixed({ kind, declaration, id, writes }: Binding): boolean {
  if (kind === "function" || kind === "class") return true;
  if (kind === "var" || writes.length > 0 || declaration.type !== "VariableDeclarator" || declaration.id !== id)
    return false;
  const value = declaration.init && unwrap(declaration.init);
  return !!value && (isConstant(value) || isFunction(value) || value.type === "ClassExpression");
}

/** The variables of one generator function that a save may have to hold. */
export class Locals {
  readonly bindings: Binding[];
  /** In the order of `bindings`. */
  readonly described: Local[];
  /** Those that another of the same name hides at some wait, which reads them through a getter. */
  readonly hidden: Binding[];

  constructor(
    private readonly fn: Fn,
    private readonly scopes: Scopes,
    waits: readonly Node[],
  ) {
    const isNeeded = (binding: Binding): boolean =>
      !isFixed(binding) && waits.some((wait) => this.isSet(binding, wait));
    this.bindings = scopes.bindings.filter((binding) => binding.scope.fn === fn && isNeeded(binding));
    this.described = this.bindings.map((binding) => this.describe(binding));
    this.hidden = this.bindings.filter((binding) =>
      waits.some((wait) => this.isSet(binding, wait) && !this.isVisible(binding, wait)),
    );
  }

  /** -1 for a variable that no save holds. */
  indexOf(id: Node): number {
    return this.bindings.indexOf(this.scopes.bindingOf(id)!);
  }

  isFixed(id: Node): boolean {
    const binding = this.scopes.bindingOf(id);
    return !!binding && isFixed(binding);
  }

  isVisible(binding: Binding, at: Node): boolean {
    return this.scopes.lookUp(binding.name, at) === binding;
  }

  getterOf(binding: Binding): string {
    return `${PREFIX}get${this.bindings.indexOf(binding)}`;
  }

  /** The locals that have a value at a wait, with those that may still be used first, and the code that reads them. */
  at(wait: Node): { locals: number[]; live: number; reader: string } {
    const set = this.bindings.filter((binding) => this.isSet(binding, wait));
    const live = set.filter((binding) => this.isLive(binding, wait));
    const all = [...new Set([...live, ...set])];
    const reads = all.map((binding) => (this.isVisible(binding, wait) ? binding.name : `${this.getterOf(binding)}()`));
    return {
      locals: all.map((binding) => this.bindings.indexOf(binding)),
      live: live.length,
      reader: `() => [${reads.join(", ")}]`,
    };
  }

  private isSet({ kind, scope, declaration, id }: Binding, wait: Node): boolean {
    const { node } = scope;
    if (kind === "var" || kind === "parameter") return true;
    if (node.type === "ForOfStatement" || node.type === "CatchClause") return contains(node.body, wait);
    const region = node.type === "SwitchStatement" ? node.cases.find((clause) => contains(clause, id))! : node;
    return contains(region, wait) && declaration.end! <= wait.start!;
  }

  /** It is used in or after the wait's statement, on a later lap of a loop, or by a closure, which may run at any time. */
  private isLive({ references, scope }: Binding, wait: Node): boolean {
    const around = this.scopes.ancestorsOf(wait);
    const statement = around.find(({ type }) => /(Statement|Declaration)$/.test(type))!;
    const outlasts = (loop: Node): boolean =>
      contains(scope.node, loop) && !(loop === scope.node && loop.type === "ForOfStatement");
    const from = (around.findLast((node) => isLoop(node) && outlasts(node)) ?? statement).start!;
    return references.some((reference) => reference.start! >= from || this.scopes.functionOf(reference) !== this.fn);
  }

  private isRest({ id }: Binding): boolean {
    return this.fn.params.some((parameter) => parameter.type === "RestElement" && parameter.argument === id);
  }

  private describe(binding: Binding): Local {
    const { scopes } = this;
    const { name, kind, declaration, references, writes } = binding;
    const order = this.bindings.filter((other) => other.name === name).indexOf(binding);
    const init = declaration.type === "VariableDeclarator" && declaration.init;
    const times = timesInVariable(scopes, binding);
    return {
      key: order === 0 ? name : `${name}#${order + 1}`,
      called: (init && isCall(unwrap(init))) || undefined,
      parameter: (kind === "parameter" && writes.length === 0) || undefined,
      rest: (kind === "parameter" && this.isRest(binding)) || undefined,
      result: holdsResult(scopes, binding) || undefined,
      changed: references.some((reference) => changeThrough(scopes, reference)) || undefined,
      time: times === 0 ? undefined : times === 1 || "somehow",
    };
  }
}
