// Expressions. Each number is whole, and `host.size` makes one of any value.
import { nesting, using, variable } from "./scope.ts";
import { helperCall, wait } from "./waits.ts";

export function number(w, s) {
  return w.write(NUMBERS, s, "1");
}

export const condition = (w, s) => `${number(w, s)} % ${w.oneOf("2 === 0", "3 !== 0")}`;

/** Text that gives an object of a type: a variable, a part of the blackboard or the host, or a new one. */
export const object = (w, s, type) => (w.below(3) > 0 && variable(w, s, type)) || w.oneOf(...OBJECTS[type])(w, s);

const pair = (w, s) => `${number(w, s)}, ${number(w, s)}`;
const OBJECTS = {
  record: [
    (w, s) => `({ n: ${number(w, s)} })`,
    () => "blackboard.tally",
    (w) => `blackboard.squad[${w.below(2)}]`,
    (w) => `host.crates[${w.below(2)}]`,
    (w) => `host.crate(${w.below(2)})`,
  ],
  list: [(w, s) => `[${pair(w, s)}, 7]`, () => "blackboard.queue", () => "host.stock", () => "[...ROUTE]"],
  map: [(w, s) => `new Map([[0, 5], [${pair(w, s)}], [2, 6]])`, () => "blackboard.threats"],
  set: [(w, s) => `new Set([0, ${pair(w, s)}])`, () => "blackboard.seen"],
};

/** A number that can be assigned. */
export const target = (w, s) =>
  (w.below(2) && variable(w, s, "number")) ||
  w.oneOf(
    () => "blackboard.score",
    () => `${object(w, s, "record")}.n`,
  )();

export const NUMBERS = {
  literal: [3, (w) => `${w.below(5)}`],
  variable: [10, (w, s) => variable(w, s, "number", "counter")],
  "random()": [2, () => "Math.floor(random() * 5)"],
  "left.shift()": [3, using("list", (w, s, list) => `(${list}.shift() ?? 0)`)],
  increment: [2, using("number", (w, s, name) => w.oneOf(`(${name}++)`, `(--${name})`))],
  "field of a local": [2, using("record", (w, s, record) => `(${record}.${w.oneOf("n", "link?.n ?? 0")})`)],
  "size of a local": [2, (w, s) => `host.size(${variable(w, s, "list", "map", "set", "any") ?? "blackboard.score"})`],
  ...nesting({
    "wait in an expression": [6, (w, s) => s.waits && `host.size(yield* ${wait(w, s)})`],
    "helper's result": [2, (w, s) => s.waits && s.helpers.length > 0 && `(yield* ${helperCall(w, s)})`],
    arithmetic: [3, (w, s) => `(${number(w, s)} ${w.oneOf("+", "-", "^")} ${number(w, s)})`],
    logic: [2, (w, s) => `(${number(w, s)} ${w.oneOf("&&", "||", "??")} ${number(w, s)})`],
    conditional: [2, (w, s) => `(${condition(w, s)} ? ${number(w, s)} : ${number(w, s)})`],
    comma: [1, (w, s) => `(${pair(w, s)})`],
    template: [1, (w, s) => `host.size(\`\${${number(w, s)}} and \${${number(w, s)}}\`)`],
    arguments: [2, (w, s) => `host.note(${pair(w, s)})`],
    spread: [1, (w, s) => `host.note(...${object(w, s, "list")}, ${number(w, s)})`],
    "object literal": [1, (w, s) => `host.size({ a: ${number(w, s)}, [${number(w, s)}]: ${number(w, s)} })`],
    index: [1, (w, s) => `(${object(w, s, "list")}[${number(w, s)} & 1] ?? 0)`],
    "assignment in an expression": [1, (w, s) => `(${target(w, s)} ${s.tidies ? "+=" : "="} ${number(w, s)})`],
    identity: [1, (w, s) => `Number(${object(w, s, "record")} === ${object(w, s, "record")})`],
    "closure's call": [4, using("closure", (w, s, closure) => `${closure}(${number(w, s)})`)],
  }),
};
