import { encodingOf, messageOf } from "@watchword/checks";
import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CliError } from "./cli-error.ts";

const MEGABYTE = 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder.",
  EISDIR: "this is a folder, not a file.",
  EEXIST: "a part of this path is a file, not a folder.",
  ENOTDIR: "a part of this path is a file, not a folder.",
  EACCES: "permission denied.",
};

/** Returns the error for a file that cannot be read or written. */
function fileError(file: string, error: unknown): CliError {
  return new CliError(`${file}: ${REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`);
}

/** Reads no more than the limit allows, since a pipe has no size to ask for. */
function readBytes(file: string, megabytes: number): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const chunks: Buffer[] = [];
    for (let size = 0; size <= megabytes * MEGABYTE;) {
      const chunk = Buffer.allocUnsafe(MEGABYTE);
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(length < MEGABYTE ? Buffer.from(chunk.subarray(0, length)) : chunk);
      size += length;
    }
    throw new Error(`the file is larger than the limit of ${megabytes} MB.`);
  } finally {
    closeSync(descriptor);
  }
}

/** Whether a file is empty, or begins with some ASCII text. */
function startsWith(file: string, text: string): boolean {
  let descriptor: number | undefined;
  try {
    const start = Buffer.alloc(text.length);
    descriptor = openSync(file, "r");
    return readSync(descriptor, start) === 0 || start.toString() === text;
  } catch (error) {
    throw fileError(file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Refuses a file that exists and is not of a `kind` that begins with `start`. With two names swapped, it would be lost. */
export function checkReplaceable(file: string, start: string, kind: string, option: string): void {
  if (existsSync(file) && !startsWith(file, start))
    throw new CliError(`${file}: this exists and is not ${kind}, so it is left alone. Give ${option} another name.`);
}

/** Writes a file, and makes its folder if need be. */
export function writeText(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw fileError(file, error);
  }
}

/** A file's text, from UTF-8 or UTF-16, without its byte order mark. */
export function readText(file: string, megabytes: number): string {
  let bytes: Buffer;
  try {
    bytes = readBytes(file, megabytes);
  } catch (error) {
    throw fileError(file, error);
  }
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/^\uFEFF+/, "");
  } catch {
    throw new CliError(`${file}: this is not text in UTF-8 or UTF-16. Save it as UTF-8.`);
  }
}
