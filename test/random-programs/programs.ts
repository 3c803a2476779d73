// Modules that are written at random, each of which exports `define(exact)`, a function that gives a definition.
import { NUMBERS, number } from "./expressions.ts";
import { declare, inFunction } from "./scope.ts";
import { block, LOOPS, STATEMENTS } from "./statements.ts";
import { ARMS, WAITS } from "./waits.ts";
import { Written } from "./writer.ts";

const PRELUDE = `
const [ping, hit, go] = ["ping", "hit", "go"].map((name) => trigger(name));
const ROUTE = [3, 1, 2];
const fields = () => ({
  score: 0, fuel: 12, tally: { id: "tally", n: 0 }, squad: [{ id: "ada", n: 1 }, { id: "bo", n: 2 }],
  queue: [2, 0, 1], threats: new Map([[1, 4], [2, 5], [3, 6]]), seen: new Set([3, 1, 0]),
});`;

const PARTS = "{ host, blackboard, random }";

/** The parameters and body of a generator that takes the npc, and then variables of the given types. */
function generator(w, { room, helpers, branches }, types, ending = () => "") {
  const npc = w.oneOf("npc", "npc", PARTS);
  const s = inFunction({ variables: [], helpers, npc }, { room, branches });
  const parameters = [npc, ...types.map((type) => declare(w, s, type))];
  const opening = npc === "npc" ? `const ${PARTS} = npc;` : "";
  return `(${parameters.join(", ")}) {\n${opening}\n${block(w, s, room)}${ending(s, parameters)}\n}`;
}

/** A helper takes the npc, a number and a record, and gives a number. It may call those before it. */
function helper(w, helpers, callee, ending) {
  const text = generator(w, { room: 1, helpers: [...helpers] }, ["number", "record"], ending);
  helpers.push(callee);
  return text;
}

const HELPERS = {
  function: [
    1,
    (w, { helpers, name }) => `function* ${name}${helper(w, helpers, name, (s) => `return ${number(w, s)};`)}`,
  ],
  recursion: [
    1,
    (w, { helpers, name }) =>
      `const ${name} = function* ${helper(w, helpers, name, (s, [npc, count, record]) => {
        const again = `yield* ${name}(${npc}, ${count} - 1, ${record})`;
        return `return blackboard.fuel-- > 6 ? ${count} + (${again}) : 0;`;
      })};`,
  ],
  "object's method": [
    1,
    (w, { helpers, name }) =>
      `const ${name} = { bonus: 2, *act${helper(w, helpers, `${name}.act`, () => "return this.bonus;")} };`,
  ],
  "class's method": [
    1,
    (w, { helpers, name }) => `class Base${name} {
      #bonus = 3;
      *act${helper(w, helpers, `${name}.act`, () => "return this.#bonus;")}
    }
    const ${name} = new (class extends Base${name} {
      *act(...given) { return 1 + (yield* super.act(...given)); }
    })();`,
  ],
};

const BODIES = { body: [1, (w, helpers) => generator(w, { room: w.oneOf(2, 3), helpers, branches: true }, [])] };
const REACTIONS = { reaction: [1, (w, helpers) => generator(w, { room: 1, helpers }, ["number"])] };

function program(w) {
  const helpers = [];
  const declarations = w.several(0, 2, () => {
    const name = w.name("helper");
    const { text, pruned } = w.part(HELPERS, { helpers, name });
    return { name, text, pruned };
  });
  const body = () => `*run${w.write(BODIES, helpers, "() {}")}`;
  const definition = `export const define = (exact) => defineBrain({
    name: "random", exact, triggers: { ping, hit, go }, blackboard: fields, initial: "a",
    states: {
      a: { ${body()}, on: { go: "b" }, done: end("b"), failed: end("b") },
      b: { ${body()}, done: end("a"), failed: end("a") },
    },
    reactions: { *hit${w.write(REACTIONS, helpers, "() {}")} },
  });
  const end = (to) => ({ to, do: ({ host }, result) => host.note("ends", result) });`;
  const rest = declarations.reduceRight(
    (rest, { name, text, pruned }) => (pruned && !rest.includes(name) ? rest : `${text}\n${rest}`),
    definition,
  );
  return `${PRELUDE}\n${rest}`;
}

export const programs = new Written(program);

/** The name of every form. */
export const FORMS = [NUMBERS, WAITS, ARMS, STATEMENTS, HELPERS, BODIES, REACTIONS].flatMap(Object.keys);

/** The forms in which runs must really have waited. */
export const PLACES = [
  ...[LOOPS, HELPERS, REACTIONS].flatMap(Object.keys),
  ...["if", "switch", "shadowing", "try…catch", "finally that waits", "finally that acts", "function declaration"],
  ...["score += yield*", "wait in an expression", "conditional", "arguments", "branch", "generator as an arm"],
  ...["race", "all", "sequence", "timeout", "hold", "lock", "select", "machine"],
];
