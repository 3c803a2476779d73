import { messageOf } from "@watchword/checks";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CliError } from "./cli-error.ts";

/** Imports a module of the user's, which runs its code. */
export async function importModule(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new CliError(`${file}: there is no such file.`);
  try {
    return (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  } catch (error) {
    const hint = /\.[cm]?tsx?$/.test(file) ? ' For TypeScript, install tsx and set NODE_OPTIONS="--import tsx".' : "";
    throw new CliError(`${file}: it cannot be imported: ${messageOf(error)}.${hint}`);
  }
}
