import { fileURLToPath } from "node:url";

/** The endings of the files that are compiled. Compiled code has an `import`, so `.cjs` and `.cts` are not among them. */
export const SCRIPT = /\.(m?[jt]s|[jt]sx)$/;

/** A module's id: its path, then perhaps a query or a fragment. A folder's name may have a `#` in it. */
const ID = /^([^?]*?\.(?:m?[jt]s|[jt]sx))(?:#[^/]*|\?(.*))?$/;
/** Queries that ask for a file's text or address, and not for its code. */
const ASSET = /(^|&)(raw|url)(&|=|$)/;

const withSlashes = (path: string): string => path.replaceAll("\\", "/");

/** Whether a path is in the folder that holds this code. A linked copy of Watchword is outside `node_modules`. */
function isWatchword(path: string): boolean {
  const folder = withSlashes(fileURLToPath(import.meta.url)).replace(/[^/]*$/, "");
  return path.startsWith(folder) && path.endsWith(".js");
}

/** Whether a path is in an installed package. */
export const isInstalled = (path: string): boolean => /[\\/]node_modules[\\/]/.test(path);

/** The path of the file to compile, with `/` between folders, or undefined if a bundler's module is not the game's own code. */
export function sourceFileOf(id: string, exclude?: RegExp): string | undefined {
  const [, path, query = ""] = ID.exec(withSlashes(id)) ?? [];
  // A leading NUL marks a module that another plugin made up.
  if (path === undefined || path.startsWith("\0") || ASSET.test(query)) return undefined;
  const excluded = exclude !== undefined && path.search(exclude) >= 0;
  return excluded || isInstalled(path) || isWatchword(path) ? undefined : path;
}
