import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../compile.ts";
import { linesOf, node, PRINTED, unpack } from "./programs.ts";

const folder = unpack(root, "released");
const printed = Object.entries(JSON.parse(readFileSync(PRINTED, "utf8")));

it("compiles the released examples, games, server and docs' blocks against the built package", async () => {
  // Its one error shows that the compiler has read the package's types.
  writeFileSync(join(folder, "docs/wrong.ts"), `import { sleep } from "watchword";\nsleep(Symbol());\n`);
  const { stdout } = await node(folder, join(root, "node_modules/typescript/bin/tsc")).catch((failure) => failure);
  expect(stdout.match(/^\S.*/gm)).toEqual([expect.stringMatching(/^docs\/wrong\.ts\(2,7\): error TS2345/)]);
});

it.concurrent.each(printed)("%s prints what it printed", async (program, lines) => {
  expect(await linesOf(folder, program)).toEqual(lines);
});
