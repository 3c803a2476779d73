import { show } from "@watchword/checks";

/** A scheme has two letters or more, which tells it from a Windows drive. */
export function isUrl(address: string): boolean {
  return /^([a-z][a-z\d+.-]+:\/\/|file:|blob:|data:)/i.test(address);
}

export function withForwardSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

function joinPath(from: string, reference: string): string {
  const isAbsolute = /^(\/|[a-z]:\/)/i.test(reference);
  const steps = isAbsolute ? [] : from.split("/").slice(0, -1);
  for (const step of reference.split("/")) {
    if (step === ".." && !["..", ".", "", undefined].includes(steps.at(-1))) steps.pop();
    else if (step !== "." && (step !== "" || steps.length === 0)) steps.push(step);
  }
  return steps.join("/");
}

/**
 * The address of a file that the file at `from` refers to. A reference never leaves the disk or the site that it came
 * from, by a URL or by a Windows share.
 */
export function resolveAddress(from: string, written: string): string {
  const reference = withForwardSlashes(written);
  const isRemote = isUrl(reference) || reference.startsWith("//");
  if (!isRemote) {
    return isUrl(from)
      ? new URL(reference.split("/").map(encodeURIComponent).join("/"), from).href
      : joinPath(from, reference);
  }
  if (/^https?:/i.test(from) && new URL(reference, from).origin === new URL(from).origin) {
    return new URL(reference, from).href;
  }
  throw new Error(`it refers to ${show(written)}, which is not on the same disk or site. Use a relative path.`);
}
