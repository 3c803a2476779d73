#!/usr/bin/env node
import { once } from "node:events";
import { printable } from "../story.ts";
import { CliError } from "./cli-error.ts";
import { command } from "./command.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(); // The reader, such as `head`, has all that it wants.
  throw error;
});

try {
  for (const line of await command(process.argv.slice(2))) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  }
} catch (error) {
  if (!(error instanceof CliError)) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
