import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const sourcesIn = (checkout) =>
  readdirSync(join(checkout, "packages")).flatMap((name) =>
    readdirSync(join(checkout, "packages", name, "src"), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => `packages/${name}/src/${file.replaceAll("\\", "/")}`),
  );

/** The name of what a doc comment is on: `sleep`, or `Runtime.spawn` for a member. */
function nameOf(node) {
  const { name } = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  return [node.parent?.name?.text, name?.text].filter(Boolean).join(".");
}

/**
 * Each `@example` of the packages' doc comments, with its name and a path in `folder`. Its `code` is a module, or
 * undefined if the tag holds anything but one fenced `ts` block, after an optional caption.
 */
export function examplesIn(checkout, folder) {
  const examples = [];
  for (const source of sourcesIn(checkout)) {
    const text = readFileSync(join(checkout, source), "utf8");
    if (!text.includes("@example")) continue;
    const file = ts.createSourceFile(source, text, ts.ScriptTarget.Latest, true);
    const visit = (node) => {
      for (const tag of (node.jsDoc ?? []).flatMap(({ tags }) => tags ?? [])) {
        if (tag.tagName.text !== "example") continue;
        const line = file.getLineAndCharacterOfPosition(tag.pos).line + 1;
        const block = /^[^`]*```ts\n((?:(?!```)[^])*)```\s*$/.exec(ts.getTextOfJSDocComment(tag.comment) ?? "");
        const path = `${folder}/${source.replace(/\W/g, "-")}-${line}.ts`;
        examples.push({ name: nameOf(node), path, code: block ? `${block[1]}export {};\n` : undefined });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return examples;
}
