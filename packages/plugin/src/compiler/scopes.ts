import type * as t from "@babel/types";
import { childrenOf, isFunction, isMember, isWrapper, namesIn, type Fn, type Node } from "./ast.ts";

export interface Scope {
  readonly node: Node;
  readonly outer: Scope | undefined;
  /** The function that it is in, or is. */
  readonly fn: Fn | undefined;
  readonly bindings: Map<string, Binding>;
}

export interface Binding {
  readonly name: string;
  readonly kind: "const" | "let" | "var" | "using" | "parameter" | "catch" | "function" | "class" | "import";
  readonly id: t.Identifier;
  /** The declarator, function, class, catch clause or import specifier. */
  readonly declaration: Node;
  readonly scope: Scope;
  /** Every use of it but its declaration. */
  readonly references: t.Identifier[];
  /** Those that assign it. */
  readonly writes: t.Identifier[];
}

const BLOCKS =
  /^(BlockStatement|For(In|Of)?Statement|SwitchStatement|CatchClause|StaticBlock|TSModuleBlock|Class\w*n)$/;

/** What an expression or a loop's head assigns to. */
export function targetOf(node: Node): Node | undefined {
  if (node.type === "AssignmentExpression" || node.type === "ForOfStatement" || node.type === "ForInStatement")
    return node.left;
  if (node.type === "UpdateExpression") return node.argument;
  return node.type === "UnaryExpression" && node.operator === "delete" ? node.argument : undefined;
}

function isReference(id: Node, parent: Node): boolean {
  if (isMember(parent)) return parent.object === id || parent.computed;
  if ("key" in parent && parent.key === id) return "computed" in parent && parent.computed === true;
  if (parent.type === "TSEnumMember") return parent.id !== id;
  return !/^(Labeled|Break|Continue)Statement$|^(MetaProperty|PrivateName|Import\w*Specifier)$/.test(parent.type);
}

/** Who declares and who uses each variable of a file. */
export class Scopes {
  /** Every node that is code, parents first. */
  readonly nodes: Node[] = [];
  readonly bindings: Binding[] = [];
  private readonly parents = new Map<Node, Node>();
  private readonly scopes = new Map<Node, Scope>();
  private readonly resolved = new Map<Node, Binding>();
  private readonly assigned = new Set<Node>();

  constructor(program: t.Program) {
    this.visit(program, { node: program, outer: undefined, fn: undefined, bindings: new Map() });
    for (const node of this.nodes) {
      if (node.type !== "Identifier" || this.resolved.has(node) || !isReference(node, this.parentOf(node)!)) continue;
      const binding = this.lookUp(node.name, node);
      if (!binding) continue;
      this.resolved.set(node, binding);
      binding.references.push(node);
      if (this.assigned.has(node)) binding.writes.push(node);
    }
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** The node with any brackets and type assertions round it. */
  outermost(node: Node): Node {
    const parent = this.parentOf(node);
    return parent && isWrapper(parent) ? this.outermost(parent) : node;
  }

  /** Its ancestors, the nearest first, up to but not including the function that it is in. */
  ancestorsOf(node: Node): Node[] {
    const parent = this.parentOf(node);
    return parent && !isFunction(parent) ? [parent, ...this.ancestorsOf(parent)] : [];
  }

  /** The function that a node is in. */
  functionOf(node: Node): Fn | undefined {
    return this.scopes.get(node)!.fn;
  }

  /** The variable that an identifier declares or uses, unless it is a global. */
  bindingOf(node: Node): Binding | undefined {
    return this.resolved.get(node);
  }

  /** What a name means just outside a node. */
  lookUp(name: string, at: Node): Binding | undefined {
    let scope = this.scopes.get(at);
    while (scope && !scope.bindings.has(name)) scope = scope.outer;
    return scope?.bindings.get(name);
  }

  private visit(node: Node, outer: Scope): void {
    this.nodes.push(node);
    this.scopes.set(node, outer);
    const parent = this.parentOf(node);
    const opens = isFunction(node) || (BLOCKS.test(node.type) && !(parent && isFunction(parent)));
    const inner: Scope = opens ? { node, outer, fn: isFunction(node) ? node : outer.fn, bindings: new Map() } : outer;
    this.declareIn(node, outer, inner);
    for (const id of namesIn(targetOf(node) ?? null)) this.assigned.add(id);
    for (const child of childrenOf(node)) {
      this.parents.set(child, node);
      // A method's computed key and a switch's subject are evaluated outside.
      const outside =
        ("key" in node && node.key === child) || (node.type === "SwitchStatement" && node.discriminant === child);
      this.visit(child, outside ? outer : inner);
    }
  }

  private declareIn(node: Node, outer: Scope, inner: Scope): void {
    if (isFunction(node)) for (const param of node.params) this.declare(inner, "parameter", param, node);
    switch (node.type) {
      case "FunctionDeclaration":
      case "ClassDeclaration":
        return this.declare(outer, isFunction(node) ? "function" : "class", node.id, node);
      case "FunctionExpression":
      case "ClassExpression":
        // Its own name gives way to a parameter or a variable.
        if (node.id && !inner.bindings.has(node.id.name)) this.declare(inner, "function", node.id, node);
        return;
      case "CatchClause":
        return this.declare(inner, "catch", node.param, node);
      case "ImportDeclaration":
        for (const specifier of node.specifiers) this.declare(outer, "import", specifier.local, specifier);
        return;
      case "VariableDeclaration": {
        const kind = node.kind === "await using" ? "using" : node.kind;
        let scope = outer;
        while (kind === "var" && scope.outer && !isFunction(scope.node)) scope = scope.outer;
        for (const declarator of node.declarations) this.declare(scope, kind, declarator.id, declarator);
      }
    }
  }

  private declare(scope: Scope, kind: Binding["kind"], pattern: Node | null | undefined, declaration: Node): void {
    for (const id of namesIn(pattern ?? null)) {
      const earlier = scope.bindings.get(id.name);
      if (earlier && kind === "var" && earlier.kind !== "function") {
        this.assigned.add(id); // To declare it again is to assign it.
      } else if (id.name !== "this") {
        const binding: Binding = { name: id.name, kind, id, declaration, scope, references: [], writes: [] };
        scope.bindings.set(id.name, binding);
        this.bindings.push(binding);
        this.resolved.set(id, binding);
      }
    }
  }
}
