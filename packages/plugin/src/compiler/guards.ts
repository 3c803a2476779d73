import type * as t from "@babel/types";
import { calleeName, isType, namesIn, ownNodes, unwrap, type Node } from "./ast.ts";
import { FRAME as F, PREFIX, type Edits } from "./edits.ts";
import type { Locals } from "./locals.ts";
import type { Slots } from "./slots.ts";
import type { Waits } from "./waits.ts";

const ITEM = `${PREFIX}item`;
const ERROR = `${PREFIX}error`;

const isDeclaration = (node: Node): boolean => node.type.endsWith("Declaration") || isType(node);

/** The list of a pattern's names, as code. What a rest element gathers is the generator's own. */
function valuesOf(pattern: Node): string {
  const rests = ownNodes(pattern, ({ type }) => type === "RestElement") as t.RestElement[];
  const isRest = (id: Node): boolean => rests.some(({ argument }) => argument === id);
  const values = namesIn(pattern).map((id) => (isRest(id) ? `${F}.own(${id.name})` : id.name));
  return `[${values.join(", ")}]`;
}

/**
 * Guards a generator's statements, so that a restore passes over all that do not lead to its wait. The generator stays a
 * native one, and so `try`, delegation and per-lap bindings stay the engine's work.
 */
export class Guards {
  /** The slot of each `for…of` loop's cursor, and of how each `finally` block was reached, by the loop's body or the block. */
  readonly cursors = new Map<Node, number>();
  readonly completions = new Map<Node, number>();

  constructor(
    private readonly waits: Waits,
    private readonly locals: Locals,
    private readonly slots: Slots,
    private readonly edits: Edits,
  ) {}

  /** Declarations run in any case, with saved values. Statements with no wait are passed over in runs. */
  list(statements: readonly Node[]): void {
    let run: Node[] = [];
    const endRun = (): void => {
      if (run.length > 0) this.edits.wrap({ start: run[0]!.start, end: run.at(-1)!.end }, `if (!${F}.to) {`, "}");
      run = [];
    };
    for (const statement of statements) {
      if (!isDeclaration(statement) && !this.waits.in(statement)) {
        run.push(statement);
        continue;
      }
      endRun();
      if (statement.type === "VariableDeclaration") this.declaration(statement);
      else if (!isDeclaration(statement)) this.guard(statement);
    }
    endRun();
  }

  private guard(statement: Node): void {
    const { locals, waits, edits } = this;
    if (!waits.in(statement)) return edits.wrap(statement, `{ if (!${F}.to) {`, "} }");
    const getters = locals.hidden
      .filter((binding) => locals.isVisible(binding, statement))
      .map((binding) => `${locals.getterOf(binding)} = () => ${binding.name}; `);
    edits.wrap(statement, `{ ${getters.join("")}if (!${this.skips(statement)}) {`, "} }");
    this.enter(statement);
  }

  /** Prepares the inside of a statement that has a wait in it. */
  private enter(node: Node): void {
    switch (node.type) {
      case "BlockStatement":
        return this.list(node.body);
      case "LabeledStatement":
        return this.enter(node.body);
      case "VariableDeclaration":
        return this.declaration(node);
      case "ExpressionStatement":
        return this.slots.keepBeforeWaits(node.expression);
      case "ReturnStatement":
      case "ThrowStatement":
        return this.slots.keepBeforeWaits(node.argument);
      case "IfStatement":
        this.test(node.test, node.consequent);
        for (const branch of [node.consequent, node.alternate]) if (this.waits.in(branch)) this.guard(branch!);
        return;
      case "WhileStatement":
      case "DoWhileStatement":
        this.test(node.test, node.body);
        return this.guard(node.body);
      case "ForStatement":
        if (node.init?.type === "VariableDeclaration") this.declaration(node.init);
        else if (node.init) this.unlessSkipped(node.init, "0");
        if (node.test) this.test(node.test, node.update, node.body);
        if (node.update) this.unlessSkipped(node.update, "0");
        return this.guard(node.body);
      case "ForOfStatement":
        return this.forOf(node);
      case "SwitchStatement":
        return this.switch(node);
      case "TryStatement":
        return this.try(node);
    }
  }

  private skips(node: Node): string {
    return `${F}.skips(${this.waits.range(node)})`;
  }

  /** On the way back, an expression that does not hold the wait is not evaluated, and `instead` stands for it. */
  private unlessSkipped(expression: Node, instead: string): void {
    this.edits.wrap(
      expression,
      `${this.waits.in(expression) ? this.skips(expression) : `${F}.to`} ? ${instead} : (`,
      ")",
    );
    this.slots.keepBeforeWaits(expression);
  }

  /** On the way back, a test holds if the wait is in what it leads to. */
  private test(test: Node, ...then: (Node | null | undefined)[]): void {
    this.unlessSkipped(test, `${F}.within(${this.waits.range(...then)})`);
  }

  private saved(id: Node): string {
    const index = this.locals.indexOf(id);
    return index < 0 ? "void 0" : `${F}.local(${index})`;
  }

  private declaration({ declarations, kind, declare }: t.VariableDeclaration): void {
    for (const declarator of declare ? [] : declarations) {
      const { id, init, definite } = declarator;
      if (init) {
        this.initialiser(id, init);
      } else if (kind === "let") {
        // TypeScript's `let x!: T` may have no initialiser.
        if (definite) this.edits.cut({ start: id.start! + namesIn(id)[0]!.name.length, end: id.end });
        this.edits.wrap(declarator, "", ` = ${this.saved(id)}`);
      }
    }
  }

  private initialiser(id: Node, init: Node): void {
    const { edits, locals, slots, waits } = this;
    if (id.type !== "Identifier") {
      // The pattern is not run again: each of its names gets its saved value.
      const names = namesIn(id);
      const list = `[${names.map(({ name }) => name).join(", ")}]`;
      const skipped = waits.in(init) ? this.skips(init) : `${F}.to`;
      edits.wrap(
        id,
        `${list} = ${skipped} ? [${names.map((name) => this.saved(name)).join(", ")}] : ((`,
        `) => ${valuesOf(id)})`,
      );
      edits.cut({ start: id.end, end: init.start });
      edits.wrap(init, "(", ")");
      return slots.keepBeforeWaits(init);
    }
    if (locals.isFixed(id)) return;
    const index = locals.indexOf(id);
    const binding = locals.bindings[index];
    if (waits.in(init) || !binding || binding.writes.length > 0 || binding.kind === "var")
      return this.unlessSkipped(init, this.saved(id));
    edits.wrap(init, `${F}.restores(${index}) ? ${this.saved(id)} : `);
    locals.described[index]!.parts = slots.keepInitialiser(init);
  }

  /** Declares a pattern's names from a value, or on the way back from the save. */
  private bind(kind: string, pattern: Node, value: string): string {
    const names = namesIn(pattern);
    const saved = names.map((name) => this.saved(name)).join(", ");
    if (pattern.type === "Identifier") return `${kind} ${pattern.name} = ${F}.to ? ${saved} : ${value};`;
    const list = `[${names.map(({ name }) => name).join(", ")}]`;
    return `${kind} ${list} = ${F}.to ? [${saved}] : ((${this.edits.textOf(pattern)}) => ${valuesOf(pattern)})(${value});`;
  }

  private forOf({ left, right, body }: t.ForOfStatement): void {
    const { edits } = this;
    if (!this.waits.in(body)) return this.slots.keepBeforeWaits(right);
    const slot = this.slots.allocate();
    this.cursors.set(body, slot);
    edits.cut(left);
    edits.wrap({ start: left.start, end: left.start }, `const ${ITEM} `);

    const call = unwrap(right);
    const isView =
      call.type === "CallExpression" && call.arguments.length === 0 && /^(entries|keys|values)$/.test(calleeName(call));
    const collection =
      isView && call.callee.type === "MemberExpression" && call.callee.object.type !== "Super"
        ? call.callee.object
        : right;
    const view = collection === right ? "" : `, "${calleeName(call as t.CallExpression)}"`;
    edits.wrap(right, `${F}.loop(${slot}, `, `${view})`);
    if (view) edits.cut({ start: collection.end, end: call.end });
    this.unlessSkipped(collection, "0");

    const head =
      left.type === "VariableDeclaration"
        ? this.bind(left.kind, left.declarations[0]!.id, ITEM)
        : `if (!${F}.to) (${edits.textOf(left)} = ${ITEM});`;
    edits.wrap(body, `{ ${head}`, "}");
    this.guard(body);
  }

  /** On the way back it enters at a case of its own, and falls through the guards. */
  private switch({ discriminant, cases }: t.SwitchStatement): void {
    this.unlessSkipped(discriminant, F);
    if (cases.length > 0) this.edits.wrap(cases[0]!, `case ${F}:`);
    for (const { consequent } of cases) this.list(consequent);
  }

  private try({ block, handler, finalizer }: t.TryStatement): void {
    const { edits, waits } = this;
    if (waits.in(finalizer)) {
      // A try round the rest notes how the finally block is reached, and leads there in the same way again.
      const slot = this.slots.allocate();
      this.completions.set(finalizer!, slot);
      const completes = (how: string): string => `${F}.completes(${slot}${how});`;
      const rest = { start: block.start, end: (handler ?? block).end };
      const again = `${F}.rethrow(${slot}, ${waits.range(finalizer)});`;
      const after = `${completes(", []")} } catch (${ERROR}) { ${completes(`, [${ERROR}]`)} throw ${ERROR}; }`;
      edits.wrap(rest, `{ ${completes("")} ${handler ? "try" : ""}`, ` ${again} ${after}`);
    }
    // The throw comes last, since the way back may first lead past a background task in the block.
    edits.wrap(block, "{", `${waits.in(handler) ? ` if (${F}.within(${waits.range(handler)})) throw ${F};` : ""} }`);
    this.guard(block);
    if (handler) {
      const { param, body } = handler;
      edits.cut({ start: handler.start, end: body.start });
      edits.wrap(body, `catch (${ERROR}) { ${F}.caught(${ERROR}); ${param ? this.bind("let", param, ERROR) : ""}`, "}");
      this.guard(body);
    }
    if (finalizer) this.guard(finalizer);
  }
}
