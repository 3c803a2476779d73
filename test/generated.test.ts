// Files that are made from the source. `npm run generate` rewrites them.
import { expect, it } from "vitest";
import { scenarioShape } from "../packages/scenario/src/schema.ts";

it("ships the JSON Schema of the scenarios that it accepts", async () => {
  const { jsonSchema } = scenarioShape();
  const anyOf = [{ required: ["ticks", "guards"] }, { required: ["level"] }];
  const file = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    ...jsonSchema,
    title: "Watchword scenario",
    anyOf,
  };
  await expect(`${JSON.stringify(file, null, 2)}\n`).toMatchFileSnapshot("../schema/scenario.schema.json");
});
