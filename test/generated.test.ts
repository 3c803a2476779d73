// Files that are made from the source. `npm run generate` rewrites them.
import * as Schema from "effect/Schema";
import { expect, it } from "vitest";
import { scenarioSchema } from "../packages/scenario/src/schema.ts";

it("ships the JSON Schema of the scenarios that it accepts", async () => {
  const { schema, definitions } = Schema.toJsonSchemaDocument(scenarioSchema(), { onExcessProperty: "error" });
  expect(definitions).toEqual({});
  const anyOf = [{ required: ["ticks", "guards"] }, { required: ["level"] }];
  const file = { $schema: "https://json-schema.org/draft/2020-12/schema", ...schema, anyOf };
  await expect(`${JSON.stringify(file, null, 2)}\n`).toMatchFileSnapshot("../schema/scenario.schema.json");
});
