import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Rolldown } from "vite";

/** Makes one HTML file of a folder's template.html, its main.ts and the styles that this imports. `markup` goes before the script. */
export async function bundlePage(folder: string, markup = ""): Promise<string> {
  const { build } = await import("vite");
  const [{ output }] = (await build({
    configFile: join(import.meta.dirname, "../vite.config.ts"),
    logLevel: "error",
    build: {
      write: false,
      lib: { entry: join(folder, "main.ts"), name: "page", formats: ["iife"], cssFileName: "page" },
    },
  })) as [Rolldown.RolldownOutput];
  const styles = output.flatMap((part) => (part.type === "asset" ? [String(part.source)] : []));
  // The code may not hold the tag that would end its element.
  const script = `<script>${output[0].code.replaceAll("</script", "<\\/script")}</script>`;
  const template = await readFile(join(folder, "template.html"), "utf8");
  return template
    .replace("</head>", () => `<style>${styles.join("")}</style></head>`)
    .replace("</body>", () => `${markup}${script}</body>`);
}
