import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { commonPackages, rewrite } from "../../scripts/shrink/index.ts";

test("the source still compiles with the names that the build gives its members", () => {
  const project = commonPackages();
  const sources = rewrite(project, { namesOnly: true });
  const host = ts.createCompilerHost(project.options);
  // Only the short name is left of each, so that two members of one object that were given the same would clash.
  host.readFile = (path) =>
    sources
      .get(resolve(path))
      ?.toString()
      .replace(/[\w$]+(?=\$\$\w)/g, "") ?? ts.sys.readFile(path);
  const program = ts.createProgram(project.entries, project.options, host);

  expect(sources.size).toBeGreaterThan(100);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
});
