// The generated docs/reference is left out: its blocks are signatures, taken from the compiled declarations.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The paths of a checkout's written pages. */
export function pagesIn(checkout) {
  const markdownIn = (folder) =>
    readdirSync(join(checkout, folder), { recursive: folder !== "." })
      .map((name) => join(folder, name).replaceAll("\\", "/"))
      .filter((page) => page.endsWith(".md") && !page.startsWith("docs/reference/"));
  return [...markdownIn("."), ...markdownIn("docs")];
}

/** Each `ts` block of those pages as a module, by a path in `folder`. One marked `ts continued` joins the one before. */
export function codeBlocksIn(checkout, folder) {
  const programs = {};
  for (const page of pagesIn(checkout)) {
    const text = readFileSync(join(checkout, page), "utf8");
    let path;
    for (const { 1: continued, 2: code, index } of text.matchAll(/^```ts( continued)?\n([^]*?)^```$/gm)) {
      const line = text.slice(0, index).split("\n").length;
      if (!continued) path = `${folder}/${page.replace(/\W/g, "-")}-${line}.ts`;
      programs[path] = (programs[path] ?? "") + code + "export {};\n";
    }
  }
  return programs;
}

/** A block cannot be run if it declares something that a game would supply, or is itself a test. */
export const isRunnable = (code) => !/^declare |"vitest"/m.test(code);
