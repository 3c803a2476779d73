import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { root } from "../compile.ts";
import { env, sh } from "./shell.ts";

const scratch = mkdtempSync(join(tmpdir(), "watchword-install-"));
const checkout = join(scratch, "checkout");

/** A fresh clone of the files as they are now, committed or not. */
beforeAll(() => {
  for (const file of sh(root, "git ls-files -z --cached --others --exclude-standard").split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(checkout, file));
  }
  sh(checkout, "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test");
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 120_000);

it("plays the keep on npm start in a fresh clone, and leaves the tree clean", () => {
  expect(sh(checkout, "npm start")).toMatch(/yard +investigate → chase \(sighted\)[^]*yard +return → patrol \(done\)/);
  expect(sh(checkout, "git status --porcelain")).toBe("");
  const failed = spawnSync("npm start --silent -- ../package.json", {
    cwd: join(checkout, "docs"),
    env,
    shell: true,
    encoding: "utf8",
  });
  expect([failed.status, failed.stdout]).toEqual([1, ""]);
  expect(failed.stderr).toMatch(/^\.\.\/package\.json:2:3: name is an unknown key\.[^\n]*\n$/);
});

describe.each([
  [
    "npm pack",
    () => (
      sh(checkout, `npm pack --pack-destination "${scratch}"`),
      join(
        scratch,
        readdirSync(scratch).find((name) => name.endsWith(".tgz")),
      )
    ),
  ],
  ["a git URL", () => `git+${pathToFileURL(checkout)}`],
])("installed from %s", (name, source) => {
  const game = join(scratch, name.replaceAll(" ", "-"));
  beforeAll(() => {
    mkdirSync(game);
    writeFileSync(join(game, "package.json"), '{ "type": "module" }');
    sh(game, `npm install "${source()}"`);
    for (const name of ["game-loop.ts", "shopkeeper.ts", "levels", "scenarios"]) {
      cpSync(join(root, "examples", name), join(game, name), { recursive: true });
    }
  }, 600_000);

  it("runs a guard, with types that check in strict mode", () => {
    const types = `--types node --typeRoots "${join(root, "node_modules/@types")}"`;
    sh(
      game,
      `node "${join(root, "node_modules/typescript/bin/tsc")}" --strict --skipLibCheck --module nodenext ${types} game-loop.ts shopkeeper.ts`,
    );
    expect(sh(game, "node game-loop.js")).toContain("investigate → watch");
  });

  it("lets a game that emits declarations export its own waits and variants", () => {
    writeFileSync(
      join(game, "parts.ts"),
      `import { defineBrain, hostOf, repeat, sleep } from "watchword";
      import { guard, stealthGuard } from "watchword/guard";
      export const idle = () => repeat(sleep(1));
      export const shared = { host: hostOf<{ name: string }>() };
      export const plain = { ...guard, name: "plain" };
      export const patrol = { ...guard.states.patrol };
      export const elite = defineBrain({ ...stealthGuard, name: "elite" });`,
    );
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    sh(game, `node "${tsc}" --strict --skipLibCheck --module nodenext --declaration parts.ts`);
    expect(readFileSync(join(game, "parts.d.ts"), "utf8")).toMatch(/idle: \(\) => import\("watchword"\)\.Wait</);
  });

  it("has a test kit that needs fast-check only to explore", () => {
    const program = `import { guard } from "watchword/guard"; import { explore, testBrain } from "watchword/testing";
      console.log(testBrain(guard).mood); await explore(guard).catch((error) => console.log(error.message));`;
    writeFileSync(join(game, "kit.js"), program);
    expect(sh(game, "node kit.js")).toMatch(/^patrol\nexplore needs the package fast-check/);
  });

  it("needs navcat only to walk on a navmesh", () => {
    const program = `import { bakeNavMesh } from "watchword/navcat";
      console.log(bakeNavMesh({ positions: [0, 0, 0, 0, 0, 9, 9, 0, 9], indices: [0, 1, 2] }).nodes.length > 0);`;
    writeFileSync(join(game, "bake.js"), program);
    expect(() => sh(game, "node bake.js")).toThrow("Cannot find package 'navcat'");
    sh(game, "npm install navcat@0.4");
    expect(sh(game, "node bake.js")).toBe("true\n");
  });

  it("writes a replay page with no bundler, and has devtools that import with no page", () => {
    expect(sh(game, "npx watchword run levels/keep.tmx --html keep.html")).toContain("Replay page:");
    const script = readFileSync(join(game, "node_modules/watchword/dist/viewer.bundle.js"), "utf8");
    expect(readFileSync(join(game, "keep.html"), "utf8")).toContain(script.slice(0, 1000));
    expect(
      sh(game, `node -e "import('watchword/devtools').then((tools) => console.log(tools.attachInspector.name))"`),
    ).toBe("attachInspector\n");
  });

  it("puts a game's own code in a replay page, once it has esbuild", () => {
    writeFileSync(
      join(game, "lamp.js"),
      `import { createRuntime, defineBrain } from "watchword";
      const definition = defineBrain({ name: "lamp", initial: "flickering", states: { flickering: {} } });
      export default () => ({ ai: createRuntime(), spawn: () => ({ definition }) });`,
    );
    writeFileSync(
      join(game, "tape-lamp.js"),
      `import { record } from "watchword";
      import setUp from "./lamp.js";
      console.log(JSON.stringify(record(setUp().ai).stop()));`,
    );
    sh(game, "node tape-lamp.js > lamp.json");
    const write = () => sh(game, "npx watchword replay lamp.json --setup lamp.js --html lamp.html");
    expect(write).toThrow("npm install --save-dev esbuild");
    sh(game, "npm install --save-dev esbuild");
    write();
    expect(readFileSync(join(game, "lamp.html"), "utf8")).toContain("flickering");
  });

  it("has the command line and the schema", () => {
    expect(sh(game, "npx watchword run scenarios/sentry-16-ticks.json")).toContain("chase → attack");
    sh(game, "npx watchword run levels/keep.tmx --record tape.json");
    expect(sh(game, "npx watchword replay tape.json")).toContain("The replay matches the recording.");
    expect(sh(game, `node -p "require('watchword/scenario.schema.json').title"`)).toBe("Watchword scenario\n");
  });
});
