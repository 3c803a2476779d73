import { listNames, show } from "@watchword/checks";
import { parseArgs } from "node:util";
import { CliError } from "./cli-error.ts";
import { diagram } from "./diagram.ts";
import { replay } from "./replay.ts";
import { run } from "./run.ts";

const USAGE = `watchword run SCENARIO      Play a scenario or a level, and print its story.
  --json                    Print { events, frames } instead.
  --record FILE             Write a recording too.
  --html OUT                Write a page that shows the run, and opens from disk.
  --solid                   For a level: guards and the intruder do not pass through one another.
  --level NAME              For an LDtk project: which level. Default: the first.
  --walls LAYER,LAYER       For a level: the layers that hold its walls.
watchword replay FILE       Play a recording, print its story, and report the first difference.
  --json                    Print { events, frames } instead.
  --html OUT                Write a page that shows the replay, and opens from disk.
  --setup MODULE            For a game's recording: a module whose default export gives { ai, spawn }.
watchword diagram SOURCE    Print the diagram of a ready brain, such as guard, or of a module's definition.
  --export NAME             Which definition, if the module exports several.
  --format mermaid|dot      Default: mermaid.`;

const OPTIONS = {
  json: { type: "boolean" },
  record: { type: "string" },
  html: { type: "string" },
  solid: { type: "boolean" },
  level: { type: "string" },
  walls: { type: "string" },
  setup: { type: "string" },
  export: { type: "string" },
  format: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

const COMMANDS = {
  run: { action: run, takes: "SCENARIO", options: ["json", "record", "html", "solid", "level", "walls"] },
  replay: { action: replay, takes: "FILE", options: ["json", "setup", "html"] },
  diagram: { action: diagram, takes: "SOURCE", options: ["export", "format"] },
};

/** Does what the arguments ask, and returns the lines to print. A mistake of the user's is thrown as a `CliError`. */
export async function command(args: string[]): Promise<Iterable<string>> {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [name, file, ...rest] = positionals;
  if (values.help || name === "help" || args.length === 0) return [USAGE];
  if (name === undefined || !Object.hasOwn(COMMANDS, name)) {
    throw new CliError(
      `The command is ${show(name)}. ${listNames(name, "commands", Object.keys(COMMANDS))} See watchword --help.`,
    );
  }
  const { action, takes, options } = COMMANDS[name as keyof typeof COMMANDS];
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!options.includes(token.name)) {
      const valid = options.map((option) => `--${option}`);
      throw new CliError(`${name} has no option ${token.rawName}. ${listNames(token.rawName, "options", valid)}`);
    }
    const needsValue = OPTIONS[token.name as keyof typeof OPTIONS].type === "string";
    const hasValue = !!token.value && (token.inlineValue === true || !token.value.startsWith("--"));
    if (needsValue !== hasValue) throw new CliError(`${token.rawName} takes ${needsValue ? "a" : "no"} value.`);
  }
  if (file === undefined || rest.length > 0)
    throw new CliError(`${name} takes one file: watchword ${name} ${takes}. See watchword --help.`);
  return action(file, values as never);
}
