import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { slow } from "../../../../test/effort.ts";
import { compile } from "./compile.ts";

const root = join(import.meta.dirname, "../../../..");
const IMPORTS = `import { createWait, defineBrain, forever, race, sleep, sleep as nap, trigger } from "watchword"; \
import * as ww from "watchword"; import { branch, createLock, machine } from "watchword/decide"; \
import { sighted } from "watchword/perception";\n`;

const warningsIn = (code, file = "guard.ts") =>
  (compile(code, file)?.warnings ?? []).filter(({ message }) => message.includes("is dropped"));
const inBody = (statements) => `function* run({ host }) { ${statements} }`;

it("names the file, the line and the remedy, in a generator whose only wait lacks its yield*", () => {
  expect(compile(`${IMPORTS}function* run() {\n  sleep(500);\n}`, "brains/guard.ts").warnings).toEqual([
    {
      file: "brains/guard.ts",
      line: 3,
      column: 2,
      message: "sleep(…) is dropped, so it never runs. Write yield* before it.",
    },
  ]);
});

it.each("flee flock holdFormation intercept keepDistance surround wander".split(" "))("knows %s for a wait", (name) => {
  expect(warningsIn(`import { ${name} } from "watchword/space"; ${inBody(`${name}(host.legs);`)}`)).toHaveLength(1);
});

it("says what to do where yield* cannot be written", () => {
  expect(warningsIn(`${IMPORTS}const enter = ({ host }) => { host.legs.moveTo(gate); };`)).toMatchObject([
    {
      message: "host.legs.moveTo(…) is dropped, so it never runs. Return it from a body, or yield* it in a generator.",
    },
  ]);
});

it("finds a walk in a file that imports nothing", () => {
  expect(warningsIn(`export ${inBody("host.legs.moveTo(gate);")}`)).toHaveLength(1);
});

it("warns once of each, and not of the arms inside", () => {
  const code = IMPORTS + inBody("race(sleep(1), forever);\nyield* sleep(2);\nfar ? sleep(3) : nap(4);");
  expect(warningsIn(code).map(({ line }) => line)).toEqual([2, 4, 4]);
});

describe.each([
  ["in a generator", inBody],
  ["beside a yield*", (statements) => inBody(`yield* sleep(1); ${statements}`)],
  ["in a plain function", (statements) => `function enter({ host }) { ${statements} }`],
])("%s", (_, wrap) => {
  it.each([
    "sleep(500);",
    "nap(500);",
    "ww.sleep(500);",
    "branch(sleep(1));",
    "machine({});",
    "forever;",
    "forever();",
    "ww.forever;",
    "sighted;",
    'const alarm = trigger("alarm"); alarm;',
    "tired && sleep(1);",
    "rested || sleep(1);",
    "tired ? sleep(1) : host.say();",
    "host.say(), sleep(1);",
    "sleep(1), host.say();",
    "if (tired) sleep(1);",
    "sleep(1) as unknown;",
    "const doze = sleep; doze(1);",
    "posts.forEach((post) => host.legs.moveTo(post));",
    "const later = async () => { await sleep(1); };",
    "host.doorLock.use(function* () {});",
    "for (;; sleep(1)) host.say();",
    "host.legs.moveTo(gate);",
    "host.legs?.moveTo(gate);",
    "host.legs!.follow(() => gate);",
    "const { legs } = host; legs.watch(() => gate);",
    "const feet = host.legs; feet.moveTo(gate);",
    "const { legs: feet } = host; feet.moveTo(gate);",
    "const door = createLock(); door.use(forever);",
    "host.lock.use(sleep(1));",
    'objects.use(host.legs, "bed");',
    "host.tactics.find(legs, spots).best();",
    "tactics.find(legs, spots).reserve(hide);",
    "const rest = sleep(1); rest;",
    "sighted.where(isNear);",
    "function* patrol() {} patrol();",
    "const patrol = function* () {}; patrol();",
    "(function* () {})();",
    "const moves = { *slam() {} }; moves.slam();",
    "const moves = { *slam() {}, *combo() { this.slam(); } };",
    "class Boss { *slam() {} *combo() { this.slam(); } }",
    "class Boss { *#slam() {} combo = () => { this.#slam(); }; }",
    "class Boss { static *slam() {} } Boss.slam();",
    "class Boss { *slam() {} } const boss = new Boss(); boss.slam();",
    "const rest = (time) => sleep(time); rest(1);",
    "function rest() { if (tired) return sleep(9); return sleep(1); } rest();",
    "const walk = (to) => host.legs.moveTo(to); const home = () => walk(gate); home();",
    'const open = () => createWait("open", start); open();',
  ])("warns of %s", (statements) => expect(warningsIn(IMPORTS + wrap(statements))).toHaveLength(1));

  it.each([
    "ctx.moveTo(1, 2);",
    "ctx.moveTo(point);",
    "legs.moveTo(1, 2, 3);",
    "camera.follow(player);",
    "fs.watch(() => {});",
    "app.use(cors());",
    "robot.use(legs);",
    "users.find(query).all();",
    "app.use(function* () {});",
    "posts.map((post) => host.legs.moveTo(post));",
    "const legs = { moveTo(point) {} }; legs.moveTo(gate);",
    "host.legs.pathTo(gate);",
    "void sleep(1);",
    "return sleep(1);",
    "const rest = sleep(1);",
    "waits.push(sleep(1));",
    "rest = sleep(1);",
    "rest ??= sleep(1);",
    "sighted && host.say();",
    'trigger("alarm");',
    "defineBrain({});",
    "ww.createRuntime();",
    "const sleep = (time) => host.doze(time); sleep(1);",
    "items.forEach((sleep) => { sleep(1); });",
    "const ww = other; ww.sleep(1);",
    "function* patrol() {} patrol().next();",
    "let patrol = function* () {}; patrol = host.patrol; patrol();",
    "const moves = { *slam() {} }; host.slam();",
    "class A { *slam() {} } class B { slam() {} combo() { this.slam(); } }",
    "class A { *slam() {} combo() { return function () { this.slam(); }; } }",
    "class A { static *slam() {} slam() {} combo() { this.slam(); } }",
    "const moves = { *slam() {}, ...others }; moves.slam();",
    "function rest() { if (tired) return sleep(1); return host.say(); } rest();",
    "function start() { const rest = sleep(1); waits.push(rest); return rest; } start();",
    "function again() { return again(); } again();",
    "async function rest() { return sleep(1); } rest();",
    "const a = b, b = a; a();",
  ])("says nothing of %s", (statements) => {
    expect(warningsIn(IMPORTS + wrap(`{ ${statements} }`))).toEqual([]);
  });
});

it("knows every wait and trigger that Watchword exports", () => {
  const report = readFileSync(join(root, "api/report/watchword.api.md"), "utf8");
  const found = [...report.matchAll(/^const (\w+): (?:Trigger|Wait)\b|^function (\w+)\b.*\): Wait\b/gm)];
  const missed = found.filter(([, value, maker]) => {
    const code = `import * as ww from "watchword"; ww.${value ?? `${maker}()`};`;
    return warningsIn(code).length === 0;
  });
  expect(found.length).toBeGreaterThan(30);
  expect(missed.map(([line]) => line)).toEqual([]);
});

it("says nothing of another library's sleep", () => {
  expect(warningsIn(`import { sleep } from "./clock.ts"; ${inBody("sleep(1);")}`)).toEqual([]);
});

slow("raises no alarm on this repository, but for the mistake that the install test makes", () => {
  const scriptsIn = (folder) =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      if (entry.name === "node_modules" || entry.name.startsWith(".")) return [];
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? scriptsIn(path) : /\.m?[jt]s$/.test(path) ? [path] : [];
    });
  const files = ["api", "bench", "examples", "packages", "scripts", "test"].flatMap(scriptsIn);
  expect(files.length).toBeGreaterThan(300);
  const alarms = files.flatMap((file) => warningsIn(readFileSync(join(root, file), "utf8"), file));
  expect(alarms.map(({ file, line }) => `${file}:${line}`)).toEqual(["test/install/boss/careless.ts:5"]);
});
