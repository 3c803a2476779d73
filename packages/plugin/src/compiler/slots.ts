import type * as t from "@babel/types";
import { childrenOf, isCall, isConstant, isFunction, isMember, keyOf, unwrap, type Fn, type Node } from "./ast.ts";
import { FRAME, type Edits } from "./edits.ts";
import { timesIn } from "./facts.ts";
import type { Scopes } from "./scopes.ts";
import type { Slot } from "./shape.ts";
import type { Waits } from "./waits.ts";

/** The expressions that do nothing but call, read or gather their parts, and so can be evaluated again from those. */
const REMAKABLE =
  /^(Identifier|(Optional)?(Call|Member)Expression|(New|Array|Object|Conditional|Logical|Sequence)Expression)$/;

/** Keeps the value of each part of an expression in a slot of the frame, so that no restore has to evaluate it again. */
export class Slots {
  /** What has been evaluated of its statement when each wait begins. */
  readonly atWait = new Map<Node, Slot[]>();
  private readonly indices = new Map<Node, number>();
  count = 0;
  /** The expression at hand has a part that may not be evaluated. */
  private branches = false;
  /** It is an initialiser: the locals that it reads may be out of use by the time of a save. */
  private initialises = false;

  constructor(
    private readonly fn: Fn,
    private readonly scopes: Scopes,
    private readonly waits: Waits,
    private readonly edits: Edits,
  ) {}

  allocate(): number {
    return this.count++;
  }

  /** Prepares a whole expression, if there is a wait in it. */
  keepBeforeWaits(expression: Node | null | undefined): void {
    if (this.waits.in(expression)) this.keepParts(expression!);
  }

  /** Prepares an initialiser that may give a wait. Returns the slots from which it is made again, if it can be. */
  keepInitialiser(expression: Node): Slot[] | undefined {
    if (!REMAKABLE.test(unwrap(expression).type)) return undefined;
    this.initialises = true;
    const parts = this.keepParts(expression);
    this.initialises = false;
    return parts;
  }

  private keepParts(expression: Node): Slot[] {
    const first = this.count;
    this.branches = false;
    const fillIn = this.edits.reserve(expression);
    const parts = this.partsOf(expression, []);
    // A slot in a branch that is not taken would still hold what an earlier lap had put there.
    if (this.branches && this.count > first) fillIn(`(${FRAME}.clear(${first}, ${this.count - 1}), `, ")");
    return parts;
  }

  /** Keeps the parts of an expression. `before` are the slots that have been filled when it begins. */
  private partsOf(expression: Node, before: readonly Slot[]): Slot[] {
    const node = unwrap(expression);
    if (this.isSteady(node)) return [];
    const slots: Slot[] = [];
    const add = (found: readonly Slot[]): void => void slots.push(...found);
    const keep = (part: Node, options?: KeepOptions): void => add(this.keep(part, [...before, ...slots], options));
    const descend = (part: Node): void => add(this.partsOf(part, [...before, ...slots]));

    if (node.type === "YieldExpression") {
      const operand = node.argument && unwrap(node.argument);
      if (operand && REMAKABLE.test(operand.type)) descend(operand);
      else if (operand) keep(operand);
      this.atWait.set(node, [...before, ...slots]);
    } else if (isCall(node) || node.type === "NewExpression") {
      const callee = unwrap(node.callee);
      if (node.type === "CallExpression" && callee.type === "MemberExpression")
        add(this.keepTarget(callee, before, { receiver: true }));
      else if (node.type !== "CallExpression" || isMember(callee)) descend(callee);
      else if (callee.type !== "Identifier" || this.initialises) keep(callee);
      for (const argument of node.arguments) keep(argument);
    } else if (isMember(node)) {
      // To keep a link of an optional chain would end that chain.
      const isLink = isMember(unwrap(node.object)) || node.object.type === "OptionalCallExpression";
      if (isLink) descend(node.object);
      else keep(node.object, { receiver: true });
      if (node.computed) keep(node.property);
    } else if (node.type === "AssignmentExpression") {
      add(this.keepAssignment(node, before));
    } else if (node.type === "UpdateExpression" || (node.type === "UnaryExpression" && node.operator === "delete")) {
      descend(node.argument);
    } else if (node.type === "ObjectExpression") {
      for (const property of node.properties) {
        if (property.type === "SpreadElement") keep(property);
        else if (property.computed) keep(property.key);
        if (property.type === "ObjectProperty")
          keep(property.value, { label: property.shorthand ? keyOf(property) : undefined });
      }
    } else if (node.type !== "Identifier") {
      this.branches ||= node.type === "ConditionalExpression" || node.type === "LogicalExpression";
      for (const part of childrenOf(node))
        keep(part, { test: node.type === "ConditionalExpression" && part === node.test });
    }
    this.branches ||= node.type.startsWith("Optional");
    return slots;
  }

  /** Keeps the object and the key of a member that is called or assigned. */
  private keepTarget(member: t.MemberExpression, before: readonly Slot[], options: KeepOptions): Slot[] {
    const object = this.keep(member.object, before, options);
    return member.computed ? [...object, ...this.keep(member.property, [...before, ...object])] : object;
  }

  /** `total += yield* x` reads `total` before it waits, so it becomes `total = (kept total) + (yield* x)`. */
  private keepAssignment(node: t.AssignmentExpression, before: readonly Slot[]): Slot[] {
    const { edits } = this;
    const target = unwrap(node.left);
    const slots = target.type === "MemberExpression" ? this.keepTarget(target, before, {}) : [];
    if (node.operator !== "=") {
      const index = this.allocate();
      slots.push({ index });
      edits.cut({ start: node.left.end, end: node.right.start });
      edits.wrap(node.right, `= ${opening(index)}${this.reread(target)}) ${node.operator.slice(0, -1)} (`, ")");
    }
    return [...slots, ...this.keep(node.right, [...before, ...slots])];
  }

  /** Code that reads a target again, and evaluates no part of it twice. */
  private reread(target: Node): string {
    const again = (part: Node): string => {
      const index = this.indices.get(part);
      return index === undefined ? this.edits.textOf(part) : `${FRAME}.slots[${index}]`;
    };
    if (target.type !== "MemberExpression") return this.edits.textOf(target);
    return (
      again(target.object) +
      (target.computed ? `[${again(target.property)}]` : `.${this.edits.textOf(target.property)}`)
    );
  }

  /** Gives an expression a slot, unless it would have the same value without. */
  private keep(expression: Node, before: readonly Slot[], { receiver, test, label }: KeepOptions = {}): Slot[] {
    if (expression.type === "SpreadElement") return this.keepSpread(expression, before);
    const node = unwrap(expression);
    if (this.isSteady(node)) return [];
    const index = this.allocate();
    this.indices.set(expression, index);
    this.edits.wrap(expression, `${label ? `${label}: ` : ""}${opening(index)}${test ? "!!(" : ""}`, test ? "))" : ")");
    const remakable = REMAKABLE.test(node.type) && !test;
    const parts = remakable || this.waits.in(node) ? this.partsOf(node, before) : undefined;
    const time = timesIn(this.scopes, node) === 1 || undefined;
    const reads = receiver && !isCall(node) && node.type !== "NewExpression";
    return [{ index, parts: remakable ? parts : undefined, receiver: reads || undefined, time }];
  }

  /** What has been spread before a wait is kept as it was then, since its source may change during that wait. */
  private keepSpread(spread: t.SpreadElement, before: readonly Slot[]): Slot[] {
    const parent = this.scopes.parentOf(spread)!;
    if (!childrenOf(parent).some((part) => part.start! >= spread.end! && this.waits.in(part)))
      return this.keep(spread.argument, before);
    const index = this.allocate();
    const [open, close] = parent.type === "ObjectExpression" ? "{}" : "[]";
    this.edits.wrap(spread.argument, `${opening(index)}${FRAME}.own(${open}...`, `${close}))`);
    return [{ index, parts: this.keep(spread.argument, before) }];
  }

  private isSteady(node: Node): boolean {
    if (
      isConstant(node) ||
      isFunction(node) ||
      /^(ThisExpression|Super|Import|PrivateName|MetaProperty|ClassExpression|RegExpLiteral)$/.test(node.type)
    )
      return true;
    if (node.type !== "Identifier") return false;
    const binding = this.scopes.bindingOf(node);
    if (!binding) return true;
    return (
      binding.writes.length === 0 &&
      !(this.initialises && binding.scope.fn === this.fn && binding.kind !== "parameter" && binding.kind !== "function")
    );
  }
}

interface KeepOptions {
  /** Only a member of it is used. */
  readonly receiver?: boolean;
  /** Only its truth matters. */
  readonly test?: boolean;
  /** It is a shorthand property, with this key. */
  readonly label?: string | undefined;
}

const opening = (index: number): string =>
  `(${FRAME}.has(${index}) ? ${FRAME}.slots[${index}] : ${FRAME}.slots[${index}] = `;
