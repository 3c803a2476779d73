import { messageOf } from "@watchword/checks";
import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { COLOURS } from "../overlay/palette.ts";
import { printable } from "../story.ts";
import { CONTENTS_ID, type Contents } from "../viewer/contents.ts";
import { viewerScript } from "./bundle.ts";
import type { Chronicle } from "./chronicle.ts";
import { CliError } from "./cli-error.ts";
import { checkReplaceable, writeText } from "./text-file.ts";

const START = "<!doctype html><!-- watchword replay -->";
/** A page's events are one string of JSON, which must fit in memory beside the run, here and in the browser. */
const MAX_EVENT_CHARACTERS = 200e6;

const STYLE = `
body {
  display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 420px; height: 100dvh; margin: 0;
  background: ${COLOURS.night}; color: ${COLOURS.text}; font: 14px/1.5 system-ui, sans-serif;
}
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 20px; padding: 8px 20px; }
h1 { margin: 0; font-size: 16px; overflow-wrap: anywhere; }
p { margin: 0; color: ${COLOURS.muted}; font-size: 12.5px; }
canvas { grid-column: 1; width: 100%; height: 100%; cursor: grab; touch-action: none; outline: none; }
canvas:focus-visible { outline: 2px solid ${COLOURS.accent}; outline-offset: -2px; }
aside { grid-area: 1 / 2 / 3; border-left: 1px solid ${COLOURS.line}; background: ${COLOURS.panel}; }
@media (width < 800px) {
  body { grid-template: auto 70vw 90dvh / minmax(0, 1fr); height: auto; }
  aside { grid-area: 3 / 1; }
}`;

/** None of the user's text is in the markup, and the policy lets the page run its own script and fetch nothing. */
function markup(script: string, contents: Contents): string {
  // In a script these would end the element, or keep it from ending. Only a literal or a comment can hold one.
  const escaped = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  // A browser takes the hash once it has made every line end a line feed.
  const code = escaped.replace(/\r\n?/g, "\n");
  const hash = createHash("sha256").update(code).digest("base64");
  return `${START}
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>Watchword replay</title>
<style>${STYLE}</style>
<header><h1>Watchword replay</h1><p>Space plays. Click a brain. Drag or arrows to move; wheel, + and − to zoom; 0 to fit.</p></header>
<canvas tabindex="0" role="img" aria-label="The level from above"></canvas>
<aside><noscript>This replay needs JavaScript.</noscript></aside>
<script type="application/gzip" id="${CONTENTS_ID}">${gzipSync(JSON.stringify(contents)).toString("base64")}</script>
<script type="module">${code}</script>
</html>
`;
}

function explain(error: unknown): string {
  const missing = (error as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
  return missing
    ? "--html with --setup needs the package esbuild, to put the game's code in the page. Run npm install --save-dev esbuild."
    : `The page's script cannot be built for a browser. ${messageOf(error).replaceAll("\n", " ")}`;
}

/** What a page shows: the name of the file that was played, what happened, and what it takes to play that again. */
type Shown = Pick<Contents, "scenario" | "recording"> & {
  readonly source: string;
  readonly chronicle: Chronicle;
};

/** Refuses to write a page over any other kind of file. It is called before a run, which can be long. */
export const checkPage = (file: string): void => checkReplaceable(file, START, "a replay page", "--html");

/** Writes a self-contained replay page, and returns the line that says so. */
export async function writePage(
  file: string,
  { source, chronicle, ...played }: Shown,
  setUp?: string,
): Promise<string> {
  const script = await viewerScript(setUp).catch((error: unknown) => {
    throw new CliError(explain(error));
  });
  const told = chronicle.events();
  let characters = 0;
  if (told.some((event) => (characters += JSON.stringify(event).length) > MAX_EVENT_CHARACTERS)) {
    throw new CliError(
      `${file}: the run's ${told.length} events are more than the ${MAX_EVENT_CHARACTERS / 1e6} MB that a page can hold. Play fewer ticks.`,
    );
  }
  writeText(file, markup(script, { title: basename(source), events: told, ...played }));
  return printable(`Replay page: ${resolve(file)}`);
}
