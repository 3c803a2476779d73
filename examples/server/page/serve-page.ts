import type { IncomingMessage, ServerResponse } from "node:http";
import { bundlePage } from "../../bundle-page.ts";

let html: Promise<string> | undefined;

/** Answers with the page as one file, bundled when it is first asked for. */
export async function servePage(_: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await (html ??= bundlePage(import.meta.dirname));
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(body);
}
