import { isUrl } from "./address.ts";
import { LEVEL_LIMITS } from "./limits.ts";

interface Disk {
  stat(path: string): Promise<{ readonly size: number; isFile(): boolean }>;
  readFile(path: string): Promise<Uint8Array>;
}

/** Asked for at run time, so that a bundler for the browser meets no import of it. */
function fileSystem(): Disk | undefined {
  return typeof process === "undefined" ? undefined : process.getBuiltinModule?.("node:fs/promises");
}

function checkSize(bytes: number): void {
  if (bytes > LEVEL_LIMITS.bytes) throw new RangeError(`it is over the limit of ${LEVEL_LIMITS.bytes} bytes.`);
}

async function readFromDisk(disk: Disk, address: string): Promise<Uint8Array> {
  const path = isUrl(address) ? process.getBuiltinModule("node:url").fileURLToPath(address) : address;
  // An accent is one code point on some systems and two on others, and a copied folder can have either.
  for (const spelling of new Set([path, path.normalize("NFC"), path.normalize("NFD")])) {
    const stats = await disk.stat(spelling).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!stats) continue;
    if (!stats.isFile()) throw new Error("it is not a regular file.");
    checkSize(stats.size);
    return disk.readFile(spelling);
  }
  throw new Error("there is no such file.");
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  const reader = response.body?.getReader();
  const parts: Uint8Array[] = [];
  let size = 0;
  try {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      size += part.value.length;
      checkSize(size);
      parts.push(part.value);
    }
  } finally {
    await reader?.cancel();
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const part of parts) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

/** Where there is no disk, a path is a URL relative to the page. */
export function locate(address: string): string {
  return fileSystem() || typeof location === "undefined" ? address : new URL(address, location.href).href;
}

export function readBytes(address: string): Promise<Uint8Array> {
  const disk = fileSystem();
  return disk && (!isUrl(address) || /^file:/i.test(address)) ? readFromDisk(disk, address) : download(address);
}
