import type { PluginBuild } from "esbuild";
import type MagicString from "magic-string";

/** The built-in functions that are called most. None needs its `this`. */
const COMMON = [
  ...["abs", "floor", "max", "min", "sqrt"].map((name) => `Math.${name}`),
  ...["entries", "keys"].map((name) => `Object.${name}`),
  "Array.isArray",
];
const MODULE = "shrink:built-ins";
const MENTION = new RegExp(`(?<![\\w.$])(${COMMON.join("|").replaceAll(".", "\\.")})\\b`, "g");

const aliasOf = (name: string): string => name.replace(".", "$");

/** Has a file call those by imported names, which a minifier can shorten. */
export function importBuiltIns(code: MagicString): void {
  const mentions = [...code.original.matchAll(MENTION)];
  for (const { 0: name, index } of mentions) code.update(index, index + name.length, aliasOf(name));
  // These make an error with or without `new`.
  for (const { index } of code.original.matchAll(/\bnew (?=(Type|Range)?Error\()/g)) code.remove(index, index + 4);
  if (mentions.length > 0) code.append(`\nimport { ${COMMON.map(aliasOf).join(", ")} } from "${MODULE}";\n`);
}

export function serveBuiltIns(build: PluginBuild): void {
  const contents = COMMON.map((name) => `export const ${aliasOf(name)} = ${name};`).join("\n");
  build.onResolve({ filter: new RegExp(`^${MODULE}$`) }, () => ({ path: "built-ins", namespace: "shrink" }));
  build.onLoad({ filter: /^built-ins$/, namespace: "shrink" }, () => ({ contents }));
}
