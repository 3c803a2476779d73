import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { fitNames } from "../../scripts/shrink/fitting.ts";
import { commonPackages, rewrite } from "../../scripts/shrink/index.ts";
import { MARK } from "../../scripts/shrink/names.ts";

test("the source still compiles with the names that the build gives its members", () => {
  const project = commonPackages();
  const { sources, names } = rewrite(project, { namesOnly: true });
  const short = fitNames(names, [...sources.values()].join(""));
  const host = ts.createCompilerHost(project.options);
  // Only the short name is left of each, so that two members of one object that were given the same would clash.
  host.readFile = (path) =>
    sources
      .get(resolve(path))
      ?.toString()
      .replace(MARK, (_, member: string) => `$$${short[Number(member)]!}`) ?? ts.sys.readFile(path);
  const program = ts.createProgram(project.entries, project.options, host);

  expect(sources.size).toBeGreaterThan(100);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
});
