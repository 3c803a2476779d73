// `npm start` is `watchword run`, with the keep and solid walkers by default, and a replay page in out/.
import { join, parse } from "node:path";
import process from "node:process";
import { root, runFromSource } from "./from-source.js";

const args = process.argv.slice(2);
const named = args.find((arg, index) => !arg.startsWith("-") && !["--record", "--html"].includes(args[index - 1]));
const file = named ?? join(root, "examples/levels/keep.tmx");
const wantsPage = !args.some((arg) => /^--(html|json)\b/.test(arg));
runFromSource("packages/devtools/src/cli/main.ts", [
  "run",
  ...(named ? [] : [file, "--solid"]),
  ...(wantsPage ? ["--html", join(root, "out", `${parse(file).name}.html`)] : []),
  ...args,
]);
