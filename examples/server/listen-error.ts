import type { Options } from "./options.ts";

/** Says why the server could not listen, and which option mends it. */
export function explainListenError({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === "EADDRINUSE")
    return `Port ${port} on ${host} is already in use. Stop the program that has it, or choose another with --port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN")
    return `--host is "${host}", which is no address of this machine.`;
  return `Cannot listen on port ${port} of ${host}: ${message}`;
}
