import type { Attachment, Runner } from "./runner.ts";

type AttachmentClass<T> = new (runner: Runner) => T;

/** A brain's attachment of that class, if it has one. */
export function attached<T extends Attachment>(runner: Runner, Class: AttachmentClass<T>): T | undefined {
  return runner.attachments?.find((attachment) => attachment instanceof Class) as T | undefined;
}

/** A brain's attachment of that class, which is made on first use. */
export function attach<T extends Attachment>(runner: Runner, Class: AttachmentClass<T>): T {
  const existing = attached(runner, Class);
  if (existing) return existing;
  const attachment = new Class(runner);
  (runner.attachments ??= []).push(attachment);
  return attachment;
}
