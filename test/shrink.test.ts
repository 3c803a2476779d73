import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build, transformSync } from "esbuild";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { shrink } from "../scripts/shrink/index.ts";

/** Each case is a module's worth of code whose `run` is given `{ position: 5 }`, and the names that must be gone from it. */
const CASES: Record<string, { source: string; returns: unknown; gone?: string[] }> = {
  "a private member that shares its name with data": {
    source: `class Clock { private tick = 1; advance() { return { tick: ++this.tick }; } }
      const run = () => new Clock().advance();`,
    returns: { tick: 2 },
    gone: ["this.tick", "advance"],
  },
  "a parameter that declares a property, in shorthand too": {
    source: `class Box { readonly copy: object; constructor(private readonly width: number) { this.copy = { width }; }
        doubled() { const { width } = this; return width * 2; } }
      const run = () => [new Box(2).copy, new Box(2).doubled()];`,
    returns: [{ width: 2 }, 4],
    gone: [".width", ".copy", "doubled"],
  },
  "an interface that a class and a literal fit without saying so": {
    source: `interface Bell { ring(): number } class Alarm { ring() { return 1; } }
      const bells: Bell[] = [new Alarm(), { ring: () => 2 }];
      const run = () => bells.map((bell) => bell.ring());`,
    returns: [1, 2],
    gone: ["ring"],
  },
  "an heir's members beside its base's": {
    source: `class Base { private first = 1; protected second() { return this.first; } sum() { return this.second(); } }
      class Heir extends Base { private third = 10; protected override second() { return super.second() + this.third; } }
      const run = () => new Heir().sum();`,
    returns: 11,
    gone: ["first", "second", "third"],
  },
  "an interface that extends a class with a private member": {
    source: `class Base { private own = 1; } interface Able extends Base { act(): number }
      class Heir extends Base { act() { return 4; } }
      const all: Able[] = [new Heir()];
      const run = () => all.map((each) => each.act());`,
    returns: [4],
    gone: [".act"],
  },
  "an optional member that comes by way of a type that lacks it": {
    source: `interface Plain { size: number } interface Rich { size: number; shine?(): number }
      class Gem { size = 1; shine() { return 6; } } class Lamp { size = 2; shine() { return 7; } }
      const plain: Plain = new Gem(); const rich: Rich = plain;
      const run = () => [rich.shine?.(), new Lamp().shine()];`,
    returns: [6, 7],
    gone: ["shine"],
  },
  "an instance that is assigned the members of saved data": {
    source: `class Route { goal = 0; private steps = 3; constructor(saved: { goal: number }) { Object.assign(this, saved); }
        left() { return this.goal - this.steps; } }
      const run = () => new Route(JSON.parse('{"goal":10}') as { goal: number }).left();`,
    returns: 7,
    gone: [".steps", "left"],
  },
  "an instance that a cast asks for a member": {
    source: `class Map2 { rows = 4; } class Table { rows = [1]; }
      const rowsOf = (value: unknown) => (value as Partial<{ rows: number }>).rows;
      const run = () => [rowsOf(new Map2()), new Table().rows];`,
    returns: [4, [1]],
    gone: ["new Table().rows"],
  },
  "constants that are added up in an index": {
    source: `const AT = 0; const SPEED = 2; const rows = [10, 11, 12, 13, 14];
      const run = ({ position }: { position: number }) => [rows[position - 5 + AT], rows[position - 5 + SPEED + 1], "a" + AT + 1];`,
    returns: [10, 13, "a01"],
    gone: ["+ 0]"],
  },
  "constants, and a variable that hides one": {
    source: `const UNSET = -2; const LIMIT = 3;
      const run = () => [UNSET ** 2, 1 - UNSET, { LIMIT }, ((LIMIT: number) => LIMIT)(9)];`,
    returns: [4, 3, { LIMIT: 3 }, 9],
    gone: ["UNSET"],
  },
  "static members": {
    source: `class Counter { private static made = 0; static count() { return ++Counter.made; } }
      const run = () => [Counter.count(), Counter.count()];`,
    returns: [1, 2],
    gone: ["made"],
  },
  "an optional member that an object lacks": {
    source: `interface Job { begin(): void; undo?(): string }
      class Plain { private count = 0; private other = 0; begin() { this.count += ++this.other; } }
      class Undoable { begin() {} undo() { return "undone"; } }
      const jobs: Job[] = [new Plain(), new Undoable()];
      const run = () => jobs.map((job) => (job.begin(), job.undo?.() ?? null));`,
    returns: [null, "undone"],
    gone: ["begin"],
  },
  "a user's object that is read as a class of ours is": {
    source: `interface Placed { position: number } class Marker { position = 1; }
      const all: Placed[] = [new Marker()];
      const run = (given: { position: number }) => { all[1] = given; return all.map((each) => each.position); };`,
    returns: [1, 5],
  },
  "parsed data that is read as a class of ours is": {
    source: `interface Timed { due: number } class Timer { due = 1; }
      const { timers } = JSON.parse('{"timers":[{"due":7}]}') as { timers: { due: number }[] };
      const all: Timed[] = [new Timer(), ...timers];
      const run = () => all.map((each) => each.due);`,
    returns: [1, 7],
  },
  "members that are copied, or named by a string": {
    source: `class Copied { height = 1; } class Asked { depth = 2; }
      const run = () => [{ ...new Copied() }, "depth" in new Asked()];`,
    returns: [{ height: 1 }, true],
  },
  "an iterator, which the language calls": {
    source: `class Once { private given = false; [Symbol.iterator]() { return this; }
        next() { const done = this.given; this.given = true; return { done, value: 3 }; } }
      const run = () => [...new Once()];`,
    returns: [3],
    gone: ["this.given"],
  },
  "an instance that a user is given": {
    source: `class Handle { mood = "calm"; } const run = () => ({ handles: [new Handle()] });`,
    returns: { handles: [{ mood: "calm" }] },
  },
};

let folder: string;
beforeAll(() => void (folder = realpathSync(mkdtempSync(join(tmpdir(), "watchword-")))));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.entries(CASES))("shrinking keeps the meaning of %s", async (_, { source, returns, gone = [] }) => {
  const entry = join(folder, "entry.ts");
  writeFileSync(entry, `${source}\nexport { run };`);
  const plugins = [
    shrink(
      { entries: [entry], options: { strict: true, target: ts.ScriptTarget.ES2022, lib: ["lib.es2022.d.ts"] } },
      { game: `export { run } from "watchword";`, sources: /run/ },
    ),
  ];
  const output = { format: "esm", sourcemap: "external", outfile: "index.js", write: false };
  const built = await build({ entryPoints: [entry], bundle: true, plugins, ...output });
  const { code } = transformSync(built.outputFiles[1]!.text, { format: "iife", globalName: "entry" });

  expect(JSON.parse(runInNewContext(`${code}; JSON.stringify(entry.run({ position: 5 }))`) as string)).toEqual(returns);
  for (const name of gone) expect(code).not.toContain(name);
});
