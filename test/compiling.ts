import { transformSync } from "esbuild";
import * as core from "watchword";
import * as decide from "watchword/decide";
import * as frames from "watchword/frames";
import { compile } from "../packages/plugin/src/compiler/compile.ts";

const MODULES = { watchword: core, "watchword/decide": decide, "watchword/frames": frames };
const ONLY_DECIDE = Object.keys(decide).filter((name) => !(name in core));
const HEADER = `import { ${Object.keys(core).join()} } from "watchword";import { ${ONLY_DECIDE.join()} } from "watchword/decide";`;

/** The exports of a TypeScript module, for which all of core and decide is imported. The plugin compiles it unless `plain`. */
export function evaluate(source, { plain = false, file = "game.ts" } = {}) {
  const text = HEADER + source;
  const compiled = plain ? undefined : compile(text, file);
  const { code } = transformSync(compiled?.code ?? text, { loader: "ts", format: "cjs" });
  const module = { exports: {} };
  new Function("module", "require", code)(module, (path) => MODULES[path]);
  return { ...module.exports, buildWarnings: compiled?.warnings ?? [] };
}
