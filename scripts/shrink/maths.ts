import type { PluginBuild } from "esbuild";
import type MagicString from "magic-string";

const COMMON = ["abs", "floor", "max", "min", "sqrt"];
const MODULE = "shrink:maths";

/** Has a file call the commonest functions of `Math` by imported names, which a minifier can shorten. */
export function importMaths(code: MagicString): void {
  const calls = [...code.original.matchAll(new RegExp(`(?<![\\w.$])Math\\.(${COMMON.join("|")})\\b`, "g"))];
  for (const { 0: call, 1: name, index } of calls) code.update(index, index + call.length, `Math$${name}`);
  if (calls.length > 0)
    code.append(`\nimport { ${COMMON.map((name) => `Math$${name}`).join(", ")} } from "${MODULE}";\n`);
}

export function serveMaths(build: PluginBuild): void {
  const contents = COMMON.map((name) => `export const Math$${name} = Math.${name};`).join("\n");
  build.onResolve({ filter: new RegExp(`^${MODULE}$`) }, () => ({ path: "maths", namespace: "shrink" }));
  build.onLoad({ filter: /^maths$/, namespace: "shrink" }, () => ({ contents }));
}
