// Statements. Every loop ends: it counts its laps, and a collection grows only while the blackboard has fuel.
import { condition, number, object, target } from "./expressions.ts";
import { declare, deeper, inFunction, nesting, using, variable } from "./scope.ts";
import { arm, pause, wait } from "./waits.ts";

/** A few statements, of which one waits, and then a note of some variables, which must therefore have been kept. */
export function block(w, s, most = 2) {
  const statement = (forms) => {
    const known = s.variables.length;
    return { ...w.part(forms, s), declared: s.variables.slice(known) };
  };
  const parts = [
    ...w.several(0, most, () => statement(STATEMENTS)),
    statement(PAUSE),
    ...w.several(0, most - 1, () => statement(STATEMENTS)),
    statement(NOTE),
  ];
  return parts.reduceRight((rest, { text, pruned, declared }) => {
    const needed = declared.some(({ name }) => new RegExp(`\\b${name}\\b`).test(rest));
    return pruned && !needed ? rest : `${text}\n${rest}`;
  }, "");
}

const braces = (w, s, changes) => `{\n${block(w, deeper(s, { room: s.room, ...changes }))}}`;

/** `head` declares the loop's variables in the scope. */
function loop(w, s, head, tail = "") {
  const label = w.name("loop");
  const body = braces(w, s, { loops: [...s.loops, label], breaks: true, branches: false });
  return `${body.includes(`${label};`) ? `${label}: ` : ""}${head} ${body}${tail}`;
}

/** A loop over `source`, which its body is likely to change. */
function forOf(w, s, type, views) {
  const source = object(w, s, type);
  const name = declare(w, s, type);
  const [view, isPair] = w.oneOf(...views);
  const item = () => declare(w, s, "counter");
  const head = `for (const ${isPair ? `[${item()}, ${item()}]` : item()} of ${name}${view})`;
  const text = loop(w, s, head).replace("{\n", () => `{\n${w.below(3) ? CHANGES[type](w, s, name) : ""}\n`);
  return `{ const ${name} = ${source};\n${text} }`;
}

const key = (w, s) => `${variable(w, s, "number", "counter") ?? 1} & 3`;
const fuelled = (text) => `if (blackboard.fuel-- > 0) ${text};`;
const CHANGES = {
  list: (w, s, list) => w.oneOf(fuelled(`${list}.push(${key(w, s)})`), `${list}.shift();`, `${list}.reverse();`),
  map: (w, s, map) => w.oneOf(fuelled(`${map}.set(${key(w, s)}, 8)`), `${map}.delete(${key(w, s)});`),
  set: (w, s, set) => w.oneOf(fuelled(`${set}.add(${key(w, s)})`), `${set}.delete(${key(w, s)});`),
};
const VIEWS = [[".keys()"], [".values()"], [".entries()", true]];

/** The value is written first, since it must not name the variable. */
const declaration = (keyword, type, write) => (w, s) => {
  const value = write(w, s);
  return value && `${keyword} ${declare(w, s, type)} = ${value};`;
};

function localFunction(w, s, waits) {
  const inner = inFunction(s, { waits });
  const parameter = declare(w, inner, "number");
  const body = waits ? block(w, inner) : `${variable(w, s, "number") ?? parameter} += ${number(w, inner)};`;
  return `(${parameter}) {\n${body}\nreturn ${number(w, inner)};\n}`;
}

function tryStatement(w, s, { catches, finishes }) {
  // A wait in a `finally` that a jump led to cannot be saved.
  const guarded = finishes === "waiting" ? { returns: false, breaks: false, loops: [] } : {};
  let text = `try ${braces(w, s, { ...guarded, throws: true })}`;
  if (catches) {
    const inner = deeper(s, { room: s.room });
    text += ` catch ${w.below(4) ? `(${declare(w, inner, "any")})` : ""} ${braces(w, inner, guarded)}`;
  }
  if (finishes === "waiting") return `${text} finally ${braces(w, s, { tidies: true })}`;
  return finishes ? `${text} finally { ${NOTE.note[1](w, s)} }` : text;
}

const DATA = ["number", "counter", "record", "list", "map", "set", "any"];
const NOTE = { note: [1, (w, s) => `host.note(${w.several(1, 3, () => variable(w, s, ...DATA) ?? 0).join(", ")});`] };
const PAUSE = { pause: [1, (w, s) => `yield* ${pause(w, s)};`] };

const JUMPS = {
  break: [3, (w, s) => s.breaks && `if (${condition(w, s)}) break;`],
  continue: [3, (w, s) => s.loops.length > 0 && `if (${condition(w, s)}) continue;`],
  "jump to a label": [
    4,
    (w, s) => s.loops.length > 0 && `if (${condition(w, s)}) ${w.oneOf("break", "continue")} ${w.oneOf(...s.loops)};`,
  ],
  return: [1, (w, s) => s.returns && `if (${condition(w, s)}) return ${number(w, s)};`],
  throw: [3, (w, s) => s.throws && `if (${condition(w, s)}) throw ${w.oneOf('new Error("slip")', "{ n: 3 }")};`],
  fail: [8, (w, s) => s.throws && `yield* ${w.oneOf('fail("jam")', "timeout(100, forever)")};`],
};

const DECLARATIONS = {
  let: [5, declaration("let", "number", number)],
  "two declarators": [
    1,
    (w, s) => declaration("let", "number", number)(w, s).replace(/;$/, "") + declaration(",", "number", number)(w, s),
  ],
  "let with no value": [1, (w, s) => `let ${declare(w, s, "any")};`],
  "wait's result": [2, declaration("const", "any", (w, s) => `yield* ${wait(w, s)}`)],
  record: [3, declaration("let", "record", (w, s) => object(w, s, "record"))],
  list: [2, declaration("const", "list", (w, s) => object(w, s, "list"))],
  "const of a wait": [
    2,
    (w, s) =>
      `${declaration("const", "wait", () => `race(${pause(w, { ...s, waits: false })}, ping)`)(w, s)}\nyield* ${wait(w, s)};`,
  ],
  "array pattern": [
    1,
    (w, s) => {
      const value = `[${number(w, s)}, ...${object(w, s, "list")}]`;
      const [first, second, rest] = ["number", "number", "list"].map((type) => declare(w, s, type));
      return `let [${first}, ${second} = host.note("default"), ...${rest}] = ${value};`;
    },
  ],
  "object pattern": [
    1,
    (w, s) => {
      const value = `{ n: ${number(w, s)}, inner: { record: ${object(w, s, "record")} } }`;
      return `let { n: ${declare(w, s, "number")}, inner: { record: ${declare(w, s, "record")} } } = ${value};`;
    },
  ],
  closure: [2, declaration("const", "closure", (w, s) => localFunction(w, s, false).replace(") {", ") => {"))],
  "function declaration": [
    2,
    (w, s) => {
      const type = s.room > 0 ? w.oneOf("closure", "generator") : "closure";
      const rest = localFunction(w, s, type === "generator");
      return `function${type === "generator" ? "*" : ""} ${declare(w, s, type)}${rest}\nyield* ${wait(w, s)};`;
    },
  ],
};

export const LOOPS = {
  for: [
    2,
    (w, s) => {
      const laps = `1 + (${number(w, s)} & 1)`;
      const [lap, last] = [declare(w, s, "counter"), declare(w, s, "counter")];
      return loop(w, s, `for (let ${lap} = 0, ${last} = ${laps}; ${lap} <= ${last}; ${lap}++)`);
    },
  ],
  while: [
    1,
    (w, s) => {
      const lap = declare(w, s, "counter");
      return `{ let ${lap} = 0;\n${loop(w, s, `while (${lap}++ < 2 + (${number(w, s)} & 1))`)} }`;
    },
  ],
  do: [
    1,
    (w, s) => {
      const lap = declare(w, s, "counter");
      return `{ let ${lap} = 0;\n${loop(w, s, "do", ` while (++${lap} < 2 + (${number(w, s)} & 1));`)} }`;
    },
  ],
  "for…of an expression": [
    1,
    (w, s) => {
      const source = w.oneOf("host.crates", "blackboard.squad", `[${object(w, s, "record")}, { n: 2 }]`);
      return loop(w, s, `for (const ${declare(w, s, "record")} of ${source})`);
    },
  ],
  "for…of an array": [1, (w, s) => forOf(w, s, "list", [[""], [""], ...VIEWS])],
  "for…of a Map": [1, (w, s) => forOf(w, s, "map", [["", true], ...VIEWS])],
  "for…of a Set": [1, (w, s) => forOf(w, s, "set", [[""], ...VIEWS])],
};

export const STATEMENTS = {
  wait: [8, (w, s) => `yield* ${wait(w, s)};`],
  assignment: [4, (w, s) => `${target(w, s)} ${w.oneOf(s.tidies ? "+=" : "=", "+=", "-=")} ${number(w, s)};`],
  "score += yield*": [2, (w, s) => `${target(w, s)} += host.size(yield* ${wait(w, s)});`],
  "operands that change during a wait": [
    2,
    (w, s) => {
      if (s.room <= 0) return false;
      const list = variable(w, s, "list") ?? "blackboard.queue";
      const waited = `yield* sequence(() => void ${list}.shift(), ${arm(w, deeper(s))})`;
      return `host.note(${w.oneOf(`...${list}`, `{ ...${list} }`, `\`\${${list}}\``, `${list}[0]`)}, ${waited});`;
    },
  ],
  "assignment to a pattern": [1, using("number", (w, s, name) => `[${name}] = [${number(w, s)}];`)],
  "shared local": [
    2,
    using("record", (w, s, name) => !s.tidies && `if (!${name}.id) ${name}.link = ${object(w, s, "record")};`),
  ],
  "cyclic local": [
    1,
    (w, s) => {
      const name = declare(w, s, "record");
      return `const ${name} = { n: 1 }; ${name}.link = { n: 2, link: ${name} };`;
    },
  ],
  "change of a collection": [
    6,
    (w, s) => {
      const type = w.oneOf("list", "map", "set");
      return using(type, CHANGES[type])(w, s);
    },
  ],
  branch: [3, (w, s) => s.branches && s.room > 0 && `yield* branch(${arm(w, deeper(s))});`],
  ...JUMPS,
  ...DECLARATIONS,
  ...nesting({
    ...LOOPS,
    if: [2, (w, s) => `if (${condition(w, s)}) ${braces(w, s)}${w.below(2) ? ` else ${braces(w, s)}` : ""}`],
    "if with no braces": [1, (w, s) => `if (${condition(w, s)}) yield* ${wait(w, s)}; else yield* ${wait(w, s)};`],
    switch: [
      2,
      (w, s) => {
        const labels = w.oneOf(["case 0", "case 1", "default"], ["case 1", "default", "case 0"], ["case 0", "case 2"]);
        const cases = labels.map((label) => `${label}: ${braces(w, s, { breaks: true })} ${w.oneOf("break;", "")}`);
        return `switch (${number(w, s)} & 3) {\n${cases.join("\n")}\n}`;
      },
    ],
    shadowing: [
      2,
      using("number", (w, s, name) => {
        const value = number(w, { ...s, variables: s.variables.filter((other) => other.name !== name) });
        return `{ let ${name} = ${value};\n${block(w, s)}}`;
      }),
    ],
    "try…catch": [2, (w, s) => tryStatement(w, s, { catches: true })],
    "finally that waits": [2, (w, s) => tryStatement(w, s, { catches: w.below(2), finishes: "waiting" })],
    "finally that acts": [2, (w, s) => tryStatement(w, s, { catches: w.below(2), finishes: "acting" })],
  }),
};
