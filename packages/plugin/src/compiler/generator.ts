import type * as t from "@babel/types";
import { calleeName, chainOf, contains, isCall, isFunction, isLoop, lineOf, walk, type Fn, type Node } from "./ast.ts";
import { FRAME, type Edits } from "./edits.ts";
import { Guards } from "./guards.ts";
import { setupsAt, unsavedVariables } from "./hazards.ts";
import { Locals } from "./locals.ts";
import { nameOf } from "./marks.ts";
import { refusalOf } from "./refusals.ts";
import type { Binding, Scopes } from "./scopes.ts";
import type { Shape, WaitSite } from "./shape.ts";
import { Slots } from "./slots.ts";
import { delegates, Waits } from "./waits.ts";

/** The methods and functions that return an object which nobody else has. */
const FRESH = /^(map|filter|slice|splice|concat|flat|flatMap|split|to(Sorted|Reversed|Spliced)|with|structuredClone)$/;
const FRESH_STATIC = /^(Array\.(from|of)|Object\.(keys|values|entries|fromEntries|create|groupBy)|JSON\.parse)$/;

export interface FileContext {
  readonly file: string;
  readonly scopes: Scopes;
  readonly edits: Edits;
  /** The file's text, if its waits are to be quoted. */
  readonly quoted: string | undefined;
}

const MAX_QUOTED = 120;

function quote(text: string, wait: Node): string {
  const line = text.slice(wait.start!, wait.end!).replace(/\s+/g, " ");
  return line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED)}…` : line;
}

function isFresh(node: Node): boolean {
  if (node.type === "NewExpression") return /^(Map|Set|Array)$/.test(chainOf(node.callee).join("."));
  if (node.type === "CallExpression")
    return FRESH.test(calleeName(node)) || FRESH_STATIC.test(chainOf(node.callee).join("."));
  return node.type === "ObjectExpression" || node.type === "ArrayExpression";
}

/** Has the frame note each object that the generator makes, to tell it from the game's. */
function noteOwnObjects(fn: Fn, edits: Edits): void {
  walk(fn.body, (node) => {
    if (isFresh(node)) edits.wrap(node, `${FRAME}.own(`, ")");
    return !(isFunction(node) && delegates(node));
  });
}

/** The variables outside a generator through which it can reach the game's objects. */
function outerVariables(fn: Fn, scopes: Scopes): string[] {
  const found = new Set<Binding>();
  let usesThis = false;
  walk(fn.body, (node) => {
    usesThis ||= node.type === "ThisExpression";
    const binding = scopes.bindingOf(node);
    if (!binding || contains(fn, binding.id) || binding.declaration.type === "ImportNamespaceSpecifier") return;
    const parent = scopes.parentOf(node)!;
    const isCalled = (isCall(parent) || parent.type === "NewExpression") && parent.callee === node;
    // Those of a generator round it are in that one's frame.
    if (!isCalled && !(binding.scope.fn && delegates(binding.scope.fn))) found.add(binding);
  });
  const names = [...found]
    .filter((binding) => scopes.lookUp(binding.name, fn.body) === binding)
    .map(({ name }) => name);
  return usesThis ? ["this", ...names] : names;
}

/** See `WaitSite.passable`. */
function passableAt(wait: Node, scopes: Scopes, locals: Locals): number | undefined {
  if (scopes.ancestorsOf(wait).some(isLoop)) return undefined;
  const parent = scopes.parentOf(scopes.outermost(wait))!;
  if (parent.type === "ExpressionStatement" || parent.type === "ReturnStatement") return -1;
  return parent.type === "VariableDeclarator" && parent.id.type === "Identifier"
    ? locals.indexOf(parent.id)
    : undefined;
}

/** Compiles one generator function, whose shape the file will declare as `shapeName`. `self` is for `enter`. */
export function compileGenerator(
  fn: Fn,
  shapeName: string,
  self: string | undefined,
  { file, scopes, edits, quoted }: FileContext,
): { shape: Shape; refused?: Node } {
  const body = fn.body as t.BlockStatement;
  const waits = new Waits(fn);
  const name = nameOf(scopes, fn) || "a generator";
  const shape: Shape = { name, file, line: lineOf(fn), hash: waits.hash, locals: [], waits: [], slots: 0, outer: [] };
  const inside = { start: body.directives.at(-1)?.end ?? body.start! + 1, end: body.end! - 1 };
  const enter = (outer: string): string =>
    `;const ${FRAME} = ${edits.helper("enter")}(${shapeName}, ${outer}${self ? `, ${self}` : ""}); if (${FRAME}.lost) yield;`;

  const refusal = refusalOf(fn, waits, scopes);
  if (refusal) {
    edits.wrap(inside, enter("void 0"));
    shape.refusal = `${name} (${file}:${lineOf(refusal.node)}) cannot be kept exactly, since ${refusal.cause}.`;
    return { shape, refused: refusal.node };
  }

  const locals = new Locals(fn, scopes, waits.all);
  const outer = outerVariables(fn, scopes);
  const prologue = [enter(outer.length > 0 ? `() => [${outer.map((name) => `() => ${name}`).join(", ")}]` : "void 0")];
  const early = locals.bindings.flatMap(({ kind, name }, index) =>
    kind === "parameter" || kind === "var" ? `${name} = ${FRAME}.parameter(${index}, ${name});` : [],
  );
  if (early.length > 0) prologue.push(`if (${FRAME}.to) { ${early.join(" ")} }`);
  for (const [index, { name }] of locals.bindings.entries())
    if (locals.described[index]!.rest) prologue.push(`${FRAME}.own(${name});`);
  for (const binding of locals.hidden) prologue.push(`let ${locals.getterOf(binding)};`);
  edits.wrap(inside, prologue.join(" "));

  const known = waits.all.map((wait, index) => {
    const { reader, ...inScope } = locals.at(wait);
    if (wait.argument) edits.wrap(wait.argument, `${FRAME}.wait(${index + 1}, `, `, ${FRAME}.driver && (${reader}))`);
    return inScope;
  });
  const slots = new Slots(fn, scopes, waits, edits);
  const guards = new Guards(waits, locals, slots, edits);
  guards.list(body.body);
  const everywhere = unsavedVariables(scopes, fn);
  shape.waits = waits.all.map((wait, index): WaitSite => {
    const around = scopes.ancestorsOf(wait).reverse();
    const slotsOf = (table: Map<Node, number>): number[] => around.flatMap((node) => table.get(node) ?? []);
    return {
      line: lineOf(wait),
      code: quoted && quote(quoted, wait),
      ...known[index]!,
      slots: slots.atWait.get(wait) ?? [],
      cursors: unlessEmpty(slotsOf(guards.cursors)),
      completions: unlessEmpty(slotsOf(guards.completions)),
      passable: passableAt(wait, scopes, locals),
      hazards: unlessEmpty([...everywhere, ...setupsAt(scopes, fn, wait)]),
    };
  });
  noteOwnObjects(fn, edits);
  return { shape: { ...shape, locals: locals.described, slots: slots.count, outer } };
}

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
