import { isObject, listNames, messageOf, show } from "@watchword/checks";
import type { AnyDefinition } from "@watchword/core";
import { companion, drone, guard, lookout, raider, sentry, stealthGuard, villager, zombie } from "@watchword/guard";
import { existsSync } from "node:fs";
import { toDot } from "../diagrams/dot.ts";
import { toMermaid } from "../diagrams/mermaid.ts";
import { CliError } from "./cli-error.ts";
import { importModule } from "./user-module.ts";

const READY = new Map<string, AnyDefinition>(
  Object.entries({ guard, sentry, drone, lookout, stealthGuard, zombie, raider, companion, villager }),
);
const FORMATS = new Map(Object.entries({ mermaid: toMermaid, dot: toDot }));

const isDefinition = (value: unknown): value is AnyDefinition =>
  isObject(value) && "initial" in value && isObject(value.states);

async function definitionIn(file: string, name: string | undefined): Promise<AnyDefinition> {
  if (!existsSync(file)) {
    throw new CliError(
      `${file}: there is no such file or ready brain. ${listNames(file, "ready brains", [...READY.keys()])}`,
    );
  }
  const found = new Map(
    Object.entries(await importModule(file)).filter((entry): entry is [string, AnyDefinition] =>
      isDefinition(entry[1]),
    ),
  );
  const distinct = [...new Set(found.values())];
  const definition = name === undefined ? distinct.length === 1 && distinct[0] : found.get(name);
  if (definition) return definition;
  if (found.size === 0) throw new CliError(`${file}: it exports no definition.`);
  throw new CliError(
    `${file}: --export is ${show(name)}, but must name a definition. ${listNames(name, "exports", [...found.keys()])}`,
  );
}

/** `watchword diagram`: the lines to print. */
export async function diagram(
  source: string,
  options: { readonly format?: string; readonly export?: string },
): Promise<Iterable<string>> {
  const { format = "mermaid" } = options;
  const draw = FORMATS.get(format);
  if (!draw) throw new CliError(`--format is ${show(format)}. ${listNames(format, "formats", [...FORMATS.keys()])}`);
  const definition = READY.get(source) ?? (await definitionIn(source, options.export));
  try {
    return [draw(definition)];
  } catch (error) {
    throw new CliError(`${source}: ${messageOf(error)}`);
  }
}
