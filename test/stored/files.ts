// Each release has a folder here, with NAME.json and NAME.future.json for each case of catalogue.ts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The files that end in `suffix`, as `{ release, name }`. */
export function listStored(suffix) {
  const releases = readdirSync(import.meta.dirname).filter((folder) => /^\d/.test(folder));
  return releases.flatMap((release) =>
    readdirSync(join(import.meta.dirname, release))
      .filter((file) => file.endsWith(suffix))
      .map((file) => ({ release, name: file.slice(0, -suffix.length) })),
  );
}

export const pathOf = ({ release, name }, suffix = ".json") => join(import.meta.dirname, release, name + suffix);

export const readStored = (file, suffix) => JSON.parse(readFileSync(pathOf(file, suffix), "utf8"));
