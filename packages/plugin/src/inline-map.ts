import remapping from "@jridgewell/remapping";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Output } from "./compile-file.ts";

const MAP_COMMENT = /^\/\/# sourceMappingURL=(\S+)\s*$(?![^])/m;

/** The source map that a file already has, as the output of `tsc` does, and its address from the file. */
function readOwnMap(source: string, path: string): { address?: string; map: string } | undefined {
  const address = MAP_COMMENT.exec(source)?.[1];
  if (address === undefined) return undefined;
  const base64 = /^data:.*;base64,(.*)/.exec(address)?.[1];
  if (base64 !== undefined) return { map: Buffer.from(base64, "base64").toString() };
  return { address, map: readFileSync(new URL(address, pathToFileURL(path)), "utf8") };
}

/**
 * Compiled code with its source map in a last comment, for Node and esbuild. They read only one map for a file, so this
 * one leads on through any that `source` had.
 */
export function withInlineMap({ code, map }: Output, source: string, path: string): string {
  let json = JSON.stringify({ ...map, sources: [encodeURIComponent(basename(path))] });
  try {
    const own = readOwnMap(source, path);
    if (own) {
      json = remapping(json, (_, context) => {
        if (context.depth > 1) return null;
        context.source = own.address ?? context.source;
        return own.map;
      }).toString();
    }
  } catch {
    // A missing or broken map stops neither tool, so errors point into the file itself.
  }
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}\n`;
}
