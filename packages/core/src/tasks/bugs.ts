import { isError } from "@watchword/checks";

/** `fetch` rejects with a TypeError when the network fails, and only the wording tells that from a bug. */
const NETWORK = new RegExp(
  [
    "^(fetch failed|terminated)$", // Node
    "^(Failed to fetch|network error)", // Chromium
    "^NetworkError when attempting", // Firefox
    "^(Load failed|The Internet connection appears to be offline|The network connection was lost)", // Safari
    "^(Unable to connect| ?A network error occurred)", // Bun
    "^error sending request", // Deno
    "^Network connection lost", // Cloudflare Workers
    "^Network request (failed|timed out)", // React Native, and the polyfills
  ].join("|"),
);

/**
 * Whether a wait's error is a mistake in the program, as a promise can reject with. No node goes on from such a failure.
 * It goes by name and message, which are what a save or a recording keeps of an error.
 */
export function isBug(error: unknown): boolean {
  if (!isError(error)) return false;
  return error.name === "ReferenceError" || (error.name === "TypeError" && !NETWORK.test(error.message));
}
