import { checkWhole, isObject, messageOf, show, type Check } from "@watchword/checks";

/** Thrown when a save, a parcel or a recording is refused. Its message gives the reason. */
export class LoadError extends Error {
  override readonly name = "LoadError";
}

/** Runs `read`, and gives whatever it throws as the reason for refusing a `kind`. */
export function refusing<T>(kind: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new LoadError(`This ${kind} cannot be loaded. ${messageOf(cause)}`, { cause });
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new SyntaxError(`It is not valid JSON, and may have been cut short: ${messageOf(cause)}`, { cause });
  }
}

/** Takes an object or its JSON text, and checks that it is of `format`, in a version that can be read, and passes `check`. */
export function openDocument<T>(source: unknown, format: string, newest: number, check: Check): T {
  const document = typeof source === "string" ? parse(source) : source;
  if (!isObject(document)) throw new TypeError(`It is ${show(document)}, but must be a ${format}, or its JSON text.`);
  if (document.format !== format)
    throw new TypeError(`Its format is ${show(document.format)}, but must be ${show(format)}.`);
  const version = checkWhole("Its version", document.version, 1);
  if (version > newest) {
    throw new RangeError(
      `It has version ${version}, from a newer Watchword; this one reads up to version ${newest}. Update Watchword.`,
    );
  }
  check("", document);
  return document as T;
}
