#!/usr/bin/env node
import { once } from "node:events";
import { printable } from "../story.ts";
import { CliError } from "./cli-error.ts";
import { command } from "./command.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(); // The reader, such as `head`, has all that it wants.
  throw error;
});

const args = process.argv.slice(2);
// These import a module of the game's, whose brains may be exact. The others are spared the compiler's start-up.
if (args.some((arg) => /^(diagram|--setup(=.*)?)$/.test(arg))) await import("@watchword/plugin/register");

try {
  for (const line of await command(args)) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  }
} catch (error) {
  if (!(error instanceof CliError)) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
