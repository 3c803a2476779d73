import { isError } from "@watchword/checks";
import isNetworkError from "is-network-error";

/** The wordings of Bun, Cloudflare Workers, Safari and React Native that the library does not have. */
const ALSO_NETWORK = /^(Unable to connect|(The n|N)etwork (connection (was )?lost|request timed out))/;

/** `fetch` rejects with a TypeError when the network fails. The library would also go by the stack, which a save loses. */
function isFromNetwork(message: string): boolean {
  return isNetworkError(Object.assign(new TypeError(message), { stack: undefined })) || ALSO_NETWORK.test(message);
}

/**
 * Whether a wait's error is a mistake in the program, as a promise can reject with. No node goes on from such a failure.
 * It goes by name and message, which are what a save or a recording keeps of an error.
 */
export function isBug(error: unknown): boolean {
  if (!isError(error)) return false;
  return error.name === "ReferenceError" || (error.name === "TypeError" && !isFromNetwork(error.message));
}

/** Whether a result is a failure from which a node may go on to something else. */
export const isSetback = (failed: boolean, value: unknown): boolean => failed && !isBug(value);
