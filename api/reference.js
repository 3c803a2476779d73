import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Application, ReflectionKind } from "typedoc";

const TABLES = ["parameters", "interfaceProperties", "classProperties", "typeDeclaration", "propertyMembers"];

/** Doc comments here have no tags but `@example`, so these sections would only repeat the signature above them. */
const ECHOES =
  /^#{4,} (Type Parameters|Parameters|Returns|Inherited from|Overrides|Constructors?)\n[^]*?(?=^#|^\*\*\*|$(?![^]))/gm;

const trim = (page) =>
  page
    .replace(ECHOES, "")
    .replace(/^\*\*\*\n\n|<a id="(property|type-parameter)-[^"]*"><\/a> /gm, "")
    .replace(/\[(`\w+`)\]\([\w.-]*#(property|type-parameter)-[^)]*\)/g, "$1")
    .replace(/^(# |- \[)watchword-/gm, "$1watchword/");

/** Writes into `folder` a page for each entry, from its doc comments. Refuses an export that has none. */
export async function writeReference(root, entries, folder) {
  const app = await Application.bootstrapWithPlugins({
    name: "Reference",
    entryPoints: entries.map(({ types }) => types),
    tsconfig: join(import.meta.dirname, "tsconfig.json"),
    plugin: [import.meta.resolve("typedoc-plugin-markdown")],
    logLevel: "Error",
    out: folder,
    readme: "none",
    router: "module",
    disableSources: true,
    excludeExternals: true,
    sort: ["alphabetical"],
    groupOrder: ["Functions", "Variables", "Classes", "Interfaces", "*"],
    hidePageHeader: true,
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    expandObjects: true,
    expandParameters: true,
    indexFormat: "list",
    ...Object.fromEntries(TABLES.map((part) => [`${part}Format`, "table"])),
    tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true, hideDefaults: true },
  });
  const project = await app.convert();
  if (!project) throw new Error("The declarations could not be read.");

  const bare = [];
  for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
    module.name = entries.find(({ types }) => basename(types, ".d.ts") === module.name).name.replace("/", "-");
    // What two entries export is documented under the first, to which the second refers.
    for (const item of module.children.filter(({ kind }) => kind !== ReflectionKind.Reference))
      if (!item.comment && !item.signatures?.[0].comment) bare.push(`${item.name} of ${module.name}`);
  }
  if (bare.length > 0) throw new Error(`These exports have no doc comment: ${bare.join(", ")}.`);
  await app.generateOutputs(project);
  for (const page of readdirSync(folder).map((name) => join(folder, name)))
    writeFileSync(page, trim(readFileSync(page, "utf8")));
}
