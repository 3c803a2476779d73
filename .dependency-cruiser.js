// The layers of docs/architecture.md. Type imports count as any others do.

/** The packages that each may use, through their public entries. */
const PACKAGES = {
  checks: [],
  core: ["checks"],
  server: ["checks", "core"],
  learning: ["checks"],
  plugin: ["checks"],
  space: ["checks", "core"],
  navcat: ["checks", "core", "space"],
  levels: ["checks", "space"],
  perception: ["checks", "core", "space"],
  tactics: ["checks", "core", "space", "perception"],
  guard: ["checks", "core", "space", "perception", "tactics"],
  scenario: ["checks", "core", "space", "levels", "perception", "guard"],
};
const ENTRIES = [
  "[^/]+/src/index",
  "checks/src/parts",
  "core/src/decide/index",
  "core/src/parts",
  "space/src/parts",
  "guard/src/sizing",
  "plugin/src/register",
];

/** The folders of core, from the bottom up. One may import only from those in the rows before its own. */
const CORE = [
  ["time"],
  ["tasks"],
  ["waits"],
  ["chart"],
  ["brain"],
  ["engine"],
  ["persistence"],
  ["effect", "rxjs", "exact"],
  ["decide"],
];

/** The folder that stands on all of core, `create-runtime.ts` included. */
const ON_TOP = "effect-entry";

/** Files that define one another. A circle may run through one of these groups, and through nothing else. */
const CIRCLES = [["core/src/tasks/task", "core/src/tasks/task-tree", "core/src/tasks/owner"]];

const TESTS = "\\.(test|fixture)\\.ts$";
const anyOf = (names) => `(${names.join("|")})`;
const files = (names) => `^packages/${anyOf(names)}\\.ts$`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(PACKAGES).map(([name, bases]) =>
      rule(
        `${name}-points-right`,
        { path: `^packages/${name}/` },
        { path: `^packages/(?!${anyOf([name, ...bases])}/)` },
      ),
    ),
    rule(
      "public-entries-only",
      { path: "^packages/([^/]+)/" },
      { path: "^packages/", pathNot: ["^packages/$1/", files(ENTRIES)] },
    ),
    ...CORE.flatMap((row, level) =>
      row.map((folder) =>
        rule(
          `core-${folder}-points-down`,
          { path: `^packages/core/src/${folder}/`, pathNot: TESTS },
          { path: `^packages/core/src/(?!${anyOf([folder, ...CORE.slice(0, level).flat()])}/)` },
        ),
      ),
    ),
    rule(
      "core-folders-are-layers",
      { path: `^packages/core/src/(?!${anyOf([...CORE.flat(), ON_TOP])}/)[^/]+/` },
      { path: "^packages/" },
    ),
    rule(
      "runs-in-a-browser",
      { path: "^packages/", pathNot: ["^packages/devtools/src/cli/", "^packages/plugin/", TESTS] },
      { dependencyTypes: ["core"] },
    ),
    rule("no-circles", { path: "^packages/", pathNot: files(CIRCLES.flat()) }, { circular: true }),
    ...CIRCLES.map((group, index) =>
      rule(`circle-${index + 1}-stays-small`, { path: files(group) }, { circular: true, pathNot: files(group) }),
    ),
    rule("resolvable", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
