import { readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

const { name, exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** What users can import, each with the path of its built declarations. */
export const entries = Object.entries(exports)
  .filter(([, { types }]) => types)
  .map(([path, { types }]) => ({ name: name + path.slice(1), types: join(root, types) }));
