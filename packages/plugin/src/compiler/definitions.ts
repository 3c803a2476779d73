import { isFunction, isMember, keyOf, unwrap, type Node } from "./ast.ts";
import type { Scopes } from "./scopes.ts";

/** An object literal, a class, or an instance of a class. */
interface Owner {
  readonly members: readonly Node[];
  readonly isStatic: boolean;
}

const isStatic = (member: Node): boolean => "static" in member && member.static === true;

/** Follows names and members to where their values are written, as far as one file makes that sure. */
export class Definitions {
  private readonly known = new Map<Node, Node>();

  constructor(private readonly scopes: Scopes) {}

  /** The function, class or expression that an expression stands for. If there is no more to learn, that is itself. */
  of(expression: Node): Node {
    const node = unwrap(expression);
    if (!this.known.has(node)) {
      this.known.set(node, node); // Ends a circle of names.
      const next = isMember(node) ? this.member(this.ownerOf(node.object), keyOf(node)) : this.variable(node);
      if (next) this.known.set(node, this.of(next));
    }
    return this.known.get(node)!;
  }

  private variable(node: Node): Node | null | undefined {
    const binding = this.scopes.bindingOf(node);
    if (!binding || binding.writes.length > 0) return undefined;
    const { declaration, id } = binding;
    if (!("id" in declaration) || declaration.id !== id) return undefined;
    return declaration.type === "VariableDeclarator" ? declaration.init : declaration;
  }

  private member(owner: Owner | undefined, key: string | undefined): Node | null | undefined {
    if (!owner || key === undefined) return undefined;
    // A later spread may replace it.
    const member = owner.members.findLast(
      (member) => member.type === "SpreadElement" || (keyOf(member) === key && isStatic(member) === owner.isStatic),
    );
    if (member && isFunction(member)) return "kind" in member && member.kind === "method" ? member : undefined;
    return member && "value" in member ? (member.value as Node | null) : undefined;
  }

  private ownerOf(expression: Node): Owner | undefined {
    const node = this.of(expression);
    if (node.type === "ThisExpression") return this.ownerOfThis(node);
    if (node.type === "ObjectExpression") return { members: node.properties, isStatic: false };
    const made = node.type === "NewExpression" ? this.of(node.callee) : node;
    const isClass = made.type === "ClassDeclaration" || made.type === "ClassExpression";
    return isClass ? { members: made.body.body, isStatic: made === node } : undefined;
  }

  private ownerOfThis(node: Node): Owner | undefined {
    const parent = this.scopes.parentOf(node);
    if (parent?.type === "ClassBody") return { members: parent.body, isStatic: isStatic(node) };
    if (node.type === "ObjectMethod") return this.ownerOf(parent!);
    const hasOwnThis = isFunction(node) && node.type !== "ArrowFunctionExpression";
    return parent && !hasOwnThis ? this.ownerOfThis(parent) : undefined;
  }
}
