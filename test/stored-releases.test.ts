// Opens what each release has stored in its folder of test/stored. If one of these fails, mend the code; or, if the
// release's own result was wrong, name the correction in stored/corrections.ts.
import { describe, expect, it } from "vitest";
import { CASES } from "./stored/catalogue.ts";
import { CORRECTIONS, expectItsFuture } from "./stored/corrections.ts";
import { listStored, readStored } from "./stored/files.ts";

const files = listStored(".future.json").map((file) => [`${file.release}/${file.name}`, file]);

describe.each(files)("%s", (path, file) => {
  const storedCase = CASES[file.name];

  it("opens whole", () => {
    // A later format may raise the version and add fields, but must lose none.
    for (const [stored, again] of storedCase.kind.reopen(storedCase, readStored(file))) {
      if (CORRECTIONS[path]?.restarts) for (const brain of stored.brains) brain.body = expect.any(Object);
      expect(again).toMatchObject({ ...stored, version: again.version });
    }
  });

  const upTo = path in CORRECTIONS ? `, up to a correction: ${CORRECTIONS[path].correction}` : "";
  it(`has the future that it had${upTo}`, async () => {
    expectItsFuture(file, await storedCase.kind.future(storedCase, readStored(file)));
  });
});

it("has a file for each case and each correction", () => {
  expect(new Set(files.map(([, { name }]) => name))).toEqual(new Set(Object.keys(CASES)));
  expect(files.map(([path]) => path)).toEqual(expect.arrayContaining(Object.keys(CORRECTIONS)));
});
